"""Statistics: the best times, every other record, then one kind of game at a time."""

from collections import Counter
from collections.abc import Generator, Sized

from game.browser.dom import each, fill, on_actions, slot, stamp
from game.browser.interop import Js, listen
from game.features.records.best_table import RecordTable
from game.features.records.charts import (
    RATE,
    TIME,
    show_calendar,
    show_outcomes,
    show_spread,
    show_trend,
)
from game.features.records.level_bests import show_level_bests
from game.features.records.results_screen import ResultsScreen
from game.rules import Board
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest, Task
from game.schema.results import Result
from game.schema.saves import Setup
from game.schema.settings import DEFAULTS
from game.stats.bests import Measure, Title
from game.stats.eligibility import ASSISTED, eligibility
from game.stats.statistics import Kind, Statistics, Tally, kind_of
from game.storage.history import History
from game.storage.saved_games import SavedGames
from game.text import _
from game.ui.kit import dates
from game.ui.kit.charts import element
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.figures import show_figures
from game.ui.kit.notices import Notices, Offer
from game.ui.kit.wording import CATEGORIES, board_name, duration, number, percent

_ENOUGH_TO_CHART = 2


class StatsScreen(ResultsScreen):
    def __init__(
        self,
        history: History,
        saved_games: SavedGames,
        dialogs: Dialogs,
        notices: Notices,
        clock: Clock,
    ) -> None:
        super().__init__("stats", history)
        self._saved_games = saved_games
        self._dialogs = dialogs
        self._notices = notices
        self._clock = clock
        self._loading, self._drawing = Latest(), Latest()
        self._statistics = Statistics()
        self._unfinished: Counter[Kind] = Counter()
        self._kind = Kind(DEFAULTS.mode.id, None)
        self._boards: list[Board | None] = []
        self._last_played: Result | Setup | None = None
        self._begun_last: Setup | None = None
        self._records = RecordTable(slot(self.body, "records"), self._look_at)
        for place in each(self.body, "[data-chart]"):
            chart = stamp(f"{place.getAttribute('data-chart')}-chart")
            chart.append(stamp("chart-table"))
            place.append(chart)
        listen(slot(self.body, "picker"), "change", self._on_choice)
        on_actions(self.body, {"reset": lambda _button: self._ask_to_reset()})

    def refresh(self) -> None:
        self._drawing.cancel()
        slot(self.body, "categories").replaceChildren(*map(_category_choice, CATEGORIES))
        super().refresh()
        self._loading.start(self._load())

    async def _load(self) -> None:
        saves = await self._saved_games.started()
        started = [saved.setup for saved in saves if eligibility(saved.setup).rated]
        kinds = [kind_of(setup) for setup in started]
        self._unfinished = Counter(kinds + [Kind(kind.category, None) for kind in kinds])
        self._begun_last = started[0] if started else None
        await self.with_statistics(self._show)
        self._history.check_summary()

    async def _show(self, statistics: Statistics) -> None:
        self._statistics = statistics
        last = statistics.last_rated or self._begun_last
        # The player's own choice stands until there is a new game to show, as after a replay.
        if last and last != self._last_played:
            self._kind = kind_of(last)
        self._last_played = last
        show_level_bests(slot(self.body, "level-bests"), statistics)
        self._records.show(self._statistics, kind_of(last).category if last else "")
        self._show_kind()

    def _look_at(self, kind: Kind) -> None:
        self._kind = kind
        self._show_kind()
        title = slot(self.body, "closer")
        title.scrollIntoView()
        title.focus()

    def _on_choice(self, event: Js) -> None:
        control = event.target
        if control.name == "category":
            self._kind = self._kind._replace(category=control.value)
        else:
            self._kind = self._kind._replace(board=self._boards[control.selectedIndex])
        self._show_kind()

    def _show_kind(self) -> None:
        self._show_picker()
        self._records.mark(self._kind)
        self._drawing.start(in_slices(self._draw(), self._clock))

    def _show_picker(self) -> None:
        category = self._kind.category
        kinds = {*self._statistics.tallies, *self._unfinished}
        offered = {category, *(kind.category for kind in kinds)}
        for radio in each(self.body, "[name=category]"):
            radio.parentElement.hidden = radio.value not in offered
            radio.checked = radio.value == category
        boards = [kind.board for kind in kinds if kind.board and kind.category == category]
        self._boards = [None, *sorted(boards, key=lambda board: (board.cells, board))]
        if self._kind.board not in self._boards:
            self._kind = Kind(category, None)
        names = (board_name(board) if board else _("All boards") for board in self._boards)
        select = slot(self.body, "board")
        select.replaceChildren(*(element("option", name) for name in names))
        select.selectedIndex = self._boards.index(self._kind.board)

    def _draw(self) -> Generator[None, None, None]:
        """Draw from the top down, and let the page paint after each step that visits every
        result.
        """
        tally = self._statistics.tallies.get(self._kind) or Tally()
        unfinished = self._unfinished[self._kind]
        parts = ["tools"] if self._statistics.games else []
        parts += ["bests", "records"] if self._statistics.tallies else []
        if not (tally.played or unfinished):
            self.show_only("empty", *parts, *(["picker"] if self._last_played else []))
            return
        show_outcomes(slot(self.body, "outcomes"), tally, unfinished)
        slot(self.body, "outcomes").classList.toggle("bare", tally.played < _ENOUGH_TO_CHART)
        show_figures(slot(self.body, "games"), _game_figures(tally))
        show_figures(slot(self.body, "times"), _time_figures(tally))
        slot(self.body, "no-best").hidden = self._kind.category != ASSISTED
        self.show_only("picker", "report", *parts)
        yield
        yield from self._draw_wins(tally)
        if self._reveal("calendar-section", tally.played >= _ENOUGH_TO_CHART):
            show_calendar(slot(self.body, "calendar"), tally.days, self._clock.today())

    def _draw_wins(self, tally: Tally) -> Generator[None, None, None]:
        times, quickest = tally.times(), tally.bests.holders.get(Title(Measure.RATE))
        if chart := self._reveal("time-trend", _chartable(times)):
            show_trend(fill(chart, name=_("Time of each win")), times, TIME, tally.best_ms)
        yield
        if self._reveal("speed-section", times):
            show_figures(slot(self.body, "speed"), _speed_figures(tally))
        yield
        rates = tally.rates()
        if chart := self._reveal("rate-trend", _chartable(rates)):
            record = quickest.bbbv_per_second if quickest else None
            show_trend(fill(chart, name=_("3BV/s of each win")), rates, RATE, record)
        yield
        if self._reveal("spread-section", _chartable(times)):
            show_spread(slot(self.body, "spread"), times)
        yield
        if self._reveal("fastest-section", tally.fastest):
            rows = (self._best_time(*ranked) for ranked in enumerate(tally.fastest, 1))
            slot(self.body, "fastest").replaceChildren(*rows)
        yield

    def _reveal(self, name: str, content: object) -> Js:
        """The part of that name, if there is anything to put in it. Otherwise it is hidden."""
        part = slot(self.body, name)
        part.hidden = not content
        return part if content else None

    def _best_time(self, rank: int, result: Result) -> Js:
        detail = dates.day(result.day)
        row = stamp(
            "best-time",
            rank=number(rank),
            time=duration(result.time_ms),
            detail=detail if self._kind.board else f"{board_name(result.board)} · {detail}",
            rate=f"3BV/s {number(result.bbbv_per_second, 2)}",
        )
        row.querySelector("a").href = f"#/replay?id={result.id}"
        return row

    def _ask_to_reset(self) -> None:
        detail = _(
            "This deletes all your finished games, at every level, with their replays, your best "
            "times and your daily streak. You can’t undo it. Unfinished games are kept."
        )
        offer = Offer(_("Reset"), lambda: Task(self._reset()))
        self._dialogs.confirm(_("Reset statistics?"), detail, offer)

    async def _reset(self) -> None:
        slot(self.element, "title").focus()  # The button is about to go.
        if await self._history.reset():
            self._notices.toast(_("Your statistics were reset."))
        else:
            self._notices.toast(
                _(
                    "The reset didn’t finish, because the browser isn’t letting the game save. "
                    "Reload, then try again."
                )
            )


def _chartable(games: Sized) -> bool:
    return len(games) >= _ENOUGH_TO_CHART


def _category_choice(category: str) -> Js:
    choice = stamp("category", name=_(CATEGORIES[category]))
    choice.querySelector("input").value = category
    return choice


def _game_figures(tally: Tally) -> dict[str, str]:
    return {
        _("Played"): number(tally.played),
        _("Average moves"): number(tally.average_moves),
        _("Streak"): number(tally.streak),
        _("Best streak"): number(tally.best_streak),
    }


def _time_figures(tally: Tally) -> dict[str, str]:
    return {
        _("Best time"): duration(tally.best_ms),
        _("Average time"): duration(tally.average_ms),
        _("Worst time"): duration(tally.worst_ms),
        _("Total time"): duration(tally.total_ms),
    }


def _speed_figures(tally: Tally) -> dict[str, str]:
    speed = tally.speed()
    return {
        "3BV": number(speed.bbbv, 1),
        "3BV/s": number(speed.bbbv_per_second, 2),
        _("Clicks"): number(speed.clicks, 1),
        _("Efficiency"): percent(speed.efficiency),
    }
