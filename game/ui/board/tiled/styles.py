"""Writes the CSS that places a tiling's cells and describes its forms. tiled.css uses it.

A box shadow or an outline would not follow a clipped cell, so each ring is a mask, and each of
Classic's bevels is a picture. All cells of a form share them.

What most cells need is set directly, because a browser parses a `var()` again for each cell.
"""

from collections.abc import Sequence
from math import dist, floor

from game.geometry import Point, Tiling, polygons
from game.ui.board.tiled.tiles import Form, forms_of

_FILL = 0.9
"""The share of a cell's room that counts as its size, for its digit and its marks."""
_RINGS = {"thin": 0.04, "ring": 0.07, "wide": 0.115}
_BEVEL = 0.1
_DASH = 0.2
_SWELL = 0.2
"""The room above and below its cells that a row leaves for a mine going off."""
_LIGHT, _SHADE = "white", "rgb(123,123,123)"
_MODERN, _OPEN = ':root:not([data-theme="classic"])', ':is([data-state="open"],.settled)'


def style_sheet(tiling: Tiling, lines: int) -> str:
    """The rules for boards of this tiling with up to so many columns and rows."""
    forms, (across, down) = forms_of(tiling), tiling.pitch
    board, rim = f'[data-tiling="{tiling.id}"]', int(tiling.wraps)
    room = _FILL * min(form.room for form in forms.all)
    height = max(form.offset[1] + form.height for form in forms.all) + 1 + 2 * _SWELL
    rules = [f"{board}{{--room:{room:.3f};--row-height:{height:.3f}}}"]
    for line in range(lines):
        left, top = (line + rim) * across, (line + rim) * down
        # A row snaps to a whole pixel, which would make the gaps uneven. So it starts at a whole
        # number of cells, and its cells drop by the rest.
        start = floor(top - _SWELL)
        row = f"top:{_length(start)};--drop:{top - start:.4f}"
        rules.append(f'{board} [data-x="{line}"]{{left:{_length(left)}}}')
        rules.append(f'{board}>[aria-rowindex="{line + 1}"]{{{row}}}')
    if not forms.square:
        for form in forms.all:
            cells = f'{board} [data-form="{form.number}"]'
            rules.append(f"{cells}{{{_describe(form, room)}}}")
            rules.append(f"{_MODERN} {cells}{_OPEN}{{background-image:{_grid_lines(form)}}}")
    return "\n".join(rules)


def _describe(form: Form, room: float) -> str:
    (x, y), (left, top), half = form.centre, form.offset, room / 2
    padding = y - half, form.width - x - half, form.height - y - half, x - half
    rules = {
        "width": _length(form.width),
        "height": _length(form.height),
        "margin": f"{_length(top)} 0 0 {_length(left)}",
        "padding": " ".join(map(_length, padding)),
        "clip-path": _polygon(form, form.face),
        "transform-origin": f"{x / form.width:.2%} {y / form.height:.2%}",
        "--x": f"{x / form.width:.2%}",
        "--y": f"{y / form.height:.2%}",
        "--grid-lines": _grid_lines(form),
        "--bevel": _picture(form, _bevel(form)),
        "--flat": _picture(form, _flat(form)),
    }
    for name, points in (("soft", form.face), ("sharp", form.corners)):
        rules[f"--{name}"] = _polygon(form, points)
        for ring, width in _RINGS.items():
            rules[f"--{name}-{ring}"] = _picture(form, _stroke(points, width, 'stroke="black"'))
        dashes = round(sum(dist(*edge) for edge in polygons.edges(points)) / _DASH)
        dashed = f'stroke="black" pathLength="{dashes}" stroke-dasharray=".6 .4"'
        rules[f"--{name}-dashes"] = _picture(form, _stroke(points, _RINGS["thin"], dashed))
    return ";".join(f"{name}:{value}" for name, value in rules.items())


def _polygon(form: Form, points: Sequence[Point]) -> str:
    corners = (f"{x / form.width:.2%} {y / form.height:.2%}" for x, y in points)
    return f"polygon({','.join(corners)})"


def _grid_lines(form: Form) -> str:
    """Open cells are close to the page's colour, and it takes a line to see which of them touch."""
    return _picture(form, _stroke(form.face, 0.04, 'stroke="gray" opacity=".42"'))


def _length(cells: float) -> str:
    return f"calc({cells:.4f}*var(--unit))"


def _picture(form: Form, content: str) -> str:
    return (
        'url(\'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"'
        ' preserveAspectRatio="none"'
        f' viewBox="0 0 {form.width:.3f} {form.height:.3f}">{content}</svg>\')'
    )


def _stroke(points: Sequence[Point], width: float, paint: str) -> str:
    """A line this wide inside the outline. The cell's own clip cuts off the outer half."""
    return f'<path d="{polygons.path(points)}Z" fill="none" stroke-width="{2 * width}" {paint}/>'


def _is_lit(edge: polygons.Edge) -> bool:
    """The light comes from the top left."""
    return sum(polygons.inward(edge)) > 0


def _bevel(form: Form) -> str:
    inner = polygons.edges(polygons.shrunk(form.corners, _BEVEL * form.room))
    slopes = {_LIGHT: "", _SHADE: ""}
    for edge, (start, end) in zip(polygons.edges(form.corners), inner, strict=True):
        slopes[_LIGHT if _is_lit(edge) else _SHADE] += polygons.path([*edge, end, start]) + "Z"
    return "".join(f'<path d="{path}" fill="{colour}"/>' for colour, path in slopes.items())


def _flat(form: Form) -> str:
    """Two open cells each draw half of the line between them."""
    return (
        f'<path d="{polygons.path(form.corners)}Z" fill="none" stroke="{_SHADE}" '
        'stroke-width="1.4" vector-effect="non-scaling-stroke"/>'
    )
