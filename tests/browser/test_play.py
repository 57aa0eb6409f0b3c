"""Whole games, by mouse, touch and keyboard."""

from itertools import product

from playwright.sync_api import expect

from game.rules.board import DENSITIES, SIZES
from tests.boards import GARDEN, drawn, link, safe_cells


def test_a_new_player_wins_by_touch_and_finds_it_in_the_statistics(phone):
    phone.open().expect_status("ready")
    assert len(phone.having("hidden")) == 81
    phone.go("#/play?w=9&h=9&mines=10&seed=1").tap(4, 4)
    phone.expect_status("playing")
    layout = phone.layout()
    phone.hold(*layout.grid.xy(layout.mines[0]))
    expect(phone.mines_left).to_have_text("9")
    phone.win(layout, phone.tap)

    expect(phone.status).to_contain_text("You won")
    expect(phone.mines_left).to_have_text("0")
    assert phone.having("flag") == {layout.grid.xy(mine) for mine in layout.mines}
    phone.go("#/stats")
    expect(phone.figure("Win rate")).to_have_text("100%")


def test_expert_is_won_by_mouse(desktop):
    desktop.open("#/play?w=30&h=16&mines=99&noguess=0&seed=2").click(3, 3)
    desktop.expect_status("playing")
    desktop.win(desktop.layout())
    desktop.new_game()
    desktop.expect_status("ready")
    assert len(desktop.having("hidden")) == 480


def test_a_game_is_won_by_keyboard_alone(desktop):
    keyboard = desktop.open(link(GARDEN)).page.keyboard
    while not desktop.page.evaluate("document.activeElement.role === 'gridcell'"):
        keyboard.press("Tab")
    safe = safe_cells(drawn(GARDEN))
    for y in range(5):
        for x in range(7):
            expect(desktop.cell(x, y)).to_be_focused()
            keyboard.press("f" if (x, y) not in safe else "Enter" if x % 2 else "Space")
            keyboard.press("ArrowRight")
        keyboard.press("ArrowDown")
        keyboard.press("Home")
    desktop.expect_status("won")
    expect(desktop.page.locator('#board [tabindex="0"]')).to_have_count(1)


def test_cells_are_labelled_hide_their_mines_and_change_only_when_played(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    expect(desktop.cell(3, 1)).to_have_accessible_name("Row 2, column 4: 2")
    expect(desktop.cell(3, 1).locator("span.number")).to_have_text("2")
    kinds = desktop.page.locator("[data-state=hidden]").evaluate_all(
        "cells => [...new Set(cells.map((cell) => cell.outerHTML.replace(/\\d+/g, '')))]"
    )
    assert len(kinds) == 1
    desktop.page.evaluate(
        """() => {
          window.touched = new Set();
          new MutationObserver((changes) => changes.forEach(({ target, attributeName }) => {
            if (attributeName !== "tabindex") touched.add(target.closest("[role=gridcell]")?.id);
          })).observe(board, { subtree: true, attributes: true, childList: true });
        }"""
    )
    desktop.click(6, 4)
    desktop.expect_state(6, 4, "open")
    assert desktop.page.evaluate("[...touched]") == ["c34"]


def test_the_gap_between_four_corners_belongs_to_a_cell(desktop):
    box = desktop.open(link(GARDEN)).cell(6, 4).bounding_box()
    desktop.page.mouse.click(box["x"] + 1, box["y"] + 1, button="right")
    desktop.expect_state(6, 4, "flag")


def test_a_flag_survives_a_tap_a_click_enter_and_a_chord(phone):
    phone.open(link(GARDEN)).tap(0, 0)
    phone.hold(4, 0)
    phone.tap(4, 0)
    phone.click(4, 0)
    phone.cell(4, 0).press("Enter")
    phone.tap(3, 0)
    phone.expect_state(4, 1, "open")
    phone.expect_state(4, 0, "flag")
    phone.expect_status("playing")


def test_a_chord_needs_its_flags_in_either_mode(phone):
    phone.open()
    for flag_mode in (False, True):
        phone.go(link(GARDEN)).tap(0, 0)
        phone.expect_status("playing")
        if flag_mode:
            phone.toggle_flag_mode()
        phone.tap(3, 0)
        phone.click(4, 0, "right")
        phone.expect_state(4, 0, "flag")
        phone.expect_state(4, 1, "hidden")
        phone.tap(3, 0)
        phone.expect_state(4, 1, "open")


def test_a_chord_on_a_wrong_flag_loses_and_shows_why(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.click(4, 1, "right")
    desktop.click(3, 0)
    desktop.expect_status("lost")
    expect(desktop.status).to_contain_text("You lost")
    assert (desktop.having("exploded"), desktop.having("wrong-flag")) == ({(4, 0)}, {(4, 1)})
    assert len(desktop.having("mine")) == 4
    expect(desktop.cell(4, 0).locator("span.mine")).to_be_visible()


def test_both_buttons_in_any_order_or_the_middle_one_chord_once(desktop):
    mouse = desktop.open().page.mouse
    orders = [("left", "right"), ("right", "left")]
    for downs, ups in [*product(orders, orders), (["middle"], ["middle"])]:
        desktop.go(link(GARDEN)).click(0, 0)
        desktop.click(4, 0, "right")
        mouse.move(*desktop.centre(3, 0))
        for button in downs:
            mouse.down(button=button)
        desktop.expect_state(4, 1, "hidden")
        for button in ups:
            mouse.up(button=button)
        desktop.expect_state(4, 1, "open")
        assert desktop.having("flag") == {(4, 0)}


def test_expert_turns_to_fit_an_upright_phone(phone):
    phone.open("#/play?w=30&h=16&mines=99")
    for corner in product((0, 29), (0, 15)):
        expect(phone.cell(*corner)).to_be_in_viewport(ratio=1)
    assert phone.centre(29, 0)[1] > phone.centre(0, 15)[1]


def test_every_size_and_density_starts_from_its_tile(phone):
    phone.open()
    for size, percent in product(SIZES, DENSITIES):
        phone.go("#/boards").unfold().screen.locator(f'[name=density][value="{percent}"]').check()
        phone.screen.get_by_role("button").filter(
            has=phone.page.get_by_text(size, exact=True)
        ).click()
        phone.expect_game_screen()
        width, height = SIZES[size]
        expect(phone.mines_left).to_have_text(str(-(-width * height * percent // 100)))
        phone.tap(width // 2, height // 2)
        phone.expect_state(width // 2, height // 2, "open")


def test_a_large_board_holds_only_what_is_near_the_view(phone):
    phone.open("#/play?w=100&h=100&mines=2000").cell(50, 50).press("f")
    for end, corner in ((9999, (99, 99)), (0, (0, 0))):
        phone.page.evaluate("(end) => scroller.scrollTo(end, end)", end)
        expect(phone.cell(*corner)).to_be_in_viewport(ratio=1)
        held = list(phone.states())
        assert len(held) < 600
        assert held == sorted(held, key=lambda at: at[::-1]), "a screen reader needs them in order"
        expect(phone.cell(50, 50)).to_be_focused()
    phone.page.keyboard.press("ArrowRight")
    expect(phone.cell(51, 50)).to_be_in_viewport()
    phone.expect_state(50, 50, "flag")


def test_the_largest_board_with_one_mine_opens_in_one_tap(phone):
    phone.open("#/play?w=255&h=255&mines=1&seed=1").tap(127, 127)
    phone.expect_status("won")
