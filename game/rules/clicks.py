"""Counts clicks, and finds the wasted ones, by the rules that ranking sites use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.rules.moves import Action, Move, moves_among
from game.rules.record import GameRecord


class Clicks(NamedTuple):
    """`left`, `right` and `chord` include wasted clicks. `effective` counts the others."""

    left: int = 0
    right: int = 0
    chord: int = 0
    effective: int = 0

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord

    @property
    def wasted(self) -> int:
        return self.total - self.effective


class Click(NamedTuple):
    number: int
    """The index of its event in the record."""
    move: Move
    wasted: bool
    """It neither dug a safe cell, nor set off a chord, nor put the first flag on a mine."""


def judged_clicks(record: GameRecord) -> Iterator[Click]:
    """Yield each click, marked as wasted or not.

    This reveals where the mines are, so use it only for a game that is over.
    """
    game, turns = record.play()
    # Where the mines were laid again, a flag is right if it is right in the end.
    last_layout = record.last_layout()
    uncounted = _uncounted(moves_among(record.events))
    flagged: set[int] = set()
    played = ((at, event, changed) for at, event, changed in turns if isinstance(event, Move))
    for place, (number, move, changed) in enumerate(played):
        if place in uncounted or move.action is Action.UNDO:
            continue
        if move.action is Action.FLAG and changed:
            layout = last_layout or game.layout
            useful = bool(layout and layout.mined[move.cell]) and move.cell not in flagged
            flagged.add(move.cell)
        elif move.action is Action.OPEN:
            useful = bool(changed) and game.position.is_open(move.cell)
        else:
            useful = move.action is Action.CHORD and bool(changed)
        yield Click(number, move, wasted=not useful)


def count_clicks(moves: Sequence[Move], judged: Iterable[Click] = ()) -> Clicks:
    """Count the clicks.

    Leave out `judged` during play, so the count reveals nothing about mines.
    """
    actions = Counter(map(attrgetter("action"), moves))
    actions.subtract(moves[place].action for place in _uncounted(moves))
    right = actions[Action.FLAG] + actions[Action.QUESTION] + actions[Action.UNMARK]
    effective = sum(not click.wasted for click in judged)
    left = actions[Action.OPEN] + actions[Action.GUESS]
    return Clicks(left, right, actions[Action.CHORD] + actions[Action.GUESSED_CHORD], effective)


def _uncounted(moves: Iterable[Move]) -> set[int]:
    """Find the moves before the first dig that do not count as clicks.

    Chords do not count then, and the count restarts whenever the board has no flag on it.
    """
    uncounted: set[int] = set()
    flags: set[int] = set()
    wiped = 0
    for place, (action, cell, _) in enumerate(moves):
        if action is Action.OPEN and cell not in flags:
            break
        if action is Action.FLAG:
            flags.add(cell)
        elif action is Action.CHORD:
            uncounted.add(place)
        elif action is not Action.OPEN:
            flags.discard(cell)
        if not flags:
            wiped = place + 1
    return uncounted.union(range(wiped))
