"""Does anything that a player could, at random, and never waits for the page to catch up."""

import time
from pathlib import Path
from random import Random

from game.formats.link import play_address
from game.formats.mbf import write_mbf
from game.rules import Board, random_layout
from game.rules.position import OPENABLE
from tests.boards import link
from tests.browser.analysis import ONE_TWO_ONE, address_of
from tests.browser.gestures import between
from tests.features.learn.levels import cells_with
from tests.formats import makers
from tests.shapes import SHAPED_BOARDS, first_cell

_KEYS = [
    *["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space", "Tab", "f"] * 3,
    *["Escape", "Shift+Tab", "Home", "End", "Control+End", "PageUp", "PageDown", "Backspace", "F2"],
    *"nuprhomj0+-?7123dsa,.",
]
_TEXTS = ["", "0", "2", "7", "30", "101", "-1", "15%", "１２", "<b>", "地雷 💣", link("*. ..")]
_SCREENS = ["boards", "daily", "stats", "history", "settings", "help", "replay", "replay?id=0"]
_SCREENS += ["learn", "lesson?id=mines", "puzzles", "puzzle", "puzzle?run", "coach", "drill"]
_SCREENS += ["practice", "puzzle-history", "puzzle?stop=one-one-puzzles"]
_SCREENS += ["patterns", "placement", "milestones", "lesson?id=triangles", "level?id=evil-20"]
_SCREENS += ["analyse", "analyse?w=3&h=2&cut=r&cells=D24", "analyse?w=3&h=2&cells=1"]
_RULES = ["noguess=0", "noguess=1", "mode=fair", "mode=fair", "grade=easy", "grade=hard"]
_BAD_LINKS = ["#/nowhere", "#/play", "#/play?w=0&h=9&mines=1", "#/play?w=3&h=2&layout=%ff", "#"]
_BOARDS = [(2, 2, 1), (4, 3, 2), (5, 5, 3), (6, 6, 30), (9, 9, 10), (8, 5, 6), (3, 3, 1)] * 3
_BOARDS += [(2, 40, 9), (16, 16, 40), (30, 16, 99), (40, 40, 12), (100, 100, 1800)]
_BOARDS += SHAPED_BOARDS
ERRANDS = {
    "hex": "#/play?w=7&h=7&mines=8&shape=hex&mode=fair",
    "triangle": "#/play?w=9&h=6&mines=6&shape=triangle&noguess=1",
    "cairo": "#/play?w=6&h=7&mines=7&shape=cairo&noguess=0",
    "wrap": "#/play?w=5&h=6&mines=5&shape=wrap&grade=easy",
    "outline": "#/play?w=9&h=9&mines=9&outline=heart&noguess=0",
    "analysis": address_of(ONE_TWO_ONE),
    "lesson": "#/lesson?id=clear",
    "level": "#/level?id=first-steps-1",
    "shaped level": "#/level?id=triangles-6",
    "puzzle": "#/puzzle",
    "run": "#/puzzle?run",
}
"""Where to go for each kind of move that `Referee.played` counts."""
_MOVES_IN_AN_ERRAND = 2
_SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1280, 720)]
_FILES = {
    "garden.mbf": write_mbf(makers.LAYOUT),
    "garden.avf": makers.avf(),
    "garden.rawvf": makers.rawvf().encode(),
    "corner.mine": b"3x2x1\n1HH\nHHH\n",
    "shot.webp": (Path(__file__).parent.parent / "features/analyse/themes/light.webp").read_bytes(),
    "backup.json": (Path(__file__).parent.parent / "fixtures/v1/backup.json").read_bytes(),
}
_BUTTONS = {"left": 1, "right": 2, "middle": 4}

SEED_THE_GAME = """(() => {
  let state = SEED + 1000 * (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  crypto.getRandomValues = (array) => {
    array.forEach((_, at) => (array[at] = (state = (state * 48271) % 2147483647) >> 8));
    return array;
  };
})()"""

