"""Every store of records. The database, backups and merging all follow this one table."""

import re
from collections.abc import Callable, Generator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.rules import Action, Board
from game.runtime.clock import DAY_MS
from game.schema.records import (
    LARGEST,
    DamagedRecordError,
    Fields,
    NewerRecordError,
    Record,
    identifier,
    is_word,
    stamped,
)
from game.schema.results import read_result, result_record
from game.schema.saves import (
    SavedGame,
    read_save,
    read_whole,
    reading_save,
    reading_whole,
    whole_record,
)
from game.schema.settings import read_setting, setting_record

LONGEST_NAME = 40


class Template(NamedTuple):
    id: str
    name: str
    board: Board
    edited_at: int
    """In ms since 1970. Where a backup holds the same template, the later edit wins."""


def template_record(template: Template) -> Record:
    return stamped(**template._asdict())


def read_template(raw: object) -> Template:
    fields = Fields(raw)
    return Template(
        id=fields.parsed("id", identifier),
        name=fields.text("name"),
        board=fields.board("board"),
        edited_at=fields.moment("edited_at"),
    )


class Favourite(NamedTuple):
    id: str
    """The id of the game."""
    starred: bool
    """Removing a star keeps the record, or importing an older backup would put the star back."""
    edited_at: int


def favourite_record(favourite: Favourite) -> Record:
    return stamped(**favourite._asdict())


def read_favourite(raw: object) -> Favourite:
    fields = Fields(raw)
    return Favourite(
        id=fields.parsed("id", identifier),
        starred=fields.switch("starred"),
        edited_at=fields.moment("edited_at"),
    )


_LONGEST_KEY = 400
_HIGHEST_RATING = 5000


def _drill(fields: Fields) -> Record:
    given = {name: fields.count(name) for name in ("move", "cell") if fields.has(name)}
    if fields.has("own_board"):
        given["own_board"] = fields.switch("own_board")
    return {"cause": fields.one_of("cause", {"loss": "loss", "pause": "pause"}), **given}


def _level_score(fields: Fields) -> Record:
    return {name: fields.count(name) for name in ("time_ms", "slips", "guesses", "hints")}


def _unfinished_level(fields: Fields) -> Record:
    position = fields.text("position")
    if not re.fullmatch("[0-9a-f]{1,1024}", position):
        raise DamagedRecordError("position")
    since = {"since": fields.moment("since")} if fields.has("since") else {}
    return _level_score(fields) | {"position": position} | since


KINDS: dict[str, Callable[[Fields], Record]] = {
    "lesson": lambda fields: {"slips": fields.count("slips")},
    "puzzle": lambda fields: {
        "rating": fields.count("rating", _HIGHEST_RATING),
        "solved": fields.switch("solved"),
        "rated": fields.switch("rated"),
    },
    "run": lambda fields: {"score": fields.count("score")},
    "game": lambda fields: {"patterns": _tallies(fields)},
    "drill": _drill,
    "attempt": lambda fields: {"solved": fields.switch("solved")},
    "level": _level_score,
    "unfinished": _unfinished_level,
    "stop": lambda _fields: {},
    "chapter": lambda _fields: {},
    "placement": lambda fields: {"chapter": fields.text("chapter")[:LONGEST_NAME]},
    "reset": lambda _fields: {},
    "finish": lambda _fields: {},
}
"""The reader for each kind of learning record. A key is `KIND/NAME`, and all kinds have `at`."""


def read_learning(key: str, raw: object) -> Record:
    fields = Fields(raw)
    kind, _slash, name = key.partition("/")
    if not (name and is_word(kind) and len(key) <= _LONGEST_KEY):
        raise DamagedRecordError(key)
    if kind not in KINDS:
        raise NewerRecordError(kind)
    return stamped(at=fields.moment("at"), **KINDS[kind](fields))


def is_misdated(at: int, now: int) -> bool:
    """Whether `at` is so far in the future that some clock must have been wrong."""
    return at > now + DAY_MS


def _tallies(fields: Fields) -> Record:
    """For each pattern: how often it was met, how often it was missed, and the time taken in ms."""
    tallies = fields.of_type("patterns", dict)
    for pattern, counts in tallies.items():
        match counts:
            case [int(met), int(missed), int(ms)] if (
                0 <= missed <= met <= LARGEST and 0 <= ms <= LARGEST and is_word(f"p{pattern}")
            ):
                continue
        raise DamagedRecordError("patterns")
    return tallies


WAITING = "waiting"
"""This store holds imported records whose own store this release lacks, under `STORE/KEY`."""

