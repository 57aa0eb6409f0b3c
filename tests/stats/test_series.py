from datetime import date
from itertools import pairwise
from random import Random

import pytest

from game.stats import series

SIZES = [1, 2, 7, 160, 161, 20_000]


def times(count):
    rng = Random(count)
    return [int(rng.lognormvariate(10, 0.8)) for _ in range(count)]


@pytest.mark.parametrize("count", SIZES)
def test_a_trend_is_a_few_real_games_from_the_first_to_the_last(count):
    values = times(count)
    points = series.trend(values)
    assert len({point.place for point in points}) == min(count, series.MOST_POINTS)
    assert (points[0].place, points[-1].place) == (0, count - 1)
    assert all(point.value == values[point.place] for point in points)


def test_the_average_follows_the_games_on_either_side():
    assert [point.average for point in series.trend([0, 0, 0, 60, 0, 0])] == [0, 15, 12, 12, 15, 20]


@pytest.mark.parametrize("count", SIZES)
def test_the_rows_of_the_table_cover_every_game_once(count):
    runs = series.stretches(count)
    assert len(runs) <= series.MOST_STRETCHES
    assert [place for run in runs for place in run] == list(range(count))


@pytest.mark.parametrize("values", [*map(times, SIZES), [0], [5000] * 9, [0, 2**53 - 1]])
def test_every_time_falls_in_its_own_bin(values):
    bins = series.spread(values)
    assert len(bins) <= series.MOST_BINS
    assert all(one.end == next_one.start for one, next_one in pairwise(bins))
    assert sum(each.games for each in bins) == len(values)
    for start, end, games in bins:
        assert games == sum(start <= time and (end is None or time < end) for time in values)


def test_one_very_slow_game_does_not_squeeze_the_rest_into_one_bin():
    bins = series.spread([*range(10_000, 30_000, 1000), 7_200_000])
    assert max(each.games for each in bins) <= 5
    assert (bins[-1].end, bins[-1].games) == (None, 1)


def test_the_calendar_runs_from_a_monday_to_today():
    games = series.calendar(["2020-01-01", "2028-02-29", "2028-02-29"], "2028-03-02")
    first, *_, last = games
    assert (date.fromisoformat(first).isoweekday(), last) == (1, "2028-03-02")
    assert len(games) == 7 * (series.WEEKS - 1) + 4
    assert {day: count for day, count in games.items() if count} == {"2028-02-29": 2}


@pytest.mark.parametrize("day", ["0001-01-01", "2020-01-01", "9999-12-31"])
def test_the_calendar_goes_to_a_last_game_that_is_far_from_today(day):
    assert list(series.calendar([day], "2028-03-02").items())[-1] == (day, 1)


def test_any_play_at_all_leaves_a_mark():
    assert [series.level(games, 1000, 4) for games in (0, 1, 500, 1000)] == [0, 1, 2, 4]
