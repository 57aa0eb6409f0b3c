"""Weighs what each group of cells could be by its looks alone.

A cost is a negative log probability, so costs add up and the lowest is the likeliest.
"""

from collections.abc import Iterator
from math import dist, log
from typing import NamedTuple

from game.features.analyse.picture.clusters import Cluster, join_touching, median
from game.features.analyse.picture.fit import Rules
from game.features.analyse.picture.ink import Vector
from game.rules.grid import Grid
from game.rules.position import FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG
from game.steps import Steps

DIGITS = range(1, 9)

_LEAST_ODDS = 1e-5
_UNKNOWN_INK = {HIDDEN: 0.4, FLAG: 0.4, MINE: 0.1, 0: 0.05}
"""What ink of no known shape may stand for."""
_RARITY = {0: 2.0, 6: 0.5, 7: 1.0, 8: 2.0, QUESTION: 1.0}
_MOST_COMPARED = 24
_PLAINLY_APART = 60
"""Numbers may each have a ground of their own, so no distance from them counts for more."""
_BARELY_APART = 20
"""If cover and open ground are this alike, only the rules can tell them apart, region by region."""
_SAME_GROUND = 40
_CLEAR_SHAPE = 1.2
_FAINT_MARK = 55
_OWN_COLOUR = 45
_OWN_PATTERN = -30
_SETTLED = 7


class Group(NamedTuple):
    """Cells that get one value between them."""

    clusters: list[Cluster]
    cells: list[int]
    costs: dict[int, float]

    @property
    def likeliest(self) -> int:
        return min(self.costs, key=self.costs.__getitem__)


def by_shape(clusters: list[Cluster], grid: Grid) -> list[Group]:
    """Return the groups, largest first, weighed by the shape of their ink and nothing else."""
    groups = [
        Group(joined, [cell for each in joined for cell in each.cells], _shape_costs(joined[0]))
        for joined in join_touching(clusters, grid)
    ]
    return sorted(groups, key=lambda group: -len(group.cells))


def weigh(clusters: list[Cluster], rules: Rules) -> Steps[list[Group]]:
    groups = by_shape(clusters, rules.grid)
    yield 0.0
    plain = [group for group in groups if not group.clusters[0].ink]
    inked = [group for group in groups if group.clusters[0].ink]
    digits = [group for group in inked if group.likeliest in DIGITS]
    covered = []
    if digits:
        covered = _surely_covered(plain, groups, rules)
        yield 0.5
        if covered and _distance(digits[0].clusters[0], covered) < _BARELY_APART:
            plain = [part for group in plain for part in _regions(group, rules.grid)]
            groups = plain + inked
        _weigh_grounds(plain, inked, covered, digits)
        _weigh_colours(digits)
        _weigh_explosion(groups)
        _weigh_round_marks(groups, covered)
        _weigh_marks_on_cover(inked, covered, digits)
    else:
        for group in plain:
            group.costs[0] += 10  # With no numbers, nothing has been opened.
    _weigh_rare_marks(inked)
    _weigh_stray_flags(inked, digits, rules)
    if covered:
        _weigh_marks_on_open_ground(inked, covered, digits)
        _weigh_loss(groups, covered, rules)
    return groups


def by_looks(groups: list[Group]) -> bytes:
    """Give every cell its group's likeliest value."""
    cells = bytearray(sum(len(group.cells) for group in groups))
    for group in groups:
        value = group.likeliest
        for cell in group.cells:
            cells[cell] = value
    return bytes(cells)


def explosion(candidates: list[Group], groups: list[Group]) -> Group | None:
    """Find the mine that was hit: a lone cell on a colour that no other cell shares."""

    def oddness(group: Group) -> float:
        face = group.clusters[0].ground[:3]
        others = (each for other in groups if other is not group for each in other.clusters)
        return min((dist(face, other.ground[:3]) for other in others), default=0)

    lone = [group for group in candidates if len(group.cells) == 1][:_MOST_COMPARED]
    hit = max(lone, key=oddness, default=None)
    return hit if hit and oddness(hit) > _OWN_COLOUR else None


def _shape_costs(cluster: Cluster) -> dict[int, float]:
    if not cluster.ink:
        return {HIDDEN: 0.0, 0: 0.0}
    # Cells that look alike mislead alike, so many are only a little surer than one.
    sample = cluster.odds[:_MOST_COMPARED]
    weight = (1 + log(len(sample)) / 4) / len(sample)

    def cost(odds: dict[int, float], shape: int) -> float:
        own = 0 if shape == HIDDEN else odds[shape]
        return -log(own + odds[HIDDEN] * _UNKNOWN_INK.get(shape, 0.005) + _LEAST_ODDS)

    return {
        shape: weight * sum(cost(odds, shape) for odds in sample) + _RARITY.get(shape, 0)
        for shape in sample[0]
    }


