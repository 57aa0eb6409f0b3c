"""What counted when it was played still counts after any import."""

import os
from copy import deepcopy
from random import Random

import pytest

from game.features.backup.backups import describe_import
from game.features.backup.endings import first_id
from game.features.daily.boards import DailyBoards
from game.modes import CLASSIC, NO_GUESS
from game.modes.daily import Daily
from game.rules import BEGINNER, INTERMEDIATE
from game.runtime.clock import DAY_MS
from game.schema.results import Outcome, day_at, read_result, result_record
from game.stats.daily_streaks import days_after, streaks
from game.stats.statistics import Kind
from game.storage import stats_builder as builder
from tests.boards import GARDEN
from tests.fakes import FakeDatabase, Page
from tests.features.backup.test_backups import LOSE, OPEN, export, merge
from tests.fixtures import VERSIONS, fixture
from tests.records import result

SEEDS = 200 if os.environ.get("SOAK") else 24
CHRISTMAS = 1_798_156_800_000
"""In 2026, when the fixtures were played."""


@pytest.fixture(autouse=True)
def few_left_out(monkeypatch):
    monkeypatch.setattr(builder, "LEFT_OUT", 3)


def store(page, *results, version=2):
    """As a release that stores this version of the format would have left them."""
    for each in results:
        record = result_record(each)
        if version == 1:
            record = result_record(each._replace(zone=None, flagged=None, hints=None))
        page.database.stores["results"][each.id] = record | {"version": version}
    page.wait_for(page.history.start_afresh())
    return page


def tallies(page):
    return page.wait_for(page.history.summary()).tallies


def achievements(page, today):
    """Every figure that no import may lower. More is better."""
    days, found = page.wait_for(DailyBoards.of(page).days()), {}
    for day in (days_after(today, offset) for offset in (-1, 0, 1)):
        found["daily streak", day], found["best daily streak", ""] = streaks(days, day)
    for date, day in days.items():
        found["kept", date], found["clean", date] = day.kept, day.clean
        if day.clean:
            found["time", date] = -day.result.time_ms
    for kind, tally in tallies(page).items():
        if tally.won:
            found["longest streak", kind] = tally.best_streak
        for title, win in tally.bests.holders.items():
            scores = -win.time_ms, win.bbbv_per_second, win.efficiency
            found[title, kind] = scores[title.measure]
    return found


