"""Pan and zoom, scenarios 11 to 14, and the mouse as speed players expect it."""

import time
from itertools import product

import pytest
from playwright.sync_api import expect

from game.rules import Grid, Layout
from tests.boards import GARDEN, link
from tests.browser.gestures import (
    EXPERT,
    LARGE,
    between,
    borrowed,
    box,
    drag,
    lasting_player,
    middle,
    scroll,
    tap_at,
    wait_until_still,
)
from tests.browser.player import DESKTOP, SMALL_PHONE


@pytest.fixture(scope="module")
def lasting_phone(shared_host):
    with lasting_player(shared_host, SMALL_PHONE) as player:
        yield player


@pytest.fixture(scope="module")
def lasting_desktop(shared_host):
    with lasting_player(shared_host, DESKTOP) as player:
        yield player


@pytest.fixture
def phone(lasting_phone):
    with borrowed(lasting_phone):
        yield lasting_phone


@pytest.fixture
def desktop(lasting_desktop):
    with borrowed(lasting_desktop):
        yield lasting_desktop


def spot(player, point):
    """What part of the board is at this point of the screen, in pixels at the present zoom."""
    board = box(player, "#board")
    return point[0] - board["x"], point[1] - board["y"]


def size(player):
    columns = int(player.page.locator("#board").get_attribute("aria-colcount"))
    return box(player, "#board")["width"] / columns


def pinch(player, start, end, *, down=False):
    """From one pair of fingers to another. The board follows them, and stays when they lift."""

    def centre(fingers):
        return between(*fingers, 2)[0]

    if not down:
        player.touch("touchStart", start[0])
    player.touch("touchStart", *start)
    player.frames()
    held = [pixels / size(player) for pixels in spot(player, centre(start))]
    for fingers in zip(*map(between, start, end, (3, 3)), strict=True):
        player.touch("touchMove", *fingers)
    for lifted in (False, True):
        if lifted:
            player.touch("touchEnd")
        player.frames()
        now = size(player)
        assert spot(player, centre(end)) == pytest.approx([n * now for n in held], abs=2), lifted
    expect(player.page.locator("[data-zooming]")).to_have_count(0)


def untouched(player):
    return set(player.states().values()) == {"hidden"}


def test_every_corner_of_expert_is_dragged_clear_and_nothing_is_played(phone):
    notch = {"top": 40, "bottom": 24}
    phone.go(EXPERT)
    pinch(phone, [(150, 320), (210, 320)], [(115, 320), (245, 320)])
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    phone.frames()
    stage = box(phone, "#scroller")
    assert stage["y"] > notch["top"]
    assert stage["y"] + stage["height"] < 640 - notch["bottom"]
    for x, y in ((0, 0), (0, 15), (29, 15), (29, 0)):  # The board is turned.
        across, down = (-150 if y else 150), (-150 if x else 150)
        before = None
        while before != (before := scroll(phone)):
            drag(phone, (180 - across / 3, 330 - down / 3), (180 + across, 330 + down))
            phone.frames()
        cell = phone.cell(x, y).bounding_box()
        assert 20 <= cell["x"] <= 340 - cell["width"]
        assert stage["y"] + 20 <= cell["y"] <= stage["y"] + stage["height"] - 20 - cell["height"]
        assert phone.cell(x, y).evaluate(
            """(cell) => {
              const { left, right, top, bottom } = cell.getBoundingClientRect();
              return [left + 4, right - 4].every((x) => [top + 4, bottom - 4].every(
                (y) => board.contains(document.elementFromPoint(x, y))));
            }"""
        ), "something covers it"
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    phone.frames()
    assert untouched(phone)


def test_the_board_stays_under_the_fingers_at_every_zoom(phone):
    phone.go(LARGE)
    for before, after, expected in ((60, 150, 87), (150, 90, 52), (160, 80, 26)):
        pinch(
            phone,
            [(170 - before / 2, 300), (170 + before / 2, 300)],
            [(190 - after / 2, 350), (190 + after / 2, 350)],
        )
        assert size(phone) == pytest.approx(expected, abs=1)
        phone.touch("touchStart", (200, 400), at=(now := time.time()))
        phone.touch("touchMove", (185, 380), at=now)  # The browser's own slop ends here.
        wait_until_still(phone)
        held = spot(phone, (185, 380))
        phone.touch("touchMove", (100, 250))
        wait_until_still(phone)
        assert spot(phone, (100, 250)) == pytest.approx(held, abs=2)
        phone.touch("touchEnd")
    assert untouched(phone)


