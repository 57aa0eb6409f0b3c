"""Milestones: what the player has achieved, worked out from their records."""
