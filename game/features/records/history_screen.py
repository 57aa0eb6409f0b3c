"""Every finished game, filtered and sorted, a page at a time."""

from collections.abc import Awaitable, Callable, Generator, Sequence
from itertools import groupby

from game.browser.dom import fill, on_actions, set_attribute, slot, stamp
from game.browser.interop import Js, listen
from game.features.records.favourites import Favourites
from game.features.records.paging import NEWEST, PAGE, Page, Pager, Query, last_start
from game.features.records.results_screen import ResultsScreen
from game.features.records.spreadsheet import write_csv
from game.features.records.thumbnails import Thumbnails
from game.geometry import SQUARE, TILINGS
from game.rules.board import LEVELS
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.schema.results import Outcome, Result, zone_of
from game.stats.index import DAILY, OTHER, OUTLINED
from game.stats.statistics import Statistics
from game.storage.history import History
from game.text import N_, _
from game.ui.kit import dates
from game.ui.kit.charts import element
from game.ui.kit.wording import duration, game_name, number, percent, writes_decimal_commas

# These differ from the filters' words, which some languages put in the plural.
_OUTCOMES = {
    Outcome.WON: N_("Won · {time}"),
    Outcome.LOST: N_("Lost · {time}"),
    Outcome.ABANDONED: N_("Abandoned · {time}"),
}
_LEVELS = {
    "": N_("All boards"),
    **{name: name for name in LEVELS},
    DAILY: N_("Daily board"),
    **{shape: tiling.name for shape, tiling in TILINGS.items() if shape != SQUARE},
    OUTLINED: N_("Boards with an outline"),
    OTHER: N_("Other boards"),
}


