"""Labelled screenshots of imaginary Minesweepers. One seed always gives the same picture."""

import io
import random
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.features.analyse.picture import image
from game.features.analyse.picture.finder import Frame
from game.rules.position import EXPLODED, FLAG, HIDDEN, MINE, QUESTION
from tests.features.analyse.skins import (
    BLACK,
    WHITE,
    Skin,
    draw_tile,
    hsv,
    make_skin,
    mix,
    portable_fonts,
)

SIZES = ((9, 9), (8, 8), (16, 16), (30, 16), (10, 8), (18, 14), (24, 20), (12, 12), (20, 15))
PHONE_SIZES = ((9, 9), (8, 12), (10, 16), (12, 22), (16, 30), (16, 16), (9, 14))
WORDS = (
    "Game",
    "Help",
    "New",
    "Options",
    "Beginner",
    "099",
    "Time",
    "01:25",
    "Mines",
    "Best scores",
)


class Drawn(NamedTuple):
    picture: Image.Image
    frame: Frame
    """The whole cells that show."""
    cells: bytes
    """What those cells show, row by row, as in `Position`."""
    mines: int
    skin: Skin
    notes: str


def to_image(picture):
    """Scale and decode a Pillow picture as the page would."""
    picture = picture.convert("RGBA").resize(image.working_size(*picture.size))
    return image.Image(*picture.size, picture.tobytes())


