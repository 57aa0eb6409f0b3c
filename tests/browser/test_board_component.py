"""The board is a component: a page can hold several, and one that is removed leaves nothing."""

from playwright.sync_api import expect

_RUN_PYTHON = """async (code) => {
  const { href } = document.querySelector("link[href$='/core.js']");
  const { interpreter } = await (await import(href)).whenDefined("py");
  return interpreter.runPython(code);
}"""

_TWO_BOARDS = """
import gc
from js import document
from game.browser.clock import BrowserClock
from game.rules import Grid, Position
from game.rules.position import FLAG
from game.ui.board.options import BoardOptions
from game.ui.board.playable import PlayableBoard

clock, heard, boards = BrowserClock(), [], {}

def mount(name, left):
    host = document.createElement("div")
    host.id = name
    host.style = f"position: fixed; z-index: 9; top: 0; left: {left}px; width: 300px; height: 300px"
    document.body.append(host)
    position = Position(Grid(4, 4), 1)

    def flag(gesture, cell):
        heard.append(f"{name} {gesture.name} {cell}")
        position.cells[cell] = FLAG
        boards[name].update([cell])

    boards[name] = PlayableBoard(host, clock, BoardOptions(on_gesture=flag), zoom_gestures=True)
    boards[name].show(position)

def count_boards():
    gc.collect()
    return sum(isinstance(each, PlayableBoard) for each in gc.get_objects())

before = count_boards()
mount("one", 0)
mount("two", 400)
"""


def test_two_boards_are_independent_and_a_destroyed_one_leaves_nothing(desktop):
    page = desktop.open().page
    devtools = page.context.new_cdp_session(page)

    def python(code):
        return page.evaluate(_RUN_PYTHON, code)

    def window_listeners():
        window = devtools.send("Runtime.evaluate", {"expression": "window"})["result"]
        found = devtools.send("DOMDebugger.getEventListeners", {"objectId": window["objectId"]})
        return sorted(listener["type"] for listener in found["listeners"])

    one, two = page.locator("#one .cell"), page.locator("#two .cell")
    expect(one).to_have_count(0)
    listeners = window_listeners()
    python(_TWO_BOARDS)
    assert window_listeners() != listeners
    one.nth(5).click()
    two.nth(2).click(button="right")
    expect(one.nth(5)).to_have_attribute("data-state", "flag")
    expect(two.nth(2)).to_have_attribute("data-state", "flag")
    expect(page.locator(".cell[data-state=flag]")).to_have_count(2)
    expect(page.locator("#board")).to_have_attribute("data-status", "ready")

    python("boards['two'].configure(fit_board=False, cell_size=30)")
    assert [cells.first.bounding_box()["width"] for cells in (one, two)] == [56, 30]

    # A board may be removed in the middle of a press, while it is listening to the whole window.
    one.nth(0).hover()
    page.mouse.down()
    expect(one.nth(0)).to_have_attribute("data-pressed", "")
    assert python("count_boards() - before") == 2
    python("boards.pop('one').destroy()")
    page.mouse.up()
    expect(page.locator("#one > *")).to_have_count(0)
    two.nth(15).press("f")
    assert python("', '.join(heard)") == "one TAP 5, two MARK 2, two MARK 15"

    python("boards.pop('two').destroy()")
    assert window_listeners() == listeners
    # A proxy that was left alive, for a listener or an observer, would keep its board in memory.
    assert python("count_boards() - before") == 0
    page.locator("#board .cell").last.click()
    expect(page.locator("#board .cell").last).to_have_attribute("data-state", "open")
