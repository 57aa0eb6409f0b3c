"""What belongs to the player, and its stored form. Nothing here does any I/O."""
