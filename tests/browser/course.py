"""Plays the course by keyboard, as a pupil who knows each answer."""

from playwright.sync_api import expect

from game.features.learn.course.lesson import Goal, fewest_clicks
from game.features.learn.course.lessons import LESSONS
from game.features.learn.pictures import orientations, read_picture
from game.rules import Action, Game, Move
from game.rules.position import FLAG, HIDDEN
from game.solver.hints import find_hint
from game.solver.probability import probabilities
from game.steps import finish
from sweeper.site_builder.languages import read_catalog
from tests.conftest import ROOT

_LOOKS = """() => [...document.querySelectorAll("#board [role=gridcell]")]
  .sort((a, b) => a.dataset.y - b.dataset.y || a.dataset.x - b.dataset.x)
  .map((it) => [+it.dataset.x, it.dataset.state, +it.textContent])
"""


def board_shown(player, picture):
    """Whichever way it has been turned."""
    columns, states, digits = zip(*player.page.evaluate(_LOOKS), strict=True)
    looks = list(map({"hidden": HIDDEN, "flag": FLAG}.get, states, digits))
    for way in map(read_picture, orientations(picture)):
        if (way.position.grid.width, way.position.cells) == (max(columns) + 1, bytes(looks)):
            return way
    raise AssertionError(f"{looks} is not {picture}")


def solution(goal, start):
    layout, position = start
    chances = finish(probabilities(position)).chances
    covered = [cell for cell, look in enumerate(position.cells) if look == HIDDEN]
    if goal is Goal.FLAG:
        return [Move(Action.FLAG, max(covered, key=chances.__getitem__))]
    if goal is Goal.CHORD:
        cells = range(position.grid.size)
        return [Move(Action.CHORD, max(cells, key=lambda at: len(position.chord_targets(at))))]
    if goal is Goal.CLICKS:
        return fewest_clicks(layout, position)
    if goal in (Goal.OPEN, Goal.GUESS):
        return [Move(Action.OPEN, min(covered, key=chances.__getitem__))]
    if goal is Goal.POCKET:
        return [Move(Action.OPEN, finish(find_hint(position, 0)).cell)]
    game = Game(start)
    while not game.over:
        game.apply(Move(Action.OPEN, finish(find_hint(game.position, 0, to_open=True)).cell))
    return game.moves


def press_on(player):
    """The next step always has the focus."""
    expect(player.page.locator("#choices .primary")).to_be_focused()
    player.page.keyboard.press("Enter")


def translator(tag):
    catalog = read_catalog(ROOT, tag) if tag != "en" else None
    return lambda message: catalog[message].string if catalog else message


def skip_slides(player, name):
    """Ask for the explanation and read it through, which leads back to the same board."""
    say = translator(player.page.locator("html").get_attribute("lang"))
    player.button(say("Explain")).press("Enter")
    for slide in LESSONS[name].slides:
        expect(player.status).to_contain_text(say(slide.text))
        press_on(player)


def solve(player, goal, picture):
    start = board_shown(player, picture)
    layout, position = start
    if goal is Goal.COUNT:
        [cell] = [at for at, it in enumerate(position.cells) if it == HIDDEN > layout.numbers[at]]
        player.button(str(layout.numbers[cell])).press("Enter")
    else:
        game = Game(start)
        for move in solution(goal, start):
            x, y = position.grid.xy(move.cell)
            player.cell(x, y).press("f" if move.action is Action.FLAG else "Enter")
            game.apply(move)
            if goal in (Goal.CLEAR, Goal.CLICKS):
                player.expect_state(
                    x, y, "flag" if game.position.cells[move.cell] == FLAG else "open"
                )
    expect(player.status).to_contain_text("Right!")


def finish_opening(player, name, look=lambda: None):
    """Solve the first board, and read the slides that follow it."""
    lesson = LESSONS[name]
    look()
    solve(player, lesson.goal, lesson.opening.board)
    look()
    press_on(player)
    for _slide in lesson.slides:
        look()
        press_on(player)


def finish_lesson(player, name, look=lambda: None):
    finish_opening(player, name, look)
    for goal, picture in LESSONS[name].boards:
        look()
        solve(player, goal, picture)
        look()
        press_on(player)
    expect(player.button("Do it again")).to_be_visible()
