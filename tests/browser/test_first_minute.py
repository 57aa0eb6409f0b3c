"""A first visit is coached beside the board. Nobody else is."""

from playwright.sync_api import expect

from tests.boards import GARDEN, link
from tests.browser.player import SMALL_PHONE

_CLEAR_OF_ALL = """() => {
  const tip = document.querySelector(".tip").getBoundingClientRect();
  return tip.width > 70 && tip.right <= innerWidth && tip.bottom <= innerHeight
    && [...document.querySelectorAll("#board, #game :is(a, button):not(.tip *)")].every((other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return right <= tip.left || left >= tip.right || bottom <= tip.top || top >= tip.bottom;
    });
}"""


def test_the_tips_teach_on_the_board_and_a_first_loss_leads_to_its_lesson(new_player):
    player = new_player(SMALL_PHONE).open()
    page, tip = player.page, player.page.locator("#tips [aria-live=polite]")
    expect(tip).to_contain_text("Open every cell that has no mine.")
    expect(page.locator("#caption")).to_contain_text("Easy")
    expect(page.locator("#game .mascot:visible")).to_have_count(1)
    board = page.locator("#board").bounding_box()
    pointed = page.locator("#board [data-note=tip][data-state=open]")
    while True:  # A few deals have no number that shows a mine by itself.
        player.tap(4, 4)
        expect(tip).to_contain_text("means that")
        layout, opened = player.layout(), player.having("open")
        clue = layout.grid.cell(*(int(pointed.get_attribute(f"data-{axis}")) for axis in "xy"))
        around = [layout.grid.xy(near) for near in layout.grid.neighbours(clue)]
        mines = [at for at in around if at not in opened]
        if len(mines) == layout.numbers[clue]:
            break
        page.locator("#face").dispatch_event("click")
        player.expect_status("ready")
    expect(tip).to_contain_text(f"This {len(mines)} means")
    for width, height in ((320, 568), (375, 553), (568, 320), (1440, 900), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        player.frames(3)
        player.until(_CLEAR_OF_ALL)
    player.button("Next tip").tap()
    expect(tip).to_contain_text("Hold a mine to flag it.")
    assert page.locator("#board").bounding_box() == board
    expect(page.locator("[data-hint]")).to_have_count(0)
    assert not player.status.text_content().strip()

    player.tap(*mines[0])
    player.expect_status("lost")
    expect(page.locator("#tips")).to_be_hidden()
    expect(page.locator("#lesson-offer")).to_have_attribute("href", "#/lesson?id=mines")
    player.wait_until_saved()
    assert not any(result["assisted"] for result in player.stored("results").values())

    player.reload()
    player.button("New game").tap()
    player.tap(4, 4)
    expect(tip).to_contain_text("Hold a mine to flag it.")
    expect(page.locator("#caption")).to_contain_text("Easy")
    assert "mode" not in player.stored("settings")


def test_one_tap_ends_them_for_good_and_a_link_never_has_them(phone, desktop):
    phone.open().button("Skip the tips").tap()
    expect(phone.page.locator("#tips")).to_have_count(0)
    expect(phone.page.locator("#caption")).to_contain_text("No-guess")
    expect(phone.reload().page.locator("#tips")).to_have_count(0)
    expect(desktop.open(link(GARDEN)).page.locator("#tips")).to_have_count(0)
