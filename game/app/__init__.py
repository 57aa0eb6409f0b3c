"""The game being played and the player's records, behind ports that a browser or a test fills."""
