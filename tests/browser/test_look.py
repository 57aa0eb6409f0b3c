"""Themes, motion and sound: scenarios 28 to 31."""

import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from game.rules import Grid, Layout
from game.schema.settings import THEMES
from tests.boards import GARDEN, drawn, link
from tests.browser.gestures import borrowed, box
from tests.browser.player import PHONE
from tests.colours import luminance

_SPIES = """
  window.heard = [];
  window.felt = [];
  navigator.vibrate = (pattern) => felt.push(pattern);
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    heard.push(this.type);
    start.call(this, when);
  };
"""
_MOVING = """() => document.getAnimations().map(
  (each) => [each.animationName ?? each.transitionProperty, each.effect.target.className])"""
_WAITS = """(state) => [...board.querySelectorAll(`[data-state=${state}]`)].map((cell) => {
  const { x, y, width } = cell.getBoundingClientRect();
  const layer = document.querySelector(".ripples");
  const middle = new DOMPoint(x + width / 2, y + width / 2);
  const spot = middle.matrixTransform(layer.getScreenCTM().inverse());
  const [ring] = [...layer.children].filter((path) => path.isPointInFill(spot));
  return [+cell.dataset.x, +cell.dataset.y, ring.getAnimations()[0].effect.getTiming().delay];
})"""


@pytest.fixture
def player(lasting):
    with borrowed(lasting):
        yield lasting
    lasting.page.emulate_media(color_scheme="light", reduced_motion="null", forced_colors="null")
    lasting.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def show_every_digit(player):
    """Opens 1 to 8 along the middle row, and returns where they are."""
    grid = Grid(24, 4)
    places = [(3 * n + 1, 1) for n in range(8)]
    mines = [
        mine
        for count, (x, y) in enumerate(places, 1)
        for mine in list(grid.neighbours(y * 24 + x))[:count]
    ]
    player.go(link(Layout.from_mines(grid, mines)))
    for digit, place in enumerate(places, 1):
        player.tap(*place)
        expect(player.cell(*place)).to_have_text(str(digit))
    return places


def channels(colour):
    assert colour.startswith("rgb("), "it must be opaque"
    return map(int, re.findall(r"\d+", colour))


def contrast(cell):
    *colours, opacity = cell.evaluate(
        """(cell) => {
          const ground = getComputedStyle(cell), digit = getComputedStyle(cell.lastChild);
          return [digit.color, ground.backgroundColor, ground.opacity * digit.opacity];
        }"""
    )
    assert opacity == 1
    dark, light = sorted(luminance(channels(colour)) for colour in colours)
    return (light + 0.05) / (dark + 0.05)


def expect_all_to_differ_in_grey(player, places):
    player.page.evaluate("sheet.hidden = true")  # A card may shorten the board.
    for place in places:
        expect(player.cell(*place)).to_be_in_viewport(ratio=0.9)
    page = Image.open(BytesIO(player.page.screenshot(animations="disabled"))).convert("L")
    pictures = {}
    for place in places:
        x, y, side, _ = map(round, player.cell(*place).bounding_box().values())
        pictures[place] = page.crop((x, y, x + side, y + side))
    player.page.evaluate("sheet.hidden = false")
    for one, other in combinations(places, 2):
        change = ImageChops.difference(pictures[one], pictures[other]).tobytes()
        assert sum(value > 48 for value in change) > 0.015 * len(change), (one, other)


def lose_with_a_flag_of_each_kind(player):
    for place in ((23, 0), (0, 3)):
        player.click(*place, "right")
    player.click(23, 2)
    player.expect_status("lost")
    expect(player.page.locator("[data-hint]").first).to_be_attached()
    # The verdict's marks would make cells differ that otherwise might not.
    player.page.locator("[data-hint]").evaluate_all(
        "cells => cells.forEach((cell) => delete cell.dataset.hint)"
    )
    kinds = {(23, 0): "flag", (0, 3): "wrong-flag", (2, 3): "hidden", (22, 2): "mine"}
    assert kinds.items() <= player.states().items()
    return [*kinds, (23, 2)]


@pytest.mark.parametrize("theme", THEMES[1:])
def test_a_theme_is_legible_and_colours_the_browser(player, theme):
    player.page.emulate_media(reduced_motion="reduce")
    player.set(theme=theme)
    colour = player.page.locator("meta[name=theme-color]").get_attribute("content")
    expect(player.page.locator("html")).to_have_css(
        "background-color", "rgb({}, {}, {})".format(*bytes.fromhex(colour.strip("# ")))
    )
    digits = show_every_digit(player)
    assert min(contrast(player.cell(*place)) for place in digits) >= 4.5
    expect_all_to_differ_in_grey(player, digits + lose_with_a_flag_of_each_kind(player))

    player.go(link(GARDEN)).tap(0, 0)
    player.click(4, 0, "right")
    player.tap(4, 1)
    expect(player.cell(3, 0)).to_contain_class("done")
    assert contrast(player.cell(3, 0)) >= 4.5
    player.set(theme="system")


