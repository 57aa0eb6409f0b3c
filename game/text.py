"""Every word that a player reads passes through here."""

import json
import re
from binascii import crc32
from collections.abc import Callable, Collection, Iterable
from gettext import NullTranslations, c2py

LANGUAGES = ("en", "es", "de", "fr", "pt-BR", "ja", "zh-Hans")

Place = Callable[[int], tuple[int, int]]
"""From a cell to the column and row in which the player sees it."""

_REGION = re.compile("[A-Za-z]{2}|[0-9]{3}")
_catalogue = NullTranslations()


def message_key(message: str) -> str:
    """A catalogue holds this in place of the English, which would double its download."""
    return f"{crc32(message.encode()):x}"


class Catalogue(NullTranslations):
    """One language's words, as sweeper/site_builder/languages.py compiles them."""

    def __init__(self, compiled: str) -> None:
        super().__init__()
        self._forms: dict[str, list[str]]
        plural_rule, self._forms = json.loads(compiled)
        self._plural = c2py(plural_rule)

    def gettext(self, message: str) -> str:
        return self._forms.get(message_key(message), [message])[0]

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        forms = self._forms.get(message_key(singular + plural))
        return forms[self._plural(count)] if forms else super().ngettext(singular, plural, count)


def best_language(wanted: Iterable[str]) -> str:
    """Ours for the first of these tags that we have in any variety; English if there is none."""
    ours = {tag.partition("-")[0]: tag for tag in LANGUAGES}
    names = (tag.partition("-")[0].lower() for tag in wanted)
    return next((ours[name] for name in names if name in ours), "en")


def regional(language: str, wanted: Iterable[str]) -> str:
    """Our tag for a language, with the first region that these tags give for it."""
    name, _dash, variety = language.partition("-")
    for parts in (tag.split("-") for tag in wanted):
        if parts[0].lower() == name and len(parts) > 1 and _REGION.fullmatch(parts[-1]):
            script = [variety] if len(variety) == 4 else []
            return "-".join([name, *script, parts[-1]])
    return language


def use(catalogue: NullTranslations) -> None:
    global _catalogue  # noqa: PLW0603 - a page speaks one language at a time
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Mark a message for extraction now, to be translated where it is shown."""
    return message


def located(message: str, cell: int, place: Place) -> str:
    column, row = place(cell)
    return message.format(row=row + 1, column=column + 1)


CHIP = re.compile("\ue000([a-z0-9-]*)\ue001([^\ue001]*)\ue001([^\ue002]*)\ue002")
"""Finds each chip in a message, and captures its kind, its label and its spoken words."""


def chip(kind: str, label: object = "", spoken: str = "") -> str:
    """A part of a sentence that is drawn like the thing on the board that it points at.

    `spoken` says where that thing is, for a reader who cannot see the board.
    """
    return f"\ue000{kind}\ue001{label}\ue001{spoken and f'({spoken})'}\ue002"


def without_chips(message: str) -> str:
    """The message as plain text, with the spoken words in place of the pointing."""
    return CHIP.sub(lambda found: " ".join(filter(None, found.groups()[1:])), message)


def whereabouts(cells: Collection[int], place: Place) -> str:
    """The row and column of each cell, or just how many there are if that would be a long list."""
    if (count := len(cells)) > 8:
        return ngettext("{count} cell", "{count} cells", count).format(count=count)
    return "; ".join(located(_("row {row}, column {column}"), cell, place) for cell in cells)
