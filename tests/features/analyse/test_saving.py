import json

import pytest

from game.features.analyse.editor import Editor, empty
from game.features.analyse.saving import PositionSave, read_note, write_note
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.schema.records import VERSION
from game.storage.ports import StorageFullError
from tests.fakes import FakeNote, Page
from tests.features.backup.test_backups import export, merge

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


def opened(page, note=None):
    save = PositionSave(page, note or FakeNote())
    page.wait_for(save.recover())
    save.store()
    return save


def put(save, position, doubts=None):
    save.editor.load(position, doubts)
    save.store()
    return save.editor.position, save.editor.doubts


def test_each_tab_keeps_its_own_position_and_a_new_tab_gets_the_last_that_was_changed():
    page, note = Page(), FakeNote()
    put(opened(page, note), POSITION)
    put(opened(page.second_tab()), empty(4, 4))
    assert opened(page.relaunched(), note).editor.position == POSITION
    assert opened(page.relaunched()).editor.position == empty(4, 4)


def test_a_position_outlasts_full_notes_and_waits_for_room_on_a_full_disk():
    page, note = Page(), FakeNote()
    save = opened(page, note)
    note.full, page.database.failure = True, StorageFullError()
    wanted = put(save, POSITION, {4: (2, 3)})
    page.database.failure = None
    page.clock.advance(5000)
    editor = opened(page.relaunched(), note).editor
    assert (editor.position, editor.doubts) == wanted


def test_a_position_that_arrives_before_the_stored_one_is_read_can_be_undone_to_it():
    page = Page()
    put(opened(page), POSITION)
    save = PositionSave(page, FakeNote())
    save.editor.load(empty(4, 4))
    page.wait_for(save.recover())
    assert save.editor.position == empty(4, 4)
    assert save.editor.undo()
    assert save.editor.position == POSITION


def test_a_position_stays_out_of_backups():
    page, other = Page(), Page()
    put(opened(page), empty(50, 50), dict.fromkeys(range(2500), (1, 2)))
    assert not merge(other, export(page))


def test_a_newer_releases_position_is_left_alone():
    page, newer = Page(), {"version": VERSION + 1, "value": {}}
    page.database.stores["settings"]["analysis"] = newer
    put(opened(page.relaunched()), POSITION)
    assert page.database.stores["settings"]["analysis"] == newer
