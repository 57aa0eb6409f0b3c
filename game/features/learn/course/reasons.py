"""Says in one card why a right answer was right, for the shapes that the lessons teach."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG
from game.solver.proofs.proof import Clue, Group
from game.text import _, ngettext


class Reason(NamedTuple):
    text: str
    clues: tuple[Clue, ...]
    groups: tuple[Group, ...] = ()
    """The first is drawn in yellow, and the second in blue."""
    mines: tuple[int, ...] = ()
    """Other mines that it finds on the way."""


def find_reason(position: Position, cell: int, *, mined: bool) -> Reason | None:
    """Return the simplest reason, preferring numbers without flags. Every flag must be right."""
    board = _Board(position, cell, mined=mined)
    shapes = board.one_number, board.two_numbers, board.mine_first, board.three_numbers
    for shape in (*shapes, board.counter):
        if reasons := list(shape()):
            return min(reasons, key=lambda reason: len(_with_flags(reason.clues)))
    return None


def _with_flags(clues: tuple[Clue, ...]) -> list[Clue]:
    return [clue for clue in clues if clue.need < clue.number]


def _reason(
    text: str, clues: tuple[Clue, ...], groups: tuple[Group, ...], mines: tuple[int, ...] = ()
) -> Reason:
    """`text` calls each number by what it still needs, so the subtraction is said first."""
    sums = dict.fromkeys(
        f"{clue.number} − {clue.number - clue.need} = {clue.need}" for clue in _with_flags(clues)
    )
    if sums:
        text = " ".join([_("Subtract the flags: {sums}.").format(sums=", ".join(sums)), text])
    return Reason(text, clues, groups, mines)


def _group(cells: set[int], least: int, most: int) -> Group:
    return Group(tuple(sorted(cells)), least, most)


class _Board:
    def __init__(self, position: Position, cell: int, *, mined: bool) -> None:
        self._cell, self._mined = cell, mined
        self._mines = position.mines
        self._left = position.mines - position.cells.count(FLAG)
        self._cells = {
            Clue(at, number, number - position.flags_around(at)): set(covered)
            for at, number in enumerate(position.cells)
            if position.is_open(at) and (covered := position.openable_around(at))
        }
        self._touching = [clue for clue, cells in self._cells.items() if cell in cells]

    def one_number(self) -> Iterator[Reason]:
        for clue in self._touching:
            flags = clue.number - clue.need
            if not clue.need:
                text = ngettext(
                    "This {number} already touches {flags} flag, so it has its mine. Every other "
                    "cell next to it is safe.",
                    "This {number} already touches {flags} flags, so it has all its mines. Every "
                    "other cell next to it is safe.",
                    flags,
                )
                yield Reason(text.format(number=clue.number, flags=flags), (clue,))
            elif clue.need == len(self._cells[clue]):
                text = ngettext(
                    "This {need} needs {need} mine, and it touches only {need} covered cell. So "
                    "that cell is the mine.",
                    "This {need} needs {need} mines, and it touches only {need} covered cells. So "
                    "they’re all mines.",
                    clue.need,
                )
                yield _reason(text.format(need=clue.need), (clue,), ())

    def two_numbers(self) -> Iterator[Reason]:
        for small, big, shared, rest in self._tight_pairs():
            names = {"small": small.need, "big": big.need, "rest": len(rest)}
            freed = self._cells[small] - shared
            if self._cell in rest:
                limit = ngettext(
                    "The {small} allows only {small} mine in the yellow cells.",
                    "The {small} allows only {small} mines in the yellow cells.",
                    small.need,
                )
                result = ngettext(
                    "So the {big} needs {big} − {small} = {rest} more, in its last cell.",
                    "So the {big} needs {big} − {small} = {rest} more, in its other {rest} cells.",
                    len(rest),
                )
                text = f"{limit} {result}"
                group = self._share(small, shared)._replace(most=small.need)
                yield _reason(text.format(**names), (small, big), (group,))
            elif self._cell in freed:
                text = _freed_words(small.need, len(rest), len(freed))
                text = text.format(shared=len(shared), freed=len(freed), **names)
                yield _reason(text, (small, big), (_group(shared, small.need, small.need),))

    def mine_first(self) -> Iterator[Reason]:
        """Two numbers find a mine, and that mine is all that a 1 needs."""
        for small, big, shared, rest in self._tight_pairs():
            for last in self._touching:
                if not self._mined and len(rest) == last.need == 1 and rest <= self._cells[last]:
                    text = _(
                        "The {big} gets only {small} from the yellow cells, so its last cell is a "
                        "mine. A 1 touches that mine and needs no more, so your cell is safe."
                    ).format(small=small.need, big=big.need)
                    group = self._share(small, shared)
                    yield _reason(text, (small, big, last), (group,), tuple(rest))

    def three_numbers(self) -> Iterator[Reason]:
        """Two numbers each take a separate share of the cells round a third."""
        for middle in self._touching:
            own = self._cells[middle]
            sides = [clue for clue, cells in self._cells.items() if self._cell not in cells]
            for first, second in combinations(sides, 2):
                yellow, blue = own & self._cells[first], own & self._cells[second]
                if not yellow or not blue or yellow & blue:
                    continue
                groups = self._share(first, yellow), self._share(second, blue)
                rest = len(own - yellow - blue)
                if self._mined and rest == 1 == middle.need - sum(each.most for each in groups):
                    counts = [each.most for each in groups]
                    text = _(
                        "The {middle} gets at most {yellow} mine from the yellow cells and {blue} "
                        "from the blue. {yellow} + {blue} = {total} is one too few, so its last "
                        "cell is a mine."
                    )
                elif not self._mined and middle.need == sum(each.least for each in groups):
                    counts = [each.least for each in groups]
                    text = _(
                        "The {middle} gets at least {yellow} mine from the yellow cells and {blue} "
                        "from the blue. {yellow} + {blue} = {total} is all it needs, so your "
                        "cell is safe."
                    )
                else:
                    continue
                if counts == [1, 1]:
                    text = text.format(middle=middle.need, yellow=1, blue=1, total=2)
                    yield _reason(text, (first, second, middle), groups)

    def counter(self) -> Iterator[Reason]:
        """No mine is left, or one number needs all that are."""
        if not self._left:
            text = ngettext(
                "This board has {count} mine, and it’s been found. No mines are left, so your cell "
                "is safe.",
                "This board has {count} mines, and they’ve all been found. No mines are left, so "
                "your cell is safe.",
                self._mines,
            )
            yield Reason(text.format(count=self._mines), ())
        for clue, cells in self._cells.items():
            if clue.need == self._left > 0 and self._cell not in cells:
                text = ngettext(
                    "Only {left} mine is left, and this {left} needs it in the yellow cells. So "
                    "every other cell is safe.",
                    "Only {left} mines are left, and this {left} needs them in the yellow cells. "
                    "So every other cell is safe.",
                    self._left,
                )
                group = _group(cells, clue.need, clue.need)
                yield _reason(text.format(left=self._left), (clue,), (group,))

    def _tight_pairs(self) -> Iterator[tuple[Clue, Clue, set[int], set[int]]]:
        """Yield each pair where `big` needs all that `small` can share, and all its own cells."""
        for small, big in permutations(self._cells, 2):
            shared = self._cells[small] & self._cells[big]
            rest = self._cells[big] - shared
            if shared and small.need and big.need - small.need == len(rest):
                yield small, big, shared, rest

    def _share(self, clue: Clue, cells: set[int]) -> Group:
        """Return how many of this number's mines can be in some of its cells."""
        elsewhere = len(self._cells[clue] - cells)
        return _group(cells, max(0, clue.need - elsewhere), min(clue.need, len(cells)))


def _freed_words(need: int, rest: int, freed: int) -> str:
    if rest:
        premise = ngettext(
            "The {big} has just {rest} cell that isn’t yellow, so the yellow cells hold "
            "{big} − {rest} = {small}.",
            "The {big} has just {rest} cells that aren’t yellow, so the yellow cells hold "
            "{big} − {rest} = {small}.",
            rest,
        )
        return " ".join([premise, _("That’s all the {small} needs, so your cell is safe.")])
    premise = ngettext(
        "One {big} has its mine in the {shared} yellow cells, and the other {small} touches them "
        "all.",
        "One {big} has its mines in the {shared} yellow cells, and the other {small} touches them "
        "all.",
        need,
    )
    result = ngettext(
        "It needs no more, so its last cell is safe.",
        "It needs no more, so its other {freed} cells are safe.",
        freed,
    )
    return f"{premise} {result}"
