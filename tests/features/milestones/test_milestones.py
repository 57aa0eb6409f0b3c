from random import Random

import pytest

from game.features.milestones.catalogue import GROUPS
from game.features.milestones.standing import nearest, reached_by, standings
from game.formats.link import read_query
from game.modes import MODES
from game.rules import BEGINNER, EXPERT, INTERMEDIATE, Board
from game.stats.daily_streaks import days_after
from game.stats.statistics import Statistics
from game.stats.summary import pack, unpack
from game.steps import finish
from tests.conftest import ROOT
from tests.records import result

ALL = [milestone for group in GROUPS for milestone in group.milestones]


def utc(_moment):
    return 0


def counted(*results):
    statistics = Statistics()
    for each in results:
        statistics.add(each)
    return statistics


def reached(statistics):
    return {each.milestone.id for each in standings(statistics, utc) if each.progress.reached}


def win(board=BEGINNER, seconds=500, mode="no-guess", **details):
    usual = {"board": board, "mode": MODES[mode], "flagged": True, "clicks": 999}
    return result(time_ms=int(seconds * 1000), **usual | details)


def daily(number, **details):
    date = days_after("2026-03-02", number)
    return result(daily=date, day=date, zone=0, board=Board(9, 12, 20), **details)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (win(), {"beginner"}),
        (win(Board(16, 30, 99), 100), {"expert", "expert-200"}),
        (win(EXPERT, 99.999), {"expert", "expert-200", "expert-100"}),
        (win(flagged=False), {"beginner", "no-flags-beginner"}),
        (win(flagged=None), {"beginner"}),
        (win(INTERMEDIATE, clicks=20), {"intermediate", "efficiency-75", "efficiency-100"}),
        (win(INTERMEDIATE, 130, solved_bbbv=130), {"intermediate", "rate-1"}),
        (win(mode="evil"), {"beginner", "hard", "evil"}),
        (win(mode="easy-strict"), {"beginner", "strict"}),
        (win(seconds=0, mode="strict", one_tap=True, flagged=False), {"beginner"}),
        (win(EXPERT, 50, "classic", bbbv=99), {"expert", "classic-expert"}),
        (win(EXPERT, 50, "evil", assisted=True), set()),
        (win(EXPERT, 50, "evil", repeat=True), set()),
        (result("lost"), set()),
        (win(EXPERT._replace(shape="wrap"), 50, "classic", flagged=False), {"shape"}),
        (win(BEGINNER._replace(outline="ring"), 5), {"outline"}),
        (win(Board(9, 9, 10, "hex", "heart")), {"shape", "outline"}),
        (win(Board(9, 9, 10, "hex", "heart"), assisted=True), set()),
    ],
)
def test_a_game_reaches_only_what_it_counts_for_in_the_statistics(game, expected):
    statistics = counted(game)
    assert reached(statistics) == expected
    assert {each.id for each in reached_by(game.id, statistics, utc)} == expected


def test_only_different_shapes_count_towards_four():
    games = [win(Board(9, 9, 10, shape)) for shape in ("square", "hex", "wrap", "cairo")]
    games += win(Board(12, 9, 10, "hex")), win(Board(9, 9, 10, "triangle"), outcome="lost")
    assert "shapes-4" not in reached(counted(*games))
    last = win(Board(9, 9, 10, "triangle"))
    assert [each.id for each in reached_by(last.id, counted(*games, last), utc)] == ["shapes-4"]


def test_a_clean_week_needs_seven_unaided_first_tries_in_a_row():
    helped = [daily(day, assisted=day == 3) for day in range(10)]
    assert reached(counted(*helped)) & {"daily-7", "clean-week"} == {"daily-7"}
    assert "clean-week" in reached(counted(*helped, daily(10)))
    assert "daily-7" not in reached(counted(*(daily(day) for day in range(10) if day != 4)))


def test_a_streak_that_is_only_equalled_is_not_announced_again():
    games = [*(win() for _ in range(5)), win(outcome="lost"), *(win() for _ in range(5))]
    assert [each.id for each in reached_by(games[4].id, counted(*games[:5]), utc)] == ["streak-5"]
    assert [each.id for each in reached_by(games[-1].id, counted(*games), utc)] == ["wins-10"]


@pytest.mark.parametrize("seed", range(2))
def test_each_is_announced_once_by_the_game_that_reaches_it_even_from_a_summary(seed):
    rng, statistics, held, days = Random(seed), Statistics(), set(), iter(range(999))
    for number in range(150):
        game = win(
            rng.choice([BEGINNER, INTERMEDIATE, EXPERT]),
            rng.uniform(5, 400),
            rng.choice(["classic", "hard", "evil-strict"]),
            outcome=rng.choices(["won", "lost"], [9, 1])[0],
            assisted=rng.random() < 0.1,
            repeat=rng.random() < 0.1,
            flagged=rng.random() < 0.8,
            bbbv=120,
            solved_bbbv=120,
            clicks=rng.randrange(110, 400),
        )
        if rng.random() < 0.2:
            game = daily(next(days), assisted=rng.random() < 0.1)
        if number % 50 == 49:
            statistics = finish(unpack(finish(pack(statistics))))
            assert reached(statistics) == held
        statistics.add(game)
        announced = {each.id for each in reached_by(game.id, statistics, utc)}
        assert announced == reached(statistics) - held
        held |= announced
    assert len(held) > 20


def test_a_game_that_is_not_the_latest_announces_nothing():
    first = win()
    assert reached_by(first.id, counted(first, win(EXPERT)), utc) == []
    assert reached_by(first.id, Statistics(), utc) == []


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([], "beginner"),
        ([win(seconds=90)], "intermediate"),
        ([win(seconds=33)], "beginner-30"),
        ([win(), win(), win(), win()], "streak-5"),
    ],
)
def test_the_nearest_is_a_sensible_next_step(games, expected):
    assert nearest(standings(counted(*games), utc)).milestone.id == expected


def test_every_milestone_has_its_own_id_a_picture_and_a_working_link():
    markup = (ROOT / "game/features/milestones/milestones_screen.html").read_text()
    assert len({each.id for each in ALL}) == len(ALL)
    for each in ALL:
        assert f'data-slot="{each.icon}"' in markup
        route, _mark, query = each.address.partition("?")
        assert read_query(query).board if query else route in ("#/boards", "#/daily")
