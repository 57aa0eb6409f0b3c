"""A press acts on what it was meant for: double taps, two thumbs, pans, the mouse and the keys."""

import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.boards import GARDEN, link
from tests.browser.gestures import (
    LARGE,
    between,
    borrowed,
    lasting_player,
    middle,
    tap_at,
    wait_until_still,
)
from tests.browser.player import DESKTOP, PHONE


@pytest.fixture
def phone(lasting):
    with borrowed(lasting):
        lasting.go(link(GARDEN)).cell(0, 0).press("Enter")
        yield lasting


@pytest.fixture(scope="module")
def lasting_desktop(shared_host):
    with lasting_player(shared_host, DESKTOP) as player:
        yield player


@pytest.fixture
def desktop(lasting_desktop):
    with borrowed(lasting_desktop):
        yield lasting_desktop


def centre(control):
    control.click(trial=True)  # Waits until it is in view, still, and open to a press.
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, point, between_them=lambda: None):
    """The time stamps make it one, however slow the machine."""
    player.page.keyboard.press("Shift")  # Ends any earlier gesture.
    now = time.time()
    player.touch("touchStart", point, at=now)
    player.touch("touchEnd", at=now + 0.04)
    between_them()
    player.frames()
    player.touch("touchStart", (point[0] + 5, point[1] + 3), at=now + 0.16)
    player.touch("touchEnd", at=now + 0.2)
    player.frames()


def slide(player, start, end):
    for point in between(start, end, 5):
        player.touch("touchMove", point)
        player.frames(1)


def moves_saved(player):
    player.wait_until_saved()
    return {key: save for key, save in player.stored("saves").items() if "/" in key}


def test_a_double_tap_on_resume_or_the_overview_digs_nothing(phone):
    phone.go(LARGE)
    double_tap(phone, centre(phone.button("Fit")))
    double_tap(phone, middle(phone))
    expect(phone.page.locator("#overview")).to_be_hidden()
    phone.expect_status("ready")

    phone.go(link(GARDEN)).cell(0, 0).press("Enter")
    before, point = phone.states(), phone.centre(6, 4)
    phone.page.keyboard.press("p")
    double_tap(phone, point)
    phone.expect_status("playing")
    assert phone.states() == before


def test_a_double_tap_on_a_tile_or_the_menu_stops_there(phone):
    double_tap(phone, centre(phone.button("Menu")))
    expect(phone.menu).to_be_visible()
    phone.page.keyboard.press("Escape")
    phone.page.get_by_role("link", name="Play", exact=True).click()
    tile = phone.screen.locator(".tile").filter(has_text="Expert")
    double_tap(phone, centre(tile), phone.expect_game_screen)
    phone.expect_status("ready")


def test_a_double_tap_saves_one_template_and_deletes_one(phone):
    bins = phone.go("#/boards").unfold().screen.locator("[data-action=delete]")
    for count in (1, 2):
        phone.screen.locator("[name=name]").fill(f"Board {count}")
        double_tap(phone, centre(phone.button("Save template")))
        expect(bins).to_have_count(count)
        expect(phone.alert).to_be_empty()
    double_tap(phone, centre(bins.first), lambda: expect(bins).to_have_count(1))
    phone.wait_until_saved()
    assert len(phone.stored("templates")) == 1


def test_a_button_that_stays_put_counts_each_press(phone):
    double_tap(phone, centre(phone.button("Flag mode")))
    expect(phone.button("Flag mode")).to_have_attribute("aria-pressed", "false")


@contextmanager
def timers_stopped(player):
    """So that a tap is in time on any machine."""
    player.page.evaluate(
        "() => { window.timer = MessagePort.prototype.postMessage; window.held = [];"
        " MessagePort.prototype.postMessage = function (...m) { held.push([this, m]) } }"
    )
    yield
    player.page.evaluate(
        "() => { MessagePort.prototype.postMessage = timer;"
        " held.forEach(([port, m]) => port.postMessage(...m)) }"
    )
    player.frames()


def test_the_card_takes_no_tap_that_was_on_its_way(phone):
    phone.cell(4, 0).press("Enter")
    point = centre(phone.button("Retry this board"))
    phone.go(link(GARDEN)).cell(0, 0).press("Enter")
    with timers_stopped(phone):
        phone.tap(4, 0)
        phone.page.evaluate("sheet.getAnimations().forEach((each) => each.finish())")
        tap_at(phone, point)
    phone.expect_status("lost")
    phone.button("Retry this board").click()
    phone.expect_status("ready")


