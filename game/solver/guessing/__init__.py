"""Chooses the best guess when no cell is safe."""
