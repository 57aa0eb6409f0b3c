"""The address of the analysis board, which carries its position."""

from typing import NamedTuple

from game.formats.link import query_value
from game.formats.position_link import position_query, read_position_query
from game.rules.partial import PartialPosition


class Shared(NamedTuple):
    position: PartialPosition
    puzzle: bool = False
    """The friend is asked to find a safe cell. `#/puzzle` holds only small, whole boards."""


def read_query(query: str) -> Shared | None:
    """Read what follows `#/analyse?`: None if it has no position, `InputError` if it is broken."""
    position = read_position_query(query)
    return position and Shared(position, query_value(query, "puzzle") == "1")


def write_query(position: PartialPosition, *, puzzle: bool = False) -> str:
    return "puzzle=1&" * puzzle + position_query(position)
