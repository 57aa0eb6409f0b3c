"""Boards that the player has named."""

from typing import NamedTuple

from game.profile.records import Fields, Record, identifier, stamped
from game.rules import Board

LONGEST_NAME = 40


class Template(NamedTuple):
    id: str
    name: str
    board: Board
    edited_at: int
    """In ms since 1970. Where a backup holds the same template, the later edit wins."""


def template_record(template: Template) -> Record:
    return stamped(**template._asdict() | {"board": list(template.board)})


def read_template(raw: object) -> Template:
    fields = Fields(raw)
    return Template(
        id=fields.parsed("id", identifier),
        name=fields.text("name"),
        board=fields.board("board"),
        edited_at=fields.moment("edited_at"),
    )
