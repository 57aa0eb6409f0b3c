import re

from playwright.sync_api import expect

from game.features.learn.patterns.families import FAMILIES
from game.features.learn.puzzles.ids import long_puzzle_of
from game.features.learn.puzzles.long_puzzles import moves_of
from game.features.learn.puzzles.puzzle import puzzle_named
from game.rules import Grid, Position
from game.rules.position import HIDDEN
from game.solver import probabilities
from game.steps import finish
from tests.browser.test_access import _AXE, _WCAG
from tests.conftest import ROOT
from tests.features.learn.test_practice import LONG_ID
from tests.features.learn.test_puzzles import PINNED_ID

_SHOWN = """() => [...document.querySelectorAll("#board [role=gridcell]")].map((cell) =>
  [+cell.dataset.y, +cell.dataset.x, cell.dataset.state,
   +cell.querySelector(".number").textContent])"""
_SKIP_AHEAD = """(ms) => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + ms;
}"""


def head(player):
    return player.page.locator("#class-head")


def chances(player):
    """By cell, for those that can be opened; from the page alone."""
    expect(player.status).to_contain_text(re.compile("Open (a|every) safe cell|Keep going"))
    cells = sorted(player.page.evaluate(_SHOWN))
    grid = Grid(cells[-1][1] + 1, cells[-1][0] + 1)
    states = [state for _y, _x, state, _digit in cells]
    mines = int(player.mines_left.inner_text()) + states.count("flag")
    looks = bytes(digit if state == "open" else HIDDEN for _y, _x, state, digit in cells)
    found = probabilities(Position(grid, mines, looks))[0]
    return {grid.xy(cell): found[cell] for cell, state in enumerate(states) if state == "hidden"}


def dig(player, pick):
    risks = chances(player)
    at = pick(risks, key=risks.get)
    player.cell(*at).focus()
    player.page.keyboard.press("Enter")
    return at


def press(player, name):
    player.sheet.get_by_role("button", name=name, exact=True).press("Enter")


def test_rated_puzzles(desktop):
    page = desktop.open("#/practice").page
    desktop.screen.get_by_role("link", name="Solve puzzles").press("Enter")
    expect(head(desktop)).to_contain_text("Your rating: 800")
    dealt = page.url
    assert finish(puzzle_named(dealt.partition("#/puzzle?id=")[2])).rating < 1200

    desktop.go("#/puzzles").go("#/puzzle")  # Leaving does not skip it.
    expect(page).to_have_url(dealt)
    steps = page.evaluate("history.length")
    expect(desktop.cell(*dig(desktop, min))).to_have_attribute("data-hint", "safe")
    expect(head(desktop)).to_contain_text(re.compile(r"rated about \d.*\+\d+"))
    press(desktop, "Show why")
    expect(desktop.button("Previous step")).to_be_visible()
    press(desktop, "Next puzzle")
    expect(page).not_to_have_url(dealt)
    assert page.evaluate("history.length") == steps

    desktop.button("Hint").press("Enter")
    expect(head(desktop)).to_contain_text("−")
    desktop.reload()
    expect(head(desktop)).to_contain_text("Tried before")
    dig(desktop, min)
    expect(desktop.status).to_contain_text("Right!")
    expect(head(desktop)).to_contain_text("Tried before")

    desktop.go(f"#/puzzle?id={PINNED_ID}")
    assert 0 < chances(desktop)[0, 0] < 1
    desktop.click(0, 0)
    expect(desktop.status).to_contain_text("That is a guess")
    expect(head(desktop)).to_contain_text("−")
    press(desktop, "Solution")
    expect(desktop.status).to_contain_text("1-2-2-1")

    desktop.go("#/puzzle?pattern=hole")
    expect(head(desktop)).to_contain_text("Hole")
    dig(desktop, min)
    expect(head(desktop)).to_contain_text("1 of 1 right")

    desktop.go("#/puzzles").screen.get_by_role("link", name="Patterns").press("Enter")
    expect(desktop.screen.get_by_role("img")).to_have_count(len(FAMILIES))
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate(_AXE, _WCAG) == []
    desktop.screen.get_by_role("link", name="Practise: Holes and triangles").press("Enter")
    for pattern in ("hole", "triangle"):
        expect(head(desktop)).to_contain_text("Holes and triangles")
        dig(desktop, min)
        assert finish(puzzle_named(page.url.partition("family=holes&id=")[2])).pattern == pattern
        press(desktop, "Next puzzle")
    expect(desktop.status).to_contain_text("Open a safe cell")

    for query, cause in ((f"id={PINNED_ID[:-3]}", "cut short"), ("pattern=x", "a pattern")):
        desktop.go(f"#/puzzle?{query}")
        expect(desktop.alert).to_contain_text(cause)
    expect(desktop.figure("Puzzles")).to_have_text("3")
    expect(desktop.screen.get_by_role("img", name="Your rating went from 800")).to_be_visible()
    assert desktop.stored("results") == {}
    tour_history_a_long_puzzle_and_a_chapter(desktop, dealt)


