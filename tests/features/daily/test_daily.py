from calendar import Calendar
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from game.features.daily.boards import DailyBoards
from game.features.daily.status import read_status
from game.features.daily.week import week_of
from game.modes.daily import Daily
from game.rules import INTERMEDIATE, Action
from game.rules.board import Board
from game.rules.metrics import work
from game.rules.par import par_ms
from game.runtime.clock import next_midnight
from game.schema.results import day_at, zone_of
from game.schema.saves import Setup
from game.solver.dealing.daily import daily_board, square_board
from game.stats.daily_streaks import Day, board_number, days_played, month_in_weeks, streaks
from game.stats.statistics import Statistics
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.records import result

TODAY = "2026-01-02"


def days(results):
    statistics = Statistics()
    for each in sorted(results, key=lambda each: each.ended_at):
        statistics.add(each)
    return days_played(statistics.dailies, [], lambda _moment: 0)


def moment(day, hour=12):
    return int(datetime.fromisoformat(day).replace(hour=hour, tzinfo=UTC).timestamp()) * 1000


def daily(day, outcome="won", **details):
    return result(outcome, **{"daily": day, "day": day, "started_at": moment(day)} | details)


def start(page, day=TODAY):
    page.wait_for(DailyBoards.of(page).play(day))
    return page.session.setup


def begin(page, day=TODAY):
    """Move the clock on to that day if it is not there yet, and dig the board's start."""
    turn_to(page, day)
    setup = start(page, day)
    page.session.resume()
    return page.play(("o", *setup.layout.grid.xy(setup.start)))


def turn_to(page, day):
    page.clock.date = day
    page.clock.advance(max(0, moment(day) - page.clock.timestamp()))


def slip(page):
    layout = page.session.game.layout
    return page.play(("o", *layout.grid.xy(layout.mines[0])))


def standing(page, day=TODAY):
    """Whether the day is kept, whether it is clean, and the streak."""
    found = page.wait_for(DailyBoards.of(page).days())
    return found[day].kept, found[day].clean, streaks(found, page.clock.today()).current


def best_time(page):
    tallies = page.wait_for(page.history.summary()).tallies.values()
    return min((tally.best_ms for tally in tallies if tally.best_ms), default=None)


def test_a_first_attempt_won_unaided_is_clean_and_a_faster_practice_changes_nothing():
    page = begin(Page()).win()
    first, best = page.results[0], best_time(page)
    begin(page)
    for cell in set(range(256)) - set(page.session.game.layout.mines):
        page.session.play(Action.OPEN, cell)
    assert page.results[1].time_ms < first.time_ms == best == best_time(page)
    assert page.wait_for(DailyBoards.of(page).days())[TODAY].result == first
    assert standing(page) == (True, True, 1)


def undo(page):
    slip(page).session.undo()


def retry(page):
    slip(page).new_games.retry()
    begin_at = page.session.setup.start
    page.play(("o", *page.session.game.grid.xy(begin_at)))


def play_again(page):
    begin(slip(page))


def take_a_hint(page):
    page.session.assist()


def play_from_the_replay(page):
    game_id = page.session.setup.id
    page.scoring.restart()
    page.clock.advance(1000)
    page.new_games.branch(page.wait_for(page.history.replay(game_id)))


def play_from_the_replay_then_take_the_first_attempt_up(page):
    game_id = page.session.setup.id
    play_from_the_replay(page)
    slip(page).wait_for(page.scoring.revive(game_id))
    page.session.resume()


@pytest.mark.parametrize("won_on", [TODAY, "2026-01-03"])
@pytest.mark.parametrize(
    "detour",
    [
        undo,
        retry,
        play_again,
        take_a_hint,
        play_from_the_replay,
        play_from_the_replay_then_take_the_first_attempt_up,
    ],
)
def test_any_attempt_with_any_help_keeps_the_day_but_sets_no_time(detour, won_on):
    page = begin(Page())
    detour(page)
    turn_to(page, won_on)
    page.win()
    assert standing(page) == standing(page.relaunched()) == (True, False, 1)
    assert best_time(page) is None
    assert page.wait_for(DailyBoards.of(page).days())[TODAY].result.won


@pytest.mark.parametrize(("won_on", "kept"), [("2026-01-03", True), ("2026-01-04", False)])
def test_a_board_lost_on_its_date_may_be_begun_again_on_the_next(won_on, kept):
    page = slip(begin(Page()))
    turn_to(page, won_on)
    setup = start(page)
    page.play(("o", *setup.layout.grid.xy(setup.start))).win()
    assert standing(page) == (kept, False, kept)


def test_flying_east_in_the_middle_of_a_board_loses_no_day():
    page = begin(Page())
    page.clock.zone = lambda _moment: 13 * 60
    page.clock.date = "2026-01-03"
    page = page.relaunched()
    assert page.wait_for(DailyBoards.of(page).days())[TODAY].begun
    page.session.resume()
    assert standing(page.win()) == standing(page.relaunched()) == (True, True, 1)


