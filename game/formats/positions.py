"""Gives the position in any file or text that the game can open, for the analysis board."""

from collections.abc import Generator

from game.errors import InputError
from game.formats.files import Opened, reading_file, reading_pasted
from game.formats.mine import MineFile
from game.formats.recording import Recording
from game.rules import Action, Game, Move, Position
from game.rules.partial import PartialPosition
from game.rules.record import GameRecord
from game.text import _


def not_for_analysis() -> str:
    return _("Analyse only works on plain boards of squares. On this board, use Hint instead.")


def position_in_file(name: str, data: bytes) -> Generator[None, None, PartialPosition]:
    return (yield from position_of((yield from reading_file(name, data))))


def position_in_text(text: str) -> Generator[None, None, PartialPosition]:
    return (yield from position_of((yield from reading_pasted(text))))


def position_of(opened: Opened) -> Generator[None, None, PartialPosition]:
    """A board has only its safe start open, if it has one. A game is played to its end."""
    if isinstance(opened, PartialPosition):
        return opened
    if isinstance(opened, MineFile):
        return PartialPosition.of(opened.position)
    if not (isinstance(opened, Recording) or opened.board.plain):
        raise InputError(not_for_analysis())
    if opened.layout is None:
        assert not isinstance(opened, Recording)
        return PartialPosition.of(Position(opened.board.grid(), opened.board.mines))
    moves = opened.moves
    if not moves and not isinstance(opened, Recording) and opened.start is not None:
        moves = [Move(Action.OPEN, opened.start)]
    game: Game = yield from GameRecord(opened.layout, moves).playing()
    return PartialPosition.of(game.position)
