"""Chooses the levels of the path. docs/solver.md gives the method."""