def test_the_digits_of_1995_sit_in_the_middle_of_their_cells(player):
    player.set(theme="classic")
    player.go(link(GARDEN)).tap(0, 0)
    two = player.page.locator("#board .n2:not(.done)").first
    player.page.evaluate("document.fonts.load('1em CellDigits', '2')")
    picture = Image.open(BytesIO(two.screenshot(animations="disabled")))
    ink = ImageChops.difference(*picture.split()[:2]).point(lambda value: value > 40)
    left, top, right, bottom = ink.getbbox()
    assert (left + right, top + bottom) == pytest.approx(picture.size, rel=0.08)
    player.set(theme="system")


def test_an_accent_reaches_the_minimap_and_the_next_first_paint(player):
    page = player.page
    minimap_has = """(colour) => {
      const map = document.querySelector("#minimap canvas");
      const { data } = map.getContext("2d").getImageData(0, 0, 1, 1);
      return colour === `rgb(${data.slice(0, 3).join(", ")})`;
    }"""
    player.go("#/play?w=80&h=80&mines=900")
    tiles = []
    for accent in ("iris", "marigold"):
        player.set(accent=accent)
        tiles.append(
            page.locator("#board .cell").first.evaluate(
                "(cell) => getComputedStyle(cell).backgroundColor"
            )
        )
        page.wait_for_function(minimap_has, arg=tiles[-1])
        early = page.context.new_page()
        early.route("**/*.wasm", lambda route: route.abort())
        early.goto(player.url)
        expect(early.locator("#board .cell").first).to_have_css("background-color", tiles[-1])
        early.close()
    assert tiles[0] != tiles[1]


def test_cells_differ_in_forced_colours(player):
    for scheme in ("light", "dark"):
        player.page.emulate_media(
            forced_colors="active", color_scheme=scheme, reduced_motion="reduce"
        )
        places = show_every_digit(player) + lose_with_a_flag_of_each_kind(player)
        expect_all_to_differ_in_grey(player, places)
        player.go(link(GARDEN)).tap(0, 0)
        expect_all_to_differ_in_grey(player, [(1, 1), (5, 1), (3, 0)])


@pytest.mark.parametrize("theme", ["light", "classic"])
def test_rings_are_drawn_inside_their_cell(player, theme):
    """A ring that spilled over would be cut on a cell at the board's edge."""

    def picture():
        return Image.open(BytesIO(player.page.screenshot(animations="disabled", scale="css")))

    player.page.emulate_media(reduced_motion="reduce")
    player.set(theme=theme).go(link(GARDEN)).tap(0, 0)
    player.expect_status("playing")
    player.page.keyboard.press("Tab")  # The focus has a ring only for someone who uses keys.
    cell = player.cell(4, 1)
    x, y, side, _ = map(round, cell.bounding_box().values())
    around = (x - 8, y - 8, x + side + 8, y + side + 8)
    plain = picture().crop(around)
    for mark in (
        "cell.dataset.hint = 'evidence'",
        "cell.dataset.hint = 'safe'",
        "delete cell.dataset.hint; cell.focus({ focusVisible: true })",
    ):
        cell.evaluate(f"(cell) => {{ {mark} }}")
        change = ImageChops.difference(plain, picture().crop(around)).convert("RGB")
        left, top, right, bottom = change.getbbox()
        assert 8 <= min(left, top) < max(right, bottom) <= side + 8, mark
    player.set(theme="system")


def test_a_pause_shows_one_mascot(player):
    player.go(link(GARDEN)).tap(0, 0)
    player.expect_status("playing")
    player.pause()
    expect(player.button("Resume")).to_be_visible()
    expect(player.page.locator(".mascot:visible")).to_have_count(1)
    player.resume()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_dialog_moves_into_place_unless_motion_is_reduced(player, motion, moves):
    player.page.emulate_media(reduced_motion=motion)
    expect(player.page.locator("html[data-animated]")).to_have_count(int(moves))
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.open_menu()
    expect(player.menu).to_have_attribute("open", "")
    assert player.menu.evaluate("(menu) => menu.getAnimations().length") == moves
    player.page.keyboard.press("Escape")
    expect(player.menu).to_be_hidden()


