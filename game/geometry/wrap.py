"""Squares, with the top joined to the bottom and the left to the right."""

from game.geometry.squares import Squares
from game.text import N_


class WrapAround(Squares):
    id = "wrap"
    name = N_("Wrap-around")
    meaning = N_("There are no edges: each side joins the one opposite.")
    levels = (8, 10, 12), (12, 17, 37), (16, 24, 92)
    shortest_side = 4
    wraps = True
