"""Turns a checkout into the static site."""

from sweeper.site_builder.assemble import build

__all__ = ["build"]
