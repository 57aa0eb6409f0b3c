"""The card's figures and records, the live ones, and the clock under a page that is busy."""

import time

from playwright.sync_api import expect

from game.rules import INTERMEDIATE, Layout
from tests.boards import GARDEN, drawn, link, safe_cells


def expect_figures(player, within, figures):
    for name, value in figures.items():
        expect(player.figure(name, player.page.locator(within))).to_have_text(value)


def test_figures_run_live_then_fill_the_card_and_the_records(desktop):
    page, layout = desktop.open(link(GARDEN)).page, drawn(GARDEN)
    game, sitting = "#live-figures dl:first-of-type", "#live-figures dl:last-of-type"
    expect(page.locator("#live-figures")).to_be_hidden()
    desktop.button("Live statistics").press("Enter")
    desktop.click(0, 0)
    desktop.click(3, 0)
    expect(desktop.figure("Chords", page.locator("#live-figures"))).to_have_text("1")
    expect(desktop.figure("3BV done", page.locator("#live-figures"))).to_have_text("1")
    expect(page.locator(game).locator("dt")).to_have_count(6)
    expect(page.locator("#live-figures")).not_to_contain_text("ZiNi")

    desktop.win(layout)
    records = desktop.status.get_by_text("Record without flags: Time · 3BV/s · Efficiency")
    expect(records).to_be_hidden()  # From a newcomer.
    desktop.button("Details").click()
    expect(records).to_be_visible()
    shown = {"Right clicks": "0", "Chords": "1", "Openings": "2", "Rank": "1/1"}
    expect_figures(desktop, "#figures", shown)
    expect(page.locator(sitting).locator("dd").first).to_have_text("1")
    meaning = page.locator("#figures").get_by_text("clear this board without flags.")
    expect(meaning).to_be_hidden()
    page.locator("#figures").get_by_role("button", name="Explain these").press("Enter")
    expect(meaning).to_be_visible()

    easy = Layout.from_mines(INTERMEDIATE.grid(), [*range(16), *range(32, 56)])
    desktop.go(link(easy)).win(easy)
    expect(desktop.status).to_contain_text("a record needs 30")
    expect_figures(desktop, "#figures", {"Rank": "–"})

    desktop.go(link("..*.. ..*.. ..*..")).click(0, 0)
    desktop.press_hint()
    desktop.agree_to_help()
    desktop.press_hint()
    desktop.click(2, 0)
    expect(desktop.status).to_contain_text("1 hint used")
    expect(desktop.figure("Est. time", page.locator("#figures"))).to_contain_text(" s")

    table = desktop.go("#/stats").screen.get_by_role("table", name="Records")
    desktop.screen.get_by_role("radio", name="Efficiency").check()
    desktop.screen.get_by_role("switch", name="Without flags").check()
    expect(table.get_by_role("link")).to_contain_text(["%"])
    desktop.go("#/boards").unfold().screen.get_by_role("button", name="Original 8×8").click()
    expect(page.get_by_role("gridcell")).to_have_count(64)


def test_the_time_is_that_between_the_first_and_last_taps_own_stamps(phone):
    layout = drawn(".*. .*.")
    phone.open(link(layout))
    places = [phone.centre(*at) for at in safe_cells(layout)]
    phone.until("() => performance.now() > 1500")  # No event is stamped before its page began.
    began = time.time() - 1.3  # As if the page had been busy ever since.
    for place, after in zip(places, (0, 0.4, 0.8, 1.215), strict=True):
        phone.touch("touchStart", place, at=began + after)
        phone.touch("touchEnd", at=began + after + 0.04)
    expect(phone.status).to_contain_text("You won in 1.21 s")
