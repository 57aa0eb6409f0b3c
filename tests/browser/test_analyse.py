"""The analysis board: the ways in, editing, the answer and sharing."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.boards import GARDEN, link

ONE_TWO_ONE = "5x3x2\nHHHHH\n11211\n00000\n"
COIN_TOSS = "2x3x1\nHH\n11\n00\n"
CUT = "#/analyse?w=3&h=2&cut=r&cells=D24"
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
_CATCH_SHARES = "() => { navigator.share = async ({ url }) => { window.shared = url } }"


def paste(player, text):
    player.page.evaluate(_PASTE, text)


def expect_answer(player, kind):
    expect(player.page.locator("[data-answer]")).to_have_attribute("data-answer", kind)


def press(player, name):
    player.page.get_by_role("button", name=name).locator("visible=true").first.press("Enter")


def share(player, how):
    press(player, "Share")
    press(player, how)
    player.until("() => !document.querySelector('dialog[open]')")


def is_assisted(player):
    player.wait_until_saved()
    return any(save.get("assisted") for save in player.stored("saves").values())


def test_a_position_is_brought_in_edited_answered_and_shared(desktop):
    desktop.open(link(GARDEN))
    bring_in_the_game(desktop)
    ask_and_edit(desktop)
    share_and_leave(desktop)


def bring_in_the_game(player):
    page = player.page
    player.click(0, 0)
    player.expect_status("playing")
    seen = player.states()

    # Opening the tab costs nothing, and only its own file input is in the page.
    player.go("#/boards").go("#/analyse")
    expect(player.button("Choose a screenshot")).to_be_visible()
    expect(page.locator("input[type=file]")).to_have_count(1)
    expect(page.locator("[data-answer]")).to_have_count(0)
    assert not is_assisted(player)

    # The game comes in as the player sees it, after a question.
    press(player, "My game")
    assert not is_assisted(player)
    press(player, "Use help")
    expect(page.locator("[data-answer]")).to_be_visible()
    assert player.states() == seen
    assert is_assisted(player)


def ask_and_edit(player):
    page = player.page
    file = {"name": "a.mine", "mimeType": "text/plain", "buffer": COIN_TOSS.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect_answer(player, "guess")
    press(player, "Probabilities")
    expect(player.cell(0, 0)).to_have_attribute("data-percent", "50")
    press(player, "Best guess")
    expect(page.locator("[data-hint=guess]")).to_have_count(1)

    # The answer gives no cell away until it is asked to.
    paste(player, ONE_TWO_ONE)
    expect_answer(player, "safe")
    expect(page.locator("[data-hint], [data-probability]")).to_have_count(0)
    press(player, "Hint")
    expect(page.locator("[data-hint=evidence]").first).to_be_visible()
    expect(page.locator("[data-hint=safe]")).to_have_count(0)
    press(player, "Hint")
    safe = page.locator("[data-hint=safe]").first
    assert safe.get_attribute("data-x") in "024"
    press(player, "Show why")
    expect(player.status).to_contain_text("Step 1")

    # In the middle of the proof, a number still goes into the cell that it is about.
    page.locator("#palette [value='8']").press("Enter")
    expect(page.locator("#board [aria-selected=true][data-y='0'] .number")).to_have_text("8")
    page.keyboard.press("Control+z")
    expect_answer(player, "safe")
    page.locator("#board [aria-selected=true]").click()

    # A value that is picked first is a brush. The card says so, and Esc puts it down.
    page.locator("#palette [value='0']").click()
    expect(player.status).to_contain_text("Every cell you tap")
    player.click(4, 0)
    player.expect_state(4, 0, "open")
    page.keyboard.press("Control+z")
    page.keyboard.press("Escape")
    expect(player.status).to_contain_text("Try to find it")
    expect(page.locator("[data-brush]")).to_have_count(0)

    # A number that can't be right is marked, and Undo takes it back.
    player.click(2, 0)
    page.locator("#palette [value='7']").press("Enter")
    expect_answer(player, "impossible")
    expect(player.cell(2, 0)).to_have_attribute("data-clash", "")
    page.keyboard.press("Control+z")
    expect_answer(player, "safe")
    page.keyboard.press("2")
    expect(player.cell(2, 0).locator(".number")).to_have_text("2")
    player.cell(0, 0).press("f")
    expect(player.status).to_contain_text("flag is wrong")
    edited = player.states()
    player.reload()
    expect_answer(player, "safe")
    assert player.states() == edited


def share_and_leave(player):
    page = player.page
    with page.expect_download() as download:
        share(player, "As a picture")
    assert Image.open(BytesIO(download.value.path().read_bytes())).format == "PNG"
    page.evaluate(_CATCH_SHARES)
    share(player, "As a puzzle")
    address = "#" + player.until("() => window.shared").partition("#")[2]
    player.go(address)
    expect(player.status).to_contain_text("Find the safe move")
    player.cell(1, 0).press("Enter")
    expect(player.status).to_contain_text("Not that one")
    player.cell(4, 0).press("Enter")
    expect(player.status).to_contain_text("Right!")

    # This proof needs the cells past the cut edge, so they are drawn until the next tap.
    player.go(CUT)
    expect_answer(player, "safe")
    seen = player.states()
    press(player, "Hint")
    expect(player.status).to_contain_text("past the edge")
    assert len(player.states()) > len(seen)
    player.cell(0, 0).press("Enter")
    assert player.states() == seen

    page.locator("#places [data-action=go-play]").click()
    player.expect_status("paused")
    expect(page.locator("input[type=file], [data-answer], [aria-selected].cell")).to_have_count(0)
