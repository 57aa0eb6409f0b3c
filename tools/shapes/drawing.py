"""Draws random examples of each shape, as small and as blurred as a screenshot may show them."""

from functools import cache
from io import BytesIO
from itertools import pairwise
from math import cos, pi, sin
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from game.features.analyse.picture.tiles import SIDE, Tile
from game.rules.position import FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG

_SIZE = 48
_RED, _BLACK = (235, 20, 15), (10, 10, 10)

# Ways to write each digit with straight strokes. A point is an x from 0 to 4 and a y from 0 to 8.
_SKELETONS = {
    0: ["00 40 48 08 00", "10 30 41 47 38 18 07 01 10"],
    1: ["20 28", "11 20 28", "02 20 28,08 48", "10 20 28,08 48", "10 20 28", "02 22 20 28,08 48"],
    2: ["00 40 44 04 08 48", "01 10 30 41 43 06 08 48", "00 30 41 43 34 14 05 08 48"],
    3: ["00 40 48 08,14 44", "00 30 41 43 34 45 47 38 08,14 34", "00 40 23 45 47 38 18 07"],
    4: ["00 04 44,40 48", "38 30 05 06 46", "10 04 44,30 38", "00 05 45,30 38"],
    5: ["40 00 04 44 48 08", "40 00 04 34 45 47 38 08", "40 00 03 33 44 47 38 18 07"],
    6: ["40 00 08 48 44 04", "30 10 01 07 18 38 47 45 34 04", "00 08 48 44 04"],
    7: ["00 40 48", "00 40 42 25 28", "00 40 18", "02 00 40 48", "00 40 42 28"],
    8: ["00 40 48 08 00,04 44", "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34"],
    QUESTION: ["02 01 10 30 41 43 24 25,28 28", "00 40 43 23 25,28 28"],
}
# The cloth of a flag, from the pole's top, as shares of its width and height.
_CLOTHS: list[list[tuple[float, float]]] = [
    [(0, 0), (1, 0.5), (0, 1)],
    [(0, 0), (1, 0.5), (0, 1)],
    [(0, 0), (1, 1), (0, 1)],
    [(0, 0), (0.4, 0.25), (1, 0.2), (0.6, 0.7), (0, 1)],
    [(0, 0), (1, 0), (1, 1), (0, 1)],
    [(0, 0), (1, 0), (0.7, 0.5), (1, 1), (0, 1)],
    [(0, 0), (0.5, 0), (0.55, 0.2), (1, 0.2), (1, 1.1), (0.5, 1.1), (0.45, 0.9), (0, 0.9)],
    [(0, 0.1), (0.3, 0), (0.7, 0.2), (1, 0.1), (1, 0.9), (0.7, 1), (0.3, 0.8), (0, 0.9)],
]

Colour = tuple[int, ...]
Layers = list[tuple[Image.Image, Colour | None]]
"""Masks to paint in turn, each in its own colour or else in the tile's ink."""


