"""The minefield: its cells, its place on the screen, and the ways to play on it."""
