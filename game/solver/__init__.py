"""Deduction, probability, hints and no-guess boards."""
