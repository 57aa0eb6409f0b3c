"""Where one feature meets another."""

from playwright.sync_api import expect

from tests.boards import link
from tests.browser.test_proofs import WALL


def test_a_game_waits_behind_a_lesson_and_its_keys_work_in_a_study(desktop):
    page = desktop.open(link(WALL)).page
    desktop.click(0, 0)
    desktop.open_menu()
    desktop.go("#/lesson?id=1-1")
    desktop.button("Back").click()
    desktop.expect_status("paused")

    page.keyboard.press("p")
    desktop.click(1, 2)
    desktop.button("What went wrong?").click()
    page.keyboard.press("u")
    desktop.expect_status("playing")
    desktop.click(1, 2)
    desktop.button("What went wrong?").click()
    desktop.set(language="de")
    expect(desktop.status).not_to_contain_text("Find the safe move")
    desktop.expect_state(1, 2, "exploded")
    page.locator("[data-action=what-went-wrong]").click()
    page.keyboard.press("n")
    desktop.expect_status("ready")


def test_a_guess_under_a_flag_says_to_take_the_flag_off(desktop):
    desktop.open(link("*. .. .. .."))
    desktop.click(0, 3)
    for x in (0, 1):
        desktop.click(x, 0, button="right")
    desktop.press_hint()
    desktop.agree_to_help()
    desktop.press_hint()
    expect(desktop.status).to_contain_text("Right-click it to take the flag off.")


def test_a_newcomer_is_told_once_where_the_daily_board_starts(phone):
    page = phone.open().page
    expect(page.locator("#tips")).to_contain_text("Start anywhere")
    page.locator("#today").tap()
    phone.button("Play today’s board").tap()
    expect(phone.toast).to_contain_text("Start at the marked cell")
    expect(page.locator("#tips")).to_contain_text("Open every cell")
    expect(page.locator("#tips")).not_to_contain_text("Start a")
