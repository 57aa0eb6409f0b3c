"""Gives each group the value that its looks and the rules best support, and says what is unsure."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple, TypeAlias

from game.features.analyse.picture.clusters import strangers
from game.features.analyse.picture.evidence import DIGITS, Group, by_looks, explosion
from game.features.analyse.picture.fit import Rules
from game.rules.position import EXPLODED, FLAG, HIDDEN, MINE, WRONG_FLAG
from game.steps import Steps

Doubts: TypeAlias = dict[int, tuple[int, ...]]

_BROKEN_RULE = 6.0
_SAFE_FLAG = 1.0
_FLAG_BY_BLANK = 3.0
_MINES_MISSING = 4.0
_DOUBT, _WIDE_DOUBT = 3.0, 6.5
"""Another value is a doubt unless it costs at least this much more."""
_ODD_SHAPE = 4.0
"""The rules alone do not settle a group whose looks are this much against its value."""
_MOST_TRIALS = 300
_FEW_CELLS, _FEW_GROUPS, _FEW_WRONG_FLAGS = 3, 4, 5
_OTHER_INK = 60
_ANY_VALUE = (HIDDEN, FLAG, *range(9))


class Naming(NamedTuple):
    cells: bytes
    doubts: Doubts
    broken: int
    """How many open cells break the rules."""


def name_groups(groups: list[Group], rules: Rules) -> Steps[Naming]:
    yield 0.0
    search = _Search(groups, rules)
    yield from search.improve()
    doubts = yield from search.doubts()
    return Naming(_with_explosion(search.cells, groups), doubts, len(search.broken))


class _Search:
    """Starts from each group's likeliest value, and makes the best change while any helps."""

    def __init__(self, groups: list[Group], rules: Rules) -> None:
        self.groups = groups
        self.rules = rules
        self.cells = by_looks(groups)
        self.penalty, self.broken = self._judge(self.cells)
        self._trials = 0

    def improve(self) -> Steps[None]:
        while self._trials < _MOST_TRIALS:
            best, gain = None, 0.01
            for extra, group, value in sorted(self._changes(), key=lambda change: change[0]):
                if self.penalty - extra <= gain or self._trials >= _MOST_TRIALS:
                    break
                cells = _changed(self.cells, group, value)
                if (saving := self.penalty - self._judge(cells)[0] - extra) > gain:
                    best, gain = cells, saving
                self._trials += 1
                yield self._trials / _MOST_TRIALS
            if not best:
                return
            self.cells = best
            self.penalty, self.broken = self._judge(best)

    def doubts(self) -> Steps[Doubts]:
        """The worse a picture reads, the less is taken on trust."""
        doubts = yield from self._close_calls(_DOUBT)
        if len(doubts) > _FEW_CELLS or self.broken:
            doubts = yield from self._close_calls(_WIDE_DOUBT)
        if self._is_unreliable(doubts):
            return {cell: self._anything(cell) for cell in range(len(self.cells))}
        # A broken rule may be the fault of any cell that it reaches, or of the numbers next door.
        suspects = {cell: self._anything(cell) for cell in self._suspects()}
        return self._odd_covers() | self._odd_flags() | doubts | suspects

    def _odd_covers(self) -> Doubts:
        """The rules never object to a covered cell, so one that looks unlike the rest is unsure."""
        covers = (group for group in self.groups if self._value(group) == HIDDEN)
        odd = strangers([cluster for group in covers for cluster in group.clusters])
        return {cell: (HIDDEN, FLAG, MINE) for cluster in odd for cell in cluster.cells}

    def _odd_flags(self) -> Doubts:
        """In a lost game, a flag of its own look on a safe cell may be crossed out."""
        lone = [each for each in self.groups if len(each.cells) == 1 and self._value(each) == FLAG]
        return {
            group.cells[0]: (FLAG, WRONG_FLAG)
            for group in lone[:_FEW_WRONG_FLAGS]
            if MINE in self.cells
            and self._judge(_changed(self.cells, group, WRONG_FLAG))[0] < self.penalty
        }

    def _is_unreliable(self, doubts: Doubts) -> bool:
        """Look for the signs of a wrong frame, or of a skin that is beyond the reader."""
        numbers = sum(value in DIGITS for value in self.cells)
        return (
            len(self.broken) > 1
            or (MINE in self.cells and not numbers)
            or len(doubts) > max(_FEW_CELLS, numbers)
            or sum(group.cells[0] in doubts for group in self.groups) > _FEW_GROUPS
            or self.rules.check(self.cells).safe_flags > _FEW_WRONG_FLAGS
        )

    def _close_calls(self, margin: float) -> Steps[Doubts]:
        doubts = {}
        for group in self.groups:
            values = [chosen := self._value(group)]
            for value in sorted(group.costs.keys() - {chosen}, key=group.costs.__getitem__):
                extra = group.costs[value] - group.costs[chosen]
                if extra < -_ODD_SHAPE and group.clusters[0].ink:
                    values.append(value)
                elif extra < margin:
                    penalty, _broken = self._judge(_changed(self.cells, group, value))
                    if penalty + extra < self.penalty + margin:
                        values.append(value)
                    yield 1.0
            if len(values) > 1:
                doubts.update(dict.fromkeys(group.cells, tuple(values)))
        return doubts

    def _changes(self) -> Iterator[tuple[float, Group, int]]:
        """Each change that might help, with what it costs in looks."""
        suspects = self._suspects()
        for group in self.groups:
            chosen = self._value(group)
            suspect = chosen == MINE or not suspects.isdisjoint(group.cells)
            for value, cost in group.costs.items():
                if value != chosen and (suspect or cost < group.costs[chosen] + _DOUBT):
                    yield cost - group.costs[chosen], group, value

    def _suspects(self) -> set[int]:
        return self._near(self._near(set(self.broken[:12])))

    def _judge(self, cells: bytes) -> tuple[float, list[int]]:
        fit = self.rules.check(cells)
        penalty = _BROKEN_RULE * len(fit.broken)
        penalty += _SAFE_FLAG * fit.safe_flags + _FLAG_BY_BLANK * fit.flags_by_blanks
        if MINE in cells and not self.rules.shows_every_mine(cells):
            penalty += _MINES_MISSING
        return penalty, fit.broken

    def _value(self, group: Group) -> int:
        return self.cells[group.cells[0]]

    def _near(self, cells: set[int]) -> set[int]:
        return cells.union(*map(self.rules.grid.neighbours, cells))

    def _anything(self, cell: int) -> tuple[int, ...]:
        return tuple(dict.fromkeys((self.cells[cell], *_ANY_VALUE)))


def _with_explosion(cells: bytes, groups: list[Group]) -> bytes:
    mines = [group for group in groups if cells[group.cells[0]] == MINE]
    hit = mines[0] if cells.count(MINE) == 1 else explosion(mines, groups)
    hit = hit or _odd_mine(mines)
    return _changed(cells, hit, EXPLODED) if hit else cells


def _odd_mine(mines: list[Group]) -> Group | None:
    """Find the only mine that is drawn in other colours than the rest."""
    looks = [
        (group, (*each.ground[:3], *each.ink.colour))
        for group in mines
        if (each := group.clusters[0]).ink
    ]
    odd = [group for group, look in looks if dist(look, looks[0][1]) > _OTHER_INK]
    return odd[0] if len(odd) == 1 and len(odd[0].cells) == 1 else None


def _changed(cells: bytes, group: Group, value: int) -> bytes:
    changed = bytearray(cells)
    for cell in group.cells:
        changed[cell] = value
    return bytes(changed)
