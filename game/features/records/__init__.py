"""Statistics and the history of finished games."""
