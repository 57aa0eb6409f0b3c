"""The card that ends a game."""

from playwright.sync_api import expect

from tests.boards import link
from tests.browser.test_game_screen import beginner

WALL = "..... ..... .*.*. ....."


def test_a_loss_leads_through_the_safe_move_and_its_proof_to_a_lesson(phone):
    page = phone.open(link(WALL)).page
    phone.tap(0, 0)
    phone.tap(1, 2)
    actions = page.locator("#sheet > .actions button:visible")
    expect(actions).to_have_text(["What went wrong?", "Undo", "Retry this board"])
    expect(page.locator("#sheet .primary:visible")).to_have_text("What went wrong?")
    expect(page.locator("#review")).to_be_hidden()
    phone.button("What went wrong?").click()
    phone.button("Show the answer").click()
    expect(phone.status).to_contain_text("is safe")
    phone.button("Show why").click()
    read = [phone.status.inner_text()]
    while phone.button("Next step").is_visible():
        phone.button("Next step").click()
        read.append(phone.status.inner_text())
    assert any("Why you hit a mine" in words for words in read)
    expect(page.locator("#lesson-offer")).to_be_visible()
    phone.button("Close").click()
    expect(phone.button("Undo")).to_be_visible()


def test_a_win_has_par_a_goal_and_splits_and_the_first_has_a_sound_switch(desktop):
    page = desktop.open(link(layout := beginner(1))).page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.win(layout)
    expect(desktop.status).to_contain_text("Next goal: find where to start in Learn")
    expect(page.locator("#sheet .primary:visible")).to_have_text("Play again")
    expect(page.locator("#status [data-slot=par]")).not_to_be_empty()
    desktop.button("Sound").click()
    expect(desktop.button("Sound")).to_have_attribute("aria-pressed", "true")

    desktop.go(link(layout := beginner(2))).win(layout)
    desktop.button("Splits").click()
    expect(page.locator("#splits [data-slot=gap]:not(:empty)")).to_have_count(4)
    time = page.locator("#status [data-slot=stress]").inner_text()
    expect(page.locator("#splits [data-slot=time]").last).to_have_text(time)
    expect(desktop.button("Sound")).to_be_hidden()

    desktop.button("Share").click()
    expect(desktop.toast).to_contain_text("Copied")
    desktop.button("Export").click()
    page.locator("#export").get_by_role("button", name="Close").click()
    desktop.button("Play again").click()
    desktop.expect_status("ready")

    desktop.go(link(WALL)).click(0, 0)
    desktop.button("Share").click()
    expect(desktop.button("Export")).to_be_visible()
    desktop.click(2, 2)
    assert not desktop.button("Export").is_visible()
