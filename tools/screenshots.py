"""Plays the built game and takes the pictures for the README and the manifest."""

from base64 import b64decode, b64encode
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from game import solver
from game.rules import EXPERT, Action, Board, Game, Move
from game.rules.bitmap import to_token
from game.rules.levels import levels_of
from sweeper import site
from tools.browsers import launch_options
from tools.host import Host

ROOT = Path(__file__).parent.parent
PHONE, DESKTOP = (390, 780), (1280, 720)


class Scene(NamedTuple):
    theme: str
    board: Board
    moves: int
    presses: tuple[str, ...] = ()
    screen: tuple[int, int] = PHONE


# A board with a card is shorter, so that both are seen whole.
SCENES = {
    "play": Scene("light", Board(10, 12, 24), 26),
    "hint": Scene("dark", Board(10, 10, 19), 22, ("Hint", "Use help", "Hint")),
    "hexagons": Scene("light", levels_of("hex", "")["Beginner"], 14),
    "classic": Scene("classic", Board(10, 12, 24), 30),
    "wide": Scene("dark", EXPERT, 130, screen=DESKTOP),
}
_IN_MANIFEST = ("play", "hint", "wide")
_IN_README = ("play", "hint", "hexagons", "classic")


def staged(browser: Browser, url: str, scene: Scene) -> Page:
    width, height = scene.screen
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=2, reduced_motion="reduce"
    )
    page.goto(f"{url}#/settings")
    page.check(f"[name=theme][value={scene.theme}]")
    grid = scene.board.grid()
    cell = start = grid.cell(grid.width // 2, grid.height // 2)
    layout = solver.deal(scene.board, cell, Random(scene.moves))
    board = f"w={grid.width}&h={grid.height}&shape={scene.board.shape}"
    page.goto(f"{url}#/play?{board}&layout={to_token(layout)}&noguess=1")
    game, mine = Game(layout), False
    for _ in range(scene.moves):
        game.apply(Move(Action.FLAG if mine else Action.OPEN, cell))
        page.click(f"#c{cell}", button="right" if mine else "left")
        hint = solver.hint(game.position, start)
        cell, mine = hint.cell, hint.kind == "mine"
    for name in scene.presses:
        page.get_by_role("button", name=name, exact=True).click()
        page.wait_for_selector("[data-hint], [data-kind=consent]")
    page.locator("#scoreboard:visible", has_text="…").wait_for(state="detached")
    page.wait_for_selector('#toast[data-kind=""]', state="attached")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    return page


def webp(page: Page) -> bytes:
    width, height = page.evaluate("[innerWidth, innerHeight]")
    clip = {"x": 0, "y": 0, "width": width, "height": height, "scale": 2}
    request = {"format": "webp", "quality": 88, "clip": clip}
    return b64decode(
        page.context.new_cdp_session(page).send("Page.captureScreenshot", request)["data"]
    )


def side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    width, height = PHONE
    page = browser.new_page(
        viewport={"width": (width + 20) * len(pictures) + 20, "height": height + 40}
    )
    images = "".join(
        f'<img width="{width}" style="border-radius: 16px" '
        f'src="data:image/webp;base64,{b64encode(picture).decode()}">'
        for picture in pictures
    )
    page.set_content(
        f'<body style="display: flex; gap: 20px; margin: 20px; background: #ffa524">{images}'
    )
    return webp(page)


def main() -> None:
    with Host(site.load()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        pictures = {name: webp(staged(browser, host.url, scene)) for name, scene in SCENES.items()}
        for name in _IN_MANIFEST:
            (ROOT / f"static/screenshots/screenshot-{name}.webp").write_bytes(pictures[name])
        row = side_by_side(browser, [pictures[name] for name in _IN_README])
        (ROOT / "docs/screenshots.webp").write_bytes(row)


if __name__ == "__main__":
    main()
