"""Checks whether logic alone clears a layout, using any number of clues and the mine total."""

from collections.abc import Iterator

from game.geometry import MOST_NEIGHBOURS
from game.solver.dealing.bitboard import Bitboard, singly, without
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.tiled_bitboard import TiledBitboard
from game.steps import Steps

MOST_RIVALS = 2000
"""The search gives up on a position when it has to track more partial layouts than this."""

# A rival is another layout that might fit the clues. It is identified by how far each clue is from
# its true number. These balances are the digits of one integer. Each has _LEVEL added, so that it
# never borrows from the next digit.
_DIGIT_BITS = 5
_DIGIT = (1 << _DIGIT_BITS) - 1
_LEVEL = MOST_NEIGHBOURS
_RIVALS_A_STEP = 300


def is_solvable(play: Playthrough) -> Steps[bool]:
    """Play on for as long as anything can be proved."""
    if has_coin_toss(play):
        return False
    while True:
        yield from play.follow_single_clues()
        if not play.hidden_safe:
            return True
        proved = play.proved_by_pairs()
        if not proved:
            proved = yield from proved_by_search(play)
            if not proved & play.hidden_safe:
                return False
        play.settle(proved)
        yield play.progress


def has_coin_toss(play: Playthrough) -> bool:
    """Whether a mine can swap with a safe cell beside it unseen by any other clue.

    That is what spoils most layouts, and it shows without playing them.
    """
    bits, mines, covered = play.bits, play.mines, play.hidden_safe
    if isinstance(bits, TiledBitboard):
        return bits.has_coin_toss(mines, covered)
    safe = covered | play.opened
    for along, across in (1, bits.stride), (bits.stride, 1):
        has_clue = safe | safe << across | safe >> across
        unlike = mines & covered >> along | covered & mines >> along
        if without(unlike, has_clue << along | has_clue >> 2 * along):
            return True
    return False


def proved_by_search(play: Playthrough) -> Steps[int]:
    """Find the cells that are the same in every layout that fits the clues and the mine total."""
    frontier = play.frontier()
    inner_mines = without(play.hidden_mines, frontier)
    inner_safe = without(play.hidden_safe, frontier)
    spare_mines, spare_room = inner_mines.bit_count(), inner_safe.bit_count()
    count_matters = (
        spare_mines <= (frontier & play.hidden_safe).bit_count()
        or spare_room <= (frontier & play.hidden_mines).bit_count()
    )
    rivals = yield from _rival_layouts(play, frontier, counting=count_matters)
    if not rivals:
        return 0
    doubtful = 0
    for extra_mines, changed in rivals.items():
        if -spare_room <= extra_mines <= spare_mines:
            doubtful |= changed
            if extra_mines < spare_mines:
                doubtful |= inner_safe
            if extra_mines > -spare_room:
                doubtful |= inner_mines
    return without(play.hidden, doubtful)


def proved_by_clues(play: Playthrough) -> Steps[int | None]:
    """Like `proved_by_search`, but without the mine total. Return None if the search gave up."""
    frontier = play.frontier()
    rivals = yield from _rival_layouts(play, frontier, counting=False)
    return without(frontier, rivals[0]) if rivals else None


def _rival_layouts(play: Playthrough, frontier: int, *, counting: bool) -> Steps[dict[int, int]]:
    """For each number of mines that the frontier could gain, the cells that could change with it.

    Cells are taken one at a time, and kept or flipped. Part-layouts with the same balances have
    the same future, so they merge. A clue must be level again once its last cell is taken.
    Without `counting`, all gains are filed under 0. The answer is empty if the search gave up.
    """
    bits, progress = play.bits, play.progress
    clues = bits.around(frontier) & play.opened
    count_place = clues.bit_count() * _DIGIT_BITS
    level = ((1 << count_place) - 1) // _DIGIT * _LEVEL
    rivals = {level: 0}
    work = 0
    for cell, touched, finished in _sweep(bits, frontier, clues):
        change = touched + (counting << count_place)
        if cell & play.hidden_mines:
            change = -change
        mask = finished * _DIGIT
        wanted = level & mask
        merged = {key: cells for key, cells in rivals.items() if key & mask == wanted}
        for balances, changed in rivals.items():
            if (key := balances + change) & mask == wanted:
                merged[key] = merged.get(key, 0) | changed | cell
        rivals = merged
        if len(rivals) > MOST_RIVALS:
            return {}
        work += len(rivals) + 4
        if work > _RIVALS_A_STEP:
            work = 0
            yield progress
    return {balances >> count_place: changed for balances, changed in rivals.items()}


def _sweep(bits: Bitboard, frontier: int, clues: int) -> Iterator[tuple[int, int, int]]:
    """Yield each frontier cell, the clues that it touches, and the clues whose last cell it is.

    A set of clues is an integer with a 1 in each clue's digit. The order follows the frontier from
    clue to clue, so that few clues are unfinished at any time.
    """
    begun: dict[int, tuple[int, int]] = {}
    queue: list[int] = []
    while frontier:
        if not queue:
            queue.append(frontier & -frontier)
        for cell in singly(queue.pop(0) & frontier):
            frontier ^= cell
            touched = finished = 0
            for clue in singly(bits.block(cell) & clues):
                if clue not in begun:
                    begun[clue] = 1 << len(begun) * _DIGIT_BITS, bits.block(clue)
                    queue.append(begun[clue][1])
                digit, reach = begun[clue]
                touched |= digit
                if not reach & frontier:
                    finished |= digit
            yield cell, touched, finished
