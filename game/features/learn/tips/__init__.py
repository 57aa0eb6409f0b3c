"""The tips that guide a newcomer's first game."""
