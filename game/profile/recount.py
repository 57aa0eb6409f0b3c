"""What counted when it was played still counts after an import.

Sorting two devices' games into one history could turn a win into practice, or put a loss in the
middle of a win streak. So each side is counted alone, and the few results that would count
differently together get a field that says how they counted.
"""

from collections import Counter
from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.profile.endings import Ending
from game.profile.layouts_seen import LayoutsSeen
from game.profile.results import Result
from game.profile.statistics import Kind, kind_of


class Copies(NamedTuple):
    """One result, as each history has it. It is None in a history that lacks it."""

    ended_at: int
    id: str
    own: Ending | None
    theirs: Ending | None
    merged: Ending | None


class _History:
    """As much of `Statistics` as an import could lower. Add results oldest first."""

    def __init__(self) -> None:
        self.layouts = LayoutsSeen()
        self.longest: Counter[Kind] = Counter()
        self.reached_by: dict[Kind, Copies] = {}
        self._streaks: Counter[Kind] = Counter()

    def add(self, result: Result, copies: Copies) -> bool:
        """Returns whether it counts."""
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


def recount(games: Iterable[Copies]) -> Generator[None, None, dict[str, Result]]:
    """The results to store in place of the merged ones, by id. Give the games oldest first."""
    own, theirs, merged = _History(), _History(), _History()
    amended: dict[str, Result] = {}
    for game in games:
        endings = {game.own, game.theirs, game.merged}
        results = {ending: ending.result(game.id) for ending in endings if ending}
        counts = False
        for side, ending in (own, game.own), (theirs, game.theirs):
            if ending:
                counts |= side.add(results[ending], game)
        if game.merged:
            result = results[game.merged]
            if merged.layouts.is_practice(result) == counts:
                result = amended[game.id] = result._replace(repeat=not counts, counted=counts)
            merged.add(result, game)
        yield
    for side in own, theirs:
        for kind, streak in side.longest.items():
            game = side.reached_by[kind]
            if game.merged and streak > merged.longest[kind]:
                merged.longest[kind] = streak
                win = amended.get(game.id) or game.merged.result(game.id)
                amended[game.id] = (
                    win._replace(board_streak=streak)
                    if kind.board
                    else win._replace(overall_streak=streak)
                )
    return amended
