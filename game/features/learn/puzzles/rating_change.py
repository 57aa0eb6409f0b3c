"""Shows the player's rating above a puzzle, and counts it up or down when it changes."""

from game.browser.dom import root
from game.features.learn.classroom import Classroom
from game.text import _
from game.ui.kit.charts import element
from game.ui.kit.wording import number

_STEPS, _STEP_MS = 16, 45


def signed(gain: int) -> str:
    return f"{'−' if gain < 0 else '+'}{number(abs(gain))}"


async def show_change(room: Classroom, rating: int, gain: int) -> None:
    """`rating` is the new one. With motion off, it is shown at once."""
    before, _rating, after = _("Your rating: {rating}").partition("{rating}")
    figure, badge = element("b", number(rating)), element("span", signed(gain))
    figure.className, badge.className = "rating-now", "rating-gain"
    for part in (figure, badge):
        part.toggleAttribute("data-down", gain < 0)
    room.progress.replaceChildren(before, figure, f"{after} ", badge)
    room.notices.narrate(room.progress.textContent)
    if gain:
        room.sounds.play("down" if gain < 0 else "up")
    if root.hasAttribute("data-animated"):
        for left in reversed(range(_STEPS + 1)):
            figure.textContent = number(round(rating - gain * (left / _STEPS) ** 2))
            await room.clock.sleep(_STEP_MS)
