"""Where the time of a win went."""

import re

from playwright.sync_api import expect

from game.rules import Action, Move
from game.schema.results import result_of, result_record
from game.schema.saves import SavedGame, Setup, whole_record
from tests.boards import drawn

# The first dig leaves a 1-2-1 along the bottom. The second layout is the first upside down.
WALL, OTHER_WALL = "... ... ... *.*", "*.* ... ... ..."


def plant(player, game_id, picture, moves):
    layout, moves = drawn(picture), [Move(Action(letter), *rest) for letter, *rest in moves]
    setup = Setup(game_id, layout.board, layout=layout, started_at=1)
    saved = SavedGame(setup, moves, moves[-1].time_ms, 1_760_000_000_000)
    result = result_of(saved, saved.game(), "2025-10-09", 0)
    player.store("results", {game_id: result_record(result)})
    player.store("replays", {game_id: whole_record(saved)})
    return whole_record(saved)


def test_a_review_shows_pauses_wasted_clicks_and_progress_and_folds_on_a_phone(desktop):
    player, page = desktop.open(), desktop.page
    plant(player, "best", OTHER_WALL, [("o", 11, 0), ("o", 1, 2000)])
    moves = [("o", 0, 0), ("c", 7, 900), ("f", 9, 4000), ("c", 6, 5000)]
    record = plant(player, "slow", WALL, moves)
    player.store("replays", {"later": record | {"id": "later", "version": 99}})
    player.reload().go("#/replay?id=slow")

    findings, rate = page.get_by_role("region", name="Review"), page.locator("#replay .rate")
    pause = findings.get_by_role("button", name=re.compile(r"4.00\ss 1-2-1 Flag row 4, column 1"))
    pause.click()
    expect(player.status).to_contain_text("(row 4, column 1) is a mine")
    expect(player.cell(0, 3)).to_have_attribute("data-hint", "mine")
    player.expect_state(0, 3, "hidden")
    player.button("Show why").click()
    expect(player.status).to_contain_text("Step 1 of")
    player.press_hint()
    expect(player.status).to_contain_text("Look at the highlighted numbers")

    findings.get_by_role("button", name="1 Wasted clicks Of 4 clicks").click()
    expect(player.status).to_contain_text("row 3, column 2 changed nothing")
    chart = findings.get_by_role("img").first
    expect(chart).to_have_accessible_name("This game · 5.00 s; Your best · 2.00 s")
    findings.get_by_text("Show as a table").click()
    expect(findings.get_by_role("row").last).to_have_text("100%5.00 s2.00 s")

    player.button("Next move").click()
    expect(page.locator("[data-hint]")).to_have_count(0)
    expect(rate).to_have_text("0.25 3BV/s")
    tip, (x, y) = page.locator("#plane .pointer .icon").bounding_box(), player.centre(0, 3)
    assert abs(tip["x"] + 4 - x) < 2
    assert abs(tip["y"] + 4 - y) < 2

    page.set_viewport_size({"width": 360, "height": 640})
    expect(findings).to_be_hidden()
    player.frames(3)
    board, stage = (page.locator(name).bounding_box() for name in ("#board", "#stage"))
    player.button("Review").click()
    expect(player.button("Close the review")).to_be_focused()
    assert page.locator("#stage").bounding_box() == stage
    assert findings.bounding_box()["y"] >= board["y"] + board["height"]
    page.keyboard.press("Escape")
    expect(player.button("Review")).to_be_focused()
    player.button("Review").click()
    pause.click()
    expect(findings).to_be_hidden()
    expect(player.status).to_contain_text("1-2-1")
    assert page.locator("#stage").bounding_box() == stage

    player.go("#/replay?id=later")
    expect(player.alert).to_contain_text("That replay is from a newer version")
    expect(page.locator("#plane .pointer")).to_be_hidden()
