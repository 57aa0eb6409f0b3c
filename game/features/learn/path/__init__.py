"""The path: chapters of lessons, puzzles and whole boards, from the rules to Evil."""
