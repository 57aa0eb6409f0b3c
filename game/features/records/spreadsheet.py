"""The history as CSV. Headings and values are never translated, so formulas can rely on them."""

import csv
from collections.abc import Callable, Generator, Iterable
from datetime import UTC, datetime, timedelta
from io import StringIO

from game.schema.results import Result

_FORMULA_MARKS = tuple("=+-@＝＋－＠")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def write_csv(results: Iterable[Result], *, commas: bool = False) -> Generator[None, None, bytes]:
    """Write the file. `commas` suits Excel in countries where the decimal mark is a comma."""
    text = StringIO()
    # All text is quoted, because some spreadsheets split at semicolons too.
    writer = csv.writer(text, delimiter=";" if commas else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for result in results:
        row = [column(result) for column in _COLUMNS.values()]
        writer.writerow(map(_with_comma, row) if commas else row)
        yield
    # Without the byte-order mark, Excel reads the file in a local code page.
    return text.getvalue().encode("utf-8-sig", "replace")


def _with_comma(value: object) -> object:
    return str(value).replace(".", ",") if isinstance(value, float) else value


def _as_text(name: str) -> str:
    """Stop a spreadsheet from running a template's name as a formula."""
    risky = name.startswith(("\t", "\r", "\n")) or name.lstrip().startswith(_FORMULA_MARKS)
    return f"'{name}" if risky else name


def _moment(ms: int) -> str:
    return (_EPOCH + timedelta(milliseconds=ms)).isoformat(" ", "seconds").removesuffix("+00:00")


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)


_COLUMNS: dict[str, Callable[[Result], object]] = {
    "date": lambda result: result.day,
    "ended_utc": lambda result: _moment(result.ended_at),
    "name": lambda result: _as_text(result.name),
    "width": lambda result: result.board.width,
    "height": lambda result: result.board.height,
    "mines": lambda result: result.board.mines,
    "mode": lambda result: result.mode.id,
    "outcome": lambda result: result.outcome.value,
    "assisted": lambda result: int(result.assisted),
    "repeat": lambda result: int(result.repeat),
    "seconds": lambda result: result.time_ms / 1000,
    "moves": lambda result: result.moves,
    "clicks": lambda result: result.clicks,
    "3bv": lambda result: result.bbbv,
    "3bv_solved": lambda result: result.solved_bbbv,
    "3bv_per_second": lambda result: _rounded(result.bbbv_per_second),
    "efficiency": lambda result: _rounded(result.efficiency),
    "daily": lambda result: result.mode.date,
    "flagged": lambda result: None if result.flagged is None else int(result.flagged),
    "hints": lambda result: result.hints,
    "shape": lambda result: result.board.shape,
    "outline": lambda result: result.board.outline,
}
