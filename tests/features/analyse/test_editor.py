import pytest

from game.errors import InputError
from game.features.analyse.editor import Editor, empty
from game.rules.position import FLAG, HIDDEN


def test_every_edit_is_undone_in_turn():
    editor = Editor(empty(3, 2), {4: (1, 2), 2: (3, 8)})
    states = []
    for edit in (
        lambda: editor.set_cells([0, 1], FLAG),
        lambda: editor.set_total(2),
        lambda: editor.set_cut("lt"),
        lambda: editor.resize(2, 3),
        lambda: editor.set_cell(3, HIDDEN),
        lambda: editor.load(empty()),
    ):
        states.append((editor.position, editor.doubts))
        assert edit()
    for state in reversed(states):
        assert editor.undo()
        assert (editor.position, editor.doubts) == state
    assert not editor.can_undo
    assert not editor.undo()


def test_resizing_keeps_the_top_left_with_its_doubts():
    editor = Editor(empty(3, 2), {4: (1, 2), 2: (3, 8)})
    editor.set_cell(3, 5)
    editor.resize(2, 3)
    assert list(editor.position.cells) == [HIDDEN, HIDDEN, 5, HIDDEN, HIDDEN, HIDDEN]
    assert editor.doubts == {3: (1, 2)}


def test_an_edit_that_changes_nothing_or_is_refused_leaves_nothing_to_undo():
    editor = Editor()
    assert not editor.set_cell(0, HIDDEN)
    with pytest.raises(InputError, match="2 to 255"):
        editor.resize(256, 9)
    with pytest.raises(InputError, match="number of mines"):
        editor.set_total(-1)
    assert not editor.can_undo
