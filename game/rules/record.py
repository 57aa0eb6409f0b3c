"""A game is a start and a list of events. Saving, undo, replay, review and sharing all play one."""

from collections.abc import Generator, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.rules.game import Game, Start, Underway
from game.rules.layout import Layout
from game.rules.moves import Action, Event, MinesMoved, Move, mine_moves_among
from game.steps import finish

_AT_ONCE = 32


class Turn(NamedTuple):
    """An event, just played."""

    number: int
    """Its place in the record."""
    event: Event
    changed: list[int]


class GameRecord(NamedTuple):
    start: Start
    events: Sequence[Event] = ()

    def play(self) -> tuple[Game, Iterator[Turn]]:
        """The game at its start, and the turns that take it to its end as they are drawn."""
        game = Game(self.start)
        return game, (Turn(at, event, game.apply(event)) for at, event in enumerate(self.events))

    def game(self) -> Game:
        """The game as the last event leaves it."""
        return finish(self.playing())

    def playing(self) -> Generator[None, None, Game]:
        """`game` in steps, for a record of any length."""
        game, skipped = Game(self.start), False
        for number, (event, following) in enumerate(zip_longest(self.events, self.events[1:])):
            if skipped:
                skipped = False
                continue
            skipped = game.skip_undone(event, following)
            changed = [] if skipped else game.apply(event)
            if number % _AT_ONCE < 1 + skipped or len(changed) > _AT_ONCE:
                yield
        return game

    def last_layout(self) -> Layout | None:
        """Where the mines lie in the end, found without playing. None if the start has none."""
        layout = self.start.layout if isinstance(self.start, Underway) else self.start
        if not isinstance(layout, Layout):
            return None
        moved = tuple(cell for relay in mine_moves_among(self.events) for cell in relay.moved)
        return MinesMoved(moved).applied_to(layout) if moved else layout

    def without_undone(self) -> "GameRecord":
        """As if no move that was taken back had been made."""
        kept: list[Event] = []
        for event in self.game().events:
            if isinstance(event, Move) and event.action is Action.UNDO:
                kept.pop()
            else:
                kept.append(event)
        return GameRecord(self.start, kept)
