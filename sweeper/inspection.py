"""`sweeper inspect FILE`: what a file holds, as one JSON object."""

import argparse
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from game.errors import InputError
from game.features.analyse.answer import Answer, Kind, analyse
from game.features.analyse.padding import Padded
from game.formats.files import LARGEST_FILE, Opened, check_size, read_any_size
from game.formats.link import Link
from game.formats.mine import MineFile, write_position
from game.formats.recording import Recording
from game.rules import Board, Layout, Move, Position, Status
from game.rules.metrics import work
from game.rules.partial import PartialPosition
from game.rules.position import HIDDEN
from game.rules.record import GameRecord
from game.rules.zini import islands, zini
from game.session.foreign_boards import verified
from game.solver.guessing.pockets import fifty_fifties
from game.solver.hints import Hint, find_hint
from game.solver.probability import probabilities
from game.solver.proofs.step_text import StepText
from game.solver.review.words import guess_text
from game.steps import finish
from sweeper.errors import CommandError

_PICTURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|RIFF.{4}WEBP", re.DOTALL)
_PICTURE_NAMES = (".png", ".jpg", ".jpeg", ".webp")
_BOARD_NAMES = (".mbf", ".abf", ".mine")
"""These have no signature, so their name is trusted."""


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser(
        "inspect", help="describe a board, position, replay or screenshot as JSON"
    )
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(run=lambda options: print(json.dumps(describe(options.file))))


def describe(path: Path) -> dict[str, object]:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)  # A pipe has no size to check beforehand.
        check_size(len(data))
        suffix = path.suffix.lower()
        if suffix in _PICTURE_NAMES or (_PICTURE.match(data) and suffix not in _BOARD_NAMES):
            return _describe_picture(data)
        return _describe(read_any_size(path.name, data))
    except InputError as error:
        raise CommandError(f"{path}: {error}") from error


def _describe(opened: Opened) -> dict[str, object]:
    if isinstance(opened, MineFile):
        return _describe_position(opened)
    if isinstance(opened, PartialPosition):
        return _describe_partial(opened)
    if isinstance(opened, Link):
        return _describe_link(finish(verified(opened)))
    return _describe_recording(opened)


def _describe_position(file: MineFile) -> dict[str, object]:
    position, layout = file
    grid, odds = position.grid, finish(probabilities(position))
    rows = [odds.chances[at : at + grid.width] for at in range(0, grid.size, grid.width)]
    return {
        **_describe_board(Board(grid.width, grid.height, position.mines), layout),
        "position": write_position(position, layout),
        "probabilities": rows,
        "exact": odds.exact,
        "hint": _first_hint(position) if _has_safe_cell(position) else None,
        "unavoidable": [grid.xy(cell) for cell in finish(fifty_fifties(position, odds))],
    }


def _describe_partial(partial: PartialPosition) -> dict[str, object]:
    if partial.whole:
        return _describe_position(MineFile(partial.position(), None))
    answer = finish(analyse(partial))
    if answer.kind is Kind.IMPOSSIBLE:
        clash = answer.clashes[0]
        places = ", ".join(str(list(partial.grid.xy(cell))) for cell in clash.cells)
        raise InputError(f"The numbers do not fit: see {places}." if places else clash.reason)
    return _describe_answer(partial, answer)


def _describe_picture(data: bytes) -> dict[str, object]:
    """A reading whose numbers disagree is still shown, so that it can be corrected."""
    # Pillow takes a while to load, and no other command needs it.
    from game.features.analyse.picture.reader import read_picture  # noqa: PLC0415
    from sweeper.pictures import decode  # noqa: PLC0415

    reading = finish(read_picture(decode(data)))
    partial = reading.position
    doubtful = [partial.grid.xy(cell) for cell in sorted(reading.doubts)]
    answer = finish(analyse(partial, reading.doubts))
    return _describe_answer(partial, answer) | {"doubtful": doubtful}


def _describe_answer(partial: PartialPosition, answer: Answer) -> dict[str, object]:
    """Only what is proven: a chance is 0, 1 or None, and a hint is never a guess."""
    grid, hint = partial.grid, None
    chances: list[float | None] = list(answer.odds.chances) if answer.odds else [None] * grid.size
    if answer.cleared:
        chances = [1.0 if look >= HIDDEN else None for look in partial.cells]
    for cell in answer.safe:
        chances[cell] = 0.0
    proven = [chance if chance in (0, 1) else None for chance in chances]
    if answer.kind is Kind.SAFE and answer.hint and answer.board:
        hint = _describe_hint(answer.hint, answer.board, Padded.around(partial, answer.board).xy)
    return {
        "width": grid.width,
        "height": grid.height,
        "mines": partial.total,
        "position": write_position(partial),
        "cut": partial.cut,
        "probabilities": [proven[at : at + grid.width] for at in range(0, grid.size, grid.width)],
        "exact": False,
        "hint": hint,
        "unavoidable": [],
    }


def _has_safe_cell(position: Position) -> bool:
    return sum(look >= HIDDEN for look in position.cells) > position.mines


def _first_hint(position: Position) -> dict[str, object]:
    """What the Hint button says to a player who is at the top left."""
    return _describe_hint(finish(find_hint(position, 0, to_open=True)), position, position.grid.xy)


def _describe_hint(
    hint: Hint, position: Position, xy: Callable[[int], tuple[int, int]]
) -> dict[str, object]:
    found: dict[str, object] = {"kind": hint.kind, "cell": xy(hint.cell)}
    if hint.proof is None:
        return found | {"pattern": None, "steps": [], "text": guess_text(hint)}
    words = StepText(hint.proof, xy, position)
    steps = [
        {"clues": list(map(xy, step.clues)), "text": words.of(step)} for step in hint.proof.steps
    ]
    return found | {"pattern": hint.proof.pattern, "steps": steps}


def _describe_link(link: Link) -> dict[str, object]:
    found = _describe_board(link.board, link.layout)
    if link.start is not None:
        found |= {"start": link.board.grid().xy(link.start), "no_guess": bool(link.no_guess)}
    if link.layout and link.moves:
        found |= _describe_play(link.layout, link.moves, link.elapsed_ms)
    return found


def _describe_recording(recording: Recording) -> dict[str, object]:
    layout = recording.layout
    return {
        **_describe_board(layout.board, layout),
        **_describe_play(layout, recording.moves, recording.time_ms),
        **recording.clicks._asdict(),
        "player": recording.player,
    }


def _describe_play(layout: Layout, moves: Sequence[Move], time_ms: int) -> dict[str, object]:
    game = GameRecord(layout, moves).game()
    solved = work(layout, game.position).solved
    return {"time_ms": time_ms, "won": game.status is Status.WON, "solved_bbbv": solved}


def _describe_board(board: Board, layout: Layout | None) -> dict[str, object]:
    found: dict[str, object] = dict(board.written)
    if board.outline:
        found["holes"] = list(map(board.grid().xy, sorted(board.grid().holes)))
    if layout is None:
        return found
    measured = work(layout)
    return {
        **found,
        "mine_positions": [layout.grid.xy(cell) for cell in layout.mines],
        "bbbv": measured.bbbv,
        "openings": measured.openings,
        "islands": islands(layout),
        "zini": zini(layout),
        "human_zini": zini(layout, human=True),
    }
