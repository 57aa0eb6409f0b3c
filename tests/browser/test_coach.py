"""A loss comes back as a drill, and shows in the coach's figures."""

from playwright.sync_api import expect

from tests.boards import link
from tests.browser.test_access import _AXE, _WCAG
from tests.conftest import ROOT
from tests.features.learn.test_coach import WALL


def test_a_loss_comes_back_as_a_drill_and_names_the_weakest_pattern(phone):
    page = phone.open("#/drill").page
    expect(phone.screen).to_contain_text("Play a few games first")
    phone.go(link(WALL)).tap(0, 0)
    phone.tap(1, 2)
    phone.expect_status("lost")
    expect(phone.go("#/coach").screen.locator("h2").first).to_have_text("1 drill is ready")
    expect(phone.screen).to_contain_text("Based on 1 game played without help. That’s too few")
    expect(phone.screen.locator("dd")).to_have_text(["1", "1", "–"])
    practise = phone.screen.get_by_role("link", name="Your weakest pattern")
    expect(practise).to_have_attribute("href", "#/puzzle?family=rows")
    expect(phone.screen).to_contain_text("Your patterns, weakest first")
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate(_AXE, _WCAG) == []

    page.get_by_role("link", name="Start the drills").click()
    expect(phone.status).to_contain_text("on move 2, by opening the highlighted cell")
    expect(phone.cell(1, 2)).to_have_attribute("data-hint", "evidence")
    phone.cell(2, 2).click()
    expect(page.locator("#class-head")).to_contain_text("This drill comes back in 1 day")
    expect(phone.cell(2, 2)).to_have_attribute("data-hint", "safe")
    phone.button("Show why").click()
    expect(phone.status).to_contain_text("Step 1")
    phone.button("Done").click()
    expect(phone.screen).to_contain_text("No drills for now")
    expect(phone.reload().screen).to_contain_text("Next drill:")
    expect(phone.screen.locator(".primary")).to_have_attribute("href", "#/puzzle?family=rows")
    assert len(phone.stored("results")) == 1

    phone.go("#/stats").unfold().button("Reset statistics").click()
    phone.button("Reset").click()
    expect(phone.status).to_contain_text("Your statistics were reset.")
    phone.wait_until_saved()
    assert {key.partition("/")[0] for key in phone.stored("learning")} == {"drill", "attempt"}


def test_a_flawless_game_names_no_weakest_pattern(phone):
    phone.open(link(WALL)).tap(0, 0)
    for x, y in ((2, 2), (0, 2), (4, 2), (0, 3), (1, 3), (4, 3), (3, 3), (2, 3)):
        phone.tap(x, y)
    phone.expect_status("won")
    expect(phone.go("#/coach").screen).to_contain_text("Based on 1 game played without help.")
    expect(phone.screen.locator("#coach-patterns")).to_have_text("Your patterns")
    expect(phone.screen.get_by_role("link", name="Your weakest pattern")).to_be_hidden()
    expect(phone.screen.locator(".primary")).to_have_text("Solve puzzles")
