"""Figures worked out from the results of finished games."""
