import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from game.schema.results import result_record
from game.solver.dealing.daily import daily_board
from tests.browser.player import DESKTOP, PHONE
from tests.records import result

TODAY = "2026-03-02"


def test_the_daily_board_its_calendar_and_its_result(new_player):
    player = new_player(
        DESKTOP,
        locale="en-GB",
        timezone_id="Pacific/Auckland",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = player.page
    page.clock.set_fixed_time(datetime(2026, 3, 1, 20, tzinfo=UTC))
    player.open()
    yesterday = result(daily="2026-03-01", day="2026-03-01")
    player.store("results", {yesterday.id: result_record(yesterday)})
    player.go("#/daily")
    expect(player.figure("Streak")).to_have_text("1")
    expect(player.screen.locator("th").first).to_have_text("Mon")
    expect(player.screen.locator('[value="2026-03-03"]')).to_be_disabled()

    player.button("Play today’s board").click()
    layout, start = daily_board(TODAY)
    expect(page.locator("#screens")).to_be_hidden()
    player.click(*layout.grid.xy(start))
    player.expect_status("playing")
    assert player.layout() == layout
    player.win(layout)

    player.go("#/daily")
    expect(player.figure("Streak")).to_have_text("2")
    player.screen.get_by_role("button", name="Share", exact=True).click()
    expect(player.status).to_contain_text("Copied")
    heading, outcome, par, clean, streak, week, address = page.evaluate(
        "() => navigator.clipboard.readText()"
    ).splitlines()
    assert heading == "Minesweeper · Daily #61 · 16×16"
    assert outcome.startswith("Won in ")
    assert (streak, address) == ("🔥 Streak: 2", f"{player.url}#/daily")
    assert re.fullmatch(r"Target time: \d+\ss", par)
    assert (clean, week) == ("Clean: first try, no help", "⭐" + "⬜" * 6)
    expect(player.screen.get_by_role("timer")).to_have_text("15:00:00")

    player.screen.locator("td [aria-current=date]").focus()
    page.keyboard.press("ArrowUp")
    expect(player.screen.get_by_role("heading", name="February 2026")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#screens")).to_be_hidden()
    assert player.layout() == daily_board("2026-02-23")[0]


def test_the_tab_leads_through_a_day_and_into_the_next(new_player):
    player = new_player(DESKTOP, timezone_id="Pacific/Auckland")
    page = player.page
    page.clock.install(time=datetime(2026, 3, 1, 20, tzinfo=UTC))
    chip, card = page.locator("#today"), page.locator("#daily-figures")
    streak = chip.locator("[data-slot=streak]")
    player.open()
    expect(chip).to_have_attribute("data-today", "waiting")
    expect(streak).to_be_hidden()

    chip.click()
    player.button("Play today’s board").click()
    player.expect_game_screen()
    layout, start = daily_board(TODAY)
    player.click(*layout.grid.xy(start))
    player.win(layout)
    expect(chip).to_have_accessible_name("Daily Streak 1")
    expect(card.locator("dd")).to_have_text(["Clean", "1", re.compile(r"14:5\d:\d\d")])
    page.clock.fast_forward("01:00:00")
    expect(card.locator("dd").last).to_contain_text("13:5")

    # The loader alone paints the same chip.
    before = page.context.new_page()
    before.route("**/*.wasm", lambda route: route.abort())
    before.goto(player.url)
    expect(before.locator("#today")).to_have_attribute("data-today", "played")
    expect(before.locator("#today")).to_have_accessible_name("Daily Streak 1")
    before.close()

    page.clock.fast_forward("14:00:00")
    expect(chip).to_have_attribute("data-today", "waiting")
    expect(card.locator("dd")).to_have_text(["Clean", "1", "Not played"])
    page.clock.fast_forward("24:00:00")
    expect(streak).to_be_hidden()

    page.clock.set_system_time(datetime(2026, 3, 1, 22, tzinfo=UTC))
    chip.click()
    expect(player.figure("Best streak")).to_have_text("1")
    player.go("#/stats").screen.get_by_role("button", name="Reset").click()
    page.get_by_role("dialog").get_by_role("button", name="Reset").click()
    expect(chip).not_to_have_attribute("data-today", "played")
    expect(streak).to_have_text("0")


def test_a_slip_costs_the_time_but_not_the_streak(new_player):
    player = new_player(
        DESKTOP, timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"]
    )
    page = player.page
    page.clock.set_fixed_time(datetime(2026, 3, 1, 20, tzinfo=UTC))
    chip, card = page.locator("#today"), page.locator("#daily-figures dd")
    player.open()
    yesterday = result(daily="2026-03-01", day="2026-03-01")
    player.store("results", {yesterday.id: result_record(yesterday)})
    page.evaluate("localStorage.clear()")
    player.reload()
    expect(chip.locator("[data-slot=streak]")).to_have_text("1")

    chip.click()
    player.button("Play today’s board").click()
    player.expect_game_screen()
    layout, start = daily_board(TODAY)
    player.click(*layout.grid.xy(start))
    player.click(*layout.grid.xy(layout.mines[0]))
    expect(card).to_have_text(["Not won yet", "1", "128\u00a0s"])
    expect(player.go("#/daily").screen).to_contain_text("You lost after")
    expect(player.button("Play yesterday’s board")).to_be_hidden()
    player.back()
    player.button("Undo").click()
    player.expect_status("playing")
    player.win(layout)
    expect(card).to_have_text(["Streak kept", "2", "15:00:00"])
    expect(chip).to_have_accessible_name("Daily Streak 2")

    player.go("#/daily")
    verdict = player.screen.locator("[data-slot=verdict]")
    expect(verdict).to_have_text("The target time was 128 s. 16×16 · Not clean: won with help")
    player.screen.get_by_role("button", name="Share", exact=True).click()
    expect(player.status).to_contain_text("Copied")
    shared = page.evaluate("() => navigator.clipboard.readText()").splitlines()
    assert shared[3:6] == ["Not clean: won with help", "🔥 Streak: 2", "✅" + "⬜" * 6]


def test_the_largest_board_is_announced_and_has_large_cells_on_a_phone(new_player):
    player = new_player(PHONE, timezone_id="UTC")
    page = player.page
    page.clock.set_fixed_time(datetime(2027, 1, 17, 12, tzinfo=UTC))
    player.open("#/daily")
    expect(player.screen.locator(".daily-offer dd")).to_have_text(["Hard", "10×12", "92\u00a0s"])
    expect(player.figure("Grade")).to_have_text("Hard")
    player.button("Play today’s board").click()
    player.expect_game_screen()
    expect(page.locator("#caption")).to_contain_text("Hard")
    expect(page.locator("#scroller")).not_to_have_attribute("data-scrolls", "")
    assert page.locator("#board [data-x]").first.bounding_box()["width"] >= 36

    layout, start = daily_board("2027-01-17")
    player.click(*layout.grid.xy(start))
    player.win(layout)
    expect(page.locator("#status")).to_contain_text("target time (92\u00a0s)")
    expect(page.locator("#daily-week")).to_be_visible()
    expect(page.locator("#daily-week li")).to_contain_text(["Not won"] * 6 + ["Clean"])

    # On the first of a month, the calendar does not show yesterday.
    layout, start = daily_board("2027-01-31")
    page.clock.set_fixed_time(datetime(2027, 1, 31, 12, tzinfo=UTC))
    player.go("#/daily").button("Play today’s board").click()
    player.expect_game_screen()
    player.click(*layout.grid.xy(start))
    player.click(*layout.grid.xy(layout.mines[0]))
    player.expect_status("lost")
    page.clock.set_fixed_time(datetime(2027, 2, 1, 12, tzinfo=UTC))
    player.go("#/daily").button("Play yesterday’s board").click()
    player.expect_game_screen()
    player.expect_status("ready")
    assert player.layout() == layout
