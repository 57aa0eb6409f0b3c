"""Judges a move or a whole game by what the player could see."""
