from playwright.sync_api import expect

from tests.boards import GARDEN, link


def test_a_custom_board_is_valid_or_gets_the_limits(phone):
    def ask(*values):
        if not phone.screen.count():
            phone.go("#/boards")
        for label, value in zip(("Width", "Height", "Mines"), values, strict=True):
            phone.screen.get_by_label(label, exact=True).fill(value)
        phone.button("Play").click()

    phone.open("#/boards").unfold().screen.get_by_role("radio", name="Classic").check()
    for mines in ("100", "0", "-1", "", "1e9"):
        ask("10", "10", mines)
        expect(phone.alert).to_contain_text("1 to 99")
    ask("10000", "10000", "10")
    expect(phone.alert).to_contain_text("2 to 255")
    for mines, count in (("99", "99"), ("92", "92"), ("91", "91"), ("15%", "15")):
        ask("10", "10", mines)
        phone.expect_game_screen()
        expect(phone.mines_left).to_have_text(count)
        phone.tap(5, 5)
        phone.expect_state(5, 5, "open")


def test_a_bad_link_gets_the_limits_and_leaves_the_game_alone(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    before = desktop.states()
    desktop.wait_until_saved()
    desktop.page.goto("about:blank")
    desktop.open("#/play?w=10000&h=10000&mines=5")
    expect(desktop.alert).to_contain_text("2 to 255")
    assert desktop.states() == before


def test_back_leaves_every_screen_by_button_key_or_browser(phone):
    phone.open()
    ways = [phone.back, phone.page.go_back, lambda: phone.page.keyboard.press("Escape"), phone.back]
    for name, leave in zip(("New game", "Records", "Settings", "Help"), ways, strict=True):
        if name == "New game":
            phone.caption.click()
        else:
            phone.open_menu()
            phone.page.get_by_role("link", name=name).click()
        expect(phone.page.get_by_role("heading", name=name, level=1)).to_be_focused()
        leave()
        expect(phone.page.locator("#board")).to_be_visible()
        expect(phone.page).to_have_url(phone.url)


def test_back_works_on_a_screen_that_was_opened_directly(phone):
    phone.open("#/help").back()
    expect(phone.page.locator("#board")).to_be_visible()
