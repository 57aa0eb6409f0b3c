"""Times a phone's 3-megapixel screenshot, from picking the file until its position is on show."""

from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from statistics import median

from benchmarks.report import Row
from benchmarks.rig import Rig, Tab
from benchmarks.start import launch

SEEDS = (74, 103, 114, 123, 150)
"""Each draws a different skin, with 16 × 30 cells on a screen of 1170 × 2532."""

_WATCH = """() => {
  const has = (selector) => document.querySelector(selector);
  window.timed = new Promise((resolve) => {
    addEventListener("change", () => {
      const began = performance.now();
      const look = () => {
        if (has("#trouble:not([data-kind=''])")) resolve(null);
        else if (has(".picture-result:not([hidden])")) resolve(performance.now() - began);
        else requestAnimationFrame(look);
      };
      look();
    }, { capture: true, once: true });
  });
}"""


def measure(rig: Rig) -> Iterator[Row]:
    files = [screenshot(seed) for seed in SEEDS]
    with rig.tab() as tab:
        tab.open(rig.host.url, "html[data-offline-ready]").page.goto("about:blank")
        rounds = [(launch(tab, rig.host.url, "ready"), _read(rig, tab, file)) for file in files]
    relaunch, reading = map(median, zip(*rounds, strict=True))
    yield Row("Reading a 3-megapixel screenshot, against a relaunch", reading, relaunch, 4)
    yield Row("The slowest of them", max(time for _launch, time in rounds), relaunch, 4)


def screenshot(seed: int) -> bytes:
    # The tests have no annotations, so a plain import would fail the type check.
    draw = import_module("tests.features.analyse.drawn").draw
    picture = draw(seed, lost=False, cut=False).picture.resize((1170, 2532))
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _read(rig: Rig, tab: Tab, content: bytes) -> float:
    """Use a new tab, so that the time includes loading the reader."""
    with tab.page.context.new_page() as page:
        Tab(page).open(rig.host.url + "#/analyse").wait_for("#analyse-tools input[type=file]")
        page.evaluate(_WATCH)
        page.set_input_files(
            "input[type=file]", {"name": "phone.png", "mimeType": "image/png", "buffer": content}
        )
        if not (time := page.evaluate("window.timed")):
            raise RuntimeError("the screenshot was refused")
        return float(time)