def _surely_covered(plain: list[Group], groups: list[Group], rules: Rules) -> list[Cluster]:
    """The plain cells that would break the most rules if they were blanks."""
    cells = by_looks(groups)
    before = rules.check(cells)

    def harm(group: Group) -> int:
        opened = bytearray(cells)
        for cell in group.cells:
            opened[cell] = 0
        fit = rules.check(bytes(opened))
        return len(fit.broken) + fit.flags_by_blanks - len(before.broken)

    worst = max(((harm(group), group) for group in plain[:6]), key=lambda x: x[0], default=None)
    return worst[1].clusters if worst and worst[0] > 0 else []


def _regions(group: Group, grid: Grid) -> Iterator[Group]:
    left = set(group.cells)
    while left:
        region = [left.pop()]
        for cell in region:
            reached = left.intersection(grid.neighbours(cell))
            left -= reached
            region.extend(reached)
        yield Group(group.clusters, region, dict(group.costs))


def _weigh_grounds(
    plain: list[Group], inked: list[Group], covered: list[Cluster], digits: list[Group]
) -> None:
    """Blanks and digits lie on the open ground, and flags on the covered one."""
    numbered = [group.clusters[0] for group in digits]
    for group in plain:
        lean = 0.0
        if covered:
            to_covered = _distance(group.clusters[0], covered)
            to_open = min(_distance(group.clusters[0], numbered), _PLAINLY_APART)
            lean = (to_covered - to_open) / (to_covered + to_open + 4)
        # Blanks fit the rules just as well if they are called covered. The reverse is rare.
        group.costs[HIDDEN] += 3 + 8 * lean + (min(len(group.cells), 8) if lean > -0.4 else 0)
    if not covered:
        return
    apart = median(_distance(each, covered) for each in numbered[:5])
    for group in inked:
        if _distance(group.clusters[0], covered) < apart * 0.4:
            for digit in range(9):
                group.costs[digit] += 5
        elif _distance(group.clusters[0], numbered[:5]) < apart * 0.4:
            for value, cost in ((QUESTION, 6), (HIDDEN, 4), (FLAG, 1)):
                group.costs[value] += cost


def _weigh_colours(digits: list[Group]) -> None:
    """Where each digit has a colour of its own, a cluster is likely to follow a larger one."""
    colours: dict[int, Vector] = {}
    for group in digits:
        if not (tint := _tint(group.clusters[0])):
            continue
        alike = [digit for digit, colour in colours.items() if dist(colour, tint) < 40]
        if len(colours) > 1 and len(alike) <= 1:
            for digit in colours.keys() - alike:
                group.costs[digit] += 2
            for value in group.costs.keys() - alike if alike else ():
                group.costs[value] += 1.5
        if len(group.cells) > 1:
            colours.setdefault(group.likeliest, tint)


def _tint(cluster: Cluster) -> Vector | None:
    """The colour of the ink, or else of the face. Greys say nothing, as finished numbers fade."""
    if cluster.ink and max(cluster.ink.colour) - min(cluster.ink.colour) > 40:
        return cluster.ink.colour
    face = cluster.ground[:3]
    return tuple(3 * level for level in face) if max(face) - min(face) > 35 else None


def _weigh_marks_on_cover(inked: list[Group], covered: list[Cluster], digits: list[Group]) -> None:
    """On a plain cover, a bold mark that repeats was put there. A faint one may be only blur."""
    faint = min(_FAINT_MARK, digits[0].clusters[0].contrast / 2)
    marks = [group for group in inked if _is_on(group, covered)]
    bold = [group for group in marks if group.clusters[0].contrast >= faint]
    is_repeated = sum(len(group.cells) for group in bold) > 1
    is_lost = explosion([each for each in inked if each.likeliest == MINE], inked)
    for group in marks:
        if group.clusters[0].contrast < faint:
            if len(group.cells) < 3 or group.costs[FLAG] > _CLEAR_SHAPE:
                group.costs[HIDDEN] = min(group.costs[HIDDEN], min(group.costs.values()) + 1)
        elif is_repeated and not covered[0].is_patterned:
            group.costs[HIDDEN] += 4
            group.costs[MINE] += 0 if is_lost else 2


def _weigh_explosion(groups: list[Group]) -> None:
    """Where mines are on show, one was probably hit, however its blast is drawn."""
    if sum(len(group.cells) for group in groups if group.likeliest == MINE) > 1:
        marks = [each for each in groups if each.clusters[0].ink and each.likeliest not in DIGITS]
        if hit := explosion(marks, groups):
            hit.costs[MINE] = min(hit.costs.values()) - 2