def example(shape: int, fonts: list[Path], random: Random) -> Tile:
    ground, ink = _palette(random)
    picture = Image.new("RGB", (_SIZE, _SIZE), ground)
    layers = _layers(shape, fonts, random)
    if random.random() < 0.3:
        turn = random.gauss(0, 9 if shape == FLAG else 3)
        layers = [(mask.rotate(turn, Image.Resampling.BILINEAR), each) for mask, each in layers]
    whole = layers[0][0]
    for mask, _colour in layers[1:]:
        whole = ImageChops.lighter(whole, mask)
    box = whole.getbbox() or (0, 0, _SIZE, _SIZE)
    height = random.uniform(14, 41)
    aspect = (box[2] - box[0]) / (box[3] - box[1]) * random.uniform(0.85, 1.2)
    size = (max(2, min(40, round(height * aspect))), round(height))
    left, top = ((_SIZE - side) // 2 + random.randint(-3, 3) for side in size)
    shadow = random.choice([_BLACK, (255, 255, 255)]) if random.random() < 0.08 else None
    for mask, colour in layers:
        scaled = mask.resize(size, Image.Resampling.BILINEAR, box)
        if shadow:
            picture.paste(shadow, (left + 1, top + random.randint(1, 2)), scaled)
        picture.paste(colour or ink, (left, top), scaled)
    if random.random() < 0.3:
        _bevel(picture, ground, random)
    return _photographed(picture, random)


def _palette(random: Random) -> tuple[Colour, Colour]:
    while True:
        level = random.randint(20, 245)
        ground = tuple(min(255, max(0, level + random.randint(-25, 25))) for _ in range(3))
        ink = tuple(random.choice([0, 128, 255, random.randrange(256)]) for _ in range(3))
        if sum(abs(a - b) for a, b in zip(ground, ink, strict=True)) > 170:
            return ground, ink


def _bevel(picture: Image.Image, ground: Colour, random: Random) -> None:
    draw, width = ImageDraw.Draw(picture), 2 * random.randint(2, 7)
    for corner, change in ((0, 60), (_SIZE, -70)):
        colour = tuple(min(255, max(0, level + change)) for level in ground)
        draw.line([(0, corner), (_SIZE, corner)], colour, width)
        draw.line([(corner, 0), (corner, _SIZE)], colour, width)


def _photographed(picture: Image.Image, random: Random) -> Tile:
    pitch = random.choice([12, 13, 14, 16, 16, 18, 20, 22, 24, 32, 48])
    method = random.choice([Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
    if random.random() < 0.2:
        picture = picture.filter(ImageFilter.BoxBlur(1))
    picture = picture.resize((pitch, pitch), method)
    if random.random() < 0.3:
        picture.save(file := BytesIO(), "JPEG", quality=random.randint(55, 90))
        picture = Image.open(file, formats=["JPEG"])
    picture = picture.resize((SIDE, SIDE), Image.Resampling.BILINEAR)
    return tuple(plane.tobytes() for plane in picture.split())


def _layers(shape: int, fonts: list[Path], random: Random) -> Layers:
    if shape == WRONG_FLAG:
        under = random.choice([_flag(random), _mine(random), _mine(random), []])
        cross, draw = _canvas()
        near, width = random.randint(2, 9), random.randint(3, 10)
        draw.line([near, near, _SIZE - near, _SIZE - near], 255, width)
        draw.line([near, _SIZE - near, _SIZE - near, near], 255, width)
        return [*under, (cross, random.choice([_RED, _RED, None]))]
    if painter := {FLAG: _flag, MINE: _mine, HIDDEN: _pattern}.get(shape):
        return painter(random)
    if random.random() < 0.35:
        return [(_stroked(shape, random), None)]
    text = "?" if shape == QUESTION else str(shape)
    if random.random() < 0.15:
        mask = _typeset(text, random.choice(fonts), random.randint(10, 16), "1")
        if random.random() < 0.6:
            mask = ImageChops.lighter(mask, ImageChops.offset(mask, 1, 0))
        return [(mask.resize((_SIZE * 3, _SIZE * 3), Image.Resampling.NEAREST), None)]
    return [(_typeset(text, random.choice(fonts), 44, "L", random.choice([0, 0, 0, 1, 2])), None)]


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (_SIZE, _SIZE))
    return mask, ImageDraw.Draw(mask)


@cache
def _typeset(text: str, font: Path, size: int, mode: str, bolder: int = 0) -> Image.Image:
    mask, draw = _canvas()
    draw.fontmode = mode
    draw.text((24, 24), text, 255, ImageFont.truetype(font, size), "mm", stroke_width=bolder)
    return mask


def _stroked(shape: int, random: Random) -> Image.Image:
    """A digit of a pixel font or of a seven-segment display."""
    mask, draw = _canvas()
    skeleton = random.choice(_SKELETONS[shape])
    thick = random.uniform(1.5, 4.2)
    wide, step = thick * random.choice([1, 1, 1.5]), random.uniform(3.8, 7)
    gap = random.choice([0, 0, 0, 0.2]) if shape != QUESTION else 0
    blocky = random.random() < 0.4
    for stroke in skeleton.split(","):
        points = [(int(x), int(y)) for x, y in map(tuple, stroke.split())]
        for (x0, y0), (x1, y1) in pairwise(points):
            for share in range(13):
                along = gap + (1 - 2 * gap) * share / 12
                x, y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
                if blocky and x0 != x1 and y0 != y1:
                    x, y = round(x), round(y)
                x, y = 24 + (x - 2) * step, 24 + (y - 4) * 4.5
                draw.rectangle([x - wide, y - thick, x + wide, y + thick], 255)
    return mask


def _flag(random: Random) -> Layers:
    (cloth, draw_cloth), (pole, draw_pole) = _canvas(), _canvas()
    way, thick = random.choice([1, 1, -1]), random.uniform(0.4, 2.6)
    width, height = random.uniform(15, 37), random.uniform(16, 30)
    x, top = 24 - way * width * random.uniform(0.2, 0.5), random.uniform(4, 6)
    outline = random.choice(_CLOTHS)
    corners = [(x + way * dx * width, top + dy * height) for dx, dy in outline]
    draw_cloth.polygon(corners, 0 if random.random() < 0.1 else 255, 255, 3)
    draw_pole.rectangle([x - thick, 4, x + thick, 43], 255)
    base, rise = random.uniform(4, 17), random.uniform(2, 8)
    style = random.randrange(5)
    if style == 0:
        draw_pole.polygon([(x - base, 44), (x, 38 - rise), (x + base, 44)], 255)
    if style in (1, 2):
        draw_pole.rectangle([x - base, 44 - rise, x + base, 44], 255)
    if style == 2:
        draw_pole.rectangle([x - base / 2, 40 - rise, x + base / 2, 44], 255)
    colours: list[tuple[Colour | None, ...]]
    colours = [(None, None), (None, None), (_BLACK, _RED), (None, _RED), (_BLACK, None)]
    colours.append(((150, 150, 150), _RED))
    return list(zip((pole, cloth), random.choice(colours), strict=True))


def _mine(random: Random) -> Layers:
    mask, draw = _canvas()
    radius, spikes = random.uniform(11, 18), random.choice([0, 0, 0, 4, 6, 8, 8, 8, 12])
    draw.ellipse([24 - radius, 24 - radius, 24 + radius, 24 + radius], 255)
    width, diagonal = random.randint(2, 6), random.choice([1, 0.85])
    start = random.choice([0, 0, pi / 2, pi / 8])
    for spike in range(spikes):
        angle, reach = start + 2 * pi * spike / spikes, 22 * (diagonal if spike % 2 else 1)
        draw.line([24, 24, 24 + reach * cos(angle), 24 + reach * sin(angle)], 255, width)
    if random.random() < 0.6:
        glint = random.uniform(2, 4)
        draw.ellipse([19 - glint, 19 - glint, 19 + glint, 19 + glint], random.choice([0, 100]))
    body = (mask, random.choice([_BLACK, (70, 70, 75), None]))
    if spikes or random.random() < 0.3:
        return [body]
    # A cartoon bomb has a fuse and a spark.
    spark, draw_spark = _canvas()
    x, y, size = random.choice([8, 30, 38, 42, 42]), random.randint(4, 8), random.uniform(2, 6)
    draw.line([24, 24, x, y], 255, width + 2)
    draw_spark.ellipse([x - size, y - size, x + size, y + size], 255)
    return [body, (spark, random.choice([(255, 190, 40), body[1]]))]


def _pattern(random: Random) -> Layers:
    """Noise, a gleam, an inner square or stray lines."""
    mask, draw = _canvas()
    style = random.randrange(4)
    if style == 0:
        side = random.randint(4, 12)
        mask = Image.frombytes("L", (side, side), random.randbytes(side * side))
        mask = mask.resize((_SIZE, _SIZE), Image.Resampling.BICUBIC)
    elif style == 1:
        draw.rectangle([2, 2, 45, 45], random.choice([0, 255]), 255, random.randint(2, 6))
    elif style == 2:
        draw.ellipse([4, 4, 44, random.randint(10, 22)], 255)
        draw.point([24, 44], 20)
        mask = mask.filter(ImageFilter.BoxBlur(1))
    else:
        for _line in range(random.randint(2, 5)):
            draw.line([random.randrange(_SIZE) for _ in range(4)], 255, random.randint(2, 5))
    return [(mask, None)]
