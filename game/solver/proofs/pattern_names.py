"""What each pattern is called, and the idea behind it.

The coach shows an idea with no board beside it, so each must be true as a general rule.
"""

from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Proof
from game.text import N_, _

_WITHIN = N_(
    "When two numbers must have all their mines in the cells they share, "
    "their other cells are safe."
)
_DIFFERENCE = N_(
    "When a number’s mines don’t all fit in the cells it shares, the rest are in its other cells."
)
_ONE_TWO_ONE = N_(
    "When 1-2-1 runs along a wall of covered cells, the mines are in front of the 1s."
)
_ONE_TWO_TWO_ONE = N_(
    "When 1-2-2-1 runs along a wall of covered cells, the mines are in front of the 2s."
)
_WORDS = {
    Pattern.ALL_MINES: (
        N_("All mines"),
        N_("When a number needs as many mines as it has covered cells, they’re all mines."),
    ),
    Pattern.ALL_SAFE: (
        N_("All safe"),
        N_("When a number already has all its mines, the other cells around it are safe."),
    ),
    Pattern.ALL_FOUND: (
        N_("Mines left"),
        N_(
            "When you’ve found every mine, the other cells are safe. "
            "When there’s a mine left for every covered cell, they’re all mines."
        ),
    ),
    Pattern.ONE_ONE: ("1-1", _WITHIN),
    Pattern.ONE_ONE_PLUS: (N_("Bigger 1-1"), _WITHIN),
    Pattern.ONE_TWO: ("1-2", _DIFFERENCE),
    Pattern.ONE_TWO_OPEN: (N_("1-2 in the open"), _DIFFERENCE),
    Pattern.ONE_TWO_PLUS: (N_("Bigger 1-2"), _DIFFERENCE),
    Pattern.ONE_TWO_ONE: ("1-2-1", _ONE_TWO_ONE),
    Pattern.ONE_TWO_TWO_ONE: ("1-2-2-1", _ONE_TWO_TWO_ONE),
    Pattern.HOLE: (
        N_("Hole"),
        N_(
            "When a number in a hole shares all its mines with another number, its other cells "
            "are safe."
        ),
    ),
    Pattern.TRIANGLE: (
        N_("Triangle"),
        N_(
            "When two numbers must have all their mines in the same three cells around a corner, "
            "their other cells are safe."
        ),
    ),
    Pattern.ONE_THREE_ONE: (
        N_("1-3-1 corner"),
        N_("Each 1 can give the 3 only one mine, so the third mine must be in the corner."),
    ),
    Pattern.TWO_TWO_TWO: (
        N_("2-2-2 corner"),
        N_(
            "When each outer 2 must share a mine with the middle 2, "
            "the middle 2 has both its mines. So the corner is safe."
        ),
    ),
    Pattern.BETWEEN: (
        N_("2 between 1s"),
        N_(
            "When a 2 must share one mine with each of two 1s, all three have their mines. "
            "So their other cells are safe."
        ),
    ),
    Pattern.T: (
        N_("T pattern"),
        N_("Three numbers sit at the tips of a T. Read all three together: two aren’t enough."),
    ),
    Pattern.CHAIN: (
        N_("Chain"),
        N_("What one number tells you helps with the next number, and so on."),
    ),
    Pattern.SUPPOSITION: (
        N_("What if?"),
        N_(
            "Pretend that a cell is a mine, or that it’s safe. If that can’t work, the opposite "
            "is true."
        ),
    ),
    Pattern.COUNT_INTERIOR: (
        N_("Counting far cells"),
        N_(
            "Add up the mines that the numbers need. "
            "The counter then tells you how many are left for the cells that touch no number."
        ),
    ),
    Pattern.COUNT_FRONTIER: (
        N_("Counting near cells"),
        N_(
            "Add up the mines that some of the numbers need. "
            "The counter then tells you how many are left for all the other cells."
        ),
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


def unreduced(pattern: Pattern) -> Pattern:
    return _REDUCED.get(pattern, pattern)


def pattern_idea(pattern: Pattern, proof: Proof | None = None) -> str:
    """With a proof, in words that are true of its numbers."""
    if proof and proof.relayed:
        return pattern_idea(Pattern.CHAIN)
    if proof and proof.reduced and pattern in _TRUE_OF_THE_REST:
        reduction = _("First subtract the known mines from each number.")
        return f"{reduction} {pattern_idea(pattern)}"
    if plain := _REDUCED.get(pattern):
        reduction = _("Subtract the known mines from each number, and you get a {pattern}.")
        return f"{reduction.format(pattern=pattern_name(plain))} {pattern_idea(plain)}"
    return _(_WORDS[pattern][1])
