from io import BytesIO

import pytest
from PIL import Image

from game.errors import InputError
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.reader import Reading
from game.features.analyse.picture_flow.corrections import Corrections
from game.features.analyse.picture_flow.header import stated_pixels
from game.features.analyse.picture_flow.selection import Box
from game.features.analyse.picture_flow.snapping import snapped
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN, MINE, WRONG_FLAG
from game.steps import finish
from tests.features.analyse.drawn import draw, to_image

READ = bytes([3, 3, 1, 1, HIDDEN, HIDDEN, HIDDEN, 5])
DOUBTS = {0: (3, 8), 1: (3, 8), 6: (HIDDEN, MINE, WRONG_FLAG), 7: (5, 6)}


@pytest.fixture
def corrections():
    position = PartialPosition(Grid(4, 2), READ, None, "")
    clusters = (0, 0, 1, 1, 2, 2, 2, 3)
    return Corrections(Reading(Frame(0, 0, 20, 20, 4, 2), position, clusters, DOUBTS, False))


def test_doubts_that_look_alike_are_one_question_and_one_answer_mends_them(corrections):
    assert corrections.questions == [0, 6, 7]
    corrections.correct(1, 8)
    assert corrections.position.cells == bytes([8, 8]) + READ[2:]
    assert corrections.questions == [6, 7]
    corrections.narrow()
    assert corrections.position.cells == bytes([3, 8]) + READ[2:]
    assert corrections.questions == [0, 6, 7]


def test_an_odd_cell_does_not_change_the_clear_ones_of_its_cluster(corrections):
    assert corrections.choices(6) == [HIDDEN, FLAG]
    assert corrections.edit(6, FLAG)
    assert list(corrections.position.cells[4:7]) == [HIDDEN, HIDDEN, FLAG]


def test_editing_a_number_mends_its_look_alikes_or_only_itself_on_request(corrections):
    assert corrections.edit(3, 7)
    assert list(corrections.position.cells[2:4]) == [7, 7]
    corrections.narrow()
    assert list(corrections.position.cells[2:4]) == [1, 7]
    assert corrections.edit(2, 2)
    assert list(corrections.position.cells[2:4]) == [2, 7]


def test_playing_on_changes_no_other_cell_unless_the_player_asks(corrections):
    assert not corrections.edit(4, 0)
    assert not corrections.edit(4, 2)
    corrections.correct(7, 6)
    assert list(corrections.position.cells[4:]) == [2, HIDDEN, HIDDEN, 6]
    corrections.correct(4, 2)
    assert list(corrections.position.cells[4:7]) == [2, 2, HIDDEN]


def test_the_boards_undo_brings_the_questions_back(corrections):
    corrections.correct(0, 8)
    corrections.correct(7, 5)
    corrections.edit(4, 1)
    corrections.follow(READ, DOUBTS.keys())
    assert (corrections.position.cells, corrections.doubts) == (READ, DOUBTS)
    assert corrections.alike(5) == (5, 4)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("PNG", {}),
        ("GIF", {}),
        ("JPEG", {"icc_profile": bytes(100_000)}),
        ("JPEG", {"progressive": True}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
        ("WEBP", {"icc_profile": bytes(100)}),
    ],
)
def test_a_pictures_size_is_known_before_it_is_decoded(kind, options):
    Image.new("RGB", (301, 77)).save(file := BytesIO(), kind, **options)
    content = file.getvalue()
    assert stated_pixels(content) == 301 * 77
    assert all(stated_pixels(content[:end]) <= 301 * 77 for end in range(40))


def test_a_frame_dragged_any_way_stays_in_the_picture_and_divides_into_cells():
    box = Box.between((250, 130), (10, -5)).within(Box(0, 0, 210, 400))
    assert box.divided(10, 5, "r") == Frame(10, 0, 20, 26, 10, 5, "r")
    assert Box.round_cells(box.divided(10, 5, "")) == box
    assert Box.round_cell(box.divided(10, 5, ""), 12) == Box(50, 26, 70, 52)


@pytest.mark.parametrize(("columns", "words"), [(1, "from 2 to 255"), (99, "too small")])
def test_a_frame_that_cannot_be_a_board_is_refused(columns, words):
    with pytest.raises(InputError, match=words):
        Box(0, 0, 200, 200).divided(columns, 9, "")


@pytest.mark.parametrize("seed", [3, 7, 13])
def test_a_rough_frame_snaps_to_the_cells(seed):
    drawn = draw(seed, lost=False, cut=False)
    frame, true = drawn.frame, Box.round_cells(drawn.frame)
    slips = (0.2, 0.15, -0.1, -0.2)
    rough = Box(*(at + slip * frame.pitch_x for at, slip in zip(true, slips, strict=True)))
    found = finish(snapped(to_image(drawn.picture), rough.divided(frame.columns, frame.rows, "")))
    assert Box.round_cells(found) == pytest.approx(true, abs=0.08 * frame.pitch_x)


def test_a_frame_on_a_blank_picture_stays_where_it_was_put():
    frame = Frame(10, 10, 20, 20, 4, 3)
    assert finish(snapped(to_image(Image.new("RGB", (120, 90))), frame)) == frame
