"""The game being played: its moves, its clock, its save and its result."""
