"""One board a day, the same for everyone, and the player's streak."""
