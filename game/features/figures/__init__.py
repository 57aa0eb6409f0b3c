"""Figures for speed players, such as 3BV/s. Most of the code loads only when they are shown."""
