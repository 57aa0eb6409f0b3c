"""Proofs, hints and verdicts as pages for the card and marks for the board."""
