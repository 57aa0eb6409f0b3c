"""Squares, with the top joined to the bottom and the left to the right."""

from game.geometry.squares import Squares
from game.text import N_


class WrapAround(Squares):
    id = "wrap"
    name = N_("Wrap-around")
    meaning = N_("There are no edges: each side joins the one opposite.")
    levels = (8, 8, 9), (14, 14, 32), (20, 24, 99)
    shortest_side = 4
    wraps = True