# A field or a list is set in the page: a phone's keyboard and its pickers are outside it.
_CHOOSE_A_CONTROL = """([chance, another, text]) => {
  const within = document.querySelector("dialog[open]") ?? document;
  const controls = [...within.querySelectorAll("button, a[href^='#'], input, select, summary")]
    .filter((each) => each.checkVisibility() && !each.disabled && !each.closest("[inert]"));
  const control = controls[Math.floor(chance * controls.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  if (control.matches("select, [type=text]")) {
    control.focus();
    if (control.options) control.selectedIndex = Math.floor(another * control.length);
    else control.value = text;
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
    return null;
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width * (0.2 + 0.6 * another), y + height / 2];
}"""
CENTRE = """([x, y]) => {
  const cell = document.querySelector(`#board [data-x="${x}"][data-y="${y}"]`);
  const box = (cell ?? document.body).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Monkey:
    def __init__(self, player, referee, seed, errands=()):
        """Chance alone would miss some places, so it keeps going back to each of its `errands`."""
        self._errands = list(errands)
        self._sent_for = None
        self.player, self.page, self.referee, self.seed = player, player.page, referee, seed
        self.size = tuple(self.page.viewport_size.values())
        self.touchscreen = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.rng = Random(seed)
        self.done = []
        self.page.on("filechooser", lambda _chooser: None)  # Keeps the system's picker shut.

    @property
    def errands_left(self):
        return [name for name in self._errands if self.referee.played[name] < _MOVES_IN_AN_ERRAND]

    def act(self):
        # Each step has its own dice, so a difference in timing does not change all that follow.
        self.rng = Random(f"{self.seed} {len(self.done)}")
        seen = self.referee.seen
        on_board = not seen["covered"]
        in_play = on_board and not seen["watching"] and seen["status"] in ("ready", "playing")
        learning = on_board and seen["phase"] == "learning" and seen["status"] == "playing"
        flagging = (in_play or learning) and seen["flagging"]
        held_up = on_board and (seen["status"] == "paused" or flagging)
        analysing = on_board and seen["phase"] == "analysing"
        errand = next(iter(self.errands_left), None)
        astray = errand != self._sent_for or not (in_play or learning or analysing)
        weights = {
            self.run_an_errand: (100 if astray else 12) * bool(errand),
            self.give_an_answer: 110 * learning,
            self.edit_the_position: 80 * analysing,
            self.open_a_safe_cell: 45 * in_play,
            self.get_back_to_digging: 70 * held_up,
            self.tap_a_cell: 25 if in_play else 3 * on_board,
            self.press_two_buttons: 3 * on_board,
            self.use_a_control: 20 if in_play else 45 if on_board else 90,
            self.press_a_key: 20,
            self.tap_anywhere: 5,
            self.drag: 3,
            self.pinch: 2,
            self.turn_the_wheel: 2,
            self.follow_a_link: 8,
            self.visit_a_screen: 5,
            self.go_back_or_forward: 3 if on_board else 8,
            self.drop_a_file: 1,
            self.resize: 1,
            self.look_away: 1,
            self.reload: 0.5,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        self.done.append(action.__name__)
        action()

    def open_a_safe_cell(self):
        """Chance alone would never win a game."""
        game, cells = self.referee.game, [cell[:2] for cell in self.referee.seen["cells"]]
        if game and game.layout:
            numbered = {game.grid.cell(*at): at for at in cells}
            cells = [
                at
                for cell, at in numbered.items()
                if game.position.cells[cell] in OPENABLE and not game.layout.mined[cell]
            ]
        self._tap(self._point_on(cells))

    def run_an_errand(self):
        self._sent_for = self.errands_left[0]
        self._go(ERRANDS[self._sent_for])

    def give_an_answer(self):
        """In a level it is mostly right. Elsewhere it is any covered cell, or the way on."""
        position, cells = self.referee.position, self.referee.seen["cells"]
        covered = [(x, y) for x, y, state, _number in cells if state == "hidden"]
        if position and self.rng.random() < 0.8:
            safe = set(map(position.grid.xy, cells_with(position, lambda chance: chance == 0)))
            covered = [place for place in covered if place in safe]
        elif self.rng.random() < 0.4:
            self.page.evaluate("() => document.querySelector('#choices .primary')?.click()")
            return
        self._tap(self._point_on(covered), self.rng.choice(["left", "left", "left", "right"]))

    def edit_the_position(self):
        self._tap(self._point_on([cell[:2] for cell in self.referee.seen["cells"]]))
        self.page.keyboard.press(self.rng.choice([*"0112238f", "Delete"]))

    def get_back_to_digging(self):
        button = "resume" if self.referee.seen["status"] == "paused" else "mode"
        self.page.evaluate("(id) => document.getElementById(id).click()", button)

    def tap_a_cell(self):
        point = self._point_on([cell[:2] for cell in self.referee.seen["cells"]])
        self._tap(point, self.rng.choice(["left", "right", "right", "middle"]))

    def press_two_buttons(self):
        point = self._point_on([cell[:2] for cell in self.referee.seen["cells"]])
        first, second = self.rng.sample(list(_BUTTONS), 2)
        self._mouse("mousePressed", point, first, _BUTTONS[first])
        self._mouse("mousePressed", point, second, _BUTTONS[first] + _BUTTONS[second])
        self._mouse("mouseReleased", point, first, _BUTTONS[second])
        self._mouse("mouseReleased", point, second, 0)

    def use_a_control(self):
        dice = [self.rng.random(), self.rng.random(), self.rng.choice(_TEXTS)]
        if point := self.page.evaluate(_CHOOSE_A_CONTROL, dice):
            self._tap(point)

    def press_a_key(self):
        self.page.keyboard.press(self.rng.choice(_KEYS))

    def tap_anywhere(self):
        self._tap(self._anywhere())

    def drag(self):
        start, end = self._anywhere(), self._anywhere()
        if self.touchscreen:
            self.player.touch("touchStart", start)
            for point in between(start, end, 2):
                self.player.touch("touchMove", point)
            self.player.touch(self.rng.choice(["touchEnd", "touchEnd", "touchCancel"]))
        else:
            button = self.rng.choice(list(_BUTTONS))
            self._mouse("mousePressed", start, button, _BUTTONS[button])
            self._mouse("mouseMoved", end, button, _BUTTONS[button])
            self._mouse("mouseReleased", end, button, 0)

    def pinch(self):
        for kind in ("touchStart", "touchMove", "touchMove"):
            self.player.touch(kind, self._anywhere(), self._anywhere())
        self.player.touch("touchEnd")
        # Off the board a pinch magnifies the whole page, and every later tap would miss.
        self.player.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})

    def turn_the_wheel(self):
        deltas = {"deltaX": self.rng.randint(-200, 200), "deltaY": self.rng.randint(-600, 600)}
        control_key = self.rng.choice([0, 2])
        self._mouse("mouseWheel", self._anywhere(), "none", 0, modifiers=control_key, **deltas)

    def follow_a_link(self):
        rng = self.rng
        board = Board(*rng.choice(_BOARDS))
        dealt = f"{play_address(board)}&{rng.choice(_RULES)}"
        race = "&start={},{}&time=5000".format(*board.grid().xy(first_cell(board)))
        layout = random_layout(board, first_cell(board), rng)
        laid = link(layout, rng.choice(["", race, "&mode=fair"]))
        self._go(rng.choice([dealt, f"{dealt}&seed=1", laid, laid, rng.choice(_BAD_LINKS)]))

    def visit_a_screen(self):
        self._go(self.rng.choice([*(f"#/{name}" for name in _SCREENS), *ERRANDS.values()]))

    def go_back_or_forward(self):
        """Never off the site, and one step at a time, as with a browser's own buttons."""
        self.page.evaluate(
            """async (way) => {
              if (navigation[`canGo${way}`])
                await navigation[way.toLowerCase()]().committed.catch(() => {});
            }""",
            self.rng.choice(["Back", "Back", "Forward"]),
        )

    def drop_a_file(self):
        name, content = self.rng.choice(list(_FILES.items()))
        self.player.drop(name, content if self.rng.random() < 0.8 else content[:-9])

    def resize(self):
        self.size = width, height = self.rng.choice(_SIZES)
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1}
        self.player.devtools.send(
            "Emulation.setDeviceMetricsOverride", metrics | {"mobile": self.touchscreen}
        )

    def look_away(self):
        self.player.hide()
        self.player.hide(False)

    def reload(self):
        self.page.reload()

    def _go(self, address):
        self.page.evaluate("(address) => { location.hash = address }", address)

    def _anywhere(self):
        return tuple(self.rng.uniform(1, side - 1) for side in self.size)

    def _point_on(self, cells):
        return self.page.evaluate(CENTRE, self.rng.choice(cells)) if cells else self._anywhere()

    def _tap(self, point, button="left"):
        if self.touchscreen:
            held = 0.04 if button == "left" else 0.9
            self.player.touch("touchStart", point, at=(now := time.time()) - held)
            self.player.touch("touchEnd", at=now)
        else:
            self._mouse("mousePressed", point, button, _BUTTONS[button])
            self._mouse("mouseReleased", point, button, 0)

    def _mouse(self, kind, point, button, buttons, **more):
        event = {"type": kind, "x": point[0], "y": point[1], "button": button, "buttons": buttons}
        self.player.devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1} | more)
