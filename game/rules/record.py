"""A game is a start and a list of events. Saves, undo, replay, review and sharing all use this."""

from collections.abc import Generator, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.rules.game import Game, Start, Underway
from game.rules.layout import Layout
from game.rules.moves import Action, Event, MinesMoved, Move, mine_moves_among
from game.steps import finish

_AT_ONCE = 32


class Turn(NamedTuple):
    """An event that has just been played, with the cells that it changed."""

    number: int
    """The index of the event in the record."""
    event: Event
    changed: list[int]


class GameRecord(NamedTuple):
    start: Start
    events: Sequence[Event] = ()

    def play(self) -> tuple[Game, Iterator[Turn]]:
        """Return the game at its start, and an iterator that plays one event on each `next`."""
        game = Game(self.start)
        return game, (Turn(at, event, game.apply(event)) for at, event in enumerate(self.events))

    def game(self) -> Game:
        """Return the game as it stands after the last event."""
        return finish(self.playing())

    def playing(self) -> Generator[None, None, Game]:
        """Do the same as `game`, but in steps, so that a long record does not freeze the page."""
        game, skipped = Game(self.start), False
        for number, (event, next_event) in enumerate(zip_longest(self.events, self.events[1:])):
            if skipped:
                skipped = False
                continue
            skipped = game.skip_undone(event, next_event)
            changed = [] if skipped else game.apply(event)
            if number % _AT_ONCE < 1 + skipped or len(changed) > _AT_ONCE:
                yield
        return game

    def last_layout(self) -> Layout | None:
        """Find where the mines end up, without playing. Return None if the start has no layout."""
        layout = self.start.layout if isinstance(self.start, Underway) else self.start
        if not isinstance(layout, Layout):
            return None
        moved = tuple(cell for event in mine_moves_among(self.events) for cell in event.moved)
        return MinesMoved(moved).applied_to(layout) if moved else layout


def without_undone(events: Sequence[Event]) -> Iterator[Event]:
    """Leave the undone moves, and their Undos, out of the events that a `Game` has recorded."""
    for event, next_event in zip_longest(events, events[1:]):
        if not (is_undo(event) or is_undo(next_event)):
            yield event


def is_undo(event: Event | None) -> bool:
    return isinstance(event, Move) and event.action is Action.UNDO
