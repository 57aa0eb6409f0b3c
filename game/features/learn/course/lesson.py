"""A lesson starts with a guided board, explains its idea, and then sets boards that need it."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.features.learn.pictures import orientations
from game.rules import Action, Game, Layout, Move, Position, Status
from game.rules.game import Underway
from game.rules.position import HIDDEN


class Goal(Enum):
    COUNT = auto()
    """Say what number the one safe covered cell hides."""
    FLAG = auto()
    OPEN = auto()
    CHORD = auto()
    CLEAR = auto()
    POCKET = auto()
    """Open a cell of the sure 50/50."""
    GUESS = auto()
    """Open a cell of the lowest risk."""
    CLICKS = auto()
    """Clear it in the fewest clicks."""


class Slide(NamedTuple):
    text: str
    marks: str = ""
    """One character per cell, to draw over the board.

    `o` is highlighted, `s` safe and `m` a mine. `a` is the yellow group and `b` the blue one.
    `M` and `S` are only supposed to be a mine or safe. `x` is a number that would be wrong, `r` is
    a highlighted number shown less its flags, and `?` is a guess.
    """
    board: str = ""
    """The board, as `read_picture` reads it. If empty, the previous slide's board stays."""
    holds: tuple[int, int] = (1, 1)
    """The least and the most mines in each group, for the label on its edge."""


class Lesson(NamedTuple):
    goal: Goal
    """What to do on the opening board."""
    opening: Slide
    """The first screen: a board to solve, with words and marks that guide the player."""
    slides: tuple[Slide, ...]
    """The explanation. It starts on the opening board."""
    tip: str
    """The idea in one line, which stands beside each board."""
    boards: tuple[tuple[Goal, str], ...]

    def board_of(self, slide: int) -> str:
        return next(each.board for each in (*self.slides[slide::-1], self.opening) if each.board)

    def deal(self, rng: Random) -> list[tuple[Goal, str]]:
        """Return the boards, each turned or mirrored in a different way if it can be."""
        ways = rng.sample(range(8), len(self.boards))
        choices = [(goal, orientations(picture)) for goal, picture in self.boards]
        return [
            (goal, turned[way % len(turned)])
            for (goal, turned), way in zip(choices, ways, strict=True)
        ]


def boards(goal: Goal, *pictures: str) -> tuple[tuple[Goal, str], ...]:
    return tuple((goal, picture) for picture in pictures)


def fewest_clicks(layout: Layout, position: Position) -> list[Move]:
    """Find the shortest win.

    The search is breadth first, so use it only for a few covered cells.
    """
    lines: dict[bytes, list[Move]] = {bytes(position.cells): []}
    while True:
        longer = {}
        for cells, line in lines.items():
            now = Position(position.grid, position.mines, cells)
            for move in _moves(layout, now):
                game = Game(Underway(layout, now))
                game.apply(move)
                if game.status is Status.WON:
                    return [*line, move]
                longer[bytes(game.position.cells)] = [*line, move]
        lines = longer


def _moves(layout: Layout, position: Position) -> list[Move]:
    moves = []
    for cell, look in enumerate(position.cells):
        if look == HIDDEN:
            moves.append(Move(Action.FLAG if layout.mined[cell] else Action.OPEN, cell))
        elif position.chord_targets(cell):
            moves.append(Move(Action.CHORD, cell))
    return moves
