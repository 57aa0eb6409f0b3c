from io import BytesIO
from zlib import crc32

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from game.features.analyse.picture_flow.selection import Box
from game.rules.position import HIDDEN
from game.ui.board.cell_style import STATES
from tests.browser.player import PHONE
from tests.features.analyse.drawn import draw

SEED = 54
_CELLS = """() => [...document.querySelectorAll("#board [role=gridcell]")]
  .map((cell) => [cell.dataset.state, Number(cell.querySelector(".number").textContent)])"""
_CANCEL_WHEN_READING = """() => new MutationObserver((_changes, observer) => {
  observer.disconnect();
  document.querySelector("[data-action=picture-cancel]").click();
  window.cancelled = true;
}).observe(document.querySelector("#analyse-picture progress"), { attributes: true })"""
_SHARE_FORM = """<form method="post" enctype="multipart/form-data" action="{url}share">
  <input type="file" name="picture"><textarea name="text"></textarea>
  <button>Share</button></form>"""


def png(picture):
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def as_file(content):
    return {"name": "screenshot.png", "mimeType": "image/png", "buffer": content}


def pick(player, content):
    player.page.locator("input[type=file]").set_input_files(as_file(content))


def claiming(side):
    """A tiny PNG whose header says that it is this large."""
    content = png(Image.new("1", (1, 1)))
    header = b"IHDR" + 2 * side.to_bytes(4) + content[24:29]
    return content[:12] + header + crc32(header).to_bytes(4) + content[33:]


def blotted(drawn, cell):
    """The picture with a scribble over this cell's number."""
    picture, box = drawn.picture.copy(), Box.round_cell(drawn.frame, cell)
    box = box.grown(-box.width / 5, -box.height / 5)
    pen = ImageDraw.Draw(picture)
    pen.line([box.corner(at) for at in (0, 3, 2, 1)], (160, 60, 200), round(box.width / 7))
    return picture


def expect_cells(player, cells):
    wanted = [[STATES[value], value * (value < HIDDEN)] for value in cells]
    player.until(f"(wanted) => String(({_CELLS})()) === String(wanted)", wanted)


def drag_frame(player, picture, box):
    area = player.page.locator(".frame-picture").bounding_box()
    scale = area["width"] / picture.width
    start, end = (
        (area["x"] + x * scale, area["y"] + y * scale) for x, y in (box.corner(0), box.corner(3))
    )
    player.touch("touchStart", start)
    player.touch("touchMove", end)
    player.touch("touchEnd")


def test_a_screenshot_is_read_corrected_framed_and_outlasts_bad_files(phone):
    drawn = draw(SEED, lost=False, cut=False)
    page, frame = phone.open("#/analyse").page, drawn.frame
    answer, doubts = page.locator("[data-answer]"), page.locator("#board [data-doubt]")
    pick(phone, png(drawn.picture))
    expect_cells(phone, drawn.cells)
    expect(answer).to_be_visible()
    phone.button("Show picture").tap()
    page.locator("#picture-overlay").tap()
    expect(phone.button("Show picture")).to_have_attribute("aria-pressed", "false")

    # A misread number is mended wherever it appears, in one step that can be undone.
    one = drawn.cells.index(1)
    scribbled = png(blotted(drawn, one))
    phone.tap(one % frame.columns, one // frame.columns)
    page.locator('#palette [value="7"]').tap()
    expect_cells(phone, drawn.cells.replace(b"\1", b"\7"))
    page.locator("#analyse-tools").get_by_role("button", name="Undo").tap()
    expect_cells(phone, drawn.cells)

    pick(phone, png(drawn.picture))  # The next picture overtakes this one.
    pick(phone, scribbled)
    expect(doubts).to_have_count(1)
    expect(page.locator("#narration")).to_contain_text("was hard to read")
    page.locator('.picture-values [value="1"]').tap()
    expect(doubts).to_have_count(0)
    expect_cells(phone, drawn.cells)
    page.locator("#analyse-tools").get_by_role("button", name="Undo").tap()
    expect(page.get_by_text("What is this cell?")).to_be_visible()

    # Only the top rows are framed, so the result cannot be the reading that was there before.
    pick(phone, png(drawn.picture))
    expect(doubts).to_have_count(0)
    phone.button("Fix the grid").tap()
    page.get_by_label("Rows", exact=True).fill("")
    phone.button("Read the board").tap()
    expect(page.locator(".frame-problem")).to_contain_text("Count the columns")
    for _step in range(11):
        phone.button("Top left corner").press("Shift+ArrowRight")
    phone.button("Bottom right corner").press("Shift+ArrowLeft")
    drag_frame(phone, drawn.picture, Box.round_cells(frame._replace(rows=6)))
    page.get_by_label("Rows", exact=True).fill("6")
    phone.button("Read the board").tap()
    expect_cells(phone, top := drawn.cells[: 6 * frame.columns])

    page.evaluate(_CANCEL_WHEN_READING)
    pick(phone, png(drawn.picture))
    phone.until("() => window.cancelled")
    expect(phone.button("Fix the grid")).to_be_visible()

    for content, words in (
        (png(drawn.picture)[:40], "couldn’t be opened"),
        (claiming(30_000), "million pixels"),
        (png(Image.radial_gradient("L")), "No board"),
    ):
        pick(phone, content)
        expect(phone.alert).to_contain_text(words)
        expect_cells(phone, top)
    phone.button("Frame the board").tap()
    expect(page.get_by_label("Columns")).to_have_value("")


def test_a_shared_picture_or_text_arrives_offline_and_is_not_kept(host, new_player):
    drawn = draw(SEED, lost=False, cut=False)
    player = new_player(PHONE, host.url).open()
    player.wait_until_stored_offline()
    page = player.page
    target = page.evaluate("async () => (await (await fetch('manifest.webmanifest')).json())")
    assert target["share_target"]["action"] == "./share"
    host.stop()

    def share(fill):
        page.goto("about:blank")
        page.set_content(_SHARE_FORM.format(url=host.url))
        fill()
        page.click("button")
        player.wait_until_ready()

    share(lambda: pick(player, png(drawn.picture)))
    expect_cells(player, drawn.cells)
    assert page.url == f"{host.url}#/analyse"
    assert not [name for name in page.evaluate("caches.keys()") if "shared" in name]
    share(lambda: page.fill("textarea", "1..\n1.."))
    expect_cells(player, bytes([1, HIDDEN, HIDDEN] * 2))
