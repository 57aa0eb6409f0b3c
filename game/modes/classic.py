"""The classic rules: mines are laid at random, away from the first dig."""

from game.modes.mode import Mode
from game.text import N_


class Classic(Mode):
    id = "classic"
    name = N_("Classic")
    meaning = N_("Random mines. You may have to guess.")


CLASSIC = Classic()
