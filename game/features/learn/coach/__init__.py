"""The coach finds mistakes in the player's own games, and turns them into drills."""
