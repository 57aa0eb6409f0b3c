"""Shows a replay or a position on the stage, while the game in progress waits."""
