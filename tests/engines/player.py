"""Drives the built site through WebDriver, as tests/browser/player.py does through Playwright."""

import re

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.boards import safe_cells

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}

# WebDriver has no way to read the console, so each browser prints it to its driver's log.
_ERROR = re.compile(
    r"""^JavaScript\ error:\ http | ^console\.error:\ (" | .*http://127)  # Firefox
      | CONSOLE\ (\w+\ )?ERROR  # WebKit
    """,
    re.VERBOSE,
)
# WebKitGTK is built without web app manifests. Safari and the others need the directive.
_NO_MANIFESTS = "Unrecognized Content-Security-Policy directive 'manifest-src'"
_AT_REST = """return !arguments[0].closest("[data-arriving]") && !document.getAnimations().some(
  ({ playState, effect }) => playState === "running" && effect.target.contains(arguments[0]))"""


class Player:
    def __init__(self, driver, url, log):
        self.driver = driver
        self.url = url
        self._log = log
        self._closed = False

    # Getting about

    def open(self, address=""):
        self.driver.get(self.url + address)
        self.wait_for("html[data-ready]")
        return self

    def reload(self):
        self.wait_until_saved()
        self.driver.refresh()
        self.wait_for("html[data-ready]")

    def go(self, address):
        self.driver.execute_async_script(
            """const [address, done] = arguments;
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = address;""",
            address,
        )

    def close(self):
        if not self._closed:
            self._closed = True
            self.driver.quit()

    # Waiting

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 60, 0.05, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition(), f"never saw {what}")
        except TimeoutException as error:
            error.add_note("\n".join(["The console's errors:", *self.errors()]))
            raise

    def wait_for(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def wait_until_saved(self):
        self.wait_for("html:not([data-unsaved])")

    def expect_status(self, status):
        self.wait_for(f"#board[data-status={status}]")

    def shown(self, path):
        """Unlike Playwright, WebDriver would click a control that is still sliding in."""

        def first():
            found = self.driver.find_elements(By.XPATH, path)
            element = next((element for element in found if element.is_displayed()), None)
            return element if element and self.driver.execute_script(_AT_REST, element) else None

        return self.until(first, path)

    # Reading the page

    def errors(self):
        lines = self._log.read_text(errors="replace").splitlines()
        return [line for line in lines if _ERROR.search(line) and _NO_MANIFESTS not in line]

    def figure(self, name):
        return self.shown(f'//*[@id="screens"]//dt[.="{name}"]/following-sibling::dd').text

    def cell(self, x, y):
        return self.wait_for(f'#board [role=gridcell][data-x="{x}"][data-y="{y}"]')

    def having(self, state):
        cells = self.driver.execute_script(
            """return [...document.querySelectorAll(`#board [data-state=${arguments[0]}]`)]
              .map(({ dataset }) => [+dataset.x, +dataset.y])""",
            state,
        )
        return set(map(tuple, cells))

    # Playing

    def press(self, name):
        self.shown(f'//button[@aria-label="{name}" or normalize-space()="{name}"]').click()

    def click(self, x, y):
        ActionChains(self.driver, duration=0).click(self.cell(x, y)).perform()
        self.until(lambda: (x, y) not in self.having("hidden"), f"{x},{y} change")

    def flag(self, x, y):
        """Not by a right click: WebKitWebDriver presses that button and never lets it go."""
        ActionChains(self.driver).send_keys("m").perform()  # A desktop then shows the switch.
        self.click(x, y)
        self.shown('//button[span="Flag mode"]').click()

    def win(self, layout):
        for at in safe_cells(layout):
            if at in self.having("hidden"):
                self.click(*at)
        self.expect_status("won")
