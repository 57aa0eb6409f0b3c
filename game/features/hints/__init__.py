"""Hints, probabilities, and the explanation of a loss."""
