"""Lays mines so that logic alone clears the board."""
