"""Skins in the manner of many Minesweepers, each made from a seed."""

import colorsys
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.rules.position import EXPLODED, FLAG, HIDDEN, MINE, QUESTION

ROOT = Path(__file__).parents[3]
FAMILIES = (
    "classic", "classic-dark", "glossy", "metro", "chequer", "gnome", "kmines", "tatham",
    "antimine", "proxx", "phone", "lined", "terminal",
)  # fmt: skip
CLASSIC = "0000ff 008000 ff0000 000080 800000 008080 000000 707070"
BRIGHT = "7cc7ff 66c266 ff7788 ee88ff ddaa22 66cccc cccccc ffffff"
MATERIAL = "1976d2 388e3c d32f2f 7b1fa2 d07000 0097a7 424242 707070"
HEAT = "ddfac3 ecedbf eddab4 edc38a f7a1a2 fea785 ff7d60 ff323c"
PIXEL_FONTS = {
    "pixel-thin": {
        "1": "00100 01100 00100 00100 00100 00100 01110",
        "2": "01110 10001 00001 00010 00100 01000 11111",
        "3": "01110 10001 00001 00110 00001 10001 01110",
        "4": "00010 00110 01010 10010 11111 00010 00010",
        "5": "11111 10000 11110 00001 00001 10001 01110",
        "6": "00110 01000 10000 11110 10001 10001 01110",
        "7": "11111 00001 00010 00100 01000 01000 01000",
        "8": "01110 10001 10001 01110 10001 10001 01110",
        "?": "01110 10001 00001 00010 00100 00000 00100",
    },
    "pixel-block": {
        "1": "010 110 010 010 111",
        "2": "111 001 111 100 111",
        "3": "111 001 111 001 111",
        "4": "101 101 111 001 001",
        "5": "111 100 111 001 111",
        "6": "111 100 111 101 111",
        "7": "111 001 001 001 001",
        "8": "111 101 111 101 111",
        "?": "111 001 011 000 010",
    },
    "pixel-heavy": {
        "1": "001100 011100 111100 001100 001100 001100 111111",
        "2": "111110 110011 000011 001110 111000 110000 111111",
        "3": "111110 000011 000011 011110 000011 000011 111110",
        "4": "011011 011011 110011 111111 000011 000011 000011",
        "5": "111111 110000 110000 111110 000011 000011 111110",
        "6": "011110 110000 110000 111110 110011 110011 011110",
        "7": "111111 000011 000011 000110 000110 001100 001100",
        "8": "011110 110011 110011 011110 110011 110011 011110",
        "?": "011110 110011 000011 000110 001100 000000 001100",
    },
}
OWN_FONTS = (
    "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
    "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2",
    "@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2",
)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def portable_fonts():
    """The fonts that every checkout has."""
    own = (str(ROOT / "node_modules" / name) for name in OWN_FONTS)
    return ("pillow", "pillow-bold", *PIXEL_FONTS, *own)


def machine_fonts():
    paths = sorted(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))
    return tuple(str(path) for path in paths if "Math" not in path.name)


def palette(text):
    return [tuple(bytes.fromhex(word)) for word in text.split()]


def mix(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def hsv(hue, saturation, value):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))


@dataclass
class Skin:
    """Lengths are shares of a cell."""

    family: str
    font: str
    page: tuple
    covered: tuple
    opened: tuple
    digits: list
    ground: tuple | None = None
    line: tuple | None = None
    heat: list | None = None
    outline: tuple | None = None
    gap: float = 0
    radius: float = 0
    bevel: float = 0
    shine: float = 0.8
    gloss: float = 0
    chequer: float = 0
    fade: float = 0
    dot: bool = False
    framed: bool = False
    text: float = 0.6
    shift: tuple = (0, 0)
    flag: str = "pennant"
    flag_colour: tuple = (230, 20, 10)
    mine: str = "spiked"


