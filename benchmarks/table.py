"""Taps the board in a browser tab, and times the response."""

from random import Random, uniform
from time import sleep
from typing import Any

from benchmarks.rig import Tab
from game.rules import Board, Layout, random_layout
from game.rules.bitmap import to_token

SESSION = """
import gc
gc.unfreeze()
session = next(each for each in gc.get_objects() if type(each).__name__ == "Session")
gc.freeze()
"""
"""Python code that finds the running game's `Session`, and binds it to `session`."""

_TIME_THE_NEXT_TAP = """(until) => {
  window.took = new Promise((resolve, reject) => {
    const patience = setTimeout(reject, 60_000, new Error(`the tap never led to ${until}`));
    const time = ({ timeStamp }) => {
      const stop = () => {
        resolve(performance.now() - timeStamp);
        clearTimeout(patience);
      };
      // This priority makes it the first task after the paint, ahead of work that was put off.
      const look = () =>
        document.querySelector(until)
          ? scheduler.postTask(stop, { priority: "user-blocking" })
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    };
    addEventListener("pointerup", time, { capture: true, once: true });
  });
}"""
_IN_THE_CLEAR = """() => [...document.querySelectorAll("#board [data-state=hidden]")]
  .filter((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    return x > 20 && x < 280 && y > 200 && y < 560;
  })
  .map(({ id }) => Number(id.slice(1)))"""
_AT_REST = """async () => {
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
}"""
_PRESS_SECONDS = (0.080, 0.097)
"""A press of random length, because a real finger lifts at any point between two frames.

A slowed page cannot time it: there it lasts so long that the ring of a hold appears.
"""


def dealt(board: Board, seed: int = 0) -> Layout:
    return random_layout(board, 0, Random(seed))


class Table:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.page = tab.page

    def go(self, address: str) -> None:
        self.page.evaluate(
            """(address) => new Promise((resolve) => {
              addEventListener("hashchange", resolve, { once: true });
              location.hash = address;
            })""",
            address,
        )

    def lay(self, layout: Layout) -> None:
        self.go(f"#/play?w={layout.grid.width}&h={layout.grid.height}&layout={to_token(layout)}")

    def agree_to_help(self) -> None:
        """The first help ever waits for an answer, which is not what is being timed."""
        self.page.evaluate("""() => {
          const press = (action) => document.querySelector(`[data-action=${action}]`).click();
          for (const action of ["odds", "use-help", "odds"]) press(action);
        }""")

    def covered(self) -> list[int]:
        """The covered cells that a finger can reach."""
        cells: list[int] = self.page.evaluate(_IN_THE_CLEAR)
        return cells

    def tap(self, selector: str, until: str) -> float:
        """From lifting the finger to the first painted frame in which `until` matches."""
        self.tab.wait_for("html:not([data-unsaved])")
        self.page.evaluate(_AT_REST)
        box = self.page.evaluate(
            "(it) => document.querySelector(it).getBoundingClientRect()", selector
        )
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.page.evaluate(_TIME_THE_NEXT_TAP, until)
        self._touch("touchStart", [point])
        sleep(uniform(*_PRESS_SECONDS))
        self._touch("touchEnd", [])
        return float(self.page.evaluate("window.took"))

    def dig(self, cell: int) -> float:
        return self.tap(f"#c{cell}", f"#c{cell}:not([data-state=hidden])")

    def _touch(self, kind: str, points: list[dict[str, Any]]) -> None:
        self.tab.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