class Household:
    """Three devices that play the same few layouts, pass games on and swap backups."""

    def __init__(self, rng):
        self.rng, self.now = rng, CHRISTMAS - 2 * DAY_MS
        self.pages = [self.device() for _ in range(3)]

    def device(self):
        database = FakeDatabase()
        if self.rng.random() < 0.3:
            database.stores |= deepcopy(fixture(self.rng.choice(VERSIONS), "database"))
        return Page(database)

    @property
    def today(self):
        return day_at(self.now, 0)

    def play(self, page):
        rng = self.rng
        self.now += rng.choice([0, 60_000, 60_000, 60_000, DAY_MS // 3])
        daily = days_after(self.today, -rng.choice([0, 0, 0, 1, 2])) if rng.random() < 0.4 else ""
        ended_at, zone = self.now - rng.choice([0, 0, 0, DAY_MS // 5]), rng.choice([0, 0, 600])
        game = result(
            rng.choice(["won", "won", "won", "lost", "abandoned"]),
            rng.randrange(1000, 90_000),
            id=f"{ended_at:012x}{rng.getrandbits(40):010x}",
            mode=Daily(daily) if daily else rng.choice([CLASSIC, CLASSIC, NO_GUESS]),
            board=INTERMEDIATE if daily else rng.choice([BEGINNER, INTERMEDIATE]),
            fingerprint=daily or f"{rng.randrange(rng.choice([6, 10_000])):016x}",
            started_at=ended_at - rng.randrange(rng.choice([90_000, DAY_MS // 2])),
            ended_at=ended_at,
            day=day_at(ended_at, zone),
            zone=zone,
            hints=0,
            **{name: rng.random() < 0.15 for name in ("assisted", "repeat", "flagged")},
            **{name: rng.randrange(20, 90) for name in ("moves", "clicks", "bbbv", "solved_bbbv")},
        )
        others = [
            each for other in self.pages for each in other.database.stores["results"].values()
        ]
        if others and rng.random() < 0.2:  # A game that was passed on unfinished ends here too.
            passed_on = read_result(rng.choice(others))
            passed_on = passed_on._replace(id=first_id(passed_on.id))
            if passed_on.id not in page.database.stores["results"]:
                same = ("id", "mode", "board", "fingerprint", "started_at", "repeat")
                game = game._replace(**{name: getattr(passed_on, name) for name in same})
        store(page, game, version=rng.choice([1, 2]))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_import_lowers_a_streak_or_a_record_of_either_side(seed):
    rng = Random(seed)
    home = Household(rng)
    for _ in range(8):
        for _ in range(rng.randrange(12)):
            home.play(rng.choice(home.pages))
        here, there = rng.sample(home.pages, 2)
        sides = achievements(here, home.today), achievements(there, home.today)
        backup = export(there)
        merge(here, backup)
        after = achievements(here, home.today)
        for before in sides:
            assert {name: was for name, was in before.items() if not was <= after[name]} == {}
        for name, score in after.items():
            if not isinstance(name[0], str):  # Nor does practice come to hold a record.
                assert score in [side.get(name) for side in sides]
        assert not merge(here, backup)

        fresh = Page()
        merge(fresh, export(here))
        assert achievements(fresh, home.today) == after
        assert achievements(here.relaunched(), home.today) == after


def test_a_loss_from_elsewhere_ends_the_current_streak_but_not_the_longest():
    games = [result(outcome) for outcome in ("won", "won", "lost", "won")]
    here, there = store(Page(), *games[:2], games[3]), store(Page(), games[2])
    assert merge(here, export(there)) == {"results": 1}
    for board in BEGINNER, None:
        tally = tallies(here)[Kind("classic", board)]
        assert (tally.played, tally.streak, tally.best_streak) == (4, 1, 3)


def test_a_day_stays_kept_when_the_result_that_began_it_makes_way():
    late = {"daily": "2026-12-24", "day": "2026-12-25", "started_at": CHRISTMAS - 1, "zone": 0}
    abandoned = result("abandoned", **late)
    won = result(**late)._replace(started_at=CHRISTMAS + 1, repeat=True)
    lost_further_east = abandoned._replace(outcome=Outcome.LOST, zone=60)
    here = store(Page(), abandoned, won)
    merge(here, export(store(Page(), lost_further_east)))
    assert [each.outcome for each in here.results] == ["lost", "won"]
    assert here.wait_for(DailyBoards.of(here).days())["2026-12-24"].kept


def test_a_backup_brings_back_a_record_that_an_earlier_release_s_import_took():
    lost, won = result("lost", fingerprint="same"), result(time_ms=5000, fingerprint="same")
    merged = store(Page(), lost, won)
    assert tallies(merged)[Kind("classic", None)].best_ms is None
    taken = merge(merged, export(store(Page(), won)))
    assert describe_import(taken, str) == "Backup imported. It brought back a record or a streak."
    assert tallies(merged)[Kind("classic", None)].best_ms == 5000


def test_a_game_lost_here_and_won_there_keeps_both_endings_once():
    here, there = Page().lay(GARDEN).play(OPEN), Page()
    merge(there, export(here))
    there.wait_for(there.autosave.restore(here.session.setup.id))
    there.session.resume()
    there.win()
    here.play(LOSE)
    for _ in range(2):
        merge(here, export(there))
        merge(there, export(here))
    assert sorted(each.outcome for each in here.results) == ["lost", "won"]
    assert [each.outcome for each in there.results] == ["won"]
    best = [tallies(page)[Kind("classic", None)].best_ms for page in (here, there)]
    assert best == [there.results[0].time_ms] * 2
    for each in here.results:
        replay = here.wait_for(here.history.replay(each.id))
        assert (replay.setup.id, replay.game().status.value) == (each.id, each.outcome)

    # Earlier releases stored the second ending without its replay. Importing again brings it.
    win = next(each for each in here.results if each.won)
    replay = here.database.stores["replays"].pop(win.id)
    assert merge(here, export(there)) == {"replays": 1}
    assert here.database.stores["replays"][win.id] == replay
    assert not merge(here, export(there))
