"""The map on the Learn screen, and the goal that leads to it from an ordinary game."""

from playwright.sync_api import expect

from game.features.learn.path.chapters import CHAPTERS
from tests.boards import link
from tests.browser.test_access import _AXE, _WCAG
from tests.browser.test_layout import NARROWEST, faults, resize
from tests.conftest import ROOT
from tests.features.learn.test_coach import WALL
from tests.features.learn.test_path_goal import path_records, stops_before


def test_the_map_shows_where_you_are_and_a_loss_leads_on_from_there(phone):
    page, screen = phone.open("#/learn").page, phone.screen
    main, here = screen.locator(".primary"), screen.locator("[aria-current=step]")
    expect(main).to_have_attribute("href", "#/lesson?id=numbers")
    expect(screen.get_by_role("link", name="Played before?")).to_be_visible()
    expect(screen.get_by_role("button", name="Reset lessons")).to_be_hidden()

    phone.store("learning", path_records(stops_before("one-two-2"), slips=1))
    phone.go(link(WALL)).tap(0, 0)
    phone.tap(1, 2)
    goal = page.locator("#status [data-slot=goal] a")
    expect(goal).to_have_text("Next goal: level 2 of “Ones and twos”")
    expect(goal).to_have_attribute("href", "#/level?id=one-two-2")

    phone.go("#/learn")
    expect(main).to_have_text("Play level 2")
    for part in (main, here, screen.get_by_role("link", name="Practice")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(screen.get_by_role("link", name="Level 1, 2 of 3 stars")).to_be_visible()
    expect(screen.get_by_role("link", name="Played before?")).to_be_hidden()
    expect(screen.locator(".trail li")).to_have_count(len(CHAPTERS["one-two"].stops))
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate(_AXE, _WCAG) == []
    for size in NARROWEST:
        assert faults(resize(phone, *size)) == []

    evil = screen.locator("[data-chapter=evil]")
    evil.get_by_role("button").press("Enter")
    page.keyboard.press("Tab")
    expect(evil.get_by_role("link", name="Lesson: What if?")).to_be_focused()

    screen.get_by_role("button", name="Reset lessons").click()
    expect(main).to_have_text("Play level 2")
    page.locator("#question").get_by_role("button", name="Reset lessons").click()
    expect(main).to_have_attribute("href", "#/lesson?id=numbers")
    expect(here).to_be_in_viewport()
    expect(screen.get_by_role("link", name="Level 1, 2 of 3 stars")).to_be_visible()