def make_skin(seed, fonts, family=None):  # noqa: C901, PLR0912, PLR0915
    rng = random.Random(f"skin {seed}")
    family = family or FAMILIES[seed % len(FAMILIES)]
    hue, between, dark = rng.random(), rng.uniform, rng.random() < 0.5
    page = hsv(hue, between(0, 0.15), between(0.03, 0.2) if dark else between(0.93, 1))
    ink = WHITE if dark else BLACK
    digits = palette(BRIGHT if dark else rng.choice((CLASSIC, MATERIAL)))
    if rng.random() < 0.3:
        digits = [mix(ink, page, 0.15)] * 8
    elif rng.random() < 0.3:
        rng.shuffle(digits)
    accent = hsv(hue, between(0.35, 0.7), between(0.6, 0.9))
    skin = Skin(family, rng.choice(fonts), page, accent, mix(page, ink, 0.1), digits)
    skin.text, skin.shift = between(0.45, 0.68), (between(-0.03, 0.03), between(-0.04, 0.04))
    skin.flag = rng.choice(("pennant", "pennant", "right", "square", "wavy"))
    skin.mine = rng.choice(("spiked", "ball", "star"))
    match family:
        case "classic" | "tatham":
            grey = hsv(hue, rng.choice((0, 0, 0.08)), 0.75 if family == "classic" else 0.9)
            skin.page = skin.covered = grey
            skin.opened = grey if family == "classic" else mix(grey, BLACK, 0.05)
            skin.line, skin.digits, skin.framed = mix(grey, BLACK, 0.33), palette(CLASSIC), True
            skin.bevel = between(0.07, 0.14)
        case "classic-dark":
            skin.page = skin.covered = hsv(hue, between(0, 0.2), between(0.27, 0.38))
            skin.opened, skin.line = mix(skin.page, BLACK, 0.25), mix(skin.page, BLACK, 0.6)
            skin.digits, skin.bevel, skin.shine, skin.framed = palette(BRIGHT), 0.11, 0.22, True
        case "glossy" | "kmines":
            skin.opened, skin.digits = hsv(hue, 0.1, between(0.85, 0.95)), palette(CLASSIC)
            skin.ground = hsv(hue, 0.3, between(0.1, 0.5))
            skin.gap, skin.radius, skin.gloss = between(0.04, 0.08), between(0, 0.12), 0.4
            skin.fade = 0.35 if family == "glossy" else 0
            if family == "kmines":
                skin.covered, skin.bevel, skin.shine = hsv(hue, 0.1, 0.65), 0.06, 0.4
        case "metro":
            skin.gap, skin.gloss, skin.fade = between(0.04, 0.1), between(0, 0.2), between(0, 0.2)
        case "chequer":
            skin.covered = hsv(rng.choice((0.22, hue)), 0.62, 0.84)
            skin.opened, skin.digits = hsv(0.085, 0.3, 0.9), palette(MATERIAL)
            skin.chequer = between(0.03, 0.06)
        case "gnome":
            skin.covered, skin.opened = mix(page, ink, 0.3), mix(page, ink, 0.1)
            skin.heat, skin.digits = palette(HEAT), [(46, 52, 54)] * 8
            skin.gap, skin.radius = between(0.05, 0.2), between(0, 0.1)
            skin.flag_colour, skin.text = mix(ink, page, 0.2), between(0.38, 0.55)
        case "antimine":
            skin.opened, skin.flag_colour = page, page
            skin.gap, skin.radius = between(0.05, 0.12), between(0.05, 0.25)
            skin.text = between(0.36, 0.5)
        case "proxx":
            skin.page = skin.opened = hsv(hue, 0.8, between(0.15, 0.35))
            skin.covered, skin.outline = mix(skin.page, WHITE, 0.15), mix(skin.page, WHITE, 0.8)
            skin.digits, skin.gap, skin.radius = palette(BRIGHT), between(0.1, 0.18), 0.15
            skin.flag, skin.flag_colour, skin.text = "dot", WHITE, between(0.36, 0.5)
        case "phone":
            skin.gap, skin.radius = between(0.03, 0.14), between(0, 0.3)
            skin.gloss = rng.choice((0, 0, 0.2))
            skin.ground = rng.choice((None, mix(page, ink, 0.03)))
            skin.flag_colour = rng.choice((WHITE, BLACK))
        case "lined":
            skin.covered = rng.choice((accent, mix(page, ink, 0.3)))
            skin.opened = rng.choice((page, skin.opened))
            skin.line = mix(page, ink, between(0.15, 0.6))
        case "flat":
            skin.opened = rng.choice((page, skin.opened))
        case "terminal":
            skin.page = skin.opened = skin.covered = hsv(hue, 0.3, between(0, 0.15))
            skin.digits, skin.dot = palette(BRIGHT), True
            skin.line = rng.choice((None, (130, 130, 130)))
    skin.ground = skin.ground or skin.page
    return skin


@cache
def glyph(font, character):
    """Return the character's ink as a mask, cropped."""
    if font in PIXEL_FONTS:
        rows = PIXEL_FONTS[font][character].split()
        ink = bytes(255 * int(bit) for bit in "".join(rows))
        small = Image.frombytes("L", (len(rows[0]), len(rows)), ink)
        return small.resize((small.width * 12, small.height * 12), Image.Resampling.NEAREST)
    built_in = font.startswith("pillow")
    face = ImageFont.load_default(96) if built_in else ImageFont.truetype(font, 96)
    if "wght" in font:
        face.set_variation_by_axes([700])
    mask = Image.new("L", (160, 180))
    stroke = 4 if font == "pillow-bold" else 0
    ImageDraw.Draw(mask).text((24, 16), character, 255, face, stroke_width=stroke)
    return mask.crop(mask.getbbox())