class HistoryScreen(ResultsScreen):
    def __init__(
        self,
        history: History,
        favourites: Favourites,
        clock: Clock,
        export_csv: Callable[[Awaitable[Generator[None, None, bytes]]], object],
        revive: Callable[[str], object],
    ) -> None:
        super().__init__("history", history)
        self._favourites = favourites
        self._clock = clock
        self._filters = slot(self.body, "filters")
        self._thumbnails = Thumbnails(history)
        self._drawing = Latest()
        self._pager = Pager(history, clock)
        self._query = Query()
        self._start = self._total = 0
        self._starred: set[str] = set()
        self._newest: list[Result] = []
        listen(self._filters, "change", lambda _event: self._filter_again())
        on_actions(
            self.body,
            {
                "first": lambda _button: self._turn_to(0),
                "previous": lambda _button: self._turn_to(self._start - PAGE),
                "next": lambda _button: self._turn_to(self._start + PAGE),
                "last": lambda _button: self._turn_to(last_start(self._total)),
                "export": lambda _button: export_csv(self._csv(commas=False)),
                "export-commas": lambda _button: export_csv(self._csv(commas=True)),
                "revive": lambda button: revive(button.value),
                "star": self._star,
                "favourites": self._toggle_favourites,
                "show-all": lambda _button: self._show_all(),
            },
        )

    def refresh(self) -> None:
        super().refresh()
        slot(self.body, "commas").hidden = not writes_decimal_commas()
        levels = self._control("level")
        chosen = levels.value
        levels.replaceChildren(*map(_level_option, _LEVELS))
        levels.value = chosen
        self._drawing.start(self._list())

    def leave(self) -> None:
        super().leave()
        self._drawing.cancel()
        self._thumbnails.stop()

    def _control(self, name: str) -> Js:
        return self._filters.elements.namedItem(name)

    def _filter_again(self) -> None:
        self._start = 0
        self._drawing.start(self._list())

    def _toggle_favourites(self, button: Js) -> None:
        _toggle(button)
        self._filter_again()

    def _show_all(self) -> None:
        self._control("outcome").value = self._control("level").value = ""
        set_attribute(slot(self.body, "favourites"), "aria-pressed", "false")
        self._filters.querySelector("input").focus()  # The button is about to go.
        self._filter_again()

    def _star(self, button: Js) -> None:
        """Toggle the star.

        The row stays even in the list of favourites, so a slip can be undone.
        """
        starred = _toggle(button)
        self._favourites.mark(button.value, starred=starred)
        (self._starred.add if starred else self._starred.discard)(button.value)

    async def _csv(self, *, commas: bool) -> Generator[None, None, bytes]:
        return write_csv(await self._pager.every_game(self._query), commas=commas)

    def _turn_to(self, start: int) -> None:
        self._start = max(start, 0)
        self.body.scrollTop = 0
        slot(self.body, "range").focus()
        self._drawing.start(
            self._list() if self._drawing.running else self.with_statistics(self._show)
        )

    async def _list(self) -> None:
        self._starred = await self._favourites.all()
        among = frozenset(self._starred) if _is_pressed(slot(self.body, "favourites")) else None
        outcome, level, order = (self._control(it).value for it in ("outcome", "level", "order"))
        self._query = Query(outcome, level, among, order)
        await self.with_statistics(self._show)

    async def _show(self, statistics: Statistics) -> None:
        if not statistics.games:
            self.show_only("empty")
            return
        # Stay on the same page after a replay, unless there is a new game to show.
        if statistics.results[-1:] != self._newest:
            self._newest, self._start = statistics.results[-1:], 0
        page = await self._pager.page(statistics, self._query, self._start)
        self._start, self._total = page.start, page.total
        slot(self.body, "summary").hidden = not page.total
        if page.total:
            await self._draw(page)
            return
        if self._query.among == frozenset():
            fill(self.body, advice=_("Press the star beside a game to keep it here."))
        else:
            fill(self.body, advice=_("No games match what you chose."))
        self.show_only("controls", "no-match")

    async def _draw(self, page: Page) -> None:
        by_day = self._query.order == NEWEST
        self._thumbnails.stop()
        sections = await in_slices(self._sections(page.games, by_day=by_day), self._clock)
        slot(self.body, "days").replaceChildren(*sections)
        pager = "pager" if by_day else "ranked-pager"
        self._show_place(slot(self.body, pager), page.start + 1, page.start + len(page.games))
        self.show_only("controls", "days", *([pager] if page.total > PAGE else []))

    def _show_place(self, pager: Js, first: int, last: int) -> None:
        place, total = _("Games {first}–{last} of {total}"), self._total
        numbers = {"first": number(first), "last": number(last), "total": number(total)}
        fill(self.body, range=place.format(**numbers))
        to_start, back, forward, to_end = pager.children
        to_start.disabled = back.disabled = first == 1
        to_end.disabled = forward.disabled = last == total

    def _sections(
        self, games: Sequence[Result], *, by_day: bool
    ) -> Generator[None, None, list[Js]]:
        sections = []
        for day, group in groupby(games, lambda result: result.day if by_day else ""):
            section = stamp("history-day", day=day and dates.full_day(day))
            slot(section, "day").hidden = not day
            sections.append(section)
            rows = section.querySelector("ol")
            for result in group:
                rows.append(self._row(result, by_day=by_day))
                yield
        return sections

    def _row(self, result: Result, *, by_day: bool) -> Js:
        zone = zone_of(result, self._clock.zone)
        ended = dates.time_of_day(result.ended_at, zone) if by_day else dates.day(result.day)
        row = stamp(
            "history-game",
            name=game_name(result),
            detail=_(_OUTCOMES[result.outcome]).format(time=ended),
            reach=_("{percent} cleared").format(percent=percent(result.solved)),
            time=duration(result.time_ms),
            rate=f"3BV/s {number(result.bbbv_per_second, 2)}",
        )
        row.setAttribute("data-outcome", result.outcome.value)
        row.querySelector(".badge").append(stamp(f"{result.outcome}-icon"))
        row.querySelector("a").href = f"#/replay?id={result.id}"
        row.querySelector("progress").value = result.solved
        revive, star = slot(row, "revive"), slot(row, "star")
        revive.value = star.value = result.id
        revive.hidden = result.outcome is not Outcome.ABANDONED
        set_attribute(star, "aria-pressed", result.id in self._starred)
        self._thumbnails.add(row.querySelector("canvas"), result)
        return row


def _level_option(level: str) -> Js:
    option = element("option", _(_LEVELS[level]))
    option.value = level
    return option


def _is_pressed(button: Js) -> bool:
    return bool(button.getAttribute("aria-pressed") == "true")


def _toggle(button: Js) -> bool:
    pressed = not _is_pressed(button)
    set_attribute(button, "aria-pressed", pressed)
    return pressed
