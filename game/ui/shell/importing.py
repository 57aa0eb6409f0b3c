"""Opens a file or a pasted text: a board is played, a replay watched, a position analysed."""

import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from game.browser.files import read_bytes
from game.browser.interop import Js
from game.errors import InputError
from game.formats.files import Opened, check_size, reading_file, reading_pasted
from game.formats.link import Link
from game.formats.mine import MineFile
from game.formats.recording import Recording
from game.runtime.clock import Clock
from game.runtime.slices import building, in_slices
from game.schema.backup import is_backup
from game.schema.stores import LONGEST_NAME
from game.session.foreign_boards import verified
from game.text import _
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP", re.DOTALL)
"""How the usual pictures begin. A file without an extension has no type to go by."""


class Importer(NamedTuple):
    follow: Callable[[Link, str], object]
    openers: Mapping[str, Callable[[Any, str], Awaitable[object]]]
    """`backup` and `picture` take the file itself, `position` a `MineFile`, `analysis` a
    `PartialPosition`, and `replay` a `Recording`."""
    navigation: Navigation
    notices: Notices
    clock: Clock

    async def open_file(self, file: Js) -> None:
        self.notices.clear()
        name = file.name
        try:
            start = await read_bytes(file.slice(0, 1024))
            if is_backup(name, start):
                await self._opener("backup")(file, name)
            elif file.type.startswith("image/") or _PICTURE.match(start):
                await self._opener("picture")(file, name)
            else:
                check_size(file.size)
                opened = await building(reading_file(name, await read_bytes(file)), self.clock)
                await self._show(opened, name[:LONGEST_NAME])
        except InputError as error:
            self.notices.alert(str(error))

    async def open_pasted(self, text: str) -> bool:
        self.notices.clear()
        try:
            await self._show(await building(reading_pasted(text), self.clock), "")
        except InputError as error:
            self.notices.alert(str(error))
            return False
        return True

    async def _show(self, opened: Opened, name: str) -> None:
        await self.navigation.close_dialog()
        if isinstance(opened, Link):
            link = await in_slices(verified(opened), self.clock)
            self.navigation.home(then=lambda: self.follow(link, name))
        elif isinstance(opened, Recording):
            await self._opener("replay")(opened, name)
        else:
            kind = "position" if isinstance(opened, MineFile) else "analysis"
            await self._opener(kind)(opened, name)

    def _opener(self, kind: str) -> Callable[[Any, str], Awaitable[object]]:
        if kind not in self.openers:
            raise InputError(_("The file couldn’t be read. Try choosing it again."))
        return self.openers[kind]
