"""The goal that the path offers after an ordinary game, and the words for its stops."""

import subprocess
import sys
from itertools import takewhile

from game.features.learn.path.chapters import CHAPTERS, STOPS
from game.features.learn.path.emblems import EMBLEMS, emblem
from game.features.learn.path.goal import next_goal
from game.features.learn.path.levels import LEVELS
from game.features.learn.path.progress import Progress
from game.features.learn.path.words import level_number
from game.features.learn.syllabus import TOPICS
from game.geometry import SQUARE
from game.rules.board import BEGINNER, EXPERT
from game.rules.position import FLAG, HIDDEN, MINE, QUESTION
from game.schema.records import stamped
from game.solver.review.verdict import Verdict, VerdictKind
from tests.conftest import ROOT

_FORCED_GUESS = Verdict(VerdictKind.FORCED, 0)


def path_records(stops, slips=0):
    """The stored records of a player who has done these stops."""
    records = {}
    for stop in stops:
        if stop.kind == "level":
            score = stamped(at=1, time_ms=1000, slips=slips, guesses=0, hints=0)
            records[f"level/{stop.id}/1"] = score
        elif stop.kind == "lesson":
            records[f"lesson/{stop.id}"] = stamped(at=1, slips=0)
        else:
            records[f"stop/{stop.id}"] = stamped(at=1)
    return records


def stops_before(stop_id):
    return list(takewhile(lambda stop: stop.id != stop_id, STOPS.values()))


def having_done(stops, slips=0):
    by_kind = {}
    for key, record in path_records(stops, slips).items():
        kind, _slash, name = key.partition("/")
        by_kind.setdefault(kind, {})[name] = record
    return Progress(by_kind)


def test_the_goal_is_always_the_next_stop():
    _first, *later = STOPS.values()
    for stop in later:
        assert next_goal(having_done(stops_before(stop.id)), BEGINNER, None).address == stop.address


def test_a_winner_is_not_sent_to_learn_what_the_numbers_mean():
    assert next_goal(Progress(), BEGINNER, None).address == "#/placement"


def test_a_player_of_larger_boards_is_offered_the_placement_until_they_clear_a_level():
    assert next_goal(Progress(), EXPERT, None).address == "#/placement"
    goal = next_goal(having_done(stops_before("first-steps-2")), EXPERT, None)
    assert goal == ("Next goal: level 2 of “First steps”", "#/level?id=first-steps-2")


def test_a_loss_offers_its_lesson_until_that_is_finished():
    assert next_goal(Progress(), BEGINNER, _FORCED_GUESS).address == "#/lesson?id=guess"
    goal = next_goal(having_done([STOPS["guess"]]), BEGINNER, _FORCED_GUESS)
    assert goal.address == "#/lesson?id=numbers"


def test_a_loss_on_another_shape_first_offers_the_lesson_on_that_shape():
    board = BEGINNER._replace(shape="hex")
    assert next_goal(Progress(), board, _FORCED_GUESS).address == "#/lesson?id=hexagons"
    goal = next_goal(having_done([STOPS["hexagons"]]), board, _FORCED_GUESS)
    assert goal.address == "#/lesson?id=guess"


def test_after_the_path_come_its_missing_stars_and_then_practice():
    goal = next_goal(having_done(STOPS.values(), slips=1), EXPERT, None)
    assert goal.words == "Next goal: three stars on level 1 of “First steps”"
    perfect = having_done(STOPS.values())
    assert next_goal(perfect, EXPERT, _FORCED_GUESS).address == "#/practice"
    assert next_goal(perfect, EXPERT, None) is None


def test_the_map_has_a_picture_or_a_number_for_every_stop():
    assert EMBLEMS.keys() == {name for name in TOPICS if TOPICS[name].shape == SQUARE}
    assert all(chapter.stops[0].id in TOPICS for chapter in CHAPTERS.values())
    assert all(level_number(STOPS[level.id]) == level.number for level in LEVELS.values())


def test_a_picture_holds_only_what_a_square_cell_can_show():
    assert emblem("mines") == [[1, FLAG, HIDDEN], [1, 1, 2]]
    looks = {look for lesson in EMBLEMS for row in emblem(lesson) for look in row}
    assert looks <= {*range(9), HIDDEN, FLAG, QUESTION, MINE}


def test_finding_a_goal_does_not_load_the_levels():
    script = (
        "import sys; from game.features.learn.path.goal import *;"
        "next_goal(Progress(), Board(30, 16, 99), None); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.features.learn.path.chapters" in loaded
    assert "game.features.learn.path.level_data" not in loaded
