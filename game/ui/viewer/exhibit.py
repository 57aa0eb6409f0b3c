import re
from collections.abc import Generator, Sequence
from itertools import chain
from typing import NamedTuple

from game.profile.records import DamagedRecordError, Fields, Record, stamped
from game.profile.saves import SavedGame, reading_whole, whole_record
from game.profile.transcript import transcribing
from game.replay.pointer_path import Spot
from game.rules import Grid, Position
from game.rules.board import MAX_SIDE

_MOST_SPOTS = 50_000
"""A longer path is left out of the record, which must fit a browser's small note."""
_SPOTS_AT_ONCE = 500


class Exhibit(NamedTuple):
    """What the viewer shows."""

    title: str
    recorded: SavedGame | None
    """None for a position that does not say where its mines are."""
    position: Position | None = None
    """Set for a position, which has no moves to watch."""
    path: Sequence[Spot] = ()
    """The pointer's, if it was recorded."""
    unfinished: bool = False
    """It is the player's own abandoned game, which can still be taken up and won."""


def writing_exhibit(exhibit: Exhibit) -> Generator[None, None, Record]:
    title, recorded, position, path, _unfinished = exhibit
    record = stamped(title=title)
    if recorded:  # A file's game has no id, and a record needs one.
        yield from transcribing(recorded.events)
        record["game"] = whole_record(recorded) | {"id": "file"}
    if position:
        grid = position.grid
        record |= {"width": grid.width, "height": grid.height, "mines": position.mines}
        record["cells"] = position.cells.hex()
    if 0 < len(path) <= _MOST_SPOTS:
        parts = []
        for at in range(0, len(path), _SPOTS_AT_ONCE):
            yield
            parts.append(" ".join(map(str, chain.from_iterable(path[at : at + _SPOTS_AT_ONCE]))))
        record["path"] = " ".join(parts)
    yield
    return record


def reading_exhibit(raw: object) -> Generator[None, None, Exhibit]:
    """Raises ValueError unless it is whole."""
    fields = Fields(raw)
    recorded = position = None
    if fields.has("game"):
        recorded = yield from reading_whole(fields.of_type("game", dict))
        recorded = recorded._replace(setup=recorded.setup._replace(id=""))
    if fields.has("cells") or not recorded:
        width, height = (fields.count(side, MAX_SIDE) for side in ("width", "height"))
        cells = fields.parsed("cells", bytes.fromhex)
        if not 0 < len(cells) == width * height:
            raise DamagedRecordError("cells")
        position = Position(Grid(width, height), fields.count("mines", len(cells)), cells)
    path = (yield from _reading_path(fields.text("path"))) if fields.has("path") else ()
    return Exhibit(fields.text("title"), recorded, position, path)


def _reading_path(text: str) -> Generator[None, None, list[Spot]]:
    path: list[Spot] = []
    for part in re.finditer(rf"(?:\S++\s*+){{1,{3 * _SPOTS_AT_ONCE}}}", text):
        numbers = list(map(int, part[0].split()))
        path += map(Spot._make, zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))
        yield
    return path
