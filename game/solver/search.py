"""Finds one layout that fits, or proves that none does, where there are too many to count.

It starts from a whole layout and repairs one broken rule at a time, so its cost depends on how many
cells have to change. Each dead end teaches it a clause, as in a SAT solver, so given enough time it
always reaches an answer.
"""

from collections.abc import Sequence
from math import inf
from random import Random

from game.rules import Position
from game.solver.effort import Effort, TooTangledError
from game.solver.knowledge import SAFE, UNKNOWN, ContradictionError, Knowledge
from game.solver.probability import wrong_total
from game.steps import Steps

SEARCH_CAP = 20_000_000
"""The most work, in units of `Effort`, that one search may take."""

_FIRST_RESTART = 30
_RESTART_GROWTH = 1.05
_NOISE = 0.9
_REACH = 6
"""An attempt at the total is dropped after changing this many cells, as a new one is cheaper."""
_SHORT_ROUNDS = 32
"""One round in this many is long, and they keep growing, as only a long one can end in a proof."""
_SETBACKS = 0.02
"""How often a round is kept although it moved the total one further off. This escapes dead ends."""


def sparing(position: Position, cells: Sequence[int]) -> Knowledge:
    """Return knowledge of the position with these cells assumed safe. It is not started yet."""
    known = Knowledge(position, Effort())
    for cell in cells:
        known.states[cell] = SAFE
    return known


def search(known: Knowledge, like: bytes | None = None) -> Steps[dict[int, int] | None]:
    """Find a layout that fits, as 0 or 1 mines for each unknown cell beside a number.

    The interior can then make up the total. None means that no layout fits. `known` must not be
    started yet, and `like` is the layout to start from. The same question always gets the same
    answer, or `TooTangledError`.
    """
    try:
        yield from known.start()
        searcher = _Search(known.effort)
        yield from searcher.read(known, like or bytes(known.grid.size))
    except ContradictionError:
        return None
    return searcher.mines if (yield from searcher.mend()) else None


class _Rule:
    __slots__ = ("cells", "held", "least", "most", "spare")

    def __init__(self, cells: list[int], least: int, most: int, held: int) -> None:
        self.cells = cells
        self.least = least
        self.most = most
        self.held = held
        """How many mines its cells hold at the moment, whether or not they are fixed."""
        self.spare = [len(cells) - least, most]
        """How many more of its cells may be fixed as safe, and as mines."""

    @property
    def gap(self) -> int:
        return max(self.least - self.held, self.held - self.most, 0)