@pytest.mark.parametrize("abandoned_first", [True, False])
def test_another_device_s_abandoned_attempt_takes_nothing_from_a_win(abandoned_first):
    here, there = Page(), Page()
    turn_to(there, TODAY)
    there.clock.advance(-3_600_000 if abandoned_first else 3_600_000)
    setup = start(there)
    there.play(("o", *setup.layout.grid.xy(setup.start))).scoring.restart()
    best = best_time(begin(here).win())
    ours, theirs = export(here), export(there)
    assert merge(here, theirs)["results"] == merge(there, ours)["results"] == 1
    for page in here, there, here.relaunched():
        assert (standing(page), best_time(page)) == ((True, True, 1), best)


@pytest.mark.parametrize("zone", [-600, 0, 780])
@pytest.mark.parametrize(
    ("begun_minute", "ended_on", "counts"),
    [(-2, TODAY, True), (1, TODAY, False), (-2, "2026-01-03", False)],
)
def test_a_board_begun_on_its_date_may_be_won_on_the_next(zone, begun_minute, ended_on, counts):
    midnight = int(datetime(2026, 1, 2, tzinfo=UTC).timestamp()) * 1000 - zone * 60_000
    won = daily("2026-01-01", started_at=midnight + begun_minute * 60_000, zone=zone)
    assert streaks(days([won._replace(day=ended_on)]), TODAY) == (counts, counts)


@pytest.mark.parametrize("here", [-720, 0, 840])
def test_a_result_with_no_zone_keeps_its_date_in_every_zone(here):
    old = result(ended_at=1_760_000_000_000)
    assert day_at(old.ended_at, zone_of(old, lambda _moment: here)) == old.day
    assert zone_of(old, lambda _moment: 60) == 60


def test_an_abandoned_attempt_is_taken_up_again():
    page = Page()
    first = start(page)
    page.play(("o", *first.layout.grid.xy(first.start))).scoring.restart()
    assert start(page).id == first.id
    assert page.results == []


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ([], (0, 0)),
        ([daily("2025-12-31"), daily("2026-01-01"), daily(TODAY)], (3, 3)),
        ([daily("2025-12-31"), daily("2026-01-01")], (2, 2)),
        ([daily("2025-12-31"), daily("2026-01-01"), daily(TODAY, "lost")], (2, 2)),
        ([daily("2025-12-31"), daily("2026-01-01", "lost")], (1, 1)),
        ([daily("2025-12-30"), daily("2025-12-31", "lost")], (0, 1)),
        (
            [daily("2025-12-30"), daily("2025-12-31"), daily("2026-01-01", "lost"), daily(TODAY)],
            (2, 2),
        ),
        ([daily(TODAY), daily("2026-01-03")], (2, 2)),
        ([daily("2024-02-28"), daily("2024-02-29"), daily("2024-03-01"), daily(TODAY)], (1, 3)),
        (
            [daily("2025-12-31"), daily(TODAY)._replace(mode=Daily("2026-01-01")), daily(TODAY)],
            (1, 1),
        ),
        ([daily("2025-12-31")], (0, 1)),
    ],
)
def test_streaks(results, expected):
    assert streaks(days(results), TODAY) == expected


@pytest.mark.parametrize("first_weekday", [1, 6, 7])
def test_months_are_laid_out_as_the_standard_library_does(first_weekday):
    calendar = Calendar(first_weekday - 1)
    for year in (2026, 2027, 2028):
        for month in range(1, 13):
            weeks = month_in_weeks(date(year, month, 17), first_weekday)
            assert weeks == calendar.monthdatescalendar(year, month)


def test_an_attempt_is_continued_and_a_later_one_is_practice():
    page = Page()
    first = start(page)
    assert (first.layout, first.start) == daily_board(TODAY)
    page.play(("o", *first.layout.grid.xy(first.start)))
    assert start(page, "2026-01-01").layout != first.layout
    page = page.relaunched()
    assert start(page).id == first.id
    page.session.resume()
    page.play(("o", *first.layout.grid.xy(first.layout.mines[0])))

    assert start(page).repeat
    page.play(("o", *first.layout.grid.xy(first.start))).win()
    assert [found.outcome for found in page.results] == ["lost", "won"]
    assert [found.repeat for found in page.results] == [False, True]


def test_boards_are_numbered_from_the_first_day_of_2026():
    days = ["2025-12-31", "2026-01-01", "2026-12-25", "2029-01-01"]
    assert list(map(board_number, days)) == [None, 1, 359, 1097]


SUNDAY = "2027-01-17"


def begin_as_an_older_release(page):
    turn_to(page, SUNDAY)
    layout, first = square_board(SUNDAY)
    page.new_games.begin(Setup("", layout.board, Daily(SUNDAY), layout, first))
    return page.play(("o", *layout.grid.xy(first)))


