"""The speed player's controls, and the options that go with them."""

from playwright.sync_api import expect

from tests.boards import GARDEN, link


def test_keys_act_under_the_pointer_and_can_be_rebound(desktop):
    player, page = desktop.open(link(GARDEN)), desktop.page

    def press(key, x, y):
        page.mouse.move(*player.centre(x, y))
        page.keyboard.press(key)

    press("d", 0, 0)
    press("s", 4, 0)
    press("a", 3, 0)
    player.expect_state(4, 0, "flag")
    player.expect_state(4, 1, "open")
    page.mouse.move(*player.centre(4, 2))
    for key in ("ArrowRight", "d", "f"):
        page.keyboard.press(key)
    player.expect_state(4, 0, "hidden")
    player.expect_state(4, 2, "hidden")

    player.go("#/settings")
    keys = page.get_by_role("group", name="Keys that act where the mouse points")
    keys.get_by_role("button", name="Dig D").click()
    for taken in "hsfn1.":
        page.keyboard.press(taken)
        expect(keys).to_contain_text(f"{taken.upper()} already does something else")
    page.keyboard.press("Space")
    expect(keys).to_contain_text("Press just one key")
    page.keyboard.press("Escape")
    keys.get_by_role("button", name="Dig D").click()
    russian = {"key": "я", "code": "KeyZ", "bubbles": True, "cancelable": True}
    page.locator(":focus").dispatch_event("keydown", russian)
    expect(keys.get_by_role("button", name="Dig Z")).to_be_visible()
    player.back()
    page.keyboard.press("p")
    press("d", 4, 2)
    page.mouse.move(*player.centre(5, 1))
    page.locator("body").dispatch_event("keydown", russian)
    player.expect_state(5, 1, "open")
    player.expect_status("playing")

    page.keyboard.press("F2")
    player.expect_status("ready")
    expect(page.locator("dialog[open]")).to_have_count(0)
    player.go("#/settings").button("Reset keys").click()
    expect(keys.get_by_role("button", name="Dig D")).to_be_focused()


def test_a_hidden_timer_no_chords_and_automatic_flags(desktop):
    player, page = desktop.open(link(GARDEN)), desktop.page
    player.set(hide_timer=True, chording=False, auto_flag=True).click(0, 0)
    player.expect_state(4, 3, "flag")
    expect(page.locator("#mines-left")).to_have_text("2")
    expect(page.locator("#caption")).to_contain_text("With help")
    expect(page.locator("#timer")).to_be_hidden()
    for move in ((3, 2), (3, 2, "middle"), (6, 3)):
        player.click(*move)
    player.expect_status("lost")
    player.expect_state(4, 1, "hidden")
    expect(page.locator("#timer")).to_be_visible()
