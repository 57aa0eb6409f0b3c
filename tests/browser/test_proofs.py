"""Hints that teach, and a loss that can be studied."""

import re

from playwright.sync_api import expect

from tests.boards import link

WALL = "..... ..... .*.*. ....."
"""Opened at the top left, it leaves a 1-1-2-1-1 along a wall."""


def test_a_hint_shows_where_then_what_then_why(phone):
    page = phone.open(link(WALL)).page
    phone.tap(0, 0)
    phone.button("Hint").tap()
    phone.agree_to_help()
    expect(page.locator("[data-hint=evidence]").first).to_be_visible()
    expect(page.locator("[data-hint=safe]")).to_have_count(0)
    phone.button("Hint").tap()
    expect(phone.status).to_contain_text("Tap it to open it.")
    expect(
        phone.cell(0, 2).or_(phone.cell(2, 2)).and_(page.locator("[data-hint=safe]")).first
    ).to_be_visible()

    assert (
        phone.button("Probabilities").bounding_box()["y"]
        < page.locator("#offers").bounding_box()["y"]
    )
    phone.button("Show why").focus()
    expect(phone.button("Show why")).to_have_css("outline-style", "none")

    page.keyboard.press(".")
    expect(phone.status).to_contain_text("Step 1 of")
    expect(page.locator("[data-note=group-0]").first).to_have_accessible_name(
        re.compile("in the yellow group, which holds")
    )
    expect(page.locator("#status [data-chip=group-0]").first).to_have_text("yellow group")
    expect(page.locator(".regions span")).to_have_count(1)
    expect(page.locator("#sheet .primary:visible")).to_have_text("Next step")
    phone.button("Previous step").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".regions, [data-note=group-0]")).to_have_count(0)
    expect(phone.button("Show why")).to_be_focused()
    expect(phone.button("Show why")).to_have_css("outline-style", "solid")
    page.keyboard.press("Escape")
    expect(page.locator("[data-hint], [data-note]")).to_have_count(0)


def test_a_hint_leads_past_the_obvious_mines_and_offers_to_flag_them(desktop):
    page = desktop.open("#/play?w=16&h=16&mines=40&noguess=1&seed=5").page
    desktop.click(8, 8)
    desktop.expect_status("playing")
    layout = desktop.layout()
    desktop.press_hint()
    desktop.agree_to_help()
    desktop.press_hint()
    expect(desktop.status).to_contain_text("Click it to open it.")
    ghosts = page.locator("[data-note=obvious]").count()
    desktop.button("Flag these").click()
    expect(page.locator("[data-state=flag]")).to_have_count(ghosts)
    assert ghosts
    assert all(layout.mined[layout.grid.cell(*at)] for at in desktop.having("flag"))
    expect(page.locator("[data-hint=safe]").first).to_be_visible()


def test_a_proof_zooms_in_on_small_cells_and_goes_back_afterwards(phone):
    page = phone.open("#/play?w=30&h=16&mines=99&noguess=1&seed=5").page
    phone.tap(15, 8)
    phone.expect_status("playing")
    before = phone.cell(15, 8).bounding_box()
    phone.button("Hint").tap()
    phone.agree_to_help()
    phone.button("Hint").tap()
    phone.button("Show why").tap()
    expect(phone.status).to_contain_text("Step 1 of")
    assert page.locator("[data-hint=evidence]").first.bounding_box()["width"] > before["width"]
    page.keyboard.press("Escape")
    expect(page.locator("[data-hint]")).to_have_count(0)
    assert phone.cell(15, 8).bounding_box() == before


def test_a_loss_can_be_studied_and_the_review_agrees_with_its_card(desktop):
    page = desktop.open(link(WALL)).page
    desktop.click(0, 0)
    desktop.click(1, 2)
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "provable")
    desktop.button("What went wrong?").click()
    assert not desktop.having("mine") | desktop.having("exploded")
    desktop.click(3, 2)
    expect(desktop.status).to_contain_text("has to be a mine")
    desktop.click(2, 2)
    expect(desktop.status).to_contain_text("Right!")
    desktop.button("Close").click()
    desktop.expect_state(1, 2, "exploded")
    desktop.button("Details").click()
    page.get_by_role("link", name="Watch the replay").click()
    desktop.button("Next guess").click()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "provable")


def test_the_mines_can_stay_covered_until_asked_for(desktop):
    desktop.open(link(WALL)).set(cover_mines=True).click(0, 0)
    desktop.click(1, 2)
    expect(desktop.button("Show the mines")).to_be_visible()
    assert (desktop.having("exploded"), desktop.having("mine")) == ({(1, 2)}, set())
    expect(desktop.page.locator("[data-hint]")).to_have_count(0)
    desktop.button("Show the mines").click()
    desktop.expect_state(3, 2, "mine")
