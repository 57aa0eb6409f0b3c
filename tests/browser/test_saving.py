import time
from contextlib import suppress

from playwright.sync_api import Error, expect

from game.schema.results import result_record
from tests.boards import GARDEN, link
from tests.records import result


def test_the_switch_shows_the_mode_that_taps_have_after_a_reload(phone):
    phone.open().toggle_flag_mode()
    phone.reload().go(link(GARDEN)).tap(0, 0)  # The first tap opens in either mode.
    expect(phone.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    phone.tap(4, 0)
    phone.expect_state(4, 0, "flag")


def test_a_page_killed_after_five_moves_reopens_on_the_same_board(phone, new_player):
    phone.open(link(GARDEN))
    for x, y, button in [
        (0, 0, "left"),
        (4, 0, "right"),
        (3, 0, "left"),
        (6, 4, "left"),
        (6, 3, "right"),
    ]:
        phone.click(x, y, button)
    before = phone.states()
    phone.wait_until_saved()
    with phone.page.expect_event("crash"), suppress(Error):
        phone.page.goto("chrome://crash")

    again = new_player(beside=phone).open()
    again.resume()
    again.expect_status("playing")
    assert again.states() == before


def test_a_link_leaves_the_game_in_progress_stored_and_a_reload_resumes_the_new_one(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.go(link("..* *.."))
    desktop.reload().click(2, 0)
    desktop.expect_state(2, 0, "exploded")
    desktop.wait_until_saved()
    assert [save["board"] for save in desktop.stored("saves").values() if "board" in save] == [
        [7, 5, 5]
    ]


def test_one_damaged_record_hides_no_other(desktop):
    good = {each.id: result_record(each) for each in (result() for _ in range(3))}
    desktop.open().store("results", good | {"0": "junk", "z": {"version": 1}})
    desktop.store("settings", {"cell_size": [], "theme": {"version": 1, "value": "dark"}})
    desktop.reload().go("#/stats")
    expect(desktop.figure("Played")).to_have_text("3")
    expect(desktop.page.locator("html")).to_have_attribute("data-theme", "dark")
    desktop.wait_until_saved()
    assert len(desktop.stored("damaged")) == 3


def test_the_clock_ignores_time_spent_hidden_and_the_system_clock(phone):
    phone.page.clock.install()
    phone.open(link(GARDEN))
    phone.page.clock.pause_at(time.time() + 60)
    phone.click(0, 0)
    phone.page.clock.run_for(3100)
    phone.hide()
    phone.expect_status("paused")
    expect(phone.cell(0, 0)).to_be_hidden()
    phone.page.clock.run_for(60_000)
    phone.hide(False)
    phone.resume()
    phone.page.clock.set_system_time(time.time() + 86_400)
    phone.page.clock.run_for(1000)
    expect(phone.timer).to_have_text("4")
    phone.pause()
    phone.page.clock.run_for(5000)
    expect(phone.timer).to_have_text("4")