def draw_tile(skin, value, width, height, odd):
    """Draw one cell, large and then reduced, so that its curves are smooth."""
    zoom = 4 if width < 40 else 2
    w, h = width * zoom, height * zoom
    tile = Image.new("RGB", (w, h), skin.ground)
    pen = ImageDraw.Draw(tile)
    covered = value in (HIDDEN, FLAG, QUESTION)
    colour = skin.covered if covered else skin.opened
    if skin.heat and 1 <= value <= 8:
        colour = skin.heat[value - 1]
    if value == EXPLODED:
        colour = (235, 40, 40)
    colour = mix(colour, BLACK, skin.chequer * odd)
    gap = max(1, round(skin.gap * width)) if skin.gap else 0
    near, far = gap // 2 * zoom, (gap - gap // 2) * zoom + 1
    box = (near, near, w - far, h - far)
    face = Image.new("RGB", (w, h), colour)
    if covered and skin.gloss:
        light = Image.new("RGB", (w, h), mix(colour, WHITE, skin.gloss))
        face = Image.composite(face, light, Image.linear_gradient("L").resize((w, h)))
    shape = Image.new("L", (w, h))
    ImageDraw.Draw(shape).rounded_rectangle(box, skin.radius * w, 255)
    tile.paste(face, mask=shape)
    hair = max(1, round(width / 28)) * zoom
    if covered and skin.bevel:
        left, top, right, bottom = box
        b = max(1, round(skin.bevel * width)) * zoom - 1
        corners = [(right, top), (right - b, top + b), (left + b, bottom - b), (left, bottom)]
        lit = [*corners[:2], (left + b, top + b), *corners[2:], (left, top)]
        shaded = [*corners[:2], (right - b, bottom - b), *corners[2:], (right, bottom)]
        pen.polygon(lit, mix(colour, WHITE, skin.shine))
        pen.polygon(shaded, mix(colour, BLACK, 0.35))
    elif skin.line:
        pen.rectangle((0, 0, w, hair - 1), skin.line)
        pen.rectangle((0, 0, hair - 1, h), skin.line)
    if skin.outline and value:
        outline = skin.outline if covered else mix(skin.outline, colour, 0.6)
        pen.rounded_rectangle(box, skin.radius * w, None, outline, hair)
    _draw_content(tile, skin, value, colour)
    return tile.reduce(zoom)


def _draw_content(tile, skin, value, face):  # noqa: C901
    pen, (w, h) = ImageDraw.Draw(tile), tile.size
    ink = BLACK if sum(face) > 330 else WHITE

    def at(*shares):
        return [share * (h if index % 2 else w) for index, share in enumerate(shares)]

    if 1 <= value <= 8 or value == QUESTION:
        mask = glyph(skin.font, "?" if value == QUESTION else str(value))
        tall = round(skin.text * h)
        wide = min(round(mask.width * tall / mask.height), round(0.7 * w))
        x, y = (w - wide) / 2 + skin.shift[0] * w, (h - tall) / 2 + skin.shift[1] * h
        colour = ink if value == QUESTION else skin.digits[value - 1]
        tile.paste(colour, (round(x), round(y)), mask.resize((wide, tall)))
    elif value == HIDDEN and skin.dot:
        pen.rectangle(at(0.38, 0.38, 0.62, 0.62), (170, 170, 170))
    elif value == FLAG and skin.flag == "dot":
        pen.ellipse(at(0.36, 0.36, 0.64, 0.64), skin.flag_colour)
    elif value == FLAG and skin.flag == "pennant":
        pen.rectangle(at(0.5, 0.22, 0.56, 0.72), ink)
        pen.polygon(at(0.4, 0.66, 0.66, 0.66, 0.76, 0.79, 0.27, 0.79), ink)
        pen.polygon(at(0.56, 0.18, 0.56, 0.52, 0.22, 0.35), skin.flag_colour)
    elif value == FLAG:
        cloth = {
            "right": (0.36, 0.2, 0.76, 0.37, 0.36, 0.55),
            "square": (0.36, 0.22, 0.72, 0.22, 0.72, 0.52, 0.36, 0.52),
            "wavy": (0.36, 0.22, 0.55, 0.22, 0.58, 0.29, 0.75, 0.29, 0.75, 0.6, 0.52, 0.6, 0.5,
                     0.53, 0.36, 0.53),
        }  # fmt: skip
        pen.rectangle(at(0.3, 0.22, 0.37, 0.78), skin.flag_colour)
        pen.polygon(at(*cloth[skin.flag]), skin.flag_colour)
    elif value in (MINE, EXPLODED):
        if skin.mine != "ball":
            spikes = (
                (0.16, 0.5, 0.84, 0.5), (0.5, 0.16, 0.5, 0.84),
                (0.26, 0.26, 0.74, 0.74), (0.26, 0.74, 0.74, 0.26),
            )  # fmt: skip
            for spike in spikes:
                pen.line(at(*spike), ink, round(w * 0.07))
        rim = 0.36 if skin.mine == "star" else 0.26
        pen.ellipse(at(rim, rim, 1 - rim, 1 - rim), ink)
        if skin.mine == "spiked":
            pen.rectangle(at(0.38, 0.38, 0.47, 0.47), face)
