"""What each pattern is called, and the idea behind it.

The coach shows an idea with no board beside it, so each must be true as a general rule.
"""

from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Proof
from game.text import N_, _

_WITHIN = N_("When the cells that two numbers share hold all their mines, the rest are safe.")
_DIFFERENCE = N_(
    "When a number needs more mines than the cells it shares with another can hold, "
    "the rest are in its other cells."
)
_ONE_TWO_ONE = N_("Along a wall of covered cells, the mines are next to the two 1s.")
_ONE_TWO_TWO_ONE = N_("Along a wall of covered cells, the mines are next to the two 2s.")
_WORDS = {
    Pattern.ALL_MINES: (
        N_("All mines"),
        N_("When a number touches only that many unopened cells, they are all mines."),
    ),
    Pattern.ALL_SAFE: (
        N_("All safe"),
        N_("When a number already has all its mines, its other neighbours are safe."),
    ),
    Pattern.ALL_FOUND: (
        N_("Mines left"),
        N_(
            "When every mine is found, the other cells are safe. "
            "When there is a mine for every covered cell, they are all mines."
        ),
    ),
    Pattern.ONE_ONE: ("1-1", _WITHIN),
    Pattern.ONE_ONE_PLUS: ("1-1+", _WITHIN),
    Pattern.ONE_TWO: ("1-2", _DIFFERENCE),
    Pattern.ONE_TWO_OPEN: (N_("1-2 in the open"), _DIFFERENCE),
    Pattern.ONE_TWO_PLUS: ("1-2+", _DIFFERENCE),
    Pattern.ONE_TWO_ONE: ("1-2-1", _ONE_TWO_ONE),
    Pattern.ONE_TWO_TWO_ONE: ("1-2-2-1", _ONE_TWO_TWO_ONE),
    Pattern.HOLE: (
        N_("Hole"),
        N_("When a number in a gap has all its mines beside it, the cells behind it are safe."),
    ),
    Pattern.TRIANGLE: (
        N_("Triangle"),
        N_("When three cells round a corner hold all the mines of two numbers, the rest are safe."),
    ),
    Pattern.ONE_THREE_ONE: (
        N_("1-3-1 corner"),
        N_("Each 1 shares at most one mine with the 3, so the third mine is in the corner."),
    ),
    Pattern.TWO_TWO_TWO: (
        N_("2-2-2 corner"),
        N_("When each outer 2 must share a mine with the middle 2, none is left for the corner."),
    ),
    Pattern.BETWEEN: (
        N_("2 between 1s"),
        N_("When two 1s each share a different mine with a 2, all three have their mines."),
    ),
    Pattern.T: (
        N_("T pattern"),
        N_("Three numbers at the tips of a T show together what no two of them can."),
    ),
    Pattern.CHAIN: (
        N_("Dependency chain"),
        N_("What one number tells you helps with the next, and so on."),
    ),
    Pattern.SUPPOSITION: (
        N_("What if?"),
        N_("Suppose the opposite for one cell, and see that it cannot work."),
    ),
    Pattern.COUNT_INTERIOR: (
        N_("Counting the interior"),
        N_("Add up the mines beside the numbers, and see how many are left for the other cells."),
    ),
    Pattern.COUNT_FRONTIER: (
        N_("Counting the frontier"),
        N_("The numbers allow several answers, but not all of them fit the mines left."),
    ),
}
_REDUCED = {
    Pattern.ONE_ONE_REDUCED: Pattern.ONE_ONE,
    Pattern.ONE_TWO_REDUCED: Pattern.ONE_TWO,
    Pattern.ONE_TWO_ONE_REDUCED: Pattern.ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE_REDUCED: Pattern.ONE_TWO_TWO_ONE,
}
_TRUE_OF_THE_REST = (
    Pattern.ONE_ONE_PLUS,
    Pattern.HOLE,
    Pattern.TRIANGLE,
    Pattern.ONE_THREE_ONE,
    Pattern.TWO_TWO_TWO,
    Pattern.BETWEEN,
)
"""These keep their id when reduced, though their idea then holds only of the mines still needed."""


def pattern_name(pattern: Pattern) -> str:
    if plain := _REDUCED.get(pattern):
        return _("Reduced {pattern}").format(pattern=pattern_name(plain))
    return _(_WORDS[pattern][0])


def pattern_idea(pattern: Pattern, proof: Proof | None = None) -> str:
    """With a proof, in words that are true of its numbers."""
    if proof and proof.relayed:
        return pattern_idea(Pattern.CHAIN)
    if proof and proof.reduced and pattern in _TRUE_OF_THE_REST:
        reduction = _("First take the known mines off the numbers.")
        return f"{reduction} {pattern_idea(pattern)}"
    if plain := _REDUCED.get(pattern):
        reduction = _("Take the known mines off the numbers, and this is a {pattern}.")
        return f"{reduction.format(pattern=pattern_name(plain))} {pattern_idea(plain)}"
    return _(_WORDS[pattern][1])
