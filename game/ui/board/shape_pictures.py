"""Small SVG pictures of shapes and boards, drawn from a tiling's corners."""

from collections.abc import Iterable, Mapping

from game.geometry import TILINGS, Point, Tiling
from game.rules import Board

Place = tuple[int, int]

_PATCHES = ("...# ..*# ...#", "#*## ..*# ..*#", "*.*# ..*# *.##")
"""A few cells for each level: open, flagged (*) or covered (#). Harder ones have higher numbers."""
_KINDS = {".": "open", "*": "flagged", "#": "covered"}
_ARROW = 0.7
"""The room beside a wrapping board for the arrows that say so."""


def emblem(tiling: Tiling) -> str:
    """One cell and all that it touches."""
    around = list(tiling.steps(0, 0))
    cells = {"middle": [(0, 0)], "covered": around}
    if not tiling.wraps:
        return _svg(tiling, cells)
    left, top, right, bottom = _bounds(tiling, around)
    x, y = tiling.centre(0, 0)
    arrows = (
        f"M{left - 0.2} {y - 0.5}l-.4 .5 .4 .5M{right + 0.2} {y - 0.5}l.4 .5-.4 .5"
        f"M{x - 0.5} {top - 0.2}l.5-.4 .5 .4M{x - 0.5} {bottom + 0.2}l.5 .4 .5-.4"
    )
    return _svg(tiling, cells, f'<path class="arrows" d="{arrows}"/>', margin=_ARROW)


def level_picture(board: Board, rank: int) -> str:
    """The whole board if it has an outline, or else a few cells with true numbers."""
    tiling = TILINGS[board.shape]
    if board.outline:
        grid = board.grid()
        places = [grid.xy(cell) for cell in range(grid.size) if cell not in grid.holes]
        return _svg(tiling, {"covered": places})
    cells: dict[str, list[Place]] = {kind: [] for kind in _KINDS.values()}
    for y, row in enumerate(_PATCHES[rank].split()):
        for x, sign in enumerate(row):
            cells[_KINDS[sign]].append((x, y))
    marks = []
    for x, y in cells["open"]:
        if mines := sum((x + dx, y + dy) in cells["flagged"] for dx, dy in tiling.steps(x, y)):
            # The text is scaled down, because a browser may refuse a very small font.
            digit = f'<text y="6" transform="scale(.04)" fill="var(--n{mines})">{mines}</text>'
            marks.append(_placed(tiling.centre(x, y), digit))
    flag = '<path class="pennant" d="M-.17 .26v-.52l.44 .17-.35 .15v.2z"/>'
    marks += [_placed(tiling.centre(*place), flag) for place in cells["flagged"]]
    return _svg(tiling, cells, "".join(marks))


def _placed(point: Point, markup: str) -> str:
    return f'<g transform="translate({point[0]:.2f} {point[1]:.2f})">{markup}</g>'


def _svg(
    tiling: Tiling, cells: Mapping[str, list[Place]], marks: str = "", margin: float = 0
) -> str:
    """`cells` has the places that each CSS class is to draw."""
    left, top, right, bottom = _bounds(tiling, (each for kind in cells.values() for each in kind))
    box = left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
    paths = "".join(
        f'<path class="{kind}" d="{"".join(_outline(tiling, place) for place in places)}"/>'
        for kind, places in cells.items()
    )
    view = " ".join(f"{side:.2f}" for side in box)
    return f'<svg class="tiling" viewBox="{view}">{paths}{marks}</svg>'


def _outline(tiling: Tiling, place: Place) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in tiling.corners(*place)) + "z"


def _bounds(tiling: Tiling, places: Iterable[Place]) -> tuple[float, float, float, float]:
    across, down = zip(*(each for place in places for each in tiling.corners(*place)), strict=True)
    return min(across), min(down), max(across), max(down)
