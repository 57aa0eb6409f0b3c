"""Everything in the page between a picture and a position that the player has confirmed."""
