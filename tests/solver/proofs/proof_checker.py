"""Checks a proof by brute force, from its data alone. It shares no code with the prover."""

from collections.abc import Collection, Iterable
from functools import cache

from game.rules import Position
from game.rules.position import FLAG, HIDDEN
from game.solver.proofs.proof import Clue, Group, Proof, Step

Limit = tuple[frozenset[int], int, int]
"""Cells, and the least and the most mines among them."""

# A row or a corner is shown whole, so it may read this many numbers where fewer would do.
# A proof that goes on beyond it must need every number, like any other.
SHOWN_WHOLE = {
    "1-2-1": 3,
    "1-2-1-reduced": 3,
    "1-2-2-1": 4,
    "1-2-2-1-reduced": 4,
    "1-3-1": 3,
    "2-2-2": 3,
}


class FlawError(AssertionError):
    pass


def require(condition: object, flaw: str) -> None:
    if not condition:
        raise FlawError(flaw)


def can_hold(limits: Iterable[Limit]) -> bool:
    """Whether mines can be laid within all these limits. It tries every count in every region."""
    limits = sorted(limits, key=lambda limit: (len(limit[0]) > 12, min(limit[0], default=0)))
    touching: dict[int, list[int]] = {}
    for at in _in_touching_order(limits):
        for cell in limits[at][0]:
            touching.setdefault(cell, []).append(at)
    regions: dict[tuple[int, ...], int] = {}
    for owners in map(tuple, touching.values()):
        regions[owners] = regions.get(owners, 0) + 1

    # For each limit: the least and the most that it still takes, and its cells not yet tried.
    rooms = [len(cells) for cells, _least, _most in limits]
    if any(max(least, 0) > min(most, len(cells)) for cells, least, most in limits):
        return False
    ways = {tuple((max(least, 0), most) for _cells, least, most in limits)}
    for owners, size in regions.items():
        for at in owners:
            rooms[at] -= size
        onward = set()
        for way in ways:
            fewest = max(0, *(way[at][0] - rooms[at] for at in owners))
            for mines in range(fewest, min(size, *(way[at][1] for at in owners)) + 1):
                after = list(way)
                for at in owners:
                    after[at] = max(way[at][0] - mines, 0), min(way[at][1] - mines, rooms[at])
                onward.add(tuple(after))
        ways = onward
    return bool(ways)


def _in_touching_order(limits: list[Limit]) -> list[int]:
    """Each next to those before it, so that few are half done at once. The total comes last."""
    order, cells = [], set[int]()
    waiting = list(range(len(limits)))
    while waiting:
        at = min(waiting, key=lambda at: (len(limits[at][0]) > 12, cells.isdisjoint(limits[at][0])))
        waiting.remove(at)
        order.append(at)
        cells |= limits[at][0]
    return order


class Board:
    def __init__(self, position: Position) -> None:
        self.looks, self.mines = bytes(position.cells), position.mines
        self.grid, self.width = position.grid, position.grid.width
        self.covered = frozenset(at for at, look in enumerate(self.looks) if look >= HIDDEN)
        self.around = cache(self._around)

    def _around(self, clue: int) -> frozenset[int]:
        if not self.grid.plain:  # The tests of the tilings hold these to their drawings.
            return self.covered.intersection(self.grid.neighbours(clue))
        y, x = divmod(clue, self.width)
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        return self.covered & {row * self.width + at for row in (y - 1, y, y + 1) for at in columns}

    def number(self, clue: int) -> Limit:
        return self.around(clue), self.looks[clue], self.looks[clue]

    def total(self) -> Limit:
        return self.covered, self.mines, self.mines

    def fits(self, clues: Iterable[int], settled: dict[int, bool], *, total: bool) -> bool:
        limits = [*map(self.number, clues), *[self.total()] * total]
        return can_hold(_less(limit, settled) for limit in limits)

    def provable(self, cells: Iterable[int]) -> dict[int, bool]:
        """Those of these cells that all the numbers and the total settle."""
        clues = [at for at, look in enumerate(self.looks) if look < HIDDEN and self.around(at)]
        return {
            cell: mined
            for cell in cells
            for mined in (True, False)
            if not self.fits(clues, {cell: not mined}, total=True)
        }

    def right_flags(self) -> set[int]:
        flags = self.provable(at for at, look in enumerate(self.looks) if look == FLAG)
        return {cell for cell, mined in flags.items() if mined}


def _less(limit: Limit, settled: dict[int, bool]) -> Limit:
    cells, least, most = limit
    mines = sum(settled.get(cell, 0) for cell in cells)
    return cells.difference(settled), least - mines, most - mines


def _limit(group: Group) -> Limit:
    return frozenset(group.cells), group.least, group.most


def _follows(claim: Group | None, premises: list[Limit]) -> bool:
    if claim is None:
        return not can_hold(premises)
    cells = frozenset(claim.cells)
    others = (cells, 0, claim.least - 1), (cells, claim.most + 1, len(cells))
    return not any(can_hold([*premises, other]) for other in others)


class _Scope:
    def __init__(self, settled: dict[int, bool], claims: set[Group], supposed: Group | None):
        self.settled, self.claims, self.supposed = dict(settled), set(claims), supposed
        self.impossible = False

    def accept(self, claim: Group | None) -> None:
        if claim is None:
            self.impossible = True
            return
        require(claim.cells and self.settled.keys().isdisjoint(claim.cells), "it is not news")
        require(0 <= claim.least <= claim.most <= len(claim.cells), "the claim is no count")
        self.claims.add(claim)
        if claim.most == 0 or claim.least == len(claim.cells):
            self.settled |= dict.fromkeys(claim.cells, claim.most > 0)


