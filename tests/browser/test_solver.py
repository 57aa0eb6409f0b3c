"""No-guess boards, hints, the overlay and verdicts, in the page."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from game.rules import EXPERT
from game.schema.results import result_record
from game.solver import deal
from tests.boards import GARDEN, link
from tests.records import result

FIFTY_FIFTY = "...* ...."


def ask_for_hint(player):
    player.press_hint()
    player.agree_to_help()
    player.press_hint()
    cell = player.page.locator("[data-hint=safe], [data-hint=guess]").first
    kind, x, y = cell.evaluate("({ dataset }) => [dataset.hint, dataset.x, dataset.y]")
    return kind, int(x), int(y)


@pytest.mark.parametrize("board", ["w=9&h=9&mines=10", "w=7&h=7&mines=20"])
def test_following_hints_alone_wins_a_new_players_board(phone, board):
    phone.open(f"#/play?{board}&seed=5").tap(0, 0)
    phone.expect_state(0, 0, "open")
    while phone.page.locator("#board").get_attribute("data-status") == "playing":
        kind, x, y = ask_for_hint(phone)
        assert kind == "safe"
        phone.click(x, y)
    phone.expect_status("won")
    expect(phone.status).to_contain_text("A game with help can’t set a best time")


def test_the_page_deals_what_a_script_deals(desktop):
    desktop.open("#/play?w=30&h=16&mines=99&noguess=1&seed=7").click(3, 3)
    desktop.expect_status("playing")
    assert desktop.layout() == deal(EXPERT, 3 * 30 + 3, Random(7))


def test_a_hint_lights_its_clues_first_and_points_out_a_wrong_flag(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.click(4, 1, "right")
    desktop.press_hint()
    desktop.agree_to_help()
    expect(desktop.page.locator("[data-hint=evidence]").first).to_be_visible()
    expect(desktop.page.locator("[data-hint=safe]")).to_have_count(0)
    desktop.press_hint()
    expect(desktop.cell(4, 1)).to_have_attribute("data-hint", "safe")
    expect(desktop.status).to_contain_text("This flag (row 2, column 5) is on a safe cell")


def test_a_hint_far_away_is_brought_into_view(phone):
    phone.open("#/play?w=100&h=100&mines=4000&seed=1").tap(50, 50)
    phone.expect_status("playing")
    phone.page.evaluate("scroller.scrollTo(0, 0)")
    expect(phone.cell(0, 0)).to_be_in_viewport()
    _kind, x, y = ask_for_hint(phone)
    expect(phone.cell(x, y)).to_be_in_viewport(ratio=1)


def test_with_nothing_provable_the_hint_and_the_verdict_give_the_odds(desktop):
    desktop.open(link(FIFTY_FIFTY)).click(0, 0)
    assert ask_for_hint(desktop)[0] == "guess"
    expect(desktop.status).to_contain_text("50%")
    desktop.click(3, 0)
    expect(desktop.status).to_contain_text(re.compile("You lost.*50%"))


def test_a_sure_fifty_fifty_is_forced_on_the_card_and_in_the_review_despite_safe_cells(desktop):
    page = desktop.open(link(".. .. *. .. .. ..")).page
    desktop.click(0, 0)
    desktop.expect_state(0, 5, "hidden")
    desktop.click(0, 2)
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "forced")
    expect(desktop.status).to_contain_text("a true 50/50")
    expect(desktop.cell(1, 2)).to_have_attribute("data-hint", "evidence")
    desktop.button("Details").click()
    page.get_by_role("link", name="Watch the replay").click()
    desktop.button("Next guess").click()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "forced")


def test_the_overlay_follows_the_game_and_marks_it_assisted_for_good(desktop):
    desktop.open(link(FIFTY_FIFTY)).toggle_odds()
    desktop.agree_to_help()
    expect(desktop.cell(3, 0)).to_have_attribute("data-probability", "0.125")
    desktop.click(0, 0)
    expect(desktop.cell(3, 0)).to_have_attribute("data-probability", "0.5")
    expect(desktop.page.locator("[data-probability]")).to_have_count(2)
    desktop.reload().resume()
    desktop.click(3, 1)
    expect(desktop.status).to_contain_text("A game with help can’t set a best time")


def test_a_loss_names_its_cause_and_the_board_can_be_retried(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.click(4, 3)
    expect(desktop.page.locator("[data-hint=evidence]").first).to_be_visible()
    desktop.button("Retry this board").click()
    desktop.expect_status("ready")
    desktop.click(0, 0)
    desktop.click(6, 3)
    expect(desktop.cell(4, 1)).to_have_attribute("data-hint", "safe")
    expect(desktop.status).to_contain_text("Your risk was 10%, but the marked cell was sure")


def test_undo_keeps_the_loss_and_the_game_survives_a_reload(desktop):
    desktop.open().store(
        "results", {each.id: result_record(each) for each in (result() for _ in range(20))}
    )
    desktop.go(link(GARDEN)).click(0, 0)
    for _ in range(2):
        desktop.click(4, 0)
        desktop.button("Undo").click()
        desktop.expect_state(4, 0, "hidden")
        desktop.go("#/help").reload().back()
        desktop.resume()
    timer = desktop.timer
    expect(timer).not_to_have_text(timer.inner_text())
    unassisted = [each for each in desktop.stored("results").values() if not each["assisted"]]
    assert sorted(each["outcome"] for each in unassisted) == ["lost", *["won"] * 20]


def test_a_long_deal_shows_progress_and_can_be_cancelled(phone):
    phone.open("#/play?w=255&h=255&mines=39000&seed=1")
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    phone.tap(127, 127)
    phone.expect_status("dealing")
    expect(phone.page.get_by_role("progressbar")).to_be_visible()
    phone.button("Cancel").click()
    phone.expect_status("ready")
    assert not phone.having("open")


def test_a_board_that_always_needs_a_guess_says_so_and_offers_a_classic_one(desktop):
    desktop.open("#/play?w=2&h=2&mines=2&noguess=1").click(0, 0)
    expect(desktop.status).to_contain_text("No board found")
    desktop.expect_status("ready")
    desktop.button("Play a classic board").click()
    desktop.expect_state(0, 0, "open")
    desktop.wait_until_saved()
    assert [save["mode"] for save in desktop.stored("saves").values() if "mode" in save] == [
        "classic"
    ]
