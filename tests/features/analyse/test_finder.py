import io
import random

import pytest
from PIL import Image, ImageDraw

from game.features.analyse.picture.edges import FAINT, edges
from game.features.analyse.picture.finder import Frame, find_frames
from game.features.analyse.picture.image import working_size
from game.steps import finish
from tests.features.analyse.drawn import draw, photo, to_image
from tests.features.analyse.skins import FAMILIES

SAMPLES = {
    "gnome-mines.png": Frame(279, 239, 23, 23, 16, 16),
    "google.png": Frame(8, 71, 25, 25, 24, 20),
    "minesweeper-online-dark.png": Frame(18, 80, 24, 24, 9, 9),
    "minesweeper-online.png": Frame(31, 255, 32.7, 32.7, 15, 15),
    "tatham-scaled.jpg": Frame(535, 330, 27.4, 27.4, 16, 16),
    "tatham.png": Frame(391, 241, 20, 20, 16, 16),
    "windows-xp.png": Frame(15, 104, 16, 16, 30, 16),
    "xdemineur.png": Frame(234, 273, 21, 21, 30, 16),
}


def frames_in(picture):
    return finish(find_frames(to_image(picture)))


def corners(frame):
    right = frame.left + frame.columns * frame.pitch_x
    return frame.left, frame.top, right, frame.top + frame.rows * frame.pitch_y


def assert_finds(picture, true):
    found = frames_in(picture)[0]
    assert (found.columns, found.rows, set(found.cut)) == (true.columns, true.rows, set(true.cut))
    assert corners(found) == pytest.approx(corners(true), abs=true.pitch_x / 8)


@pytest.mark.parametrize("name", SAMPLES)
def test_real_programs(samples, name):
    assert_finds(Image.open(samples.parent / "screenshots" / name), SAMPLES[name])


@pytest.mark.parametrize("seed", range(len(FAMILIES)), ids=FAMILIES)
def test_each_family_of_skins(seed):
    drawn = draw(seed)
    assert_finds(drawn.picture, drawn.frame)


def test_covered_cells_drawn_as_one_flat_area():
    drawn = draw(900, family="flat")
    assert_finds(drawn.picture, drawn.frame)


@pytest.mark.parametrize(
    ("box", "true"),
    [
        ((0, 0, 183, 371), Frame(15, 104, 16, 16, 10, 16, "r")),
        ((103, 160, 506, 371), Frame(8, 8, 16, 16, 24, 12, "tl")),
        ((15, 104, 495, 360), Frame(0, 0, 16, 16, 30, 16)),
        ((0, 0, 506, 264), Frame(15, 104, 16, 16, 30, 10, "b")),
    ],
)
def test_a_crop_says_where_the_board_may_go_on(samples, box, true):
    assert_finds(Image.open(samples.parent / "screenshots/windows-xp.png").crop(box), true)


def test_pictures_without_a_board():
    text = Image.new("RGB", (500, 300), "white")
    for line in range(16):
        ImageDraw.Draw(text).text((8, 8 + 18 * line), f"Line {line} is only some words. " * 4, 0)
    noise = Image.frombytes("RGB", (300, 200), random.Random(1).randbytes(180_000))
    plain = [Image.new("RGB", size) for size in ((1, 1), (2, 300), (300, 2), (64, 64))]
    blocky = io.BytesIO()
    photo(2, (640, 480)).save(blocky, "JPEG", quality=35)
    grain = Image.blend(photo(3, (600, 400)), noise.resize((600, 400)), 0.2)
    for picture in (photo(1, (640, 480)), Image.open(blocky), grain, text, noise, *plain):
        assert frames_in(picture) == []


def test_progress_only_rises():
    shares = list(find_frames(to_image(draw(7).picture)))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_packed_edges_match_their_plain_definition():
    rng = random.Random(1)
    line = bytes(rng.choice((0, 2, 5, 126, 128, 131, 255, rng.randrange(256))) for _ in range(3000))
    change = [0, *(min(127, abs(a - b)) for a, b in zip(line, line[2:], strict=False))]
    plain = [
        change[at] >= max(change[at - 1], change[at + 1])
        and change[at] >= FAINT + min(change[at - 3], change[at + 3])
        for at in range(4, 2990)
    ]
    assert edges(line).to_bytes(len(line))[4:2990] == bytes(plain)


def test_only_pictures_larger_than_a_desktop_shrink():
    assert working_size(2560, 1600) == (2560, 1600)
    width, height = working_size(5120, 2880)
    assert 2560 <= width < 3000
    assert width / height == pytest.approx(16 / 9, abs=0.01)