class _Search:
    """The search. A *fact* is twice a cell plus its mines; a *clause* lists facts that conflict."""

    def __init__(self, effort: Effort) -> None:
        self.mines: dict[int, int] = {}
        self._effort = effort
        self._rng = Random(0)
        self._total = _Rule([], 0, 0, 0)
        self._rules: dict[int, list[_Rule]] = {}
        self._broken: dict[_Rule, None] = {}
        self._trail: list[int] = []
        """The cells that are fixed, in order."""
        self._place: dict[int, int] = {}
        self._level: dict[int, int] = {}
        self._reason: dict[int, _Rule | list[int] | None] = {}
        self._choices: list[int] = []
        """The length of the trail before each free choice."""
        self._followed = 0
        self._watching: dict[int, list[list[int]]] = {}
        self._kept: dict[int, int] = {}
        """What each changed cell held in the best layout so far."""

    def read(self, known: Knowledge, like: bytes) -> Steps[None]:
        for clue in known.live_clues():
            cells, need = known.unknown_around(clue), known.need(clue)
            rule = _Rule(cells, need, need, sum([like[cell] for cell in cells]))
            for cell in cells:
                self.mines[cell] = like[cell]
                self._rules.setdefault(cell, []).append(rule)
            if rule.held != need:
                self._broken[rule] = None
            if self._effort.spend(30):
                yield self._effort.progress
        left, interior = known.mines_left, known.states.count(UNKNOWN) - len(self.mines)
        self._total = _Rule(list(self.mines), left - interior, left, sum(self.mines.values()))
        if min(self._total.spare) < 0:
            raise wrong_total(known)
        for rules in self._rules.values():
            rules.append(self._total)
            if self._effort.spend(1):
                yield self._effort.progress

    def mend(self) -> Steps[bool]:
        """Satisfy the numbers first.

        Then work towards the total, undoing rounds that make it worse.
        """
        limit, rounds = self._effort.spent + SEARCH_CAP, 0
        if not (yield from self._mend_numbers(limit)):
            return False
        best = self._keep()
        while best:
            rounds += 1
            pushes = (rounds & -rounds) // (_SHORT_ROUNDS // 2) or 1
            for _push in range(pushes):
                self._choose(self._total)
                if not (yield from self._mend_numbers(limit, _REACH * pushes)):
                    return False
                if self._broken:
                    break
                allowed = best + (self._rng.random() < _SETBACKS)
                if self._total.gap <= allowed and not (best := self._keep()):
                    return True
            yield from self._back_to(0)
            yield from self._restore()
            if not (yield from self._mend_numbers(limit)):
                return False
            best = self._keep()
        return True

    def _keep(self) -> int:
        self._kept.clear()
        return self._total.gap

    def _restore(self) -> Steps[None]:
        for cell, mines in list(self._kept.items()):
            if cell not in self._place:
                self._put(cell, mines)
            if self._effort.spend(8):
                yield self._effort.progress

    def _mend_numbers(self, limit: int, reach: float = inf) -> Steps[bool]:
        """Return False if no layout can exist.

        Give up early once over `reach` cells have changed.
        """
        effort, patience, clashes = self._effort, float(_FIRST_RESTART), 0
        while effort.spent < limit:
            if effort.spend(10):
                yield effort.progress
            if self._followed < len(self._trail):
                if (clash := self._follow()) is None:
                    continue
                if not self._choices:
                    return False
                yield from self._learn(clash)
                clashes += 1
            elif clashes > patience:
                yield from self._back_to(0)
                patience, clashes = patience * _RESTART_GROWTH, 0
            elif self._broken and len(self._kept) <= reach:
                self._choose(next(iter(self._broken)))
            else:
                return True
        raise TooTangledError

    def _choose(self, rule: _Rule) -> None:
        """Change the cell of this rule that does the least harm to the others."""
        wanted, mines, random = int(rule.held < rule.least), self.mines, self._rng.random
        free = [at for at in rule.cells if mines[at] != wanted and at not in self._place]
        if len(free) > 8:
            free = self._rng.sample(free, 8)

        def harm(cell: int) -> float:
            rules = self._rules[cell]
            helped = [it.held < it.least if wanted else it.held > it.most for it in rules]
            return len(rules) - 2 * sum(helped) + _NOISE * random()

        self._choices.append(len(self._trail))
        self._fix(min(free, key=harm), wanted, None)
        self._effort.spent += len(rule.cells) // 2 + 10 * len(free)

    def _fix(self, cell: int, mines: int, reason: _Rule | list[int] | None) -> None:
        self._place[cell] = len(self._trail)
        self._level[cell], self._reason[cell] = len(self._choices), reason
        self._trail.append(cell)
        for rule in self._rules[cell]:
            rule.spare[mines] -= 1
        self._put(cell, mines)
        self._effort.spent += 12

    def _put(self, cell: int, mines: int) -> None:
        if change := mines - self.mines[cell]:
            self._kept.setdefault(cell, self.mines[cell])
            self.mines[cell] = mines
            for rule in self._rules[cell]:
                rule.held += change
                self._broken.pop(rule, None)
                if rule.held != rule.most and rule is not self._total:
                    self._broken[rule] = None

    def _follow(self) -> list[int] | None:
        """Fix the cells that the next fixed cell forces.

        On a conflict, return the cells to blame.
        """
        cell, place = self._trail[self._followed], self._place
        self._followed += 1
        mines = self.mines[cell]
        for rule in self._rules[cell]:
            if rule.spare[mines] < 0:
                return self._fixed_in(rule, mines, len(self._trail))
            if rule.spare[mines] == 0:
                self._effort.spent += len(rule.cells) // 3
                for other in rule.cells:
                    if other not in place:
                        self._fix(other, 1 - mines, rule)
        return self._follow_clauses(2 * cell + mines)

    def _follow_clauses(self, fact: int) -> list[int] | None:
        """A clause is looked at only when one of its first two facts comes true."""
        mines, place, watching = self.mines, self._place, self._watching
        clauses = watching.pop(fact, [])
        while clauses:
            clause = clauses.pop()
            if clause[0] == fact:
                clause[0], clause[1] = clause[1], fact
            at = 2
            while (
                at < len(clause) and (it := clause[at]) >> 1 in place and mines[it >> 1] == it & 1
            ):
                at += 1
            self._effort.spent += 2 + at
            if at < len(clause):
                clause[1], clause[at] = clause[at], fact
            watching.setdefault(clause[1], []).append(clause)
            if at == len(clause):
                cell, banned = divmod(clause[0], 2)
                if cell not in place:
                    self._fix(cell, 1 - banned, clause)
                elif mines[cell] == banned:
                    watching[fact] += clauses
                    return [each >> 1 for each in clause]
        return None

    def _fixed_in(self, rule: _Rule, mines: int, before: int) -> list[int]:
        self._effort.spent += 2 + len(rule.cells) // 2
        place = self._place
        return [
            at for at in rule.cells if place.get(at, before) < before and self.mines[at] == mines
        ]

    def _learn(self, blamed: list[int]) -> Steps[None]:
        """Trace the blame back to one cell since the last choice, and fix that the other way."""
        level, now, mines = self._level, len(self._choices), self.mines
        seen: set[int] = set()
        earlier: list[int] = []
        at, pending = len(self._trail), 0
        while True:
            for cell in blamed:
                if cell not in seen and level[cell]:
                    seen.add(cell)
                    if level[cell] == now:
                        pending += 1
                    else:
                        earlier.append(cell)
            while (cell := self._trail[at := at - 1]) not in seen:
                pass
            if not (pending := pending - 1):
                break
            reason = self._reason[cell]
            if isinstance(reason, _Rule):
                blamed = self._fixed_in(reason, 1 - mines[cell], at)
            else:
                blamed = [fact >> 1 for fact in reason or ()]
            if self._effort.spend(5 + len(blamed)):
                yield self._effort.progress
        earlier.sort(key=level.__getitem__, reverse=True)
        clause = [2 * each + mines[each] for each in (cell, *earlier)]
        for fact in clause[:2] if earlier else ():
            self._watching.setdefault(fact, []).append(clause)
        yield from self._back_to(level[earlier[0]] if earlier else 0)
        self._fix(cell, 1 - mines[cell], clause)

    def _back_to(self, level: int) -> Steps[None]:
        """Undo the choices after `level`. Freed cells keep their mines, so repairs are not lost."""
        keep = self._choices[level] if level < len(self._choices) else len(self._trail)
        del self._choices[level:]
        while len(self._trail) > keep:
            cell = self._trail.pop()
            del self._place[cell]
            for rule in self._rules[cell]:
                rule.spare[self.mines[cell]] += 1
            if self._effort.spend(5):
                yield self._effort.progress
        self._followed = keep
