"""A move that changes a huge board is repainted in two parts."""

from playwright.sync_api import expect

from game.rules import Grid, Layout
from game.rules.bitmap import to_token

_DIG = """(cell) => {
  const node = document.getElementById(`c${cell}`);
  node.click();
  return node.dataset.state;
}"""


def test_a_huge_flood_shows_at_once_under_the_finger_and_never_on_the_next_board(desktop):
    grid = Grid(255, 255)
    walled_corner = Layout.from_mines(grid, grid.neighbours(0))
    page, middle = desktop.open().page, grid.size // 2
    address = f"#/play?w=255&h=255&layout={to_token(walled_corner)}"
    opened, covered = (page.locator(f"#board [data-state={it}]") for it in ("open", "hidden"))

    desktop.go(address)
    assert page.evaluate(_DIG, middle) == "open"
    expect(covered).to_have_count(0)

    desktop.go(f"#/play?w=255&h=255&layout={to_token(Layout.from_mines(grid, [1, 255, 256, 9]))}")
    expect(opened).to_have_count(0)
    page.evaluate(f"({_DIG})({middle}), document.getElementById('face').click()")
    desktop.frames()
    expect(page.locator("#board")).to_have_attribute("data-status", "ready")
    expect(opened.or_(page.locator(".ripples path"))).to_have_count(0)
