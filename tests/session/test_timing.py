"""A game's time goes by when the player acted, not by when that was handled."""

from game.modes.classic import Classic
from game.rules import BEGINNER, Action
from game.schema.saves import Setup
from tests.boards import GARDEN
from tests.fakes import Page


def act(page, deed, *, after, lag=0):
    page.clock.advance(after)
    page.clock.lag = lag
    deed()
    page.clock.lag = 0


def flag(page, **when):
    act(page, lambda: page.session.play(Action.FLAG, 4), **when)


def times(page):
    return [move.time_ms for move in page.session.game.moves]


def test_a_late_handler_changes_no_time_and_none_runs_backwards():
    page = Page().lay(GARDEN)
    act(page, lambda: page.session.play(Action.OPEN, 0), after=300, lag=300)
    flag(page, after=1000, lag=66)
    flag(page, after=10, lag=500)
    act(page, page.session.pause, after=1000, lag=310)
    assert page.session.stopwatch.elapsed_ms == 2000
    act(page, page.session.resume, after=60_000, lag=40)
    flag(page, after=0, lag=900)  # Stamped during the pause.
    flag(page, after=100)
    assert times(page) == [0, 1234, 1234, 2000, 2140]


def test_a_slow_deal_is_not_on_the_clock():
    page = Page()

    class Slow(Classic):
        def deal(self, *args):
            page.clock.ms += 700
            return super().deal(*args)

    page.new_games.begin(Setup("", BEGINNER._replace(mines=40), Slow()))
    act(page, lambda: page.session.play(Action.OPEN, 0), after=0, lag=700)
    flag(page, after=250)
    assert times(page) == [0, 250]


def test_a_hint_counts_once_until_another_cell_opens_and_is_kept():
    page = Page().lay(GARDEN)
    page.session.count_hint()
    page.play(("o", 0, 0))
    page.session.count_hint()
    page.play(("f", 4, 0))
    page.session.count_hint()
    page = page.relaunched()
    page.session.resume()
    page.win().session.count_hint()
    assert [(result.hints, result.flagged) for result in page.results] == [(2, True)]
    page.new_games.retry()
    page.play(("o", 0, 0), ("f", 0, 0)).win()  # On an open cell, no flag goes down.
    assert (page.results[-1].hints, page.results[-1].flagged) == (0, False)
