"""Every theme, in every accent, keeps WCAG's AA contrast. The style sheets are read as text."""

import re
from colorsys import rgb_to_hsv
from pathlib import Path

import pytest

from game.schema.settings import ACCENTS, THEMES
from tests.colours import luminance

CSS = Path(__file__).parents[2] / "static/css"
TINTED = ("light", "dark", "black")
LOOKS = [(theme, accent) for theme in THEMES[1:] for accent in ACCENTS]

PLACES = ("daily", "learn", "analyse")

TEXT = [
    *[
        (ink, ground)
        for ink in ("text", "quiet", "accent", *PLACES)
        for ground in ("page", "surface", "raised")
    ],
    *[(ink, ground) for ink in ("good", "bad") for ground in ("page", "surface")],
    *[(f"on-{ground}", ground) for ground in ("signature", "accent", "covered", "gold", "safe")],
    *[(f"n{digit}", "open") for digit in range(1, 9)],
    *[("on-accent", place) for place in PLACES],
    ("faded", "open"),
    ("text", "lit"),
]
SHAPES = [("on-flagged", "flagged"), ("settled", "open"), ("quiet", "pressed"), ("edge", "surface")]


def declared(sheet, *selectors):
    """The colours of the innermost rules that have any of these selectors."""
    found = {}
    for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", sheet):
        if any(wanted in selector for wanted in selectors):
            found |= dict(re.findall(r"--([\w-]+): #(\w{6});", body))
    return found


def palette(theme, accent):
    own = f'[data-theme="{theme}"]'
    colours = declared((CSS / "themes.css").read_text(), "[data-theme]", own)
    if theme in TINTED:
        sheet, name = (CSS / "accents.css").read_text(), f'[data-accent="{accent}"]'
        colours["signature"] = declared(sheet, name)["tint"]
        colours |= declared(sheet.partition(name + " {\n")[2].partition("\n}")[0], own)
    return colours


def contrast(colours, *names):
    dark, light = sorted(luminance(bytes.fromhex(colours[name])) for name in names)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(("theme", "accent"), LOOKS)
def test_contrast(theme, accent):
    colours = palette(theme, accent)
    # In 1995 a bevel tells a covered cell from an open one.
    shapes = SHAPES if theme == "classic" else [*SHAPES, ("covered", "open")]
    least = dict.fromkeys(TEXT, 4.5) | dict.fromkeys(shapes, 3)
    ratios = {pair: contrast(colours, *pair) for pair in least}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least[pair]} == {}


@pytest.mark.parametrize("theme", TINTED)
@pytest.mark.parametrize("name", ["signature", "covered", "map-covered"])
def test_each_accent_has_colours_of_its_own(theme, name):
    assert len({palette(theme, accent)[name] for accent in ACCENTS}) == len(ACCENTS)


@pytest.mark.parametrize("theme", ["black", "contrast"])
def test_open_areas_keep_a_faint_grid(theme):
    for accent in ACCENTS:
        assert 1.2 < contrast(palette(theme, accent), "grid", "open") < 2


@pytest.mark.parametrize(("theme", "accent"), LOOKS)
def test_each_place_has_a_colour_of_its_own(theme, accent):
    colours = palette(theme, accent)
    assert len({colours[name] for name in ("accent", *PLACES)}) == len(PLACES) + 1


@pytest.mark.parametrize("theme", TINTED)
@pytest.mark.parametrize("accent", ACCENTS)
def test_a_flag_is_marigold_and_lighter_than_a_covered_cell(theme, accent):
    colours = palette(theme, accent)
    assert colours["flagged"] == colours["map-flag"] == palette(theme, "marigold")["signature"]
    assert contrast(colours, "flagged", "covered") >= 1.5
    # Brown is an orange that has lost its brightness.
    hue, _saturation, brightness = rgb_to_hsv(*bytes.fromhex(colours["settled"]))
    assert 30 <= hue * 360 <= 45
    assert brightness >= 0.85 * 255


@pytest.mark.parametrize(("theme", "accent"), [look for look in LOOKS if look[0] != "classic"])
def test_the_mascot_stands_out_from_the_page_and_its_face_from_it(theme, accent):
    colours = palette(theme, accent) | {"face": "ffffff"}
    assert min(contrast(colours, "shell", other) for other in ("page", "surface", "face")) >= 3


def test_probabilities_and_hint_marks_are_legible():
    sheet = (CSS / "cells.css").read_text()
    for band in range(1, 6):
        assert contrast(declared(sheet, f".risk{band}"), "risk", "on-risk") >= 4.5
    for kind in ("mine", "guess"):
        colours = declared(sheet, f'[data-hint="{kind}"]')
        assert contrast(colours, "hinted", "on-hinted") >= 4.5
