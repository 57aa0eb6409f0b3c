"""Today's board, the streak, and a calendar of the days before."""

from collections.abc import Callable
from datetime import date, timedelta

from js import Intl, document, navigator
from pyodide.ffi import JsException

from game.browser.dom import each, fill, on_actions, set_attribute, slot, stamp
from game.browser.interop import Js, listen
from game.features.daily.boards import DailyBoards
from game.features.daily.offer import Offer
from game.features.daily.week import mark_of, week_of
from game.features.daily.week_strip import show_week
from game.features.daily.words import (
    cleanness,
    count_down,
    daily_title,
    headline,
    kind_in_words,
    outcome_in_words,
)
from game.modes import MODES, NO_GUESS
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.schema.results import Outcome
from game.solver.dealing.daily import recipe_for
from game.stats.daily_streaks import Day, days_after, month_in_weeks, streaks
from game.text import N_, _
from game.ui.kit.dates import full_day, month_and_year, weekday
from game.ui.kit.navigation import Navigation
from game.ui.kit.screen import Screen
from game.ui.kit.wording import against_par, mine_count, number, sides, whole_seconds

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}
_MONTH_STEPS = {"PageUp": -1, "PageDown": 1}
_MONDAY = 1


class DailyScreen(Screen):
    def __init__(
        self,
        boards: DailyBoards,
        navigation: Navigation,
        clock: Clock,
        share: Callable[[str], object],
    ) -> None:
        super().__init__("daily", N_("Daily board"))
        self._boards = boards
        self._navigation = navigation
        self._clock = clock
        self._days: dict[str, Day] = {}
        self._read = False
        """Whether `_days` is up to date. Until it is, no figure is shown."""
        self._today = self._cursor = date.fromisoformat(self._clock.today())
        """The cursor is the calendar's one tab stop, and its month is the one shown."""
        self._loading, self._starting = Latest(), Latest()
        actions = {
            "today": lambda _button: self._play(clock.today()),
            "yesterday": lambda _button: self._play(days_after(clock.today(), -1)),
            "day": lambda button: self._play(button.value),
            "share": lambda _button: share(self._today.isoformat()),
            "earlier": lambda _button: self._move_to(self._months_on(-1)),
            "later": lambda _button: self._move_to(self._months_on(1)),
        }
        on_actions(self.body, actions)
        listen(slot(self.body, "weeks"), "keydown", self._on_key)
        listen(document, "visibilitychange", self.refresh_if_shown)  # It may be another day by now.
        boards.history.changed.connect(self.refresh_if_shown)

    def enter(self) -> None:
        self._cursor = date.fromisoformat(self._clock.today())
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._loading.cancel()

    def refresh(self) -> None:
        self._loading.start(self._keep_up_to_date())

    async def _keep_up_to_date(self) -> None:
        while True:
            yesterday, self._today = self._today, date.fromisoformat(self._clock.today())
            if self._cursor == yesterday:
                self._cursor = self._today
            self._read = False
            self._draw()  # Draw now, because a long history takes a moment to read.
            days = await self._boards.days()
            self._days, self._read = days, True
            self._draw()
            await self._clock.pause()  # Let that be painted before the board is dealt for its par.
            today = self._today.isoformat()
            self._draw_offer(await self._boards.offer(today, self._day(today)))
            await count_down(slot(self.body, "wait"), self._clock)

    def _play(self, day: str) -> None:
        async def start() -> None:
            await self._boards.play(day)
            self._navigation.home()

        if not self._starting.running:
            self._starting.start(start())

    def _draw(self) -> None:
        self._draw_today(self._today.isoformat())
        self._draw_streak(self._today.isoformat())
        self._move_to(self._cursor)

    def _draw_today(self, today: str) -> None:
        day = self._day(today)
        outcome = day.result.outcome if day.result else None
        over = day.cleared or (outcome is Outcome.LOST and not day.in_progress)
        if day.in_progress or outcome is Outcome.ABANDONED:
            play = _("Continue")
        else:
            play = _("Play again") if over else _("Play today’s board")
        fill(self.body, name=daily_title(today), date=full_day(today), play=play)
        self._show_mark(slot(fill(self.body, outcome=headline(day)), "outcome"), today)
        mood = outcome.value if outcome and over else "curious"
        slot(self.body, "mascot").setAttribute("data-mood", mood)
        # Once the board is cleared, sharing it is the thing to do.
        slot(self.body, "share").hidden = not over
        slot(self.body, "share").classList.toggle("primary", day.cleared)
        slot(self.body, "play").classList.toggle("primary", not day.cleared)
        slot(self.body, "next").hidden = not day.cleared
        slot(self.body, "invitation").hidden = day.cleared
        slot(self.body, "offer").hidden = day.cleared
        # A board with no grade is only no-guess, and the invitation already explains that.
        slot(self.body, "meaning").hidden = not recipe_for(today)
        fill(self.body, verdict="\n".join(_verdict(today, day)))

    def _draw_offer(self, offer: Offer) -> None:
        board, mode = offer.board, MODES.get(offer.grade, NO_GUESS)
        fill(
            self.body,
            kind=_("Grade") if offer.grade else _("Rules"),
            grade=_(mode.name),
            meaning=_(mode.meaning),
            size=sides(board.width, board.height),
            mines=mine_count(board.mines),
            par=whole_seconds(offer.par_ms),
        )

    def _draw_streak(self, today: str) -> None:
        show_week(slot(self.body, "week"), week_of(today, self._days, today), today)
        if not self._read:
            fill(self.body, streak="…", best="…", won="…")
            return
        current, best = streaks(self._days, today)
        won = sum(day.cleared for day in self._days.values())
        fill(self.body, streak=number(current), best=number(best), won=number(won))
        yesterday = self._day(days_after(today, -1))
        rescue = yesterday.begun and not yesterday.kept
        fill(self.body, advice=_advice(current, self._day(today), rescue=rescue))
        slot(self.body, "yesterday").hidden = not rescue
        slot(self.body, "streak-card").toggleAttribute("data-alight", current > 0)

    def _day(self, iso_date: str) -> Day:
        return self._days.get(iso_date, Day())

    def _move_to(self, day: date) -> None:
        self._cursor = min(day, self._today)
        body = slot(self.body, "weeks")
        had_focus = body.contains(document.activeElement)
        weeks = month_in_weeks(self._cursor, _first_weekday())
        title = month_and_year(self._cursor.isoformat())
        if slot(self.body, "month").textContent != title:
            fill(self.body, month=title)
        slot(self.body, "weekdays").replaceChildren(*map(_heading, weeks[0]))
        body.replaceChildren(*map(self._row, weeks))
        for key in each(self.body, ".daily-key [data-mark]"):
            key.hidden = not body.querySelector(f'[data-mark="{key.getAttribute("data-mark")}"]')
        # `disabled` would drop the keyboard's focus on reaching this month.
        set_attribute(slot(self.body, "later"), "aria-disabled", self._months_on(1) > self._today)
        if had_focus:
            body.querySelector('[tabindex="0"]').focus()

    def _row(self, week: list[date]) -> Js:
        row = document.createElement("tr")
        row.append(*map(self._cell, week))
        return row

    def _cell(self, day: date) -> Js:
        if day.month != self._cursor.month:
            return document.createElement("td")
        cell = stamp("daily-day", number=number(day.day))
        button, iso = cell.firstElementChild, day.isoformat()
        button.value, button.disabled = iso, day > self._today
        button.tabIndex = 0 if day == self._cursor else -1
        recipe = recipe_for(iso)
        grade = kind_in_words(iso, recipe.board) if recipe else ""
        button.title = " · ".join(filter(None, (full_day(iso), grade, self._words(iso))))
        button.setAttribute("aria-label", button.title)
        set_attribute(button, "aria-current", "date" if day == self._today else None)
        self._show_mark(button, iso)
        return cell

    def _words(self, iso_date: str) -> str:
        day = self._day(iso_date)
        words = outcome_in_words(day)
        if not day.cleared:
            return words
        return f"{words} · {cleanness(day) if day.kept else _('Won later')}"

    def _show_mark(self, element: Js, iso_date: str) -> None:
        mark = mark_of(self._day(iso_date))
        set_attribute(element, "data-mark", mark)
        if mark:
            icon = self.body.querySelector(f'.daily-key [data-mark="{mark}"] .icon')
            element.append(icon.cloneNode(True))  # noqa: FBT003

    def _months_on(self, months: int) -> date:
        year, month = divmod(self._cursor.year * 12 + self._cursor.month - 1 + months, 12)
        return date(year, month + 1, 1)

    def _on_key(self, event: Js) -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in _STEPS:
            day = date.fromisoformat(event.target.value) + timedelta(_STEPS[event.key])
        elif event.key in _MONTH_STEPS:
            day = self._months_on(_MONTH_STEPS[event.key])
        else:
            return
        event.preventDefault()
        self._move_to(day)


def _advice(streak: int, today: Day, *, rescue: bool) -> str:
    if rescue:
        return _("You can still win yesterday’s board for your streak.")
    if today.kept:
        return _("Come back tomorrow to keep it going.")
    if streak:
        return _("Win today’s board to keep your streak going.")
    return _("Win today’s board to start a streak.")


def _verdict(iso_date: str, day: Day) -> list[str]:
    if not (day.result and day.cleared):
        return []
    return [
        against_par(day.result),
        f"{kind_in_words(iso_date, day.result.board)} · {cleanness(day)}",
    ]


def _heading(day: date) -> Js:
    heading = document.createElement("th")
    heading.scope, heading.textContent = "col", weekday(day.isoformat())
    return heading


def _first_weekday() -> int:
    """The week's first day, from 1 for Monday to 7. It follows the region, not the language."""
    try:
        locale = Intl.Locale.new(navigator.language)
        week = locale.getWeekInfo() if hasattr(locale, "getWeekInfo") else locale.weekInfo
    except (AttributeError, JsException):  # Firefox does not tell.
        return _MONDAY
    return int(week.firstDay)
