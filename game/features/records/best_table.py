"""The table of records: a row for each board, grouped by rules and grade."""

from collections.abc import Callable
from typing import NamedTuple

from game.browser.dom import on_actions, set_attribute, slot, stamp
from game.browser.interop import Js, listen
from game.features.records.listing import record_book
from game.schema.results import Result
from game.stats.bests import Measure, Title
from game.stats.statistics import Kind, Statistics, Tally
from game.text import N_, _
from game.ui.kit import dates
from game.ui.kit.charts import element
from game.ui.kit.wording import CATEGORIES, NOTHING, board_name, duration, number, percent


class Column(NamedTuple):
    title: str
    text: Callable[[Tally], str]
    holder: Callable[[Tally], Result | None] = lambda _tally: None
    """The game that set this record, whose replay the figure opens."""
    minor: bool = False
    """Whether the column is left out on a narrow screen."""


_RECORDS: dict[Measure, tuple[str, Callable[[Result], str]]] = {
    Measure.TIME: (N_("Best time"), lambda win: duration(win.time_ms)),
    Measure.RATE: (N_("Best 3BV/s"), lambda win: number(win.bbbv_per_second, 2)),
    Measure.EFFICIENCY: (N_("Best efficiency"), lambda win: percent(win.efficiency)),
}
_OF_ALL_GAMES = (
    Column(N_("Best streak"), lambda tally: number(tally.best_streak), minor=True),
    Column(N_("Win rate"), lambda tally: percent(tally.win_rate)),
    Column(N_("Played"), lambda tally: number(tally.played), minor=True),
)


def _columns(title: Title) -> list[Column]:
    def holder(tally: Tally) -> Result | None:
        return tally.bests.holders.get(title)

    def of_holder(text: Callable[[Result], str]) -> Callable[[Tally], str]:
        return lambda tally: text(win) if (win := holder(tally)) else NOTHING

    name, figure = _RECORDS[title.measure]
    day = Column(N_("Date"), of_holder(lambda win: dates.day(win.day)), minor=True)
    return [
        Column(name, of_holder(figure), holder),
        day,
        *(() if title.no_flags else _OF_ALL_GAMES),
    ]


class RecordTable:
    def __init__(self, section: Js, choose: Callable[[Kind], object]) -> None:
        self._section = section
        self._table = table = slot(section, "record-table")
        self._statistics, self._leading = Statistics(), ""
        self._chosen: Kind | None = None
        self._columns: list[Column] = []
        self._rows: list[tuple[Kind, Js]] = []
        on_actions(table, {"choose": lambda button: choose(self._rows[int(button.value)][0])})
        listen(section, "change", lambda _event: self._draw())

    def show(self, statistics: Statistics, leading: str) -> None:
        self._statistics, self._leading = statistics, leading
        self._draw()

    def _draw(self) -> None:
        statistics, find = self._statistics, self._section.querySelector
        measure = Measure[find("[name=measure]:checked").value]
        title = Title(measure, no_flags=find("[name=no-flags]").checked)
        slot(self._section, "unknown-flags").hidden = not title.no_flags
        self._rows, self._columns = [], _columns(title)
        head = stamp("record-head")
        for column in self._columns:
            heading = _cell("th", column, _(column.title))
            heading.scope = "col"
            head.firstElementChild.append(heading)
        groups = []
        for category, boards in record_book(statistics, self._leading).items():
            groups.append(stamp("record-group", name=_(CATEGORIES[category])))
            groups[-1].querySelector("th").colSpan = 1 + len(self._columns)
            for board in boards:
                kind = Kind(category, board)
                groups[-1].append(self._row(kind, board_name(board), statistics.tallies.get(kind)))
        self._table.replaceChildren(head, *groups)
        self.mark(self._chosen)

    def mark(self, chosen: Kind | None) -> None:
        self._chosen = chosen
        for kind, row in self._rows:
            set_attribute(row, "aria-current", kind == chosen or None)

    def _row(self, kind: Kind, name: str, tally: Tally | None) -> Js:
        row = stamp("record-row", name=name)
        if tally is None:
            row.firstElementChild.textContent = name
            row.append(*(_cell("td", column, NOTHING) for column in self._columns))
            return row
        row.querySelector("button").value = len(self._rows)
        row.append(*(_figure(column, tally) for column in self._columns))
        self._rows.append((kind, row))
        return row


def _cell(tag: str, column: Column, text: str) -> Js:
    cell = element(tag, text)
    cell.classList.toggle("minor", column.minor)
    return cell


def _figure(column: Column, tally: Tally) -> Js:
    cell = _cell("td", column, column.text(tally))
    if holder := column.holder(tally):
        link = stamp("record-link", figure=cell.textContent)
        link.href = f"#/replay?id={holder.id}"
        cell.replaceChildren(link)
    return cell
