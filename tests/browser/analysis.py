"""Edits the analysis board with bare clicks, and reads it."""

from game.features.analyse.link import write_query
from game.features.analyse.saving import read_note
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import HIDDEN

ONE_TWO_ONE = PartialPosition(Grid(5, 3), bytes([*[HIDDEN] * 5, 1, 1, 2, 1, 1, *[0] * 5]), 2)

_PUT = """([x, y, value]) => {
  const cell = document.querySelector(`#board [data-x="${x}"][data-y="${y}"]`);
  if (cell.ariaSelected !== "true") cell.click();
  document.querySelector(`#palette [value="${value}"]`).click();
}"""


def address_of(position):
    return f"#/analyse?{write_query(position)}"


def analyse(player, position=None):
    """With no position, the board must already have one."""
    player.go(address_of(position) if position else "#/analyse")
    player.page.wait_for_selector("[data-answer]")
    return player


def edited(position, cell, value):
    cells = bytearray(position.cells)
    cells[cell] = value
    return position._replace(cells=bytes(cells))


def put(player, position, cell, value):
    player.page.evaluate(_PUT, [*position.grid.xy(cell), value])
    return edited(position, cell, value)


def stored_position(player):
    record = player.stored("settings").get("analysis")
    return record and read_note(record["value"]).position