def test_the_offer_of_an_update_takes_no_tap_that_was_on_its_way(new_player):
    phone = new_player(PHONE).open("#/play?w=30&h=16&mines=99")
    with timers_stopped(phone):
        phone.page.evaluate(
            "document.documentElement.dataset.update = ''; dispatchEvent(new Event('update-ready'))"
        )
        box = phone.button("Update").bounding_box()
        tap_at(phone, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    expect(phone.page.locator("[data-arriving]")).to_have_count(0)
    expect(phone.page.get_by_text("A new version is ready.")).to_be_visible()
    phone.expect_status("ready")


@contextmanager
def arrivals_held(player):
    """What is arriving stays so, and a tap is in time on any machine."""
    player.page.evaluate(
        "() => { window.timer = MessagePort.prototype.postMessage; window.held = [];"
        " MessagePort.prototype.postMessage = function (...m) {"
        "  if (document.querySelector('[data-arriving]')) held.push([this, m]);"
        "  else timer.apply(this, m) } }"
    )
    yield
    player.page.evaluate(
        "() => { MessagePort.prototype.postMessage = timer;"
        " held.forEach(([port, m]) => port.postMessage(...m)) }"
    )
    expect(player.page.locator("[data-arriving]")).to_have_count(0)


def slow_double_tap(player, control, between_them):
    """Too slow for a double tap by its time stamps, as when the page was slow to answer."""
    point, now = centre(control), time.time()
    player.page.keyboard.press("Shift")
    with arrivals_held(player):
        for at, then in ((now - 1, between_them), (now, lambda: None)):
            player.touch("touchStart", point, at=at)
            player.touch("touchEnd", at=at + 0.04)
            then()
            player.frames()


def test_a_slow_double_tap_on_next_leaves_the_next_puzzle_unanswered(phone):
    solution = phone.go("#/puzzle").button("Solution")
    solution.press("Enter")
    slow_double_tap(phone, phone.button("Next puzzle"), lambda: expect(solution).to_be_visible())
    expect(phone.status).to_contain_text("Open a safe cell")
    solution.click()
    expect(phone.button("Next puzzle")).to_be_visible()


def test_a_button_that_changes_its_words_takes_no_second_tap(phone):
    mode = phone.page.locator("#mode")
    mode.evaluate("(mode) => mode.addEventListener('click', () => mode.append('!'), {once: true})")
    slow_double_tap(phone, mode, lambda: None)
    expect(mode).to_have_attribute("aria-pressed", "true")
    mode.evaluate("(mode) => mode.lastChild.remove()")
    mode.press("Enter")


def test_undo_outlasts_a_double_tap_on_the_mascot(phone):
    before = phone.states()
    double_tap(phone, centre(phone.page.locator("#face")))
    phone.expect_status("ready")
    phone.toast.get_by_role("button", name="Undo").click()
    phone.expect_status("playing")
    assert phone.states() == before


@pytest.mark.parametrize(("gap", "state"), [(0, "hidden"), (0.055, "hidden"), (0.07, "open")])
def test_two_thumbs_in_overlap_both_count_unless_they_land_together(phone, gap, state):
    left, right, now = phone.centre(4, 1), phone.centre(6, 4), time.time() + 5
    phone.touch("touchStart", left, at=now)
    phone.touch("touchStart", left, right, at=now + gap)
    phone.touch("touchEnd", left, at=now + 0.1)
    phone.touch("touchEnd", at=now + 0.13)
    phone.frames()
    phone.expect_state(4, 1, state)
    phone.expect_state(6, 4, state)


def test_a_second_finger_on_the_minimap_digs_nothing(phone):
    first = middle(phone.go(LARGE))
    phone.touch("touchStart", first)
    phone.touch("touchStart", first, middle(phone, "#minimap"))
    phone.touch("touchEnd")
    phone.frames()
    assert set(phone.states().values()) == {"hidden"}


@pytest.mark.parametrize(("pan", "state", "left"), [(120, "hidden", "5"), (22, "flag", "4")])
def test_a_pan_of_over_a_cell_takes_a_held_flag_back(phone, pan, state, left):
    before, (x, y) = moves_saved(phone), phone.centre(5, 1)
    phone.touch("touchStart", (x, y))
    phone.expect_state(5, 1, "flag")
    expect(phone.mines_left).to_have_text("4")
    slide(phone, (x, y), (x, y + pan))
    phone.touch("touchEnd")
    phone.frames()
    phone.expect_state(5, 1, state)
    expect(phone.mines_left).to_have_text(left)
    assert (moves_saved(phone) == before) == (state == "hidden")


def test_in_flag_mode_the_first_tap_opens_and_a_hold_digs_at_the_lift(phone):
    phone.go(link(GARDEN)).page.keyboard.press("m")
    phone.tap(0, 0)
    phone.expect_status("playing")
    x, y = phone.centre(6, 4)
    for pan, state in ((100, "hidden"), (0, "open")):
        wait_until_still(phone)
        phone.touch("touchStart", (x, y))
        phone.until("() => document.querySelector('#hold-ring[data-done]:not([hidden])') !== null")
        assert phone.states()[6, 4] == "hidden"
        slide(phone, (x, y), (x, y - pan))
        phone.touch("touchEnd")
        phone.expect_state(6, 4, state)
    phone.page.keyboard.press("m")


def test_a_finger_scrolls_from_a_slider_and_sets_it_by_a_tap_or_a_slide(phone):
    slider = phone.go("#/settings").screen.locator("[name=hold_ms]")
    x, y = centre(slider)
    phone.touch("touchStart", (x + 90, y))
    slide(phone, (x + 90, y), (x + 94, y - 200))
    phone.touch("touchEnd", at=time.time() + 0.3)
    phone.frames()
    expect(slider).to_have_value("350")
    assert slider.bounding_box()["y"] < y - 100

    x, y = centre(slider)
    tap_at(phone, (x, y))
    expect(phone.screen.locator("[data-slot=hold_ms]")).to_have_text(re.compile(r"4[78]0\sms"))
    phone.touch("touchStart", (x, y))
    slide(phone, (x, y), (x + 180, y))
    phone.touch("touchEnd")
    expect(phone.screen.locator("[data-slot=hold_ms]")).to_have_text("800 ms")
    slider.fill("350")


@pytest.mark.parametrize("address", ["#/play?w=16&h=16&mines=40&noguess=1&seed=5", LARGE])
def test_a_left_press_follows_the_pointer_and_never_pans(desktop, address):
    mouse = desktop.go(address).page.mouse
    x, y = (50, 50) if address == LARGE else (8, 8)
    end = desktop.centre(x, y)
    mouse.move(*desktop.centre(x + 3, y))
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()
    desktop.expect_state(x, y, "open")
    assert desktop.centre(x, y) == end


@pytest.mark.parametrize("buttons", [("right", "left"), ("left", "right")])
def test_a_chord_is_one_click(desktop, buttons):
    mouse = desktop.go("#/play?w=5&h=2&layout=IAA").page.mouse
    desktop.click(0, 0)
    desktop.click(2, 0, "right")
    mouse.move(*desktop.centre(1, 0))
    for step in (mouse.down, mouse.up):
        for button in buttons:
            step(button=button)
    desktop.click(4, 0)
    expect(desktop.card_figure("Clicks")).to_have_text("4")
    expect(desktop.card_figure("Efficiency")).to_have_text("75%")


def test_keys_reach_the_board_from_a_fresh_load_and_after_any_click(new_player):
    player = new_player(DESKTOP).open(link(GARDEN))
    keyboard = player.page.keyboard
    keyboard.press("ArrowRight")
    keyboard.press("Space")
    player.expect_state(1, 0, "open")
    player.click(4, 0, "right")
    keyboard.press("f")
    player.click(6, 4, "middle")
    keyboard.press("Space")
    assert (player.having("flag"), player.states()[6, 4]) == (set(), "open")
    for _ in range(2):
        player.page.locator("#face").click()
        player.expect_status("ready")
        keyboard.press("Space")
        expect(player.page.locator("#board [data-state=open]").first).to_be_visible()
        player.page.evaluate("document.activeElement.blur()")


def test_keys_go_by_their_place_on_a_cyrillic_layout(desktop):
    desktop.go(link(GARDEN)).click(0, 0)
    desktop.cell(4, 0).focus()
    for key, code in (("\u0430", "KeyF"), ("\u0437", "KeyP")):
        desktop.devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code}
        )
    desktop.expect_state(4, 0, "flag")
    desktop.expect_status("paused")


def test_escape_closes_a_hint_and_leaves_a_field_before_its_screen(desktop):
    keyboard = desktop.go(link(GARDEN)).page.keyboard
    desktop.click(0, 0)
    keyboard.press("h")
    desktop.agree_to_help()
    expect(desktop.sheet).not_to_have_attribute("data-kind", "")
    keyboard.press("Escape")
    expect(desktop.sheet).to_have_attribute("data-kind", "")

    field = desktop.go("#/boards").unfold().screen.locator("[name=name]")
    field.fill("Mine")
    keyboard.press("Escape")
    desktop.frames()
    expect(field).to_be_visible()
    expect(field).to_have_value("Mine")
    keyboard.press("Escape")
    desktop.expect_game_screen()


def test_a_notice_about_the_game_does_not_stay_over_a_puzzle(phone):
    phone.page.locator("#face").press("Enter")
    expect(phone.toast).to_contain_text("Game abandoned")
    phone.go("#/puzzle")
    expect(phone.status).to_contain_text("Open a safe cell")
    assert phone.toast.get_attribute("data-kind") == ""