def _premise(board: Board, scope: _Scope, cited: Clue | Group) -> Limit:
    if isinstance(cited, Group):
        require(cited in scope.claims, "it cites a group that no step in scope has stated")
        return _less(_limit(cited), scope.settled)
    require(board.looks[cited.cell] == cited.number < HIDDEN, "it misreads a number")
    limit = _less(board.number(cited.cell), scope.settled)
    require(limit[1] == cited.need, "it miscounts what a number needs")
    return limit


def _check_deduction(board: Board, scope: _Scope, step: Step) -> None:
    cited = [each for each in (step.source, step.whole, *step.parts) if each is not None]
    require(sum(isinstance(each, Clue) for each in cited) <= 2, "it reads too many numbers")
    premises = [_premise(board, scope, each) for each in cited]
    if step.kind == "count":
        premises.append(_less(board.total(), scope.settled))
        require(premises[-1][1] == step.left, "it miscounts the mines left")
        counted = [cell for part in step.parts for cell in part.cells]
        require(len(counted) == len(set(counted)), "it adds groups that overlap")
    if step.shared:
        require(_follows(step.shared, premises[:1]), "the shared group does not follow")
        premises[0] = _limit(step.shared)
    require(_follows(step.claim, premises), "the step does not follow")
    if step.claim is None:
        require(scope.supposed, "it finds the board itself impossible")
        require((step.broken is None) == (step.kind == "count"), "it blames the wrong thing")
        cells, least, most = premises[-1]
        eased = (cells, least, len(board.covered)) if step.surplus else (cells, 0, most)
        require(can_hold([*premises[:-1], eased]), "it confuses too many with too few")
    scope.accept(step.claim)


def check_steps(position: Position, proof: Proof, flags: Collection[int]) -> None:
    """`flags` are those that are proven right."""
    board = Board(position)
    scopes = [_Scope({cell: True for cell in flags if cell != proof.cell}, set(), None)]
    require(proof.steps and proof.pattern, "it gives no reason")
    for step in proof.steps:
        scope, claim = scopes[-1], step.claim
        require(claim is None or board.covered.issuperset(claim.cells), "it claims an open cell")
        require(scope.impossible == (step.kind == "therefore"), "a supposition is closed wrongly")
        if step.kind == "suppose":
            require(claim and len(claim.cells) == 1, "it supposes more than one cell")
            scopes.append(_Scope(scope.settled, scope.claims, claim))
            scopes[-1].accept(claim)
        elif step.kind == "therefore":
            was = scopes.pop().supposed
            require(was and claim == (was.cells, 1 - was.most, 1 - was.most), "not the opposite")
            scopes[-1].accept(claim)
        else:
            _check_deduction(board, scope, step)
    require(len(scopes) == 1, "a supposition is left open")
    require(scopes[0].settled.get(proof.cell) == proof.mined, "it does not reach its cell")
    read = [each for step in proof.steps for each in (step.source, step.whole)]
    cells = {each.cell for each in read if isinstance(each, Clue)}
    require(sorted(cells) == sorted(proof.evidence), "its evidence is not what it reads")
    for step in proof.steps[: proof.obvious]:
        require(step.kind == "clue" and step.claim and step.claim.least, "that is not obvious")


def _last_uses(proof: Proof) -> dict[int, int]:
    """For each step that makes a group, the last step that cites it, or else that step itself."""
    last, makers = {}, [dict[Group, int]()]
    for at, step in enumerate(proof.steps):
        if step.kind == "suppose":
            makers.append(dict(makers[-1]))
        elif step.kind == "therefore":
            makers.pop()
        for cited in (step.source, step.whole, *step.parts):
            if isinstance(cited, Group) and cited in makers[-1]:
                last[makers[-1][cited]] = at
        if (claim := step.claim) and claim.most > 0 and claim.least < len(claim.cells):
            makers[-1][claim] = last[at] = at
    return last


def check_groups(proof: Proof) -> None:
    """Every group is used, and at most three are alive, apart from those that a count adds up."""
    last = _last_uses(proof)
    require(all(made < used for made, used in last.items()), "it makes a group that nothing uses")
    for at, step in enumerate(proof.steps):
        alive = [
            (proof.steps[made].claim, used) for made, used in last.items() if made <= at <= used
        ]
        held = [
            group
            for group, used in alive
            if not any(group in later.parts for later in proof.steps[at : used + 1])
        ]
        if step.shared and all(group and group.cells != step.shared.cells for group, _ in alive):
            held.append(step.shared)
        require(len(held) <= 3, "it keeps too many groups alive")


def check_economy(
    position: Position, proof: Proof, flags: Collection[int], longest: float = 12
) -> None:
    require(len(proof.evidence) > 5 or len(proof.steps) <= longest, "it is too long")
    require(len(proof.focus) > 5 or len(proof.steps) - proof.obvious <= longest, "it is too long")
    if proof.pattern in SHOWN_WHOLE and len(proof.focus) <= SHOWN_WHOLE[proof.pattern]:
        return
    board = Board(position)
    opposite = dict.fromkeys(flags, True) | {proof.cell: not proof.mined}
    total = any(step.kind == "count" for step in proof.steps)
    for spare in proof.evidence:
        fewer = (clue for clue in proof.evidence if clue != spare)
        require(board.fits(fewer, opposite, total=total), "it cites a number that it can spare")


def check_proof(
    position: Position, proof: Proof, flags: Collection[int] | None = None, longest: float = 12
) -> None:
    """Raises `FlawError`. Without `flags`, it works out for itself which are proven right.

    A proof from five numbers or fewer may take `longest` steps.
    """
    flags = Board(position).right_flags() if flags is None else flags
    check_steps(position, proof, flags)
    check_economy(position, proof, flags, longest)
    check_groups(proof)
