"""Minesweeper. `game.rules` is plain Python; `game.main` runs it in a page."""
