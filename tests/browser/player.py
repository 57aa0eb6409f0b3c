"""Drives the built site as a player would, through the public selectors."""

import json
import time

from playwright.sync_api import expect

from game.rules.bitmap import from_token
from game.rules.board import Board
from tests.boards import safe_cells

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

PATIENCE_MS = 10_000
"""How long anything may take before a test fails, but for a start, which may have no snapshot."""
_START_MS = 30_000

_WITH_DATABASE = """async ([store, mode, work, argument]) => {
  const asked = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await asked(indexedDB.open(`minesweeper:${new URL(".", location).pathname}`));
  const transaction = database.transaction(store, mode);
  const done = new Promise((resolve) => (transaction.oncomplete = resolve));
  const records = transaction.objectStore(store);
  let answer;
  if (work === "read") {
    const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(asked));
    answer = JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, values[at]])));
  } else {
    for (const [key, value] of Object.entries(JSON.parse(argument))) records.put(value, key);
  }
  await done;
  database.close();
  return answer;
}"""

_CENTRE = """([x, y]) => {
  const cell = document.querySelector(`#board [role=gridcell][data-x="${x}"][data-y="${y}"]`);
  const box = cell?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        self._devtools = None
        page.set_default_timeout(PATIENCE_MS)
        page.set_default_navigation_timeout(_START_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    # Getting about

    def open(self, address=""):
        self.page.goto(self.url + address)
        return self.wait_until_ready()

    def reload(self):
        self.wait_until_saved()
        self.page.reload()
        return self.wait_until_ready()

    def go(self, address):
        """Change the address, and wait for the game to act on it."""
        self.page.evaluate(
            """(address) => new Promise((resolve) => {
              if (location.hash === address) return resolve();
              const root = document.documentElement;
              const look = () => {
                if (root.hasAttribute("data-preparing")) return;
                observer.disconnect();
                resolve();
              };
              const observer = new MutationObserver(look);
              const wait = () => {
                observer.observe(root, { attributeFilter: ["data-preparing"] });
                look();
              };
              addEventListener("hashchange", wait, { once: true });
              location.hash = address;
            })""",
            address,
        )
        return self

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=_START_MS)
        return self

    def wait_until_saved(self):
        self.page.wait_for_selector("html:not([data-unsaved])", state="attached")

    def wait_until_stored_offline(self):
        self.page.wait_for_selector("html[data-offline-ready]", state="attached", timeout=_START_MS)

    def until(self, condition, argument=None):
        """Wait for a JavaScript function to be true. Playwright's own way needs `eval`."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := self.page.evaluate(condition, argument)):
            assert time.monotonic() < deadline, f"never true: {condition}"
            self.frames(1)
        return value

    def frames(self, count=2):
        for _ in range(count):
            self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def agree_to_help(self):
        """Answer the question that comes before a player's first help, if it is being asked."""
        button = self.page.locator("[data-action=use-help]")
        if button.is_visible():
            (button.tap if self.page.evaluate("navigator.maxTouchPoints") else button.click)()

    def back(self):
        self.button("Back").click()
        self.expect_game_screen()

    def unfold(self):
        """Open whatever the screen keeps folded."""
        expect(self.screen).to_be_visible()
        folded = self.screen.locator(".fold:not([open]) > summary")
        while folded.count():
            folded.first.dispatch_event("click")
        return self

    def set(self, **settings):
        """Change settings through their controls, and come back to the game."""
        self.go("#/settings")
        for name, value in settings.items():
            control = self.page.locator(f".screen:not([hidden]) [name={name}]")
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, int):
                control.fill(str(value))
            elif control.count() > 1:
                control.and_(self.page.locator(f'[value="{value}"]')).check()
            else:
                control.select_option(value)
            if name == "language":  # Its words are fetched when it is first chosen.
                expect(self.page.locator("html")).to_have_attribute("lang", str(value or "en"))
        self.page.locator(".screen:not([hidden]) [data-action=back]").click()
        self.expect_game_screen()
        return self

    def hide(self, hidden=True):
        """Headless Chromium has no way to put a tab in the background."""
        self.page.evaluate(
            """(hidden) => {
              const set = (name, value) =>
                Object.defineProperty(document, name, { value, configurable: true });
              set("hidden", hidden);
              set("visibilityState", hidden ? "hidden" : "visible");
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    # The game's controls. Only these methods need to know where each one is.

    def open_menu(self):
        self.button("Menu").click()

    def new_game(self):
        self.button("New game").click()

    def pause(self):
        self.button("Pause").click()

    def resume(self):
        self.button("Resume").click()

    def press_hint(self):
        self.button("Hint").click()

    def toggle_odds(self):
        if self.button("Probabilities").is_visible():
            self.button("Probabilities").click()
        else:
            self.open_menu()
            depth = self.page.evaluate("history.state")
            self.menu.get_by_role("button", name="Probabilities").click()
            self.until("(depth) => history.state !== depth", depth)

    def toggle_flag_mode(self):
        self.button("Flag mode").click()

    def leave_stage(self):
        self.page.locator("[data-action=leave-stage]").click()

    # Reading the page

    @property
    def mines_left(self):
        return self.page.locator("#mines-left")

    @property
    def timer(self):
        return self.page.locator("#timer")

    @property
    def caption(self):
        return self.page.locator("#caption")

    @property
    def toast(self):
        return self.page.locator("#toast")

    @property
    def sheet(self):
        return self.page.locator("#sheet")

    @property
    def menu(self):
        return self.page.locator("#menu")

    @property
    def status(self):
        return self.page.locator("[role=status]")

    @property
    def alert(self):
        return self.page.locator("[role=alert]")

    @property
    def screen(self):
        return self.page.locator(".screen:not([hidden])")

    def cell(self, x, y):
        return self.page.locator(f'#board [role=gridcell][data-x="{x}"][data-y="{y}"]')

    def states(self):
        cells = self.page.evaluate(
            """() => [...document.querySelectorAll("#board [role=gridcell]")]
              .map(({ dataset }) => `${dataset.x} ${dataset.y} ${dataset.state}`).join()"""
        )
        parts = (cell.split() for cell in cells.split(",") if cell)
        return {(int(x), int(y)): state for x, y, state in parts}

    def having(self, state):
        return {at for at, found in self.states().items() if found == state}

    def expect_game_screen(self):
        expect(self.page.locator("#screens")).to_be_hidden()

    def expect_status(self, status):
        expect(self.page.locator("#board")).to_have_attribute("data-status", status)

    def expect_state(self, x, y, state):
        expect(self.cell(x, y)).to_have_attribute("data-state", state)

    def figure(self, name, within=None):
        term = self.page.get_by_text(name, exact=True)
        return (within or self.screen).locator("dl > div").filter(has=term).locator("dd").first

    def card_figure(self, name):
        """From behind Details, which stays open."""
        details = self.button("Details")
        if details.get_attribute("aria-expanded") != "true":
            details.press("Enter")
        return self.figure(name, self.page.locator("#figures"))

    def centre(self, x, y):
        return tuple(self.until(_CENTRE, [x, y]))

    # Playing

    def click(self, x, y, button="left"):
        self.page.mouse.click(*self.centre(x, y), button=button)

    def tap(self, x, y):
        self.touch("touchStart", self.centre(x, y), at=(now := time.time()))
        self.touch("touchEnd", at=now + 0.04)

    def hold(self, x, y, becomes="flag"):
        self.touch("touchStart", self.centre(x, y))
        self.expect_state(x, y, becomes)
        self.touch("touchEnd")

    def touch(self, kind, *points, at=None):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self.devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": at} if at else {}))

    @property
    def devtools(self):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools

    def win(self, layout, dig=None):
        covered = self.having("hidden")
        for at in safe_cells(layout):
            if at in covered:
                (dig or self.click)(*at)
                covered = self.having("hidden")
        self.expect_status("won")

    # Files

    def pick(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.screen.locator("input[type=file]").set_input_files(file)

    def drop(self, name, content):
        self.page.evaluate(
            """([name, bytes]) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
              const options = { dataTransfer, bubbles: true, cancelable: true };
              document.body.dispatchEvent(new DragEvent("drop", options));
            }""",
            [name, list(content)],
        )

    # The database

    def stored(self, store):
        return json.loads(self.page.evaluate(_WITH_DATABASE, [store, "readonly", "read"]))

    def store(self, store, records):
        self.page.evaluate(_WITH_DATABASE, [store, "readwrite", "put", json.dumps(records)])

    def layout(self):
        """Where the mines are, read from the save: the page itself must not tell."""
        self.wait_until_saved()
        setup = self.stored("saves")[self.stored("settings")["current"]["value"]]
        return from_token(Board(*setup["board"]).grid(), setup["layout"])
