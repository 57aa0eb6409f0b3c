"""The view keeps the player's place."""

import pytest
from playwright.sync_api import expect

from tests.boards import GARDEN, link
from tests.browser.gestures import EXPERT, LARGE, borrowed, box, scroll
from tests.browser.player import PHONE
from tests.browser.test_first_second import before_python
from tests.formats import makers

_VIEW = """() => {
  const { x, y, width } = board.getBoundingClientRect(), stage = scroller.getBoundingClientRect();
  const size = width / board.ariaColCount;
  return [size, (stage.x + stage.width / 2 - x) / size, (stage.y + stage.height / 2 - y) / size];
}"""


@pytest.fixture
def player(lasting):
    with borrowed(lasting):
        yield lasting
    lasting.page.set_viewport_size(PHONE["viewport"])


def view(player):
    """The size of a cell, and the column and row at the middle of the stage."""
    player.frames()
    return player.page.evaluate(_VIEW)


def ask_for_a_hint(player):
    player.page.keyboard.press("h")
    player.agree_to_help()
    expect(player.page.locator("[data-hint]").first).to_be_visible()


def test_zoom_and_place_outlast_a_pause_a_rotation_a_replay_a_language_and_a_relaunch(player):
    page = player.go(LARGE).page
    player.cell(50, 50).press("Enter")
    player.expect_status("playing")
    page.keyboard.press("+")
    page.evaluate("scroller.scrollTo(700, 3100)")
    place = pytest.approx(view(player), abs=0.03)

    def resume():
        player.page.locator("#resume").press("Enter")
        player.expect_status("playing")
        return view(player)

    page.keyboard.press("p")
    assert resume() == place
    for size in ({"width": 844, "height": 390}, PHONE["viewport"]):
        page.set_viewport_size(size)
        assert view(player) == place
    player.drop("game.rawvf", makers.rawvf().encode())
    expect(page.locator("#replay")).to_be_visible()
    page.go_back()
    assert resume() == place
    player.set(language="de").set(language="")
    assert resume() == place
    player.reload()
    assert resume() == place


def test_an_overview_is_fitted_again_after_a_rotation_and_a_hint_closes_in(player):
    player.go(LARGE).cell(50, 50).press("Enter")
    player.expect_status("playing")
    player.page.keyboard.press("0")
    player.page.set_viewport_size({"width": 844, "height": 340})
    player.frames()
    expect(player.page.locator("#overview")).to_be_in_viewport(ratio=1)
    ask_for_a_hint(player)
    expect(player.page.locator("#overview")).to_be_hidden()
    expect(player.page.locator("[data-hint]").last).to_be_in_viewport(ratio=1)


def test_a_hints_cells_are_not_pulled_back_once_the_player_has_scrolled_away(player):
    player.go(LARGE).cell(50, 50).press("Enter")
    player.expect_status("playing")
    ask_for_a_hint(player)
    player.frames()
    player.page.evaluate("scroller.scrollTo(100, 100)")
    player.frames()
    player.drop("empty.mine", b"")  # Its alert makes the view shorter still.
    expect(player.alert).not_to_be_empty()
    player.frames(3)
    assert scroll(player) == (100, 100)
    player.button("Dismiss").press("Enter")


def test_only_a_board_that_scrolls_lets_the_browser_pan_and_the_wheel_scrolls_it(player):
    scroller = player.go(EXPERT).page.locator("#scroller")
    expect(scroller).to_have_css("touch-action", "none")
    size, before = view(player.go(LARGE))[0], scroll(player)
    expect(scroller).to_have_css("touch-action", "pan-x pan-y")
    player.page.mouse.move(200, 400)
    player.page.mouse.wheel(0, 120)
    player.until("(before) => scroller.scrollTop > before + 100", before[1])
    assert view(player)[0] == size


def test_an_opened_file_outlasts_a_reload(player):
    player.drop("hard.mine", b"3x2x1\n1HH\nHHH\n")
    title = player.page.locator("#replay h2")
    expect(title).to_have_text("hard.mine")
    seen = player.states()
    player.reload()
    expect(title).to_have_text("hard.mine")
    assert player.states() == seen


def test_boards_opens_at_its_top_or_at_the_picker_and_its_form_keeps_what_was_typed(player):
    screen = player.go("#/boards").unfold().screen
    typed = {"Width": "20", "Height": "15", "Mines": "50", "Template name": "Lunch"}
    fields = {label: screen.get_by_label(label, exact=True) for label in typed}
    for label, value in typed.items():
        fields[label].fill(value)
    for unit, figure in (("Percentage", "16.6"), ("Number", "50"), ("Percentage", "16.6")):
        screen.get_by_label(unit).check()
        expect(fields["Mines"]).to_have_value(figure)
    player.button("Play").press("Enter")
    expect(player.page.locator("#caption")).to_contain_text("Lunch")
    expect(player.page.locator("#mines-left")).to_have_text("50")

    player.go(link(GARDEN)).go("#/boards")
    assert screen.locator(".screen-body").evaluate("(body) => body.scrollTop") == 0
    assert [field.input_value() for field in fields.values()] == ["20", "15", "16.6", "Lunch"]
    for _ in range(2):
        player.button("Save template").press("Enter")
        player.wait_until_saved()
        expect(screen.locator("[data-slot=templates] li")).to_have_count(1)

    player.go("#/settings").go("#/boards?import")
    expect(screen.locator("[data-slot=templates] li")).to_have_count(1)
    expect(screen.get_by_label("Open a file")).to_be_focused()
    expect(screen.get_by_label("Open a file")).to_be_in_viewport(ratio=1)


def test_the_first_paint_of_an_untouched_board_has_its_zoom_and_place(phone):
    page = phone.open("#/boards").page
    phone.screen.get_by_role("button", name="Expert").press("Enter")
    expect(page.locator("#screens")).to_be_hidden()
    for _ in range(3):
        page.keyboard.press("+")
    page.evaluate("scroller.scrollTo(150, 400)")
    phone.frames()
    phone.wait_until_saved()
    board = box(phone, "#board")
    assert board["width"] > PHONE["viewport"]["width"]
    with before_python(phone):
        assert box(phone, "#board") == board
    assert box(phone, "#board") == board


def test_words_that_name_a_row_follow_the_board_when_it_turns(player):
    def turn_and_read(cell):
        for width, height in (360, 640), (844, 390):
            before = cell.get_attribute("aria-label")
            player.page.set_viewport_size({"width": width, "height": height})
            expect(cell).not_to_have_attribute("aria-label", before)
            where = cell.get_attribute("aria-label").partition(":")[0]
            expect(player.status).to_contain_text(where, ignore_case=True)

    player.go(link(GARDEN, "&start=0,1")).cell(6, 4).press("Enter")
    turn_and_read(player.cell(0, 1))

    player.cell(0, 1).press("Enter")
    ask_for_a_hint(player)
    player.page.keyboard.press("h")
    player.agree_to_help()
    turn_and_read(player.page.locator("#board [data-hint=safe][tabindex='0']"))

    player.cell(4, 1).press("f")
    player.cell(3, 0).press("Enter")
    expect(player.status).to_contain_text("was wrong")
    turn_and_read(player.cell(4, 1))
