"""Every screen gives the same answer about what a game counts for."""

from playwright.sync_api import expect

from tests.boards import GARDEN, drawn, link


def test_a_marked_start_a_challenge_and_practice(desktop):
    page = desktop.open(link(GARDEN) + "&start=0,0&time=600000").page
    desktop.click(4, 0)
    expect(desktop.status).to_contain_text("Start at the marked cell")
    expect(desktop.cell(0, 0)).to_have_attribute("data-hint", "safe")
    desktop.expect_status("ready")
    desktop.click(0, 0)
    desktop.click(4, 0)
    expect(page.locator("#target")).to_have_text("To beat: 600.00 s")
    desktop.button("Retry this board").click()
    expect(page.locator("#caption")).to_contain_text("Practice")
    desktop.win(drawn(GARDEN))
    expect(desktop.status).to_contain_text("seen this board before")
    expect(desktop.status).not_to_contain_text("You beat")
    expect(desktop.go("#/history").screen.get_by_role("link").first).to_contain_text("Practice")
    expect(desktop.go("#/stats").figure("Played")).to_have_text("1")
    desktop.button("Reset statistics").click()
    desktop.button("Reset").click()
    expect(desktop.status).to_contain_text("were reset")
    desktop.back()
    expect(page.locator("#review")).to_have_attribute("hidden", "")


def test_the_menu_help_and_new_game_can_each_be_taken_back(desktop):
    page = desktop.open(link(GARDEN)).page
    desktop.click(0, 0)
    desktop.open_menu()
    desktop.expect_status("paused")
    page.keyboard.press("Escape")
    desktop.expect_status("playing")

    desktop.toggle_odds()
    expect(desktop.button("Use help")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#caption")).not_to_contain_text("With help")
    expect(page.locator("[data-probability]")).to_have_count(0)

    opened = desktop.having("open")
    desktop.new_game()
    desktop.button("Undo").click()
    desktop.expect_status("playing")
    assert desktop.having("open") == opened
    desktop.new_game()
    desktop.go("#/history").screen.get_by_role("button", name="Continue").click()
    desktop.expect_status("playing")
    assert desktop.having("open") == opened


def test_seeing_the_odds_or_the_mines_makes_a_game_assisted(desktop):
    page, caption = desktop.open(link(GARDEN)).page, desktop.caption
    desktop.click(0, 0)
    desktop.press_hint()
    expect(page.locator("[data-hint]")).to_have_count(0)
    desktop.button("Use help").click()
    expect(page.locator("[data-hint]").first).to_be_visible()
    expect(caption).to_contain_text("With help")

    for seed, (choice, assisted) in enumerate([("Position", False), ("Board", True)]):
        desktop.go(f"#/play?w=16&h=16&mines=40&seed={seed}").click(8, 8)
        desktop.expect_status("playing")
        desktop.new_game()
        desktop.go("#/history").screen.locator('a[href^="#/replay"]').first.click()
        desktop.button("Export").click()
        with page.expect_download() as download:
            page.locator("#export").get_by_role("button", name=choice).click()
        assert assisted or not set(download.value.path().read_text()) & set("*M")
        expect(page.locator("#export")).to_be_hidden()
        desktop.go("#/history").screen.get_by_role("button", name="Continue").first.click()
        desktop.expect_status("playing")
        assert ("With help" in caption.inner_text()) is assisted


def test_a_reload_brings_a_loss_back_and_counts_it_once(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.click(4, 0)
    desktop.button("Details").click()
    expect(desktop.page.get_by_role("link", name="Watch the replay")).to_be_visible()
    desktop.wait_until_saved()
    results = desktop.stored("results")
    desktop.reload().expect_status("lost")
    expect(desktop.button("Retry this board")).to_be_visible()
    desktop.button("Undo").click()
    desktop.expect_status("playing")
    assert desktop.stored("results") == results


def test_a_chord_on_a_wrong_flag_names_it(desktop):
    desktop.open(link("*.. ... ..*")).click(1, 0)
    desktop.click(2, 0, "right")
    desktop.click(1, 0)
    expect(desktop.status).to_contain_text("This flag (row 1, column 3) was wrong.")