def test_a_number_fades_only_when_nothing_is_left_to_do_round_it(player):
    faded = player.page.locator("#board .done")
    player.go(link(GARDEN)).tap(0, 0)
    player.click(4, 0, "right")
    player.expect_state(4, 0, "flag")
    expect(faded).to_have_count(0)  # It has its flag, but a neighbour is still covered.
    player.click(4, 1, "right")
    player.expect_state(4, 1, "flag")
    expect(faded).to_have_count(0)  # Nothing is covered, but one flag is too many.
    player.click(4, 1, "right")
    player.tap(4, 1)
    expect(faded).to_have_text(["1"])
    player.click(4, 0, "right")
    expect(faded).to_have_count(0)


def test_classic_pads_its_counters_and_can_show_a_minus(player):
    counter = player.page.locator("#mines-left")
    player.set(theme="classic").go(link("*.. ..."))
    expect(player.page.locator("#timer")).to_have_text("000")
    for x, text in enumerate(("001", "000", "-01")):
        expect(counter).to_have_text(text)
        player.click(x, 1, "right")
    assert player.page.evaluate("async () => (await document.fonts.load('9px DSEG7', '-')).length")
    assert counter.evaluate("(counter) => counter.scrollWidth <= counter.clientWidth")
    player.set(theme="system")
    expect(counter).to_have_text("-2")


def test_back_and_escape_close_the_menu_and_change_nothing_else(player):
    player.go(link(GARDEN)).tap(0, 0)
    player.expect_status("playing")
    before, address = player.states(), player.page.url
    for close in (player.page.go_back, lambda: player.page.keyboard.press("Escape")):
        player.button("Menu").tap()
        expect(player.page.locator("#menu")).to_be_visible()
        close()
        expect(player.page.locator("#menu")).to_be_hidden()
        player.expect_status("playing")
        assert (player.states(), player.page.url) == (before, address)


def test_an_opening_ripples_and_a_loss_spreads_without_holding_up_input(player):
    def expect_ripple(state, x, y):
        waits = player.page.evaluate(_WAITS, state)
        delays = {(max(abs(at_x - x), abs(at_y - y)), delay) for at_x, at_y, delay in waits}
        distance, longest = max(delays)
        assert longest > 0
        assert all(delay == pytest.approx(ring * longest / distance) for ring, delay in delays)

    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.go(link(GARDEN)).tap(1, 1)
    player.expect_status("playing")
    expect_ripple("open", 1, 1)
    player.tap(4, 0)
    player.expect_status("lost")
    expect_ripple("mine", 4, 0)
    player.button("Undo").dispatch_event("click")
    player.expect_status("playing")
    expect(player.page.locator(".ripples > *")).to_have_count(0)


@pytest.mark.parametrize("wish", ["system", "setting"])
def test_with_motion_off_nothing_moves_and_every_button_appears(player, wish):
    if wish == "system":
        player.page.emulate_media(reduced_motion="reduce")
    else:
        player.set(animations=False)
    expect(player.page.locator("html[data-animated]")).to_have_count(0)
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.go(link(GARDEN)).click(0, 0)
    player.click(4, 0)
    for name in ("Undo", "Retry this board", "New game"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert player.page.evaluate(_MOVING) == []
    board = box(player.go(link(GARDEN)), "#board")
    player.win(drawn(GARDEN))
    expect(player.button("New game")).to_be_in_viewport(ratio=1)
    assert player.page.evaluate(_MOVING) == []
    player.frames()
    assert box(player, "#board") == board, "the result moved the board"
    player.set(animations=True)


def test_a_dark_preference_never_shows_a_white_frame(new_player):
    player = new_player(PHONE, color_scheme="dark")
    player.page.add_init_script(
        """window.grounds = new Set();
        requestAnimationFrame(function look() {
          const root = document.documentElement;
          if (document.body) grounds.add(getComputedStyle(root).backgroundColor);
          requestAnimationFrame(look);
        });"""
    )
    player.open().frames()
    (ground,) = player.page.evaluate("[...grounds]")
    assert luminance(channels(ground)) < 0.02
    player.page.emulate_media(color_scheme="light")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "light")


def test_sound_is_off_and_vibration_on_until_the_player_says_otherwise(phone):
    def hold_and_lose():
        phone.go(link(GARDEN)).page.evaluate("heard.length = felt.length = 0")
        phone.tap(0, 0)
        phone.hold(4, 2)
        phone.tap(4, 0)
        phone.expect_status("lost")
        return phone.page.evaluate("[heard, felt]")

    phone.page.add_init_script(_SPIES)
    phone.open()
    assert hold_and_lose() == [[], [[18], [140]]]
    phone.set(sound=True, vibration=False)
    assert hold_and_lose() == [["sine", "sine", "triangle", "sawtooth", "sine"], []]
