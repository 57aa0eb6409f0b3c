"""Keeps the bars in step with the game: its name, counter, face, timer and switch."""

from game.browser.dom import by_id, fill, set_attribute
from game.rules.levels import levels_of
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.schema.settings import Settings
from game.session.session import Phase
from game.storage.preferences import Preferences
from game.text import _
from game.ui.board.view import BoardView
from game.ui.board.viewport import Viewport
from game.ui.kit.figures import show_progress
from game.ui.kit.wording import duration, game_name, name_and_rules
from game.ui.stage.gauges import Gauges
from game.ui.stage.live_game import LiveGame

_ROOMY = 90
"""With this many pixels free below the board, the scoreboard is shown there."""


class Caption:
    """Shows the name and rules of the game, on its button and on the pause cover."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._shown: object = None
        live.drawn.connect(self._show)

    def _show(self) -> None:
        session = self._live.session
        setup = session.setup
        name, rules = name_and_rules(setup)
        if (name, rules, setup.board) != self._shown:
            self._shown = name, rules, setup.board
            fill(by_id("caption"), name=name, rules=rules)
            levels = levels_of(setup.board.shape, setup.board.outline).values()
            for tab, level in zip(by_id("levels").children, levels, strict=True):
                current = level.kind == setup.board.kind and not setup.mode.same_for_all
                set_attribute(tab, "aria-current", current)
        if self._live.concealed:
            by_id("cover-text").textContent = (
                _("This game is open in another tab.") if session.elsewhere else _("Paused")
            )
            show_progress(fill(by_id("cover"), game=game_name(setup)), session.game.cleared)


class BoardBounds:
    """Tells the styles where the board is, so that the bars and the card can line up with it."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._styles = ""
        viewport.arranged.connect(self._update_styles)

    def _update_styles(self) -> None:
        viewport = self._viewport
        above, across, down = 0.0, float(viewport.width), float(viewport.height)
        if not viewport.overflows:
            beside = min(viewport.left, viewport.width - viewport.left - viewport.board_width)
            across -= 2 * max(beside, 0)
            above, down = max(viewport.top, 0), viewport.board_height
        sizes = {"above": above, "across": across, "down": down, "room": viewport.width}
        styles = "".join(f"--{name}: {size:.0f}px;" for name, size in sizes.items())
        if styles != self._styles:
            by_id("game").style.cssText = self._styles = styles
            by_id("side").toggleAttribute("data-roomy", viewport.height - above - down >= _ROOMY)


class Bars:
    def __init__(
        self,
        live: LiveGame,
        view: BoardView,
        gauges: Gauges,
        preferences: Preferences,
        clock: Clock,
    ) -> None:
        self._session = session = live.session
        self._live = live
        self._gauges = gauges
        self._preferences = preferences
        self._clock = clock
        self._face, self._pause, self._mode = by_id("face"), by_id("pause"), by_id("mode")
        self._ticking, self._relaxing = Latest(), Latest()
        self._mood: str | None = None
        live.drawn.connect(self._show_phase)
        session.moved.connect(lambda _move, _changed: gauges.show_counter(session.game.mines_left))
        session.auto_flagged.connect(lambda _cells: gauges.show_counter(session.game.mines_left))
        view.pressing.connect(self._show_mood)
        preferences.changed.connect(self._on_settings)
        self._show_mode()

    def _on_settings(self, before: Settings) -> None:
        self._show_mode()
        if before.theme != self._preferences.values.theme:
            self._live.refresh()

    def _show_phase(self) -> None:
        session = self._session
        self._gauges.show_counter(session.game.mines_left)
        self._show_mood(pressing=False)
        self._show_target()
        self._pause.disabled = session.phase is not Phase.PLAYING
        self._ticking.start(self._tick())

    def _show_target(self) -> None:
        target_ms = self._session.setup.target_ms
        words = "" if target_ms is None else _("To beat: {time}").format(time=duration(target_ms))
        by_id("target").textContent = words

    def _show_mood(self, pressing: bool) -> None:  # noqa: FBT001 - a signal's listener
        game = self._session.game
        mood = game.status.value if game.over else "worried" if pressing else None
        self._relaxing.cancel()
        if mood is None and self._mood == "worried":
            self._relaxing.start(self._relax())
        else:
            self._draw_mood(mood)

    async def _relax(self) -> None:
        await self._clock.pause()  # The face takes longer to restyle than the move does.
        self._draw_mood(None)

    def _draw_mood(self, mood: str | None) -> None:
        if mood != self._mood:
            self._mood = mood
            set_attribute(self._face, "data-mood", mood)

    def _show_mode(self) -> None:
        flag_mode = self._preferences.values.flag_mode
        set_attribute(self._mode, "aria-pressed", flag_mode)
        by_id("game").toggleAttribute("data-flagging", flag_mode)
        by_id("game").toggleAttribute("data-untimed", self._preferences.values.hide_timer)
        by_id("game").toggleAttribute(
            "data-switch", flag_mode or self._preferences.values.mouse_switch
        )

    async def _tick(self) -> None:
        stopwatch = self._session.stopwatch
        self._gauges.show_time(stopwatch.elapsed_ms)
        while stopwatch.running:
            await self._clock.sleep(1001 - stopwatch.elapsed_ms % 1000)
            self._gauges.show_time(stopwatch.elapsed_ms)