def test_a_pinch_leaves_the_board_clear_of_a_card(phone):
    phone.go(LARGE).cell(50, 50).press("Enter")
    phone.page.keyboard.press("h")
    phone.agree_to_help()
    phone.until("() => scroller.offsetHeight < stage.offsetHeight")
    pinch(phone, [(150, 200), (210, 200)], [(135, 200), (225, 200)])
    view = box(phone, "#scroller")
    assert view["y"] + view["height"] <= box(phone, "#sheet")["y"]


def test_two_fingers_that_rest_and_then_pinch_a_little_leave_no_flag(phone):
    start = [(120, 300), (260, 300)]
    # Far enough apart in time to be two thumbs, until they move.
    phone.go(LARGE).touch("touchStart", start[0], at=(now := time.time()))
    phone.touch("touchStart", *start, at=now + 0.1)
    expect(phone.page.locator("#board [data-state=flag]")).to_have_count(2)
    pinch(phone, start, [(100, 300), (280, 300)], down=True)
    assert untouched(phone)


@pytest.mark.parametrize("moving", ["both", "first"])
def test_a_second_finger_turns_a_scroll_into_a_pinch(phone, moving):
    before = scroll(phone.go(LARGE))
    phone.touch("touchStart", (120, 460))  # Above any notice that an earlier game has left.
    for point in between((120, 460), (120, 220), 4):
        phone.touch("touchMove", point)
    wait_until_still(phone)
    assert scroll(phone)[1] > before[1] + 200
    end = [(80, 220), (240, 220)] if moving == "both" else [(40, 220), (200, 220)]
    pinch(phone, [(120, 220), (200, 220)], end, down=True)
    assert size(phone) == pytest.approx(70, abs=1)
    before = scroll(phone)
    drag(phone, (180, 400), (180, 300))
    phone.until("(before) => scroller.scrollTop > before", before[1])
    assert untouched(phone)


