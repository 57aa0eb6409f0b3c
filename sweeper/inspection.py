"""`sweeper inspect FILE`: what a file holds, as one JSON object."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from game.errors import InputError
from game.formats.files import LARGEST_FILE, Opened, check_size, read_any_size
from game.formats.link import Link
from game.formats.mine import MineFile
from game.formats.recording import Recording
from game.rules import Board, Layout, Move, Position, Status
from game.rules.metrics import work
from game.rules.position import HIDDEN
from game.rules.record import GameRecord
from game.rules.zini import islands, zini
from game.session.foreign_boards import verified
from game.solver.guessing.pockets import fifty_fifties
from game.solver.hints import find_hint
from game.solver.probability import probabilities
from game.solver.proofs.step_text import StepText
from game.solver.review.words import guess_text
from game.steps import finish
from sweeper.errors import CommandError


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("inspect", help="describe a board, position or replay as JSON")
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(run=lambda options: print(json.dumps(describe(options.file))))


def describe(path: Path) -> dict[str, object]:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)  # A pipe has no size to check beforehand.
        return _describe(read_any_size(path.name, data))
    except InputError as error:
        raise CommandError(f"{path}: {error}") from error


def _describe(opened: Opened) -> dict[str, object]:
    if isinstance(opened, MineFile):
        return _describe_position(opened)
    if isinstance(opened, Link):
        return _describe_link(finish(verified(opened)))
    return _describe_recording(opened)


def _describe_position(file: MineFile) -> dict[str, object]:
    position, layout = file
    grid, odds = position.grid, finish(probabilities(position))
    rows = [odds.chances[at : at + grid.width] for at in range(0, grid.size, grid.width)]
    return {
        **_describe_board(Board(grid.width, grid.height, position.mines), layout),
        "probabilities": rows,
        "exact": odds.exact,
        "hint": _describe_hint(position) if _has_safe_cell(position) else None,
        "unavoidable": [grid.xy(cell) for cell in finish(fifty_fifties(position, odds))],
    }


def _has_safe_cell(position: Position) -> bool:
    return sum(look >= HIDDEN for look in position.cells) > position.mines


def _describe_hint(position: Position) -> dict[str, object]:
    """What the Hint button says to a player who is at the top left."""
    hint, xy = finish(find_hint(position, 0, to_open=True)), position.grid.xy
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
    if layout is None:
        return {**board._asdict()}
    measured = work(layout)
    return {
        **board._asdict(),
        "mine_positions": [layout.grid.xy(cell) for cell in layout.mines],
        "bbbv": measured.bbbv,
        "openings": measured.openings,
        "islands": islands(layout),
        "zini": zini(layout),
        "human_zini": zini(layout, human=True),
    }
