"""The game screen's frame: the board, the card beside it, the counter and the timer."""
