"""A goal that one feature proposes and another shows."""

from typing import NamedTuple


class Suggestion(NamedTuple):
    words: str
    address: str
