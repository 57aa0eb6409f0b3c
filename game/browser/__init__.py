"""Thin wrappers round the browser, including the real clock, database and tab messages."""