def play(rng, columns, rows, lost=False):
    """Return the cells of a game in progress, and its mine total."""
    size = columns * rows
    around = [
        [
            y * columns + x
            for y in range(max(0, cell // columns - 1), min(rows, cell // columns + 2))
            for x in range(max(0, cell % columns - 1), min(columns, cell % columns + 2))
        ]
        for cell in range(size)
    ]
    start = rng.randrange(size)
    spots = [cell for cell in range(size) if cell not in around[start]]
    mines = set(rng.sample(spots, round(size * rng.uniform(0.12, 0.23))))
    cells = bytearray([HIDDEN]) * size
    goal, opened, edge = rng.uniform(0.1, 0.8) * (size - len(mines)), 0, [start]
    while edge and opened < goal:
        digs = [edge.pop(rng.randrange(len(edge)))]
        for cell in digs:
            if cells[cell] == HIDDEN and cell not in mines:
                cells[cell] = sum(other in mines for other in around[cell])
                opened += 1
                (edge if cells[cell] else digs).extend(around[cell])
    flagging, asking = rng.choice((0, 0.3, 0.6, 0.9)), rng.choice((0, 0, 0, 0, 0.1))
    for cell in range(size):
        if cells[cell] == HIDDEN and any(cells[other] < HIDDEN for other in around[cell]):
            if cell in mines and rng.random() < flagging:
                cells[cell] = FLAG
            elif rng.random() < asking:
                cells[cell] = QUESTION
    if lost:
        for index, cell in enumerate(sorted(cell for cell in mines if cells[cell] != FLAG)):
            cells[cell] = MINE if index else EXPLODED
    return bytes(cells), len(mines)


def photo(seed, size):
    """Return soft, blotchy colours, as on a wallpaper."""
    rng = random.Random(f"photo {seed}")
    layers = [
        Image.frombytes("RGB", (n, n), rng.randbytes(3 * n * n)).resize((301, 301), 3)
        for n in (4, 13, 97)
    ]
    blend = Image.blend(Image.blend(layers[0], layers[1], 0.3), layers[2], 0.08)
    return blend.resize(size, Image.Resampling.BILINEAR)


def draw(seed, fonts=None, family=None, lost=None, cut=None):
    """Draw a screenshot. What is left as None is chosen by the seed."""
    rng = random.Random(f"scene {seed}")
    skin = make_skin(seed, fonts or portable_fonts(), family)
    scene = rng.choice(("desktop", "desktop", "phone", "phone", "crop"))
    columns, rows = rng.choice(PHONE_SIZES if scene == "phone" else SIZES)
    lost = rng.random() < 0.08 if lost is None else lost
    cut = rng.random() < 0.12 if cut is None else cut
    cells, mines = play(rng, columns, rows, lost)
    size, frame = _lay_out(rng, scene, columns, rows)
    picture = _furnish(rng, skin, scene, size, frame)
    _paint_board(picture, skin, frame, cells)
    if cut:
        picture, frame, cells = _cut(rng, picture, frame, cells)
    notes = f"{skin.family} {scene}" + " lost" * lost
    if rng.random() < 0.35:
        scale = max(rng.uniform(0.5, 1.3), 14 / frame.pitch_x)
        scale = min(scale, 2500 / max(picture.size))
        scaled = picture.resize([round(side * scale) for side in picture.size])
        across, down = scaled.width / picture.width, scaled.height / picture.height
        lengths = (frame.left * across, frame.top * down)
        frame = Frame(*lengths, frame.pitch_x * across, frame.pitch_y * down, *frame[4:])
        file = io.BytesIO()
        scaled.save(file, "JPEG", quality=rng.randint(65, 92))
        picture, notes = Image.open(file).convert("RGB"), notes + " jpeg"
    return Drawn(picture, frame, cells, mines, skin, notes)


def _lay_out(rng, scene, columns, rows):
    if scene == "phone":
        width, height = rng.choice(((1170, 2532), (1080, 2340), (750, 1334), (720, 1600)))
        pitch = min(width * rng.uniform(0.88, 1) / columns, height * 0.72 / rows, 130)
    else:
        width, height = rng.choice(((1280, 800), (1366, 768), (1920, 1080)))
        pitch = rng.choice((12, 16, 16, 20, 24, 30, 32, 44, 64)) * rng.choice((1, 1, 1.1, 1.25))
        pitch = min(pitch, width * 0.85 / columns, height * 0.68 / rows)
    if rng.random() < 0.4:
        pitch = floor(pitch)
    tall = pitch * (rng.uniform(1, 1.08) if rng.random() < 0.15 else 1)
    if scene == "crop":
        margin = rng.choice((0, 0.3, 0.7, 1.5)) * pitch
        left, top = round(margin), round(margin * rng.choice((1, 4)))
        width, height = ceil(columns * pitch + 2 * left), ceil(rows * tall + top + left)
    else:
        across = 0.5 if scene == "phone" else rng.uniform(0.2, 0.8)
        left = round((width - columns * pitch) * across)
        top = round((height - rows * tall) * rng.uniform(0.5, 0.75))
    return (width, height), Frame(left, top, pitch, tall, columns, rows)


def _furnish(rng, skin, scene, size, frame):  # noqa: C901
    """Draw all that is not the board: wallpaper, icons, text, a window and its counters."""
    width, height = size
    wallpaper = scene == "desktop" and rng.random() < 0.5
    picture = photo(rng.random(), size) if wallpaper else Image.new("RGB", size, skin.page)
    pen = ImageDraw.Draw(picture)
    ink = BLACK if sum(skin.page) > 380 else WHITE
    unit = width // 26 if scene == "phone" else 14
    font = ImageFont.load_default(unit)

    def write(x, y, words):
        pen.text((x, y), " ".join(rng.choices(WORDS, k=words)), mix(ink, skin.page, 0.2), font)

    def icons(left, top, step, across, down):
        for index in range(across * down):
            x, y = left + index % across * step, top + index // across * step
            colour = hsv(rng.random(), 0.6, 0.8)
            pen.rounded_rectangle((x, y, x + step * 0.6, y + step * 0.6), step / 8, colour)

    if scene == "desktop":
        icons(16, 16, 76, rng.randint(1, 4), rng.randint(2, 8))
        for line in range(rng.choice((0, 10, 25))):
            write(width * 0.72, 40 + line * 20, rng.randint(3, 7))
        pen.rectangle((0, height - 40, width, height), (32, 36, 44))
        icons(8, height - 33, 44, 12, 1)
    elif scene == "phone":
        write(unit, unit / 2, 7)
        icons(unit * 2, height - unit * 3, width / 5, 5, 1)
    left, top, pitch = frame.left, frame.top, frame.pitch_x
    right, bottom = left + pitch * frame.columns, top + frame.pitch_y * frame.rows
    bar = min(pitch, unit * 2.5) * rng.uniform(1, 2)
    rim = min(pitch, 40) * rng.uniform(0.3, 1.1)
    head = top - bar - 2 * rim
    pen.rectangle((left - rim, head - 3 * unit, right + rim, bottom + rim), skin.page)
    if scene == "desktop":
        title = (left - rim, head - 3 * unit, right + rim, head - 1.4 * unit)
        pen.rectangle(title, hsv(rng.random(), 0.5, 0.6))
    write(left, head - 1.3 * unit, 3)
    if skin.framed:
        b = max(2, round(pitch * 0.16))
        for upper, lower in ((top, bottom), (top - rim - bar, top - rim)):
            lit = mix(skin.page, WHITE, skin.shine)
            pen.rectangle((left - b, upper - b, right + b - 1, lower + b - 1), lit)
            pen.rectangle((left - b, upper - b, right - 1, lower - 1), mix(skin.page, BLACK, 0.35))
            pen.rectangle((left, upper, right - 1, lower - 1), skin.page)
    elif skin.chequer or rng.random() < 0.3:
        pen.rectangle((left, head, right - 1, top - 1), mix(skin.covered, BLACK, 0.45))
    y, counter = top - rim - bar * 0.9, ImageFont.load_default(max(8, bar * 0.7))
    for x in (left + bar * 0.2, right - bar * 1.7):
        pen.rectangle((x, y, x + bar * 1.5, y + bar * 0.8), BLACK if skin.framed else skin.opened)
        pen.text((x + bar * 0.1, y), f"{rng.randrange(200):03}", (240, 30, 30), counter)
    x = (left + right) / 2 - bar * 0.4
    pen.ellipse((x, y, x + bar * 0.8, y + bar * 0.8), (250, 220, 40), BLACK)
    if rng.random() < 0.4:
        write(left, bottom + rim, 4)
    return picture


def _paint_board(picture, skin, frame, cells):
    xs = [round(frame.left + x * frame.pitch_x) for x in range(frame.columns + 1)]
    ys = [round(frame.top + y * frame.pitch_y) for y in range(frame.rows + 1)]
    if skin.line and not skin.bevel:
        hair = max(1, round(frame.pitch_x / 28))
        picture.paste(skin.line, (xs[0], ys[0], xs[-1] + hair, ys[-1] + hair))
    tiles = {}
    for cell, value in enumerate(cells):
        y, x = divmod(cell, frame.columns)
        key = (value, xs[x + 1] - xs[x], ys[y + 1] - ys[y], (x + y) % 2 if skin.chequer else 0)
        if key not in tiles:
            tiles[key] = draw_tile(skin, *key)
        tile = tiles[key]
        if skin.fade and value in (HIDDEN, FLAG, QUESTION):
            shade = skin.fade * (x + y) / (frame.columns + frame.rows)
            tile = Image.blend(tile, Image.new("RGB", tile.size), shade)
        picture.paste(tile, (xs[x], ys[y]))


def _cut(rng, picture, frame, cells):
    """Crop the picture through the board's cells on one or two sides."""
    sides = rng.choice(("t", "r", "b", "l", "rb", "tl", "rl"))
    gone = {side: rng.randint(1, 2) if side in sides else 0 for side in "trbl"}
    columns, rows = frame.columns - gone["l"] - gone["r"], frame.rows - gone["t"] - gone["b"]
    left, top = frame.left + gone["l"] * frame.pitch_x, frame.top + gone["t"] * frame.pitch_y
    stub = rng.uniform(0.25, 0.65) * frame.pitch_x
    box = (
        round(left - stub) if gone["l"] else 0,
        round(top - stub) if gone["t"] else 0,
        round(left + columns * frame.pitch_x + stub) if gone["r"] else picture.width,
        round(top + rows * frame.pitch_y + stub) if gone["b"] else picture.height,
    )
    kept = b"".join(
        cells[(y + gone["t"]) * frame.columns + gone["l"] :][:columns] for y in range(rows)
    )
    shown = Frame(left - box[0], top - box[1], *frame[2:4], columns, rows, sides)
    return picture.crop(box), shown, kept
