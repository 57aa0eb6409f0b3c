"""How a cell looks under what is drawn over it."""

from game.rules import Position
from game.rules.grid import Grid
from game.rules.position import FLAG, HIDDEN, MINE, WRONG_FLAG
from game.ui.board.cell_style import Note, Painter


def test_a_finished_flag_stays_faded_under_probabilities():
    painter = Painter(Position(Grid(5, 1), 2, bytes([FLAG, 1, 1, FLAG, HIDDEN])))
    painter.fade = True
    painter.chances = [1.0, None, None, 1.0, 0.0]
    finished, unfinished = painter.look(0), painter.look(3)
    assert "settled" in finished.classes.split()
    assert "settled" not in unfinished.classes.split()
    assert finished.chance == 1


def painter_of(*cells, **choices):
    painter = Painter(Position(Grid(len(cells), 1), 2, bytes(cells)))
    vars(painter).update(choices)
    return painter


def test_a_number_fades_only_with_all_its_flags_and_nothing_left_to_open():
    painter = painter_of(FLAG, 1, 1, FLAG, 1, HIDDEN, 1, 1, fade=True)
    assert [at for at in range(8) if "done" in painter.look(at).classes] == [1, 2]


def test_a_number_with_too_many_flags_shows_and_says_so_whatever_the_settings():
    for on in (False, True):
        painter = painter_of(FLAG, 1, FLAG, 2, FLAG, fade=on, count_down=on)
        over, right = painter.look(1), painter.look(3)
        assert "overflagged" in over.classes.split()
        assert (over.digit, over.content, over.note) == ("1", "1, too many flags around it", None)
        assert "overflagged" not in right.classes


def test_numbers_give_nothing_away_while_a_lost_games_mines_are_covered():
    choices = {"fade": True, "count_down": True}
    before = painter_of(FLAG, 1, FLAG, 1, HIDDEN, **choices)
    after = painter_of(FLAG, 1, WRONG_FLAG, 1, MINE, veiled=True, **choices)
    assert [after.look(at) for at in (1, 3)] == [before.look(at) for at in (1, 3)]


def test_a_number_counts_down_only_when_asked_and_keeps_its_true_digit():
    assert painter_of(FLAG, 2, HIDDEN).look(1).note is None
    look = painter_of(FLAG, 2, HIDDEN, count_down=True).look(1)
    assert (look.digit, look.note.badge, look.classes) == ("2", "1", "cell n1")
    assert look.content == "2, mines still needed: 1"


def test_a_hint_brings_the_true_numbers_back():
    assert painter_of(FLAG, 2, HIDDEN, count_down=True, hints={2: "mine"}).look(1).note is None


def test_the_pencil_takes_the_place_of_a_countdown():
    note = Note("reduced", "none left", "0")
    look = painter_of(FLAG, 2, HIDDEN, count_down=True, pencil={1: note}).look(1)
    assert (look.digit, look.note, look.content) == ("2", note, "2, none left")


def test_a_flag_gives_nothing_away_while_a_lost_games_mines_are_covered():
    before = painter_of(1, FLAG, HIDDEN, fade=True)
    after = painter_of(1, FLAG, MINE, fade=True, veiled=True)
    assert after.look(1) == before.look(1)
