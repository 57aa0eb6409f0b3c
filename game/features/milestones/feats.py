"""The figures that milestones are measured by. They all come from the statistics' summary."""

from collections.abc import Callable, Container, Iterator
from functools import cached_property

from game.geometry import SQUARE
from game.modes import MODES, Mode
from game.rules import Board
from game.schema.results import Result
from game.stats.bests import Title, scores
from game.stats.daily_streaks import Day, days_played, streaks
from game.stats.eligibility import ASSISTED, eligibility
from game.stats.statistics import Kind, Statistics, Tally, kind_of

ALL_BOARDS = (None,)


def any_rules(_mode: Mode) -> bool:
    return True


class Feats:
    """What the player has done. A game with help counts only where it keeps a daily streak."""

    def __init__(
        self, statistics: Statistics, zone: Callable[[int], int], *, before_last: bool = False
    ) -> None:
        """With `before_last`, the figures are as they stood before the latest result."""
        self._statistics = statistics
        self._zone = zone
        self._left_out = statistics.results[-1] if before_last else None

    def wins(self, boards: Container[Board | None] = ALL_BOARDS) -> int:
        return sum(tally.won - bool(last) for tally, last in self._tallies(boards))

    def shaped_boards_won(self) -> set[Board]:
        """The boards with a shape or an outline that have a win."""
        boards = {kind.board for kind in self._statistics.tallies if kind.board}
        return {board for board in boards if not board.plain and self.wins([board])}

    def shapes_won(self) -> int:
        """Count the shapes other than squares that have a win."""
        return len({board.shape for board in self.shaped_boards_won()} - {SQUARE})

    def timed_wins(self, boards: Container[Board | None], rules: Callable[[Mode], bool]) -> int:
        """Count the wins under these rules that took more than the first tap."""
        return sum(
            len(tally.times()) - bool(last and eligibility(last).timed)
            for tally, last in self._tallies(boards, rules)
        )

    def best(self, title: Title, boards: Container[Board | None]) -> Result | None:
        """The win that holds this record on any of the boards, whatever its rules."""
        holders = (tally.bests.holder(title, without=last) for tally, last in self._tallies(boards))
        return max(filter(None, holders), key=lambda win: scores(win)[title.measure], default=None)

    def best_streak(self, boards: Container[Board | None] = ALL_BOARDS) -> int:
        runs = (
            tally.former_best_streak if last else tally.best_streak
            for tally, last in self._tallies(boards)
        )
        return max(runs, default=0)

    def daily_streak(self) -> int:
        return _longest_run(self._days)

    def clean_streak(self) -> int:
        return _longest_run({date: day for date, day in self._days.items() if day.clean})

    @cached_property
    def _days(self) -> dict[str, Day]:
        attempts = {
            date: [result for result in results if result is not self._left_out]
            for date, results in self._statistics.dailies.items()
        }
        return days_played(attempts, (), self._zone)

    def _tallies(
        self, boards: Container[Board | None], rules: Callable[[Mode], bool] = any_rules
    ) -> Iterator[tuple[Tally, Result | None]]:
        """Yield each matching tally, with the win that is left out if the tally includes it."""
        last = self._left_out
        own: tuple[Kind, ...] = ()
        if last and last.won and eligibility(last).rated:
            own = kind_of(last), kind_of(last)._replace(board=None)
        for kind, tally in self._statistics.tallies.items():
            if kind.board in boards and kind.category != ASSISTED and rules(MODES[kind.category]):
                yield tally, last if kind in own else None


def _longest_run(days: dict[str, Day]) -> int:
    return streaks(days, max(days)).best if days else 0
