"""The time at each quarter of a win, beside the same quarter of the player's best other win."""

from game.browser.dom import slot, stamp
from game.browser.interop import Js
from game.rules.progress import progress, splits
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.schema.results import Result
from game.schema.saves import SavedGame
from game.storage.history import History
from game.text import _
from game.ui.kit.wording import duration, percent


async def show_splits(
    panel: Js, win: Result, saved: SavedGame, history: History, clock: Clock
) -> None:
    own = splits(await in_slices(progress(saved.record), clock))
    statistics = await history.reaching_back_to(win.ended_at)
    rival = next((each for each in statistics.tally_for(win).fastest if each.id != win.id), None)
    replay = await history.replay(rival.id) if rival else None
    best = splits(await in_slices(progress(replay.record), clock)) if replay else []
    columns = [
        stamp("split", share=percent((part + 1) / len(own)), time=duration(time_ms))
        for part, time_ms in enumerate(own)
    ]
    for column, time_ms, best_ms in zip(columns, own, best, strict=False):
        # Round both times as they are shown, so that the gap matches them.
        behind = (time_ms // 10 - best_ms // 10) * 10
        gap = slot(column, "gap")
        gap.textContent = ("\N{MINUS SIGN}" if behind < 0 else "+") + duration(abs(behind))
        gap.toggleAttribute("data-ahead", behind < 0)
    panel.querySelector("dl").replaceChildren(*columns)
    slot(panel, "note").textContent = (
        _(
            "Your time after each quarter of the board, compared with the fastest of your other "
            "wins."
        )
        if best
        else _("Your time after each quarter of the board.")
    )
