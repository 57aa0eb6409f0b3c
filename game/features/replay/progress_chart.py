"""How fast a game was cleared, beside the player's best on its kind of board."""

from collections.abc import Callable, Sequence
from math import ceil

from game.browser.dom import fill, slot
from game.browser.interop import Js
from game.rules.progress import Point, cleared_at, progress
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.schema.saves import SavedGame
from game.stats.series import round_step
from game.stats.statistics import kind_of
from game.storage.history import History
from game.text import _
from game.ui.kit.charts import SIDE, describe, draw, draw_scale, label, seconds
from game.ui.kit.wording import chance, duration, percent

_SAMPLES = 200
_QUARTERS = (0.25, 0.5, 0.75, 1.0)
_MOST_TIME_STEPS = 4


class ProgressChart:
    def __init__(self, chart: Js, history: History, clock: Clock) -> None:
        self._chart = chart
        self._history = history
        self._clock = clock
        self._span_ms = 0.0

    def clear(self) -> None:
        self._span_ms = 0
        self._chart.hidden = True

    async def load(self, recorded: SavedGame) -> None:
        games = {_("This game"): await in_slices(progress(recorded.record), self._clock)}
        name, rival = await self._rival(recorded)
        if rival:
            games[name] = await in_slices(progress(rival.record), self._clock)
        if all(games.values()):
            self._draw(games, max(recorded.elapsed_ms, rival.elapsed_ms if rival else 0))

    def follow(self, time_ms: float) -> None:
        if self._span_ms:
            draw(self._chart, "now", [f"M{SIDE * max(time_ms, 0) / self._span_ms:.1f} 0V{SIDE}"])

    async def _rival(self, recorded: SavedGame) -> tuple[str, SavedGame | None]:
        """The game to compare with: the player's best, or the next best if this game is the
        best.
        """
        setup, tallies = recorded.setup, (await self._history.summary()).tallies
        tally = tallies.get(kind_of(setup._replace(assisted=False)))
        for place, result in enumerate(tally.fastest if tally else ()):
            if result.id != setup.id and (saved := await self._history.replay(result.id)):
                return _("Your next best") if place else _("Your best"), saved
        return "", None

    def _draw(self, games: dict[str, list[Point]], longest_ms: int) -> None:
        chart, (own, *rival) = self._chart, games.values()
        step = round_step(longest_ms, _MOST_TIME_STEPS, 1000)
        steps = max(1, ceil(longest_ms / step))
        self._span_ms = steps * step
        y = draw_scale(chart, 1, 0.25, percent)
        label(chart, "x-axis", (seconds(step * at) for at in range(steps + 1)))
        draw(chart, "line", self._line(own, y))
        draw(chart, "rival", self._line(rival[0], y) if rival else [])
        ends = [_end(name, points) for name, points in games.items()]
        slot(chart, "rival-key").hidden = not rival
        fill(chart, own_end=ends[0], rival_end=ends[-1])
        rows = (
            [percent(share), *(duration(_reached(points, share)) for points in games.values())]
            for share in _QUARTERS
        )
        describe(chart, "; ".join(ends), [_("Cleared"), *games], rows)
        chart.hidden = False

    def _line(self, points: Sequence[Point], y: Callable[[float], float]) -> list[str]:
        """The line's path. It is drawn as a staircase, so that a pause shows as a flat stretch."""
        end, pieces = points[-1].time_ms, [f"M0 {SIDE}"]
        for sample in range(_SAMPLES + 1):
            time_ms = end * sample / _SAMPLES
            x = SIDE * time_ms / self._span_ms
            pieces.append(f"H{x:.2f}V{y(cleared_at(points, time_ms)):.2f}")
        return pieces


def _reached(points: Sequence[Point], share: float) -> int | None:
    return next((point.time_ms for point in points if point.cleared >= share), None)


def _end(name: str, points: Sequence[Point]) -> str:
    time_ms, cleared = points[-1]
    words = "{time}" if cleared == 1 else _("{percent} cleared in {time}")
    return f"{name} · {words.format(percent=chance(cleared), time=duration(time_ms))}"
