"""A game that nobody is playing does no work."""

import time

from tests.boards import GARDEN, link

_COUNT_WAKINGS = """() => {
  window.wakings = [];
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const original = window[name];
    window[name] = (work, ...rest) =>
      original((...details) => (wakings.push(name), work(...details)), ...rest);
  }
}"""
_LAID_OUT = "new Promise((resolve) => new ResizeObserver(() => resolve()).observe(document.body))"


def test_only_a_running_clock_wakes_the_page_and_only_once_a_second(phone):
    page = phone.page
    page.clock.install()
    page.add_init_script(f"addEventListener('DOMContentLoaded', {_COUNT_WAKINGS})")
    phone.open(link(GARDEN))
    page.clock.pause_at(time.time() + 60)

    def wakings_in_ten_seconds():
        phone.wait_until_saved()
        page.clock.run_for(11_000)  # Toasts and the like run their course.
        phone.wait_until_saved()
        page.evaluate(_LAID_OUT)  # A card that has grown asks for one frame to fit itself.
        page.clock.run_for(1000)
        page.evaluate("wakings.length = 0")
        page.clock.run_for(10_000)
        endless = "(each) => each.effect.getTiming().iterations === Infinity"
        assert not page.evaluate(f"document.getAnimations().some({endless})")
        return page.evaluate("wakings")

    assert wakings_in_ten_seconds() == []
    phone.click(0, 0)
    assert wakings_in_ten_seconds() == ["setTimeout"] * 10
    phone.pause()
    assert wakings_in_ten_seconds() == []
    phone.resume()
    phone.click(4, 0)
    deadline = time.monotonic() + 20
    phone.expect_status("lost")
    while not any(key.startswith("game/") for key in phone.stored("learning")):  # The coach.
        assert time.monotonic() < deadline
    while not page.locator("#sheet[data-verdict] [data-slot=goal]:not(:empty)").count():
        page.clock.run_for(100)
        assert time.monotonic() < deadline
    assert wakings_in_ten_seconds() == []
