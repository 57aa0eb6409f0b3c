"""Fits the weights with which the picture reader knows digits, flags and mines."""
