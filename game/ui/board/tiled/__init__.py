"""Draws any board that is not a whole rectangle of squares. It loads when the first one is shown.

Everything here is worked out from a `Tiling`'s corners. Lengths are in cells, as they are there.
"""
