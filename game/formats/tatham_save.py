"""A saved game of Simon Tatham's Mines: `KEY:length:value` lines, with a game ID and its moves."""

import re
from collections.abc import Generator, Iterator, Sequence

from game.errors import InputError
from game.formats.board_text import whole_number
from game.formats.checks import cut_short, damaged, several_boards
from game.formats.link import Link
from game.formats.tatham import read_game_id
from game.rules import Action, Game, Layout, Move
from game.rules.position import FLAG
from game.text import _

_Line = tuple[str, str, str]
"""The key, the length that the value should have, and the value."""

_NAME = "Mines"
_START = re.compile(r"SAVEFILE\s*+:", re.IGNORECASE)
_LINE = re.compile(
    r"""\b(GAME|C?PARAMS|(?:PRIV)?DESC|TIME|NSTATES|STATEPOS|MOVE|SOLVE|RESTART)
    [^\S\n]*+:[^\S\n]*+ (\d++) [^\S\n]*+:[^\S\n]*+ ((?:[\w,;]|[.+](?=\d))++)""",
    re.VERBOSE | re.IGNORECASE,
)
_STEPS = ("MOVE", "SOLVE", "RESTART")
_MOVE = re.compile(r"([ocf])(\d{1,3}),(\d{1,3})")
_SECONDS = re.compile(r"\d{1,6}(?:\.\d++)?")
_AT_ONCE = 32


def reading_save(text: str) -> Generator[None, None, Link | None]:
    """The game as it stood when it was saved. None if the text holds no saved game."""
    saves = {tuple(_lines(part)) for part in _START.split(text)[1:]} - {()}
    if len(saves) > 1:
        raise several_boards()
    if not saves:
        return None
    lines = saves.pop()
    fields = _fields(lines)
    if fields.get("GAME", "mines") != "mines":
        raise InputError(
            _(
                "This file is from another of Simon Tatham’s puzzles. "
                "Choose a game saved from Mines."
            )
        )
    # CPARAMS describes the saved game, and PARAMS describes the next new one.
    link = read_game_id(fields.get("CPARAMS") or fields.get("PARAMS", ""), fields.get("DESC", ""))
    assert link.layout

    steps = _steps_taken(lines, fields)
    restarts = [at for at, (key, _length, _value) in enumerate(steps) if key == "RESTART"]
    game = Game(link.layout)
    # A game that came from an ID or was restarted has no move for its first cell.
    if link.start is not None and (restarts or "PRIVDESC" not in fields):
        game.apply(Move(Action.OPEN, link.start))
    since_restart = steps[restarts[-1] + 1 :] if restarts else steps
    for count, move in enumerate(_moves(since_restart, game, link.layout)):
        game.apply(move)
        if count % _AT_ONCE == 0:
            yield
    # The board needs no guess only if it is begun at its start cell.
    if game.first_opened not in (None, link.start):
        link = link._replace(start=None, no_guess=False)
    seconds = _SECONDS.fullmatch(fields.get("TIME", ""))
    elapsed_ms = round(1000 * float(seconds[0])) if seconds and game.digs else 0
    return link._replace(moves=tuple(game.moves), elapsed_ms=elapsed_ms)


def _lines(text: str) -> Iterator[_Line]:
    return ((key.upper(), length, value.lower()) for key, length, value in _LINE.findall(text))


def _fields(lines: Sequence[_Line]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, _length, value in lines:
        if key not in _STEPS and fields.setdefault(key, value) != value:
            raise several_boards()
    return fields


def _steps_taken(lines: Sequence[_Line], fields: dict[str, str]) -> list[_Line]:
    """STATEPOS counts the start as 1. The steps after it were undone, and are kept for Redo."""
    steps = [line for line in lines if line[0] in _STEPS]
    state = whole_number(fields.get("STATEPOS") or fields.get("NSTATES") or str(len(steps) + 1))
    if not state:
        raise damaged(_NAME)
    steps = steps[: state - 1]
    if len(steps) < state - 1 or any(whole_number(size) != len(step) for _key, size, step in steps):
        raise cut_short(_NAME)
    return steps


def _moves(steps: Sequence[_Line], game: Game, layout: Layout) -> Iterator[Move]:
    """The moves. Play each before asking for the next, because a flag move is a toggle."""
    for key, _length, value in steps:
        if game.over:
            return
        if key == "SOLVE":
            yield from _solution(game, layout)
        else:
            yield from (_move(part, game) for part in value.split(";"))


def _move(text: str, game: Game) -> Move:
    found = _MOVE.fullmatch(text)
    if not found or not game.grid.contains(x := int(found[2]), y := int(found[3])):
        raise damaged(_NAME)
    cell = game.grid.cell(x, y)
    mark = Action.UNMARK if game.position.cells[cell] == FLAG else Action.FLAG
    return Move({"o": Action.OPEN, "c": Action.CHORD, "f": mark}[found[1]], cell)


def _solution(game: Game, layout: Layout) -> Iterator[Move]:
    for cell, mined in enumerate(layout.mined):
        if not (mined or game.position.is_open(cell)):
            if game.position.cells[cell] == FLAG:
                yield Move(Action.UNMARK, cell)
            yield Move(Action.OPEN, cell)
