import io
import random
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from game.errors import InputError
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.reader import read_picture
from game.rules.position import EXPLODED, FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG
from game.steps import at_once, finish
from tests.features.analyse.drawn import photo, play, to_image
from tests.features.analyse.skins import FAMILIES, draw_tile, make_skin, mix

SCREENSHOTS = Path(__file__).parents[4] / "shared/screenshots"
SAMPLES = [
    "gnome-mines.png",
    "google.png",
    "minesweeper-online-dark.png",
    "minesweeper-online.png",
    "tatham-scaled.jpg",
    "tatham.png",
    "windows-xp.png",
    "xdemineur.png",
]
SIDE, PITCH, MARGIN = 10, 28, 40
FRAME = Frame(MARGIN, MARGIN, PITCH, PITCH, SIDE, SIDE)
GAME, _MINES = play(random.Random(5), SIDE, SIDE)


def board(cells, family="classic"):
    skin = make_skin(1, ["pillow-bold"], family)
    picture = Image.new("RGB", (SIDE * PITCH + 2 * MARGIN,) * 2, skin.page)
    for cell, value in enumerate(cells):
        odd = sum(divmod(cell, SIDE)) % 2
        picture.paste(draw_tile(skin, value, PITCH, PITCH, odd), box(cell))
    return picture


def box(cell, inset=0):
    top, left = (MARGIN + at * PITCH for at in divmod(cell, SIDE))
    return left + inset, top + inset, left + PITCH - inset, top + PITCH - inset


def read(picture, frame=FRAME):
    return finish(read_picture(to_image(picture), frame))


def changed(cells, cell, value):
    return cells[:cell] + bytes([value]) + cells[cell + 1 :]


@pytest.mark.parametrize("name", SAMPLES)
def test_other_programs_read_exactly(name):
    if not SCREENSHOTS.is_dir():
        pytest.skip("the sample screenshots are not beside this checkout")
    assert_reads_exactly(SCREENSHOTS / name)


@pytest.mark.parametrize("theme", ["light", "dark", "black", "classic", "contrast"])
def test_our_own_themes_read_exactly(theme):
    assert_reads_exactly(Path(__file__).parent / f"themes/{theme}.webp")


FINISHED = {
    "lost": "01FXHHHHH 01222HHHH 00001MHHH 000011HMH 000001HHH "
    "111111MHH FHHMHHHHH WHMHHHHHH HHHMMHHHH",
    "won": "000001221 000001FF1 000001221 110000000 F10000111 "
    "2210012F1 1F1001F32 12210124F 01F1001FF",
}


@pytest.mark.parametrize("end", FINISHED)
def test_our_own_finished_games_read_exactly(end):
    marks = {"H": HIDDEN, "F": FLAG, "M": MINE, "X": EXPLODED, "W": WRONG_FLAG}
    cells = bytes(marks.get(mark) or int(mark) for mark in FINISHED[end].replace(" ", ""))
    reading = read(Image.open(Path(__file__).parent / f"themes/{end}.webp"), None)
    assert (reading.position.cells, reading.finished) == (cells, end == "lost")


def assert_reads_exactly(path):
    _header, *rows = path.with_suffix(".mine").read_text().split()
    reading = read(Image.open(path), None)
    assert reading.position.cells == bytes(map("0123456789abcHF".index, "".join(rows)))
    assert (reading.frame.columns, reading.position.total) == (len(rows[0]), None)
    assert not reading.doubts
    assert not reading.finished


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_of_skins_reads_exactly(family):
    assert {0, 1, 2, 3, HIDDEN, FLAG} <= set(GAME)
    reading = read(board(GAME, family))
    assert (reading.position.cells, reading.doubts) == (GAME, {})


def test_a_rescaled_jpeg_is_found_and_read():
    board(GAME).resize((233, 233)).save(file := io.BytesIO(), "JPEG", quality=70)
    assert read(Image.open(file), None).position.cells == GAME


def test_cells_share_a_cluster_just_when_they_show_the_same():
    clusters = read(board(GAME, "chequer")).clusters
    assert len(set(zip(clusters, GAME, strict=True))) == len(set(clusters)) == len(set(GAME))


def test_an_untouched_board_is_all_covered():
    reading = read(board([HIDDEN] * SIDE**2), None)
    assert (reading.position.cells, reading.doubts) == (bytes([HIDDEN]) * SIDE**2, {})


def test_a_question_mark_is_not_a_digit():
    cells = changed(GAME, GAME.index(FLAG), QUESTION)
    assert read(board(cells)).position.cells == cells


def test_a_hovered_cell_is_still_covered():
    picture = board(GAME, "lined")
    picture.paste((255, 240, 150), box(GAME.index(HIDDEN), 1))
    assert read(picture).position.cells == GAME


def test_finished_numbers_and_settled_flags_may_fade():
    skin = make_skin(1, ["pillow"], "phone")
    grey = mix(skin.opened, (128, 128, 128), 0.6)
    faded = replace(skin, digits=[grey] * 8, text=0.42, covered=skin.opened, gloss=0)
    faded = replace(faded, flag="square", flag_colour=grey)
    picture = board(GAME, "phone")
    for cell in range(0, len(GAME), 2):
        if GAME[cell] != HIDDEN:
            picture.paste(draw_tile(faded, GAME[cell], PITCH, PITCH, 0), box(cell))
    assert FLAG in GAME[::2]
    reading = read(picture)
    assert (reading.position.cells, reading.doubts) == (GAME, {})


