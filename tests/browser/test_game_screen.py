"""The game screen on a desktop and on a phone: endings, the legend, and a board that is still."""

import re
from random import Random

from playwright.sync_api import expect

from game.rules import BEGINNER, Action, Game, Move
from tests.boards import GARDEN, drawn, link
from tests.browser.gestures import EXPERT, box, drag, middle


def beginner(seed):
    game = Game(BEGINNER, Random(seed))
    game.apply(Move(Action.OPEN, 0, 0))
    return game.layout


def test_a_desktop_has_tabs_a_joined_header_and_a_side_panel(desktop):
    page, layout = desktop.open().page, beginner(1)
    expect(desktop.button("Flag mode")).to_be_hidden()
    board, header = box(desktop.go(link(layout)), "#board"), box(desktop, "#top-bar")
    assert 0 <= board["y"] - header["y"] - header["height"] <= 4
    assert abs(board["width"] - header["width"]) <= 8

    desktop.win(layout)
    expect(page.locator("#sheet")).to_have_attribute("data-look", "record")
    assert box(desktop, "#board") == board
    assert 0 < box(desktop, "#sheet")["x"] - board["x"] - board["width"] < 40
    expect(desktop.figure("Wins", page.locator("#scoreboard"))).to_have_text("1")
    expect(page.locator("#figures")).to_be_hidden()
    desktop.button("Details").click()
    expect(page.locator("#figures")).to_be_visible()

    desktop.button("Intermediate").press("Enter")
    expect(desktop.button("Intermediate")).to_have_attribute("aria-current", "true")
    page.keyboard.press("3")
    expect(page.locator("#mines-left")).to_have_text("99")
    desktop.go(link(layout := beginner(2))).win(layout)
    expect(desktop.status).to_contain_text(re.compile("s (slower|faster)"))
    expect(page.locator("#sheet .primary:visible")).to_have_text("Play again")
    expect(page.locator("#figures")).to_be_visible()
    expect(desktop.set(mouse_switch=True).button("Flag mode")).to_be_visible()


def test_a_pause_a_win_and_its_strip_on_a_phone(lasting):
    page = lasting.go(link(GARDEN)).page
    lasting.tap(0, 0)
    lasting.button("Pause").press("Enter")
    expect(page.locator("#cover")).to_contain_text("7×5 · 5 mines · Classic")
    expect(page.locator("#cover")).to_contain_text("67% cleared")
    lasting.button("Resume").press("Enter")
    board = box(lasting, "#board")
    page.evaluate("() => { plane.onanimationstart = (it) => plane.dataset.ran = it.animationName }")
    lasting.win(drawn(GARDEN))
    expect(page.locator("#plane")).to_have_attribute("data-ran", "cheer")
    expect(page.locator(".ripples > *")).to_have_count(0)
    expect(lasting.cell(3, 0)).to_have_css("color", "rgb(29, 86, 201)")

    expect(page.locator("[data-arriving]")).to_have_count(0)
    x, y = middle(lasting, "#status")
    drag(lasting, (x, y), (x, y + 80))
    expect(lasting.button("Show the whole card")).to_have_attribute("aria-expanded", "false")
    stage = box(lasting, "#stage")
    assert box(lasting, "#sheet")["y"] >= stage["y"] + stage["height"]
    expect(lasting.button("New game")).to_be_visible()
    assert box(lasting, "#board") == board


def test_probabilities_label_the_frontier_and_give_the_interior_once(lasting):
    page = lasting.go(EXPERT).page
    lasting.cell(15, 8).press("Enter")
    page.keyboard.press("o")
    lasting.agree_to_help()
    expect(page.locator("#legend")).to_contain_text(re.compile(r"Other covered cells: \d+%"))
    expect(page.locator("#caption")).to_have_text("Expert · Classic · With help")
    expect(page.locator("#caption")).to_be_in_viewport(ratio=1)
    covered, opened = lasting.having("hidden"), lasting.having("open")
    frontier = {(x, y) for x, y in covered for a, b in opened if max(abs(x - a), abs(y - b)) == 1}
    expect(page.locator("[data-probability]")).to_have_count(len(covered))
    expect(page.locator("[data-percent]")).to_have_count(len(frontier))