def tour_history_a_long_puzzle_and_a_chapter(desktop, first_puzzle):
    desktop.screen.get_by_role("link", name="Puzzle history").press("Enter")
    past = desktop.screen.get_by_role("listitem")
    expect(past.locator("b")).to_have_text([*["Solved"] * 3, "Missed", "Solved later", "Solved"])
    past.last.get_by_role("link").press("Enter")
    expect(desktop.page).to_have_url(first_puzzle)

    desktop.go(f"#/puzzle?id={LONG_ID}")
    expect(head(desktop)).to_contain_text("Long puzzle")
    for move in finish(moves_of(*long_puzzle_of(LONG_ID))):
        expect(head(desktop)).not_to_contain_text("rated about")
        at = move.position.grid.xy(move.proof.cell)
        desktop.cell(*at).press("Enter")
        desktop.expect_state(*at, "open")
    expect(desktop.status).to_contain_text("You cleared the board")
    expect(head(desktop)).to_contain_text("+")

    desktop.go("#/puzzle?stop=one-one-puzzles")
    for done in range(4):
        expect(head(desktop).get_by_role("img")).to_have_accessible_name(f"{done} of 4 done")
        dig(desktop, min)
        press(desktop, "Next")
    expect(desktop.status).to_contain_text("Puzzles done!")
    desktop.wait_until_saved()
    assert "stop/one-one-puzzles" in desktop.stored("learning")


def test_a_run_ends_on_three_misses_or_on_time_which_stands_still_while_hidden(desktop):
    page = desktop.open("#/puzzle?run").page
    dig(desktop, min)
    expect(desktop.status).to_contain_text("Right!")
    for misses, onwards in enumerate(("Next puzzle", "Next puzzle", "Your score"), 1):
        dig(desktop, max)
        expect(head(desktop)).to_contain_text(f"Misses: {misses} of 3")
        press(desktop, onwards)
    expect(desktop.status).to_contain_text("your best score yet")

    expect(desktop.button("Share")).to_be_visible()
    press(desktop, "Retry misses")
    expect(desktop.status).to_contain_text("You missed this one before")
    expect(head(desktop).get_by_role("img")).to_have_accessible_name("0 of 3 done")

    desktop.go("#/puzzle?run")
    expect(head(desktop)).to_contain_text("3:00 Misses: 0")
    dig(desktop, min)
    expect(desktop.status).to_contain_text(re.compile(r"Open a safe cell\s*Score: 1"))
    desktop.hide()
    page.evaluate(_SKIP_AHEAD, 600_000)
    desktop.hide(False)
    expect(head(desktop)).to_contain_text("2:5")
    page.evaluate(_SKIP_AHEAD, 60_000)
    expect(head(desktop)).to_contain_text("1:5")
    waiting = chances(desktop)
    desktop.reload()
    expect(head(desktop)).to_contain_text(re.compile(r"1:[45]\d Misses: 0"))
    expect(desktop.status).to_contain_text("Score: 1")
    assert chances(desktop) == waiting
    page.evaluate(_SKIP_AHEAD, 120_000)
    expect(desktop.status).to_contain_text("Time’s up")
    press(desktop, "Run again")
    expect(head(desktop)).to_contain_text("3:00 Misses: 0")
    desktop.go("#/puzzles")
    expect(desktop.screen).to_contain_text("Your best score: 1")
    expect(desktop.screen.locator("[data-slot=rating]")).to_have_text("800")


def test_praise_is_true_of_the_highlighted_number_and_shows_the_mine_that_fills_it(desktop):
    page = desktop.open("#/puzzle?id=16607003vxe2iskucl6b6k62nzv618").page
    desktop.cell(3, 4).press("Enter")
    expect(desktop.status).to_contain_text("This 1 already touches 1 flag")
    expect(page.locator("#board [data-hint=evidence]")).to_have_text("1")
    desktop.expect_state(3, 2, "flag")
    expect(desktop.cell(3, 4)).to_have_attribute("data-hint", "safe")
    press(desktop, "Show why")
    expect(desktop.status).to_contain_text("Step 1 of 2")
    expect(desktop.sheet.locator(".primary:visible")).to_have_accessible_name("Next step")
