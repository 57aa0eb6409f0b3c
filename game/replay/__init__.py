"""Recordings: mouse buttons turned into moves and back, and moves played to any point."""
