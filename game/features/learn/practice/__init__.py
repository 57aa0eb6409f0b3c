"""One place for rated puzzles, drills, the run and patterns, and the history of puzzles."""
