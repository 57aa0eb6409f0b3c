"""The player's named boards, as stored."""

from functools import partial
from random import Random

from game.errors import InputError
from game.rules import Board
from game.runtime.clock import Clock
from game.schema.records import new_id
from game.schema.stores import LONGEST_NAME, Template, read_template, template_record
from game.storage.database import Storage
from game.storage.quarantine import Quarantine
from game.text import _


class Templates:
    def __init__(self, storage: Storage, quarantine: Quarantine, clock: Clock, rng: Random) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._clock = clock
        self._rng = rng

    async def all(self) -> list[Template]:
        """All the templates, oldest first."""
        records, _complete = await self._storage.read("templates")
        found = (
            self._quarantine.decode("templates", {key: raw}, partial(read_template, raw))
            for key, raw in sorted(records.items())
        )
        return [template for template in found if template]

    def save(self, name: str, board: Board, template_id: str = "") -> None:
        """Store the template. Without an id, a new one is made."""
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME:
            message = _("Give the template a name, up to {most}\u00a0characters long.")
            raise InputError(message.format(most=LONGEST_NAME))
        now = self._clock.timestamp()
        self.put(Template(template_id or new_id(now, self._rng), name, board, now))

    def put(self, template: Template) -> None:
        self._storage.write({("templates", template.id): template_record(template)})

    def delete(self, template: Template) -> None:
        self._storage.write({("templates", template.id): None})
