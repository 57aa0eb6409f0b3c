"""The stage is the game screen: the board, the card beside it, the counter and the timer."""
