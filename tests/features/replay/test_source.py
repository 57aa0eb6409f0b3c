import json

import pytest

from game.features.replay.source import ReplaySource, reading_source, writing_source
from game.formats.recording import Spot
from game.rules import Action, Grid, Move, Position
from game.rules.position import EXPLODED, FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG
from game.schema.saves import SavedGame, Setup
from game.steps import finish
from tests.boards import GARDEN, drawn


def read_source(raw):
    return finish(reading_source(raw))


def noted(source):
    return json.loads(json.dumps(finish(writing_source(source))))


def test_a_replay_comes_back_whole():
    layout = drawn(GARDEN)
    setup = Setup("", layout.board, layout=layout, name="a.avf", imported=True)
    source = ReplaySource("Ann", SavedGame(setup, [Move(Action.OPEN, 0, 0)], 1200))
    assert read_source(noted(source)) == source
    source = source._replace(path=[Spot(0, 8, 8), Spot(40, -3, 20)])
    assert read_source(noted(source)) == source


def test_a_position_comes_back_whole_or_not_at_all():
    position = Position(Grid(3, 1), 1)
    position.cells[0] = 1
    record = noted(ReplaySource("a.mine", None, position))
    title, recorded, found, *_rest = read_source(record)
    assert (title, recorded) == ("a.mine", None)
    assert (found.grid, found.mines, found.cells) == (position.grid, 1, position.cells)
    for spoilt, field in (({}, "version"), (record | {"width": 4}, "cells")):
        with pytest.raises(ValueError, match=field):
            read_source(spoilt)


def test_a_position_is_noted_as_older_releases_noted_it():
    looks = bytes([0, 8, HIDDEN, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG])
    record = noted(ReplaySource("a.mine", None, Position(Grid(4, 2), 3, looks)))
    assert record["cells"] == "0008090a0b0c0d0e"
    assert read_source(record).position.cells == looks
    with pytest.raises(ValueError, match="cells"):
        read_source(record | {"cells": "0008090a0b0c0d0f"})
