"""The ways to play. Each is one module here, and one entry in `MODES`."""

from game.modes.classic import CLASSIC
from game.modes.fair import FAIR
from game.modes.graded import GRADED
from game.modes.mode import Mode
from game.modes.no_guess import NO_GUESS
from game.modes.strict import STRICT
from game.modes.tough import TOUGH

__all__ = [
    "CLASSIC",
    "FAIR",
    "MODES",
    "NO_GUESS",
    "STRICT",
    "TOUGH",
    "Mode",
    "grades_of",
    "rule_sets",
]

MODES: dict[str, Mode] = {
    mode.id: mode for mode in (CLASSIC, NO_GUESS, *GRADED.values(), TOUGH, *STRICT.values(), FAIR)
}
"""Every mode that has its own records, by id, in the order in which the screens list them."""


def rule_sets() -> list[Mode]:
    """List the modes that are not a grade of another."""
    return [mode for mode in MODES.values() if mode.rules == mode.id]


def grades_of(rules: Mode) -> list[Mode]:
    """List the grades that a player can choose under these rules, the ungraded one first."""
    offered = (mode for mode in MODES.values() if not (mode.retired or mode in STRICT.values()))
    return [mode for mode in offered if mode.rules == rules.id]