def shown(page):
    return page.wait_for(DailyBoards.of(page).days())[SUNDAY]


def offered(page):
    boards = DailyBoards.of(page)
    return page.wait_for(boards.offer(SUNDAY, page.wait_for(boards.days()).get(SUNDAY, Day())))


def test_the_board_is_announced_as_it_will_be_dealt():
    page = Page()
    offer, layout = offered(page), start(page, SUNDAY).layout
    assert offer == (Board(10, 12, 26), "hard", par_ms(work(layout).bbbv, "hard"))
    assert layout.board == offer.board


@pytest.mark.parametrize("by_backup", [False, True])
@pytest.mark.parametrize("abandoned", [False, True])
def test_an_older_release_s_unfinished_board_goes_on_and_is_clean(by_backup, abandoned):
    old = begin_as_an_older_release(Page())
    if abandoned:
        old.scoring.restart()
    page = Page() if by_backup else old.relaunched()
    turn_to(page, SUNDAY)
    if by_backup:
        merge(page, export(old))
    layout = square_board(SUNDAY)[0]
    assert offered(page) == (INTERMEDIATE, "", par_ms(work(layout).bbbv))
    assert start(page, SUNDAY).layout == layout
    page.session.resume()
    assert standing(page.win(), SUNDAY) == (True, True, 1)
    assert page.wait_for(page.history.replay(shown(page).result.id)).game().layout == layout


def test_a_day_won_on_both_kinds_counts_once_and_shows_its_own_board():
    old, new = begin_as_an_older_release(Page()).win(), begin(Page(), SUNDAY)
    new.clock.advance(3_600_000)
    ours, theirs = export(new.win()), export(old)
    merge(new, theirs)
    merge(old, ours)
    for page in old, new:
        assert len(page.results) == 2
        assert standing(page, SUNDAY) == (True, True, 1)
        assert shown(page).result.board == Board(10, 12, 26)


def test_a_loss_on_the_older_kind_does_not_make_the_new_board_practice():
    page = slip(begin_as_an_older_release(Page()))
    assert not begin(page, SUNDAY).session.setup.repeat
    assert start(slip(page), SUNDAY).repeat


def test_the_week_runs_from_monday_and_tells_each_kind_of_day():
    late = daily("2027-01-14")._replace(mode=Daily("2027-01-13"))
    played = days(
        [daily("2027-01-11"), daily("2027-01-12", assisted=True), late, daily("2027-01-15", "lost")]
    )
    week = week_of(SUNDAY, played, "2027-01-16")
    assert next(iter(week)) == "2027-01-11"
    assert list(week.values()) == ["clean", "kept", "missed", "missed", "open", "open", "ahead"]
    assert week_of("2027-01-11", played, SUNDAY)["2027-01-15"] == "missed"


@pytest.mark.parametrize(
    ("place", "now", "hours"),
    [
        ("Asia/Kolkata", "2026-03-08T23:30", 0.5),
        ("America/New_York", "2026-03-08T00:00", 23),
        ("America/New_York", "2026-11-01T00:00", 25),
        ("America/Santiago", "2026-09-05T22:00", 2),
        ("America/Santiago", "2026-04-04T22:00", 3),
    ],
)
def test_the_wait_for_the_next_board_allows_for_a_change_of_the_clocks(place, now, hours):
    def zone(ms):
        return int(
            datetime.fromtimestamp(ms / 1000, ZoneInfo(place)).utcoffset().total_seconds() / 60
        )

    ms = int(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(place)).timestamp()) * 1000
    assert next_midnight(ms, zone) - ms == hours * 3_600_000


@pytest.mark.parametrize(
    ("ending", "played", "streaks_by_day"),
    [
        ("untouched", False, [1, 0, 0]),
        ("begun", False, [1, 1, 0]),
        ("abandoned", False, [1, 1, 0]),
        ("lost", False, [1, 1, 0]),
        ("won", True, [2, 2, 0]),
    ],
)
def test_the_status_foretells_the_streak_of_the_days_to_come(ending, played, streaks_by_day):
    page = begin(Page(), "2026-01-01").win()
    turn_to(page, TODAY)
    if ending != "untouched":
        begin(page)
    if ending == "abandoned":
        page.scoring.restart()
    elif ending == "lost":
        slip(page)
    elif ending == "won":
        page.win()
    status = read_status(page.wait_for(DailyBoards.of(page).status())._asdict())
    assert (status.played == TODAY) is played
    for day, streak in zip([TODAY, "2026-01-03", "2026-01-04"], streaks_by_day, strict=True):
        turn_to(page, day)
        found = streaks(page.wait_for(DailyBoards.of(page).days()), day)
        assert status.streak_on(day) == found.current == streak


@pytest.mark.parametrize(
    "note", [{}, {"streak": 3}, {"begun": "", "played": "", "streaks": {TODAY: "3"}}]
)
def test_a_spoilt_note_counts_as_none(note):
    assert read_status(note) is None
