"""Gathers the patterns into families, each of which is one idea to learn."""

from typing import NamedTuple

from game.solver.proofs.pattern_names import pattern_idea
from game.solver.proofs.patterns import Pattern
from game.text import N_, _


class Family(NamedTuple):
    id: str
    """This appears in links, so it never changes."""
    name: str
    summary: str | None
    """The idea, in words that are true of every member. None if the first pattern's words are."""
    patterns: tuple[Pattern, ...]
    """The first is the one that the family's picture shows."""

    @property
    def title(self) -> str:
        return _(self.name)

    @property
    def idea(self) -> str:
        return _(self.summary) if self.summary else pattern_idea(self.patterns[0])

    @property
    def practice(self) -> str:
        return f"#/puzzle?family={self.id}"


def _family(name_in_links: str, name: str, summary: str | None, patterns: str) -> Family:
    return Family(name_in_links, name, summary, tuple(map(Pattern, patterns.split())))


FAMILIES = (
    _family(
        "one-number",
        N_("One number"),
        N_("One number shows that its covered cells are all mines, or all safe."),
        "all-mines all-safe",
    ),
    _family("1-1", "1-1", None, "1-1 1-1-plus"),
    _family("1-2", "1-2", None, "1-2 1-2-open 1-2-plus"),
    _family(
        "rows",
        N_("1-2-1 and 1-2-2-1"),
        N_("Along a wall, a 1-2-1 has mines in front of its 1s, and a 1-2-2-1 in front of its 2s."),
        "1-2-1 1-2-2-1",
    ),
    _family(
        "reduced",
        N_("Reduced patterns"),
        N_("Subtract the mines you’ve found from each number, and a pattern you know appears."),
        "1-2-1-reduced 1-2-2-1-reduced 1-1-reduced 1-2-reduced",
    ),
    _family(
        "holes",
        N_("Holes and triangles"),
        N_(
            "A number in a hole shares all its mines with another, so the cells behind it are safe."
        ),
        "hole triangle",
    ),
    _family(
        "corners",
        N_("Corners"),
        N_("Three numbers bend around a corner, and together they tell you what’s in the corner."),
        "1-3-1 2-2-2",
    ),
    _family(
        "chains",
        N_("Chains"),
        N_("What one number tells you helps with the next number, and so on."),
        "2-between-1s t chain",
    ),
    _family("what-if", N_("What if?"), None, "supposition"),
    _family(
        "counting",
        N_("Mine counting"),
        N_("Compare the mines that the numbers need with the mines left on the counter."),
        "count-interior count-frontier all-found",
    ),
)
FAMILY_OF = {pattern: family for family in FAMILIES for pattern in family.patterns}
