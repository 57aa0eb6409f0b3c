"""What a replay is made from, and how an opened file is noted so that it survives a reload."""

import re
from collections.abc import Generator, Sequence
from itertools import chain
from typing import NamedTuple

from game.formats.mine import MineFile
from game.formats.recording import Recording, Spot
from game.rules import Grid, Layout, Position
from game.rules.board import MAX_SIDE, MIN_SIDE
from game.rules.position import HIDDEN, QUESTION, WRONG_FLAG
from game.schema.move_text import transcribing
from game.schema.records import DamagedRecordError, Fields, Record, stamped
from game.schema.saves import SavedGame, Setup, reading_whole, whole_record
from game.schema.stores import LONGEST_NAME
from game.text import _

_MOST_SPOTS = 50_000
"""A longer pointer path is left out, because the record must fit in `sessionStorage`."""
_SPOTS_AT_ONCE = 500
_LOOKS = bytes([*range(9), *range(HIDDEN, WRONG_FLAG + 1)])
"""A cell is noted as its place in this list, so that a note means the same in every release."""
_PLACES = bytes(range(len(_LOOKS)))


class ReplaySource(NamedTuple):
    """What the viewer shows."""

    title: str
    recorded: SavedGame | None
    """None for a position that does not say where its mines are."""
    position: Position | None = None
    """Set for a position, which has no moves to watch."""
    path: Sequence[Spot] = ()
    """The pointer's path, if it was recorded."""
    unfinished: bool = False
    """It is the player's own abandoned game, which can still be taken up and won."""


def writing_source(source: ReplaySource) -> Generator[None, None, Record]:
    title, recorded, position, path, _unfinished = source
    record = stamped(title=title)
    if recorded:  # A file's game has no id, and a record needs one.
        yield from transcribing(recorded.events)
        record["game"] = whole_record(recorded) | {"id": "file"}
    if position:
        grid = position.grid
        record |= {"width": grid.width, "height": grid.height, "mines": position.mines}
        record["cells"] = position.cells.translate(bytes.maketrans(_LOOKS, _PLACES)).hex()
    if 0 < len(path) <= _MOST_SPOTS:
        parts = []
        for at in range(0, len(path), _SPOTS_AT_ONCE):
            yield
            parts.append(" ".join(map(str, chain.from_iterable(path[at : at + _SPOTS_AT_ONCE]))))
        record["path"] = " ".join(parts)
    yield
    return record


def reading_source(raw: object) -> Generator[None, None, ReplaySource]:
    """Read what `writing_source` wrote. Raises `ValueError` if it is damaged."""
    fields = Fields(raw)
    recorded = position = None
    if fields.has("game"):
        recorded = yield from reading_whole(fields.of_type("game", dict))
        recorded = recorded._replace(setup=recorded.setup._replace(id=""))
    if fields.has("cells") or not recorded:
        width, height = (fields.count(side, MAX_SIDE) for side in ("width", "height"))
        cells = fields.parsed("cells", bytes.fromhex)
        if not 0 < len(cells) == width * height or max(cells) >= len(_LOOKS):
            raise DamagedRecordError("cells")
        cells = cells.translate(bytes.maketrans(_PLACES, _LOOKS))
        position = Position(Grid(width, height), fields.count("mines", len(cells)), cells)
    path = (yield from _reading_path(fields.text("path"))) if fields.has("path") else ()
    return ReplaySource(fields.text("title"), recorded, position, path)


def _reading_path(text: str) -> Generator[None, None, list[Spot]]:
    path: list[Spot] = []
    for part in re.finditer(rf"(?:\S++\s*+){{1,{3 * _SPOTS_AT_ONCE}}}", text):
        numbers = list(map(int, part[0].split()))
        path += map(Spot._make, zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))
        yield
    return path


def of_position(opened: MineFile, name: str) -> ReplaySource:
    position, layout = opened
    recorded = None
    if layout and min(layout.board[:2]) >= MIN_SIDE and 0 < position.mines < position.grid.size:
        setup = _imported(layout, name)
        covered = sum(look >= HIDDEN for look in position.cells)
        if covered > position.mines and max(position.cells) <= QUESTION and position.fits(layout):
            setup = setup._replace(position=bytes(position.cells))
        recorded = SavedGame(setup)
    return ReplaySource(name or _("Position"), recorded, position)


def of_recording(opened: Recording, name: str) -> ReplaySource:
    title = " · ".join(filter(None, [opened.player[:LONGEST_NAME], name]))
    recorded = SavedGame(_imported(opened.layout, name), opened.moves, opened.time_ms)
    return ReplaySource(title, recorded, path=opened.path)


def _imported(layout: Layout, name: str) -> Setup:
    return Setup("", layout.board, layout=layout, name=name, imported=True)
