import json

import pytest

from game.features.analyse.editor import Editor, empty
from game.features.analyse.saving import read_note, write_note
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN

POSITION = PartialPosition(Grid(3, 2), bytes([1, FLAG, HIDDEN, 1, 2, HIDDEN]), None, "r")


def test_a_position_comes_back_with_its_doubts():
    note = json.loads(json.dumps(write_note(Editor(POSITION, {4: (2, 3)}))))
    editor = read_note(note)
    assert (editor.position, editor.doubts) == (POSITION, {4: (2, 3)})


@pytest.mark.parametrize(
    "damage",
    [
        {"position": "w=3&h=2&cells=1"},
        {"position": None},
        {"doubts": None},
        {"doubts": [[6, 1]]},
        {"doubts": [[0, 300]]},
        {"doubts": [["x"]]},
        {"doubts": [[float("inf")]]},
    ],
)
def test_a_damaged_note_gives_an_empty_board(damage):
    editor = read_note(write_note(Editor(POSITION)) | damage)
    assert (editor.position, editor.doubts) == (empty(), {})