def _weigh_round_marks(groups: list[Group], covered: list[Cluster]) -> None:
    """Where no flag has a flag's shape, a dot or a mine may do the job."""
    if any(group.likeliest == FLAG and len(group.cells) > 1 for group in groups):
        return
    marks = [group for group in groups if group.likeliest in (FLAG, MINE, WRONG_FLAG)]
    if hit := explosion(marks, groups):
        # The game is lost, so only a second kind of mark, on the covered ground, can be flags.
        shown = [group for group in marks if group is not hit]
        marks = [each for each in shown if _is_on(each, covered)]
        if len(marks) == len(shown):
            return
    for group in marks:
        lead = 4 if _is_on(group, covered) else 1
        group.costs[FLAG] = min(group.costs[FLAG], group.costs[MINE] - lead)


def _weigh_marks_on_open_ground(
    inked: list[Group], covered: list[Cluster], digits: list[Group]
) -> None:
    """If the flags lie on the cover, a crowd of marks elsewhere may be a digit that is missing."""
    flags = [group for group in inked if group.likeliest == FLAG]
    strays = [group for group in flags if _is_on(group, digits[0].clusters)]
    missing = set(DIGITS[:4]) - {group.likeliest for group in digits}
    for group in strays:
        if not _is_on(group, covered) and missing:
            group.costs[FLAG] += min(len(group.cells), 6) * (len(strays) < len(flags))
            for digit in missing:
                group.costs[digit] = min(group.costs[digit], 4)


def _weigh_loss(groups: list[Group], covered: list[Cluster], rules: Rules) -> None:
    """If one mark stands out, and the marks meet every number, they are a lost game's mines."""
    marks = [
        group
        for group in groups
        if group.clusters[0].ink
        and min(group.costs[digit] - _RARITY.get(digit, 0) for digit in DIGITS) > _CLEAR_SHAPE
        and group.costs[HIDDEN] > _OWN_PATTERN / 2
    ]
    if not (hit := explosion(marks, groups)):
        return
    lone = [group for group in marks if len(group.cells) == 1]
    flags = [group for group in marks if group not in lone and _may_be_flag(group, covered)]
    mines = [group for group in marks if group not in lone and group not in flags]
    cells = bytearray(by_looks(groups))
    for value, kind in ((FLAG, lone + flags), (MINE, mines)):
        for cell in (cell for group in kind for cell in group.cells):
            cells[cell] = value
    if not rules.shows_every_mine(bytes(cells)):
        return
    for group in lone:
        # A cross over a flag or a mine comes in too many styles to be known by its shape.
        if group.clusters[0].is_odd or group.clusters[0].shape not in (FLAG, MINE):
            best = min(group.costs.values())
            group.costs[WRONG_FLAG] = min(group.costs[WRONG_FLAG], best + 0.5)
            group.costs[MINE] = min(group.costs[MINE], best + 0.5)
    if mines:
        for group in mines:
            _settle(group, MINE)
        for group in (each for each in flags if each.likeliest == HIDDEN):
            _settle(group, FLAG)
        hit.costs[MINE] = min(hit.costs.values()) - 1


def _settle(group: Group, value: int) -> None:
    others = (cost for other, cost in group.costs.items() if other != value)
    group.costs[value] = min(group.costs[value], min(others) - _SETTLED)


def _may_be_flag(group: Group, covered: list[Cluster]) -> bool:
    first = group.clusters[0]
    return _is_on(group, covered) or (first.shape in (FLAG, QUESTION) and not first.is_odd)


def _weigh_rare_marks(inked: list[Group]) -> None:
    """The rules never object to these marks, so they must not explain away a crowd of digits."""
    for group in inked:
        group.costs[WRONG_FLAG] += len(group.cells)
        if group.likeliest != QUESTION:
            group.costs[QUESTION] += len(group.cells) / 2


def _weigh_stray_flags(inked: list[Group], digits: list[Group], rules: Rules) -> None:
    """Players put flags beside numbers. A mark that is all over the board is the cover's own."""
    numbers = {cell for group in digits for cell in group.cells}
    for group in inked:
        strays = sum(numbers.isdisjoint(rules.grid.neighbours(cell)) for cell in group.cells)
        if strays > rules.grid.size / 4:
            group.costs[HIDDEN] = min(group.costs.values()) + _OWN_PATTERN
        elif strays > max(2, len(group.cells) / 4):
            group.costs[FLAG] += min(strays, 8)


def _is_on(group: Group, grounds: list[Cluster]) -> bool:
    return bool(grounds) and _distance(group.clusters[0], grounds) < _SAME_GROUND


def _distance(cluster: Cluster, others: list[Cluster]) -> float:
    return min(dist(cluster.ground, other.ground) for other in others[:_MOST_COMPARED])
