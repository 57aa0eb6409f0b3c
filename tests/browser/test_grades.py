from playwright.sync_api import expect

from game.formats.link import write_query
from game.modes import MODES
from tests.solver.dealing.grader import Grader


def radio(player, name):
    return player.screen.get_by_role("radio", name=name, exact=True)


def stored_mode(player):
    player.wait_until_saved()
    return player.stored("saves")[player.stored("settings")["current"]["value"]]["mode"]


def test_a_grade_is_chosen_dealt_and_checked_in_a_link(desktop):
    radio(desktop.open("#/boards").unfold(), "Classic").check()
    expect(radio(desktop, "Hard")).to_be_hidden()
    radio(desktop, "No-guess").check()
    radio(desktop, "Medium").check()
    desktop.page.keyboard.press("ArrowDown")
    expect(radio(desktop, "Hard")).to_be_focused()
    expect(radio(desktop, "Hard")).to_have_accessible_description(MODES["hard"].meaning)
    desktop.screen.get_by_role("button", name="Beginner").click()
    desktop.expect_status("ready")
    desktop.cell(4, 4).click()
    desktop.expect_status("playing")
    layout = desktop.layout()
    assert Grader(9, 9, layout.mines, 40).grade() == stored_mode(desktop) == "hard"

    desktop.go("#/play?" + write_query(layout, 40, mode=MODES["evil"]))
    expect(desktop.alert).to_contain_text("may not be the grade")


def test_a_graded_deal_can_be_cancelled_and_one_that_fails_offers_any_grade(desktop):
    desktop.open("#/play?w=32&h=16&mines=205&grade=evil&seed=1")
    desktop.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    desktop.click(0, 0)
    desktop.expect_status("dealing")
    desktop.button("Cancel").click()
    desktop.expect_status("ready")
    assert not desktop.having("open")
    desktop.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    desktop.go("#/play?w=2&h=12&mines=4&grade=hard&seed=1").click(0, 5)
    expect(desktop.status).to_contain_text("couldn’t make a 2×12 board of this grade")
    desktop.button("Play a board of any grade").click()
    desktop.expect_state(0, 5, "open")
    assert desktop.stored("settings")["mode"]["value"] == "hard"
