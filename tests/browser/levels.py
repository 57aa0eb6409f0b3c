"""Plays levels in the page, with bare clicks."""

from tests.features.learn.levels import FIRST, LAST, a_mine, proven_digs

__all__ = ["FIRST", "LAST", "clear", "dig", "open_level", "records_of", "slip"]

_CLICK_COVERED = """(places) => places.forEach(([x, y]) => document
  .querySelector(`#board [data-x="${x}"][data-y="${y}"]:not([data-state=open])`)?.click())"""


def open_level(player, level):
    player.go(level.address).page.wait_for_selector("#game[data-level=playing]")
    return player


def dig(player, level, cells):
    """All in one task, so that later digs arrive while earlier ones may still be judged."""
    player.page.evaluate(_CLICK_COVERED, [level.layout.grid.xy(cell) for cell in cells])


def slip(player, level):
    dig(player, level, [a_mine(level)])
    player.page.wait_for_selector("[data-hint]", state="attached")


def clear(player, level):
    dig(player, level, proven_digs(level))
    player.page.wait_for_selector("#level-prize")


def records_of(player, kind):
    return [it for key, it in player.stored("learning").items() if key.startswith(f"{kind}/")]
