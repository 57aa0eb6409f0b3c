"""The pencil, numbers that answer to flags, and "Is there a safe move?", in one game."""

from playwright.sync_api import expect

from tests.boards import GARDEN, link
from tests.browser.gestures import box, middle


def from_menu(player, name):
    player.open_menu()
    player.menu.get_by_role("button", name=name).click()


def expect_note(player, x, y, kind):
    expect(player.cell(x, y)).to_have_attribute("data-note", kind)


def test_a_tour_of_the_thinking_tools(phone):
    phone.open(link(GARDEN)).tap(0, 0)
    for step in (flag_too_many, try_an_idea, ask_for_a_safe_move, count_down):
        step(phone, phone.page)


def flag_too_many(player, page):
    player.hold(4, 0)
    player.hold(4, 1)
    expect(player.cell(3, 0)).to_have_accessible_name(
        "Row 1, column 4: 1, too many flags around it"
    )
    player.hold(4, 1, becomes="hidden")
    expect(page.locator(".overflagged")).to_have_count(0)


def try_an_idea(player, page):
    """Nothing digs while the pencil is on, and the board stays where it is."""
    bar = page.locator("#pencil-bar")
    states, place = player.states(), box(player, "#board")
    expect(bar).to_be_empty()
    from_menu(player, "Pencil")
    expect(bar).to_be_visible()
    player.tap(4, 1)
    expect_note(player, 4, 1, "ghost-mine")
    expect_note(player, 3, 0, "broken")
    player.tap(4, 1)
    expect_note(player, 4, 1, "ghost-safe")
    player.tap(3, 0)
    player.touch("touchStart", player.centre(4, 2))
    expect(page.locator("#hold-ring[data-done]")).to_be_attached()
    player.touch("touchEnd")
    expect_note(player, 3, 3, "reduced")
    expect(player.cell(3, 3).locator(".number")).to_have_text("3")
    player.click(3, 0, button="middle")
    player.click(6, 0, button="right")
    for key in ("d", "a", "s", "Enter", "Space", "f"):
        page.keyboard.press(key)
    expect_note(player, 6, 0, "ghost-mine")
    assert (player.states(), box(player, "#board")) == (states, place)
    assert box(player, "#pencil-bar")["y"] >= place["y"] + place["height"]

    # The marks outlast the pencil, until their cells open.
    player.button("Done").click()
    player.tap(4, 1)
    player.expect_state(4, 1, "open")
    expect(player.cell(4, 1)).not_to_have_attribute("data-note", "ghost-safe")


def ask_for_a_safe_move(player, page):
    """The pencil was not help, so the game still asks first."""
    from_menu(player, "Is there a safe move?")
    player.button("Use help").click()
    expect(player.status).to_contain_text("There’s a safe move")
    expect(page.locator("#board [data-hint]")).to_have_count(0)
    page.keyboard.press("e")
    player.touch("touchStart", middle(player, "#hint"))
    expect(player.button("Show a hint")).to_be_visible()
    player.touch("touchEnd")
    player.button("Show a hint").click()
    expect(page.locator("#board [data-hint]").first).to_be_visible()
    expect(player.button("Show a hint")).to_be_hidden()
    expect(page.locator("#board [data-note=ghost-mine]")).to_have_count(0)
    page.keyboard.press("Escape")
    expect_note(player, 4, 2, "ghost-mine")
    player.button("Clear").click()
    expect(page.locator("#board [data-note]")).to_have_count(0)
    expect(page.locator("#pencil-bar")).to_be_hidden()


def count_down(player, _page):
    player.set(count_down=True)
    expect(player.cell(3, 1)).to_have_attribute("data-badge", "1")
    expect(player.cell(3, 1).locator(".number")).to_have_text("2")
