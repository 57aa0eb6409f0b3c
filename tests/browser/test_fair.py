from playwright.sync_api import expect

from game.formats.pasted import find_board
from tests.boards import drawn, link
from tests.browser.player import DESKTOP

_GEOMETRY = "() => JSON.stringify(document.getElementById('board').getBoundingClientRect())"


def test_a_forgiven_guess_is_told_counted_and_raced_against(new_player, desktop):
    layout = drawn("*. .. .. .. ** .. ..")
    page = desktop.open(link(layout, "&mode=fair")).page
    still = page.evaluate(_GEOMETRY)
    desktop.click(0, 2)
    desktop.click(0, 0)
    desktop.expect_state(0, 0, "open")
    expect(page.locator("#forgiven")).to_be_visible()
    expect(desktop.status).to_have_text("1 forced guess forgiven")
    assert page.evaluate(_GEOMETRY) == still

    desktop.win(relaid := drawn(".* .. .. .. ** .. .."))
    expect(desktop.status).to_contain_text("1 forced guess forgiven")
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data } }")
    desktop.button("Share").click()
    address = desktop.until("() => window.shared")["url"]
    sent = find_board(address)
    assert (sent.layout, sent.mode.id, len(sent.pace)) == (relaid, "fair", 26)
    desktop.button("Details").click()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator("#replay")).to_contain_text("1 forced guess forgiven")

    friend = new_player(DESKTOP).open(address[address.index("#") :])
    race = friend.page.get_by_role("img", name="Race:")
    expect(race).to_have_accessible_name("Race: you’ve cleared 0%, and your friend has cleared 0%.")
    assert friend.page.evaluate(_GEOMETRY) == still
    friend.click(0, 2)
    expect(race).to_have_accessible_name(
        "Race: you’ve cleared 55%, and your friend has cleared 100%.", timeout=30_000
    )
    friend.win(relaid)
    expect(friend.status).to_contain_text("Your friend won the race by")
    friend.new_game()
    expect(race).to_be_hidden()
    expect(friend.status).to_have_text("")


def test_a_chord_that_loses_in_every_layout_is_provable_on_the_card_and_in_the_replay(desktop):
    page = desktop.open("#/play?w=5&h=3&layout=eAA&mode=fair").page
    desktop.click(0, 0)
    desktop.click(1, 1)
    desktop.click(1, 0, button="right")
    desktop.click(0, 1, button="right")
    desktop.click(1, 1)
    expect(page.locator("[data-verdict=provable]")).to_be_visible()
    desktop.button("Details").click()
    page.get_by_role("link", name="Watch the replay").click()
    desktop.button("Next guess").click()
    expect(desktop.status).to_contain_text("Forced guess")
    desktop.button("Next guess").click()
    expect(desktop.status).to_contain_text("Sure to hit a mine")