def test_a_dithered_cover_is_not_ink():
    picture = board(GAME, "lined")
    dither = Image.new("L", (PITCH, PITCH), 128).convert("1")
    for cell in (cell for cell, value in enumerate(GAME) if value == HIDDEN):
        picture.paste(dither, box(cell))
    reading = read(picture)
    assert (reading.position.cells, reading.doubts) == (GAME, {})


def test_a_lost_game_shows_its_mines_and_its_wrong_flag():
    cells, _mines = play(random.Random(5), SIDE, SIDE, lost=True)
    assert {MINE, EXPLODED} <= set(cells)
    wrong = cells.index(HIDDEN)
    picture = board(changed(cells, wrong, MINE))
    left, top, right, bottom = box(wrong, 4)
    for line in ((left, top, right, bottom), (left, bottom, right, top)):
        ImageDraw.Draw(picture).line(line, "red", 3)
    reading = read(picture)
    assert reading.position.cells == changed(cells, wrong, WRONG_FLAG)
    assert reading.finished


def test_a_covered_cell_of_another_colour_is_doubted():
    picture = board(GAME, "lined")
    picture.paste((200, 0, 0), box(cell := GAME.index(HIDDEN), 1))
    assert read(picture).doubts.keys() == {cell}


def test_the_rules_name_numbers_whose_shapes_are_unknown():
    picture = board([0 if value < HIDDEN else value for value in GAME], "lined")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(20)
    for cell, value in enumerate(GAME):
        if 0 < value < HIDDEN:
            colour = ("blue", "green", "red", "navy", "maroon")[value - 1]
            pen.text(box(cell, PITCH // 2)[:2], "KWEXH"[value - 1], colour, font, "mm")
    reading = read(picture)
    assert len(reading.doubts) < SIDE
    assert all(reading.position.cells[at] == GAME[at] for at in {*range(100)} - {*reading.doubts})


def test_a_lost_games_mines_may_have_any_shape():
    cells, _mines = play(random.Random(5), SIDE, SIDE, lost=True)
    picture = board([0 if value in (MINE, EXPLODED) else value for value in cells], "lined")
    picture.paste("red", box(cells.index(EXPLODED), 1))
    for cell in (cell for cell, value in enumerate(cells) if value in (MINE, EXPLODED)):
        ImageDraw.Draw(picture).rectangle(box(cell, 7), "purple")
    assert read(picture).position.cells == cells


def test_a_number_that_breaks_the_rules_is_doubted():
    cell = GAME.index(1, 3 * SIDE + 1)
    assert cell in read(board(changed(GAME, cell, 8))).doubts


def test_a_frame_that_is_half_a_cell_out_leaves_no_wrong_cell_unmarked():
    reading = read(board(GAME), FRAME._replace(left=MARGIN + PITCH / 2, top=MARGIN + PITCH / 2))
    wrong = {cell for cell, value in enumerate(GAME) if reading.position.cells[cell] != value}
    assert wrong
    assert wrong <= reading.doubts.keys()


def test_numbers_that_need_mines_past_the_frame_show_that_it_is_cut():
    cells = bytes([0] * SIDE * 3 + [2] + [3] * (SIDE - 2) + [2] + [HIDDEN] * SIDE * 6)
    reading = read(board(cells), FRAME._replace(rows=4))
    assert (reading.position.cells, reading.position.cut) == (cells[: 4 * SIDE], "b")
    assert not reading.doubts


def test_a_frame_that_falls_short_grows_to_the_whole_board(monkeypatch):
    short = FRAME._replace(left=MARGIN + 2 * PITCH, columns=SIDE - 2, rows=SIDE - 3)
    assert read_from(board(GAME), short, monkeypatch).frame == FRAME


def read_from(picture, frame, monkeypatch):
    monkeypatch.setattr(
        "game.features.analyse.picture.reader.find_frames", lambda _image: at_once([frame])
    )
    return read(picture, None)


def test_a_frame_that_takes_in_the_page_shrinks_to_the_board(monkeypatch):
    cells = bytes([0] * SIDE * 3 + [2] + [3] * (SIDE - 2) + [2] + [HIDDEN] * SIDE * 6)
    assert read_from(board(cells), FRAME._replace(rows=SIDE + 1), monkeypatch).frame == FRAME


def test_blanks_that_match_the_page_make_up_a_usual_size(monkeypatch):
    cells = bytes([HIDDEN] * SIDE * 4 + [2] + [3] * (SIDE - 2) + [2] + [0] * SIDE * 5)
    assert read_from(board(cells), FRAME._replace(rows=6), monkeypatch).frame.rows == 8


def test_progress_stays_in_order():
    progress = list(read_picture(to_image(board(GAME)), FRAME))
    assert len(progress) > 20
    assert [0, *progress, 1] == sorted([0, *progress, 1])


@pytest.mark.parametrize("picture", [photo(1, (640, 480)), Image.new("RGB", (1, 1))])
def test_a_picture_with_no_board_says_what_to_do(picture):
    with pytest.raises(InputError, match="Try a screenshot"):
        read(picture, None)
