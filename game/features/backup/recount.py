"""What counted when it was played still counts after an import.

Sorting two devices' games into one history could turn a win into practice, or put a loss in the
middle of a win streak. So each side is counted alone, and the few results that would count
differently together get a field that says how they counted.
"""

from collections import Counter
from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.features.backup.endings import Ending
from game.schema.results import Result
from game.stats.daily_streaks import begun_on_time
from game.stats.statistics import Kind, LayoutsSeen, kind_of


class Copies(NamedTuple):
    """One result, as each history has it. It is None in a history that lacks it."""

    ended_at: int
    id: str
    own: Ending | None
    theirs: Ending | None
    merged: Ending | None


class _History:
    """The parts of `Statistics` that an import could lower. Add results oldest first."""

    def __init__(self) -> None:
        self.layouts = LayoutsSeen()
        self.longest: Counter[Kind] = Counter()
        self.reached_by: dict[Kind, Copies] = {}
        self._streaks: Counter[Kind] = Counter()

    def add(self, result: Result, copies: Copies) -> bool:
        """Add a result, and return whether it counts or is only practice."""
        practice = self.layouts.is_practice(result)
        self.layouts.add(result.fingerprint, result.started_at)
        if practice:
            return False
        own_kind = kind_of(result)
        overall = Kind(own_kind.category, None)
        for kind, before in (own_kind, result.board_streak), (overall, result.overall_streak):
            streak = self._streaks[kind] = self._streaks[kind] + 1 if result.won else 0
            if streak and max(streak, before) > self.longest[kind]:
                self.longest[kind], self.reached_by[kind] = max(streak, before), copies
        return True


class _Recount:
    def __init__(self) -> None:
        self.amended: dict[str, Result] = {}
        self._own, self._theirs, self._merged = _History(), _History(), _History()
        self._begun: set[str] = set()
        """The dates whose board either side began on time."""
        self._attempts: dict[str, Copies] = {}
        """For each date, one attempt from the merged history, preferably one begun on time."""

    def add(self, game: Copies) -> None:
        results = {it: it.result(game.id) for it in {game.own, game.theirs, game.merged} if it}
        counts = False
        for side, ending in (self._own, game.own), (self._theirs, game.theirs):
            if ending:
                counts |= side.add(result := results[ending], game)
                if result.mode.date and begun_on_time(result):
                    self._begun.add(result.mode.date)
        if game.merged:
            result = results[game.merged]
            if self._merged.layouts.is_practice(result) == counts:
                result = self.amended[game.id] = result._replace(repeat=not counts, counted=counts)
            self._merged.add(result, game)
            if (date := result.mode.date) and (date not in self._attempts or begun_on_time(result)):
                self._attempts[date] = game

    def keep_days(self) -> None:
        for date in self._begun & self._attempts.keys():
            if not begun_on_time(attempt := self._stored(self._attempts[date])):
                self.amended[attempt.id] = attempt._replace(on_time=True)

    def keep_streaks(self) -> None:
        for side in self._own, self._theirs:
            for kind, streak in side.longest.items():
                game = side.reached_by[kind]
                if game.merged and streak > self._merged.longest[kind]:
                    self._merged.longest[kind] = streak
                    win = self._stored(game)
                    self.amended[game.id] = (
                        win._replace(board_streak=streak)
                        if kind.board
                        else win._replace(overall_streak=streak)
                    )

    def _stored(self, game: Copies) -> Result:
        assert game.merged
        return self.amended.get(game.id) or game.merged.result(game.id)


def recount(games: Iterable[Copies]) -> Generator[None, None, dict[str, Result]]:
    """The results to store in place of the merged ones, by id. Give the games oldest first."""
    work = _Recount()
    for game in games:
        work.add(game)
        yield
    work.keep_days()
    work.keep_streaks()
    return work.amended
