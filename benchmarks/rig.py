"""Serves the built site, and opens it in a phone-sized Chromium."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import CDPSession, Page, Playwright

from sweeper.site import Site
from tools.browsers import launch_options
from tools.host import Host

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
THROTTLES = (1, 4)

_RUN_PYTHON = """async (code) => {
  const { href } = document.querySelector("link[href$='/core.js']");
  const { interpreter } = await (await import(href)).whenDefined("py");
  return interpreter.runPython(code);
}"""


class Tab:
    def __init__(self, page: Page, throttle: int = 1) -> None:
        self.page = page
        self.devtools: CDPSession = page.context.new_cdp_session(page)
        self.throttle(throttle)
        page.set_default_timeout(120_000)

    def throttle(self, rate: int) -> None:
        self.rate = rate
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def open(self, url: str, until: str = "html[data-ready]") -> "Tab":
        self.page.goto(url)
        return self.wait_for(until)

    def wait_for(self, selector: str) -> "Tab":
        self.page.wait_for_selector(selector, state="attached")
        return self

    def python(self, code: str) -> Any:
        """Run code on the game's own interpreter, and give the value of its last line."""
        return self.page.evaluate(_RUN_PYTHON, code)


class Rig(NamedTuple):
    playwright: Playwright
    site: Site
    host: Host

    @contextmanager
    def tab(self, throttle: int = 1) -> Iterator[Tab]:
        """Open a tab in a new browser with an empty profile on disk, like a new player's."""
        with TemporaryDirectory() as profile:
            launch = self.playwright.chromium.launch_persistent_context
            with launch(profile, **launch_options(), **PHONE) as context:
                yield Tab(context.pages[0], throttle)


def labelled(what: str, throttle: int) -> str:
    return what if throttle == 1 else f"{what}, CPU/{throttle}"
