"""How a game's pace rose and fell. It is given only times, so it cannot tell where anything is."""

from collections.abc import Sequence

STRETCHES = 8
FASTEST = 3

_SKY = "⬜"
_BARS = (_SKY, "🟧", "🟨", "🟩")
"""The emoji for each pace, slowest first."""


def paces(times_ms: Sequence[int]) -> list[int]:
    """The pace in each eighth of the game: 0 with no move, or else from 1 to `FASTEST`.

    The scale is the game's own, so a slow game has as much shape as a quick one.
    """
    if not times_ms:
        return []
    counts, length = [0] * STRETCHES, max(times_ms) + 1
    for time in times_ms:
        counts[time * STRETCHES // length] += 1
    fewest, most = min(filter(None, counts)), max(counts)

    def pace(count: int) -> int:
        share = (count - fewest) / (most - fewest) if most > fewest else 0.5
        return 1 + round(share * (FASTEST - 1))

    return [count and pace(count) for count in counts]


def pace_picture(times_ms: Sequence[int], ending: str) -> list[str]:
    """A bar chart in emoji, top line first, with `ending` where the time runs out."""
    bars = paces(times_ms)
    lines = [
        "".join(_BARS[pace] if pace >= height else _SKY for pace in bars)
        for height in range(FASTEST, 0, -1)
    ]
    return [*lines[:-1], lines[-1] + ending] if bars else []
