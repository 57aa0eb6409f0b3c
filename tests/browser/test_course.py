"""The course and its classroom, on a small phone."""

import pytest
from playwright.sync_api import expect

from game.features.learn.course.lesson import Goal
from game.features.learn.course.lessons import LESSONS
from game.features.learn.path.chapters import CHAPTERS, STOPS
from game.features.learn.syllabus import TOPICS
from game.rules import Action
from game.rules.position import HIDDEN
from game.schema.records import stamped
from game.solver.probability import probabilities
from game.steps import finish
from tests.boards import GARDEN, link
from tests.browser.course import (
    board_shown,
    finish_lesson,
    finish_opening,
    press_on,
    skip_slides,
    solution,
    solve,
)
from tests.browser.gestures import box
from tests.features.learn.test_path_goal import path_records

_CUT_OFF = "(status) => status.scrollHeight > status.clientHeight + 1"


@pytest.fixture
def pupil(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    return phone


def first_board(player, name):
    """Its start, and where its covered cells lie, from the safest to the surest mine."""
    player.go(TOPICS[name].address)
    finish_opening(player, name)
    start = board_shown(player, LESSONS[name].boards[0][1])
    position = start.position
    chances = finish(probabilities(position)).chances
    covered = [cell for cell, look in enumerate(position.cells) if look == HIDDEN]
    return start, [position.grid.xy(cell) for cell in sorted(covered, key=chances.__getitem__)]


def test_the_whole_course_goes_by_keyboard_and_leaves_the_game_and_statistics_alone(pupil):
    def fits():
        assert not pupil.status.evaluate(_CUT_OFF), pupil.status.text_content()
        rooms.add(str(box(pupil, "#stage")))

    rooms = set()
    lessons = [stop.id for stop in STOPS.values() if stop.kind == "lesson"]
    others = path_records(stop for stop in STOPS.values() if stop.kind != "lesson")
    others |= {f"chapter/{chapter}": stamped(at=1) for chapter in CHAPTERS}  # No celebrations.
    pupil.open(link(GARDEN)).store("learning", others)
    pupil.tap(0, 0)
    pupil.expect_status("playing")
    before = pupil.states()
    pupil.go("#/learn").screen.get_by_role("link", name="Start the lesson").press("Enter")
    for name in lessons:
        expect(pupil.page.locator("#class-head h2")).to_have_text(TOPICS[name].title)
        finish_lesson(pupil, name, fits)
        if name != lessons[-1]:
            press_on(pupil)
    expect(pupil.status).to_contain_text("You’ve finished the whole path")
    assert len(rooms) == 1

    pupil.page.keyboard.press("Escape")  # However many lessons were played, the map is one step.
    expect(pupil.screen.locator("[data-finished]")).to_have_count(len(CHAPTERS))
    pupil.page.keyboard.press("Escape")
    pupil.button("Resume").press("Enter")
    assert pupil.states() == before
    pupil.wait_until_saved()
    added = {key for key in pupil.stored("learning") - others.keys() if "finish/" not in key}
    assert added == {f"lesson/{name}" for name in TOPICS}
    assert not pupil.stored("results")


def test_the_explanation_comes_on_request_and_is_not_repeated(pupil):
    lesson = LESSONS["1-1"]
    pupil.open().go(TOPICS["1-1"].address)
    skip_slides(pupil, "1-1")
    solve(pupil, lesson.goal, lesson.opening.board)
    press_on(pupil)
    expect(pupil.status).to_contain_text(lesson.tip)


def test_a_wrong_move_gets_its_reason_and_changes_nothing(pupil):
    pupil.open()
    _start, cells = first_board(pupil, "safe")
    before = pupil.states()
    pupil.tap(*cells[-1])
    expect(pupil.status).to_contain_text("That is a mine")
    pupil.button("Show why").press("Enter")
    expect(pupil.status).to_contain_text("Step 1 of")
    pupil.cell(*cells[len(cells) // 2]).press("Enter")
    expect(pupil.status).to_contain_text("That is a guess")
    expect(pupil.status).to_contain_text("%")
    assert pupil.states() == before
    pupil.page.keyboard.press("h")
    expect(pupil.status).to_contain_text("Look at the highlighted number")
    pupil.page.keyboard.press("h")
    expect(pupil.cell(*cells[0])).to_have_attribute("data-hint", "safe")

    start, cells = first_board(pupil, "mines")
    pupil.cell(*cells[0]).press("f")
    expect(pupil.status).to_contain_text("That cell is safe")
    pupil.expect_state(*cells[0], "hidden")
    pupil.hold(*cells[-1])
    expect(pupil.status).to_contain_text("Right!")
    expect(pupil.mines_left).to_have_text(str(start.position.mines - 1))
    for goal, picture in LESSONS["mines"].boards[1:]:
        press_on(pupil)
        solve(pupil, goal, picture)
    pupil.wait_until_saved()
    assert pupil.stored("learning")["lesson/mines"]["slips"] == 1

    _start, cells = first_board(pupil, "guess")
    pupil.cell(*cells[-1]).press("Enter")
    expect(pupil.status).to_contain_text("Another cell has only 25%")

    start, cells = first_board(pupil, "clicks")
    assert [move.action for move in solution(Goal.CLICKS, start)] == [Action.FLAG, Action.CHORD]
    before = pupil.states()
    for mine in cells[-2:]:
        pupil.cell(*mine).press("f")
    expect(pupil.status).to_contain_text("Out of clicks")
    assert pupil.states() == before

    pupil.page.evaluate("location.hash = '#/lesson?id=nothing'")
    expect(pupil.alert).to_have_text("That lesson doesn’t exist. Pick one from the list.")
    expect(pupil.screen.locator("[aria-current=step]")).to_contain_text("What the numbers mean")
    expect(pupil.screen.locator("[data-done]")).to_contain_text("Find a mine")