Entry: TypeAlias = dict[str, Any]
"""Records that only make sense together, by key. Only an unfinished game has more than one."""

_NOT_BACKED_UP = ("asked_to_persist", "analysis")
_LONGEST_TEXT = 1000


class Store(NamedTuple):
    check: Callable[[str, object], Record | None]
    """Checks a record and rebuilds it from the fields that this release knows.

    It raises the same errors as `Fields`, and returns None for a record that stays out of
    backups.
    """
    replaces: Callable[[Record, Record], bool] | None = None
    """Whether a backup's record wins over the device's. Without a rule, the device's stays."""


def checked(store: str, key: str, entry: Entry) -> Record | None:
    """Like `Store.check`, but the store may be unknown, and a saved game may be whole or in
    pages.
    """
    if store not in TABLE:
        raise NewerRecordError(store)
    in_pages = store == "saves" and not is_whole(key, entry)
    return TABLE[store].check(key, whole_record(read_save(key, entry)) if in_pages else entry[key])


def is_whole(game_id: str, records: Mapping[str, object]) -> bool:
    """Whether an unfinished game is one record, as in a backup, and not a setup and pages."""
    raw = records.get(game_id)
    return len(records) == 1 and isinstance(raw, dict) and "moves" in raw


def reading_unfinished(
    game_id: str, records: dict[str, object]
) -> Generator[None, None, SavedGame]:
    """Read a saved game, whether it is whole or in pages.

    An older release that imported it could not read it, and so had to store it whole.
    """
    if not is_whole(game_id, records):
        return (yield from reading_save(game_id, records))
    saved = yield from reading_whole(records[game_id])
    if saved.setup.id != game_id:
        raise DamagedRecordError("id")
    return saved


def _matching_key(key: str, record: Record) -> Record:
    texts = record.get("name", ""), record.get("fingerprint", "")
    if record["id"] != key or max(map(len, texts)) > _LONGEST_TEXT:
        raise DamagedRecordError(key)
    return record


def _edited_later(theirs: Record, ours: Record) -> bool:
    return bool(theirs["edited_at"] > ours["edited_at"])


def _setting(name: str, raw: object) -> Record | None:
    if name in _NOT_BACKED_UP:
        return None
    value = read_setting(name, raw)
    if value is None:
        raise NewerRecordError(name) if is_word(name) else DamagedRecordError(name)
    return setting_record(value)


def _game(key: str, raw: Any) -> Record:
    saved = _read_ordinary_game(raw) or read_whole(raw)
    without_moves = whole_record(SavedGame(saved.setup, (), saved.elapsed_ms, saved.played_at))
    return _matching_key(key, without_moves | {"moves": raw["moves"]})


def _read_ordinary_game(raw: Any) -> SavedGame | None:
    """Check a plain game quickly and return it without its moves, or None if it is not plain.

    A long history has millions of moves, so one regular expression checks all of a game's.
    """
    fields = Fields(raw)
    if fields.has("position") or not fields.has("layout"):
        return None
    saved = read_whole(raw | {"moves": ""})
    return saved if _moves_pattern(saved.setup.board.size).fullmatch(fields.text("moves")) else None


@lru_cache(maxsize=64)
def _moves_pattern(cells: int) -> re.Pattern[str]:
    """A pattern that matches only moves on cells numbered below `cells`."""
    limit = str(cells)
    below = [
        f"{limit[:place]}[0-{int(digit) - 1}]{'[0-9]' * (len(limit) - place - 1)}"
        for place, digit in enumerate(limit)
        if digit != "0"
    ]
    if shorter := len(limit) - 1:
        below.append(f"[0-9]{{1,{shorter}}}+")
    return re.compile(f"(?:[{''.join(Action)}](?:{'|'.join(below)}):[0-9]{{1,15}}+(?: |$))*+")


# An export reads the stores in this order. Saves come before results, so that a game that ends
# during the export is not missed.
TABLE = {
    "settings": Store(_setting),
    "templates": Store(
        lambda key, raw: _matching_key(key, template_record(read_template(raw))),
        replaces=_edited_later,
    ),
    "favourites": Store(
        lambda key, raw: _matching_key(key, favourite_record(read_favourite(raw))),
        replaces=_edited_later,
    ),
    "learning": Store(read_learning),
    "saves": Store(_game),
    "results": Store(lambda key, raw: _matching_key(key, result_record(read_result(raw)))),
    "replays": Store(_game),
    "damaged": Store(lambda _key, raw: stamped(text=Fields(raw).text("text"))),
}
