"""Links to a board, races against a friend, and files for other programs."""
