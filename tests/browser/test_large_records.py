"""Chromium keeps a large record in a file of its own, and hands it over later than a small one.

Only a profile on disk shows this: a private context keeps everything in memory.
"""

from random import Random

from playwright.sync_api import expect

from game.rules import Action, Board, Move, random_layout
from game.schema.records import stamped
from game.schema.saves import SavedGame, Setup, save_records
from tests.browser.player import DESKTOP

GAME_ID = "01a2ac3c2151609ef8c833"


def long_game():
    """9,000 moves on 100x100, and a mine near the top left that is still bare."""
    rng, board = Random(1), Board(100, 100, 2000)
    layout = random_layout(board, 0, rng)
    cells = rng.choices(range(5000, board.cells), k=4500)
    steps = [(Action.OPEN, 0), *((a, at) for at in cells for a in (Action.FLAG, Action.UNMARK))]
    moves = [Move(*step, 900 * count + rng.randrange(900)) for count, step in enumerate(steps)]
    setup = Setup(GAME_ID, board, layout=layout, started_at=10**12, assisted=True)
    mine = min(map(layout.grid.xy, layout.mines), key=max)
    return SavedGame(setup, moves, moves[-1].time_ms, 10**12 + 10**7), mine


def test_the_replay_of_a_long_game_opens_straight_after_an_undo(launch, shared_host):
    desktop = launch(shared_host.url, DESKTOP)
    saved, mine = long_game()
    desktop.open().wait_until_saved()
    desktop.store("saves", save_records(saved))
    desktop.store("settings", {"current": stamped(value=GAME_ID)})
    desktop.reload().resume()
    desktop.expect_status("playing")
    desktop.page.evaluate("document.getElementById('scroller').scrollTo(0, 0)")
    desktop.cell(*mine).click()
    desktop.button("Undo").click()
    desktop.go(f"#/replay?id={GAME_ID}")
    expect(desktop.page.locator("[data-action=leave-stage]")).to_be_visible()
    assert desktop.errors == []