def test_beginner_fits_320_pixels_before_and_after_rotation(phone):
    phone.go("#/play?w=9&h=9&mines=10")
    for width, height in ((320, 568), (568, 320), (320, 568), (360, 640)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.frames()
        for corner in product((0, 8), repeat=2):
            expect(phone.cell(*corner)).to_be_in_viewport(ratio=1)
        assert size(phone) >= 32


def test_fit_shows_a_drawn_overview_and_a_tap_zooms_in_without_digging(phone):
    phone.go(LARGE).button("Fit").tap()
    expect(phone.page.locator("#overview")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("#minimap")).to_be_hidden()
    assert len(phone.states()) == 1
    assert phone.page.locator("#overview canvas").evaluate(
        "(canvas) => [canvas.width, ...canvas.getContext('2d').getImageData(99, 99, 1, 1).data]"
    ) == [100, 0x50, 0x97, 0xA4, 255]
    board = box(phone, "#board")
    tap_at(phone, (board["x"] + board["width"] * 0.205, board["y"] + board["height"] * 0.705))
    expect(phone.page.locator("#overview")).to_be_hidden()
    assert size(phone) == 35
    assert phone.centre(20, 70) == pytest.approx(middle(phone), abs=2)
    assert untouched(phone)


def test_the_minimap_steers_and_frames_the_view(phone):
    found = box(phone.go(LARGE), "#minimap")
    point = found["x"] + found["width"] * 0.805, found["y"] + found["height"] * 0.255
    tap_at(phone, point)
    expect(phone.cell(80, 25)).to_be_in_viewport(ratio=1)
    assert middle(phone, "#minimap div") == pytest.approx(point, abs=1.5)
    assert untouched(phone)


def test_the_jump_visits_each_unfinished_edge_nearest_first(phone):
    grid, islands = Grid(60, 60), ((20, 20), (55, 55))
    mines = [near for x, y in islands for near in grid.neighbours(y * 60 + x)]
    jump = phone.go(link(Layout.from_mines(grid, mines))).button("Jump to unsolved cells")
    jump.tap()
    expect(phone.toast).to_contain_text("no unsolved cells")
    phone.tap(30, 30)
    phone.expect_status("playing")
    for x, y in (*islands, islands[0]):
        jump.tap()
        expect(phone.cell(x, y)).to_be_in_viewport(ratio=1)
        expect(phone.page.locator("#board :focus")).to_have_attribute("data-state", "hidden")


def test_control_and_the_wheel_zoom_on_the_pointer_and_fit_undoes_it(desktop):
    mouse, fitted = desktop.go(EXPERT).page.mouse, size(desktop)
    expect(desktop.button("Fit")).to_be_hidden()
    mouse.move(*(point := desktop.centre(7, 4)))
    desktop.page.keyboard.down("Control")
    mouse.wheel(0, -240)
    desktop.page.keyboard.up("Control")
    expect(desktop.button("Fit")).to_be_visible()
    assert size(desktop) > 1.4 * fitted
    assert desktop.centre(7, 4) == pytest.approx(point, abs=2)
    desktop.button("Fit").click()
    assert size(desktop) == fitted
    expect(desktop.page.locator("#board")).to_be_in_viewport(ratio=1)


def throw(player, start, end):
    """Drag with the middle button and let go on the move. Returns the scroll position then."""
    now = time.time()
    events = [("mousePressed", start), *(("mouseMoved", at) for at in between(start, end, 4))]
    for step, (kind, (x, y)) in enumerate([*events, ("mouseReleased", end)]):
        at_release = scroll(player)
        event = {"type": kind, "x": x, "y": y, "button": "middle", "timestamp": now + step * 0.016}
        player.devtools.send(
            "Input.dispatchMouseEvent", event | {"buttons": 4 * (kind != "mouseReleased")}
        )
    return at_release


def test_the_middle_button_drags_a_large_board_which_glides_on(desktop):
    before = scroll(desktop.go(LARGE))
    released = throw(desktop, (700, 500), (600, 440))
    assert released == (before[0] + 100, before[1] + 60)
    wait_until_still(desktop)
    assert scroll(desktop)[0] > released[0] + 100
    assert untouched(desktop)


def test_a_glide_that_has_hit_the_edge_does_not_swallow_the_next_click(desktop):
    desktop.go(LARGE).page.evaluate("scroller.scrollTo(0, 0)")
    desktop.frames()
    throw(desktop, (200, 300), (1400, 800))
    desktop.frames(3)
    desktop.click(5, 5, "right")
    assert desktop.having("flag") == {(5, 5)}


def test_cells_sink_while_pressed_and_leaving_the_board_cancels(desktop):
    def sunk():
        desktop.frames(1)
        cells = desktop.page.locator("[data-pressed]")
        return set(cells.evaluate_all("all => all.map(({ dataset }) => dataset.x + dataset.y)"))

    mouse = desktop.go(link(GARDEN)).page.mouse
    mouse.move(*desktop.centre(0, 0))
    mouse.down()
    assert (sunk(), desktop.having("open")) == ({"00"}, set())
    expect(desktop.page.locator("#face")).to_have_attribute("data-mood", "worried")
    mouse.up()
    desktop.expect_state(0, 0, "open")
    before = desktop.states()

    mouse.move(*desktop.centre(5, 1))
    mouse.down()
    for away, expected in ((desktop.centre(6, 1), {"61"}), (middle(desktop, "#face"), set())):
        mouse.move(*away)
        assert sunk() == expected
    mouse.up()
    assert desktop.states() == before

    mouse.move(*desktop.centre(4, 0))
    mouse.down(button="right")
    desktop.expect_state(4, 0, "flag")
    mouse.up(button="right")
    mouse.move(*desktop.centre(3, 1))
    mouse.down(button="middle")
    assert sunk() == {"41", "42"}
    mouse.up(button="middle")
    assert (sunk(), desktop.states()) == (set(), before | {(4, 0): "flag"})


@pytest.mark.parametrize("key", ["F2", "n", "N"])
def test_a_key_restarts(desktop, key):
    desktop.go(link(GARDEN)).click(0, 0)
    desktop.expect_status("playing")
    desktop.page.keyboard.press(key)
    desktop.expect_status("ready")
    assert untouched(desktop)


def test_a_slow_device_gets_a_drawing_in_a_fling_and_the_cells_once_it_stops(phone):
    phone.open("#/play?w=100&h=100&mines=2000&noguess=0")
    outrun = phone.page.evaluate(
        """async () => {
          const scroller = document.getElementById("scroller");
          for (let step = 0; step < 400 && !document.querySelector("[data-outrun]"); step++) {
            scroller.scrollTo(100 + 40 * (step % 50), 100);
            for (const until = performance.now() + 35; performance.now() < until; );
            await new Promise(requestAnimationFrame);
          }
          scroller.scrollTo(9999, 9999);
          return document.getElementById("overview").checkVisibility();
        }"""
    )
    assert outrun
    expect(phone.cell(99, 99)).to_be_in_viewport()
    expect(phone.page.locator("#overview")).to_be_hidden()
