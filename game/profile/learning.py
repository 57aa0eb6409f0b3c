"""What the player has learnt. A record is never edited, so a merge is a union."""

from collections.abc import Callable

from game.profile.records import (
    LARGEST,
    DamagedRecordError,
    Fields,
    NewerRecordError,
    Record,
    is_word,
    stamped,
)
from game.runtime.clock import DAY_MS

_LONGEST_KEY = 400
_HIGHEST_RATING = 5000

KINDS: dict[str, Callable[[Fields], Record]] = {
    "lesson": lambda fields: {"slips": fields.count("slips")},
    "puzzle": lambda fields: {
        "rating": fields.count("rating", _HIGHEST_RATING),
        "solved": fields.switch("solved"),
        "rated": fields.switch("rated"),
    },
    "run": lambda fields: {"score": fields.count("score")},
    "game": lambda fields: {"patterns": _tallies(fields)},
    "drill": lambda fields: {"cause": fields.one_of("cause", {"loss": "loss", "pause": "pause"})},
    "attempt": lambda fields: {"solved": fields.switch("solved")},
}
"""For each kind, what reads its own fields. A key is `KIND/NAME`, and every record has `at`."""


def read_learning(key: str, raw: object) -> Record:
    fields = Fields(raw)
    kind, _slash, name = key.partition("/")
    if not (name and is_word(kind) and len(key) <= _LONGEST_KEY):
        raise DamagedRecordError(key)
    if kind not in KINDS:
        raise NewerRecordError(kind)
    return stamped(at=fields.moment("at"), **KINDS[kind](fields))


def is_misdated(at: int, now: int) -> bool:
    """Whether it lies further ahead than two working clocks could differ."""
    return at > now + DAY_MS


def _tallies(fields: Fields) -> Record:
    """By pattern: how often it was met, how often missed, and the milliseconds that it took."""
    tallies = fields.of_type("patterns", dict)
    for pattern, counts in tallies.items():
        match counts:
            case [int(met), int(missed), int(ms)] if (
                0 <= missed <= met <= LARGEST and 0 <= ms <= LARGEST and is_word(f"p{pattern}")
            ):
                continue
        raise DamagedRecordError("patterns")
    return tallies
