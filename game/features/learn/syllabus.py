"""The lessons in order, and which of them teaches each pattern."""

from typing import NamedTuple

from game.geometry import SQUARE
from game.solver.proofs.patterns import Pattern
from game.solver.review.verdict import Verdict, VerdictKind
from game.text import N_, _


class Topic(NamedTuple):
    id: str
    """This appears in links and in stored records, so it never changes."""
    name: str
    patterns: tuple[Pattern, ...] = ()
    shape: str = SQUARE
    """The shape of its boards."""

    @property
    def title(self) -> str:
        return _(self.name)

    @property
    def address(self) -> str:
        return f"#/lesson?id={self.id}"


_IN_ORDER = (
    Topic("numbers", N_("What the numbers mean")),
    Topic("mines", N_("Find a mine"), (Pattern.ALL_MINES,)),
    Topic("safe", N_("Find a safe cell"), (Pattern.ALL_SAFE,)),
    Topic("chord", N_("Open several cells at once")),
    Topic("clear", N_("Clear a board")),
    Topic("1-1", N_("The 1-1 pattern"), (Pattern.ONE_ONE, Pattern.ONE_ONE_PLUS)),
    Topic("1-2", N_("The 1-2 pattern"), (Pattern.ONE_TWO, Pattern.ONE_TWO_OPEN)),
    Topic("1-2-1", N_("The 1-2-1 pattern"), (Pattern.ONE_TWO_ONE,)),
    Topic("1-2-2-1", N_("The 1-2-2-1 pattern"), (Pattern.ONE_TWO_TWO_ONE,)),
    Topic(
        "reduce",
        N_("Subtract the flags"),
        (
            Pattern.ONE_ONE_REDUCED,
            Pattern.ONE_TWO_REDUCED,
            Pattern.ONE_TWO_ONE_REDUCED,
            Pattern.ONE_TWO_TWO_ONE_REDUCED,
        ),
    ),
    Topic("bigger", N_("Bigger numbers"), (Pattern.ONE_TWO_PLUS,)),
    Topic("hole", N_("The hole pattern"), (Pattern.HOLE,)),
    Topic("triangle", N_("The triangle pattern"), (Pattern.TRIANGLE,)),
    Topic("corners", N_("Corner patterns"), (Pattern.ONE_THREE_ONE, Pattern.TWO_TWO_TWO)),
    Topic("between", N_("A 2 between two 1s"), (Pattern.BETWEEN,)),
    Topic("chain", N_("Chains of numbers"), (Pattern.CHAIN, Pattern.T)),
    Topic("mines-left", N_("Use the mine counter"), (Pattern.ALL_FOUND,)),
    Topic("counting", N_("Count the last mines"), (Pattern.COUNT_INTERIOR, Pattern.COUNT_FRONTIER)),
    Topic("50-50", N_("Spot a 50/50")),
    Topic("guess", N_("Make the best guess")),
    Topic("clicks", N_("Save clicks")),
    Topic("what-if", N_("What if?"), (Pattern.SUPPOSITION,)),
    Topic("hexagons", N_("Six neighbours"), shape="hex"),
    Topic("triangles", N_("Twelve neighbours"), shape="triangle"),
    Topic("wrap-around", N_("A board with no edges"), shape="wrap"),
    Topic("pentagons", N_("Seven neighbours"), shape="cairo"),
)
TOPICS = {topic.id: topic for topic in _IN_ORDER}
TOPIC_OF = {pattern: topic for topic in TOPICS.values() for pattern in topic.patterns}
TOPIC_OF_SHAPE = {topic.shape: topic for topic in _IN_ORDER if topic.shape != SQUARE}


def topic_after_loss(verdict: Verdict) -> Topic:
    """Return the lesson that would have helped with the losing move."""
    if verdict.kind is VerdictKind.FORCED:
        return TOPICS["50-50" if verdict.pocket and verdict.pocket.even else "guess"]
    pattern = verdict.proof and verdict.proof.pattern
    return TOPIC_OF[pattern or Pattern.SUPPOSITION]
