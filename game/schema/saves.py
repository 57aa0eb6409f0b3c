"""A saved game: its setup and its events. Playing the events again gives back the position."""

from collections.abc import Generator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.modes import CLASSIC, MODES, Mode
from game.modes.daily import Daily
from game.rules import Action, Board, Game, Layout, Move, Position
from game.rules.bitmap import from_token, to_token
from game.rules.game import Start, Underway
from game.rules.moves import Event, moves_among
from game.rules.record import GameRecord
from game.schema.move_text import page_count, page_text, page_texts, reading_events, transcribing
from game.schema.records import (
    DamagedRecordError,
    Fields,
    Record,
    identifier,
    stamped,
)
from game.steps import finish

_POSITION_DIGITS = "012345678wxyz9ab"
"""The numbers from 0 to 12, then a covered cell, a flag and a question mark."""


class Setup(NamedTuple):
    """Everything about a game except its events."""

    id: str
    board: Board
    mode: Mode = CLASSIC
    layout: Layout | None = None
    start: int | None = None
    """The cell that is marked safe, on a board that was laid in advance."""
    seed: int | None = None
    started_at: int = 0
    """When the first cell was opened, in ms since 1970; 0 until then."""
    assisted: bool = False
    repeat: bool = False
    """The player has seen this layout before."""
    name: str = ""
    """The name of the template that the board came from, if any."""
    target_ms: int | None = None
    """A friend's time to beat."""
    imported: bool = False
    """The game came from another program's file, so it never gets a result."""
    position: bytes | None = None
    """What each cell showed before the first event, if the game began part played."""
    given: bool = False
    """The board came with a link or a replay."""
    pace: str = ""
    """The friend's progress over time, as a link carries it: see `formats/ghost.py`."""
    hints: int = 0
    on_time: bool = False
    """It is a daily board that was begun on its own date, in the time zone where it was begun."""

    @property
    def one_off(self) -> bool:
        """The player did not choose this kind of board, so New game goes back to their own."""
        return bool(self.mode.date) or self.imported or self.given


class SavedGame(NamedTuple):
    setup: Setup
    events: Sequence[Event] = ()
    elapsed_ms: int = 0
    played_at: int = 0

    @property
    def moves(self) -> list[Move]:
        return moves_among(self.events)

    @property
    def record(self) -> GameRecord:
        setup = self.setup
        start: Start = setup.layout or setup.board
        if setup.layout and setup.position:
            position = Position(setup.layout.grid, setup.board.mines, setup.position)
            start = Underway(setup.layout, position)
        return GameRecord(start, self.events)

    def game(self) -> Game:
        return self.record.game()


def ready_to_play(saved: SavedGame) -> Generator[None, None, Game]:
    """Do `saved.game()` in steps, and prepare the game so that it can be stored without a stall."""
    yield from transcribing(saved.events)
    return (yield from saved.record.playing())


def mode_fields(mode: Mode) -> Record:
    return {"mode": mode.id, "daily": mode.date}


def read_mode(fields: Fields) -> Mode:
    mode = fields.one_of("mode", MODES)
    return Daily(fields.parsed("daily", iso_date)) if fields.text("daily") else mode


def setup_record(setup: Setup) -> Record:
    plain = {
        "layout": setup.layout and to_token(setup.layout),
        # A seed can be longer than JavaScript's numbers.
        "seed": None if setup.seed is None else str(setup.seed),
    }
    record = stamped(**setup._asdict() | plain | mode_fields(setup.mode))
    for optional in ("given", "hints", "on_time"):
        if not record[optional]:
            del record[optional]
    if not setup.pace:
        del record["pace"]
    if position := record.pop("position"):
        record["position"] = "".join(_POSITION_DIGITS[look] for look in position)
    return record


def page_key(game_id: str, page: int) -> str:
    return f"{game_id}/{page:06}"


def game_of(key: str) -> str:
    return key.partition("/")[0]


def by_game(records: Mapping[str, object]) -> dict[str, dict[str, object]]:
    games: dict[str, dict[str, object]] = {}
    for key, raw in records.items():
        games.setdefault(game_of(key), {})[key] = raw
    return games


def page_record(saved: SavedGame, page: int) -> Record:
    return _events_record(saved, page_text(saved.events, page))


def save_records(saved: SavedGame, since: int = 0) -> dict[str, Record]:
    """The records to store: the setup, and the pages that changed after the first `since`
    events.
    """
    pages = range(page_count(since) - 1, page_count(len(saved.events)))
    return {saved.setup.id: setup_record(saved.setup)} | {
        page_key(saved.setup.id, page): page_record(saved, page) for page in pages
    }


def whole_record(saved: SavedGame) -> Record:
    """The game in one record, as replays and backups hold it."""
    setup, events = setup_record(saved.setup), " ".join(page_texts(saved.events))
    return setup | _events_record(saved, events) | {"version": setup["version"]}


def read_whole(raw: object) -> SavedGame:
    return finish(reading_whole(raw))


def reading_whole(raw: object) -> Generator[None, None, SavedGame]:
    fields = Fields(raw)
    return (yield from _assembling(fields, [fields]))


def read_save(game_id: str, records: dict[str, object]) -> SavedGame:
    return finish(reading_save(game_id, records))


def reading_save(game_id: str, records: dict[str, object]) -> Generator[None, None, SavedGame]:
    """Join a game's records: its setup and every page of moves."""
    fields = {key: Fields(raw) for key, raw in records.items()}
    try:
        setup = fields.pop(game_id)
        pages = [fields[page_key(game_id, page)] for page in range(max(1, len(fields)))]
    except KeyError as missing:
        raise DamagedRecordError(missing.args[0]) from None
    if setup.text("id") != game_id:
        raise DamagedRecordError("id")
    return (yield from _assembling(setup, pages))


def _events_record(saved: SavedGame, text: str) -> Record:
    return stamped(moves=text, elapsed_ms=saved.elapsed_ms, played_at=saved.played_at)


def _assembling(fields: Fields, pages: list[Fields]) -> Generator[None, None, SavedGame]:
    setup = _read_setup(fields)
    events: list[Event] = []
    for page in pages:
        events += yield from reading_events(page.text("moves"), setup.board)
    saved = SavedGame(setup, events, pages[-1].count("elapsed_ms"), pages[-1].moment("played_at"))
    if setup.layout is None and (setup.started_at or setup.position or _opens_a_cell(saved.moves)):
        raise DamagedRecordError("layout")
    if setup.position or set(map(type, events)) - {Move}:
        try:  # Only playing the game shows whether each layout fits the open numbers.
            yield from saved.record.playing()
        except ValueError:
            raise DamagedRecordError("layout") from None
    return saved


def _opens_a_cell(moves: list[Move]) -> bool:
    marks: dict[int, Action] = {}
    for action, cell, _ in moves:
        if action is Action.OPEN and marks.get(cell) is not Action.FLAG:
            return True
        if action in (Action.FLAG, Action.QUESTION, Action.UNMARK):
            marks[cell] = action
    return False


def _read_position(board: Board, digits: str) -> bytes:
    if len(digits) != board.grid().size:
        raise ValueError(digits)
    return bytes(map(_POSITION_DIGITS.index, digits))


def _read_setup(fields: Fields) -> Setup:
    board, mode = fields.board("board"), read_mode(fields)
    layout = position = start = None
    if fields.has("start"):
        start = fields.count("start", board.size - 1)
        if board.outline and start in board.grid().holes:
            raise DamagedRecordError("start")
    if fields.has("position"):
        position = fields.parsed("position", partial(_read_position, board))
    if fields.has("layout"):
        layout = fields.parsed("layout", lambda token: from_token(board.grid(), token))
        if layout.board != board:
            raise DamagedRecordError("layout")
    return Setup(
        id=fields.parsed("id", identifier),
        board=board,
        mode=mode,
        layout=layout,
        start=start,
        seed=fields.parsed("seed", int) if fields.has("seed") else None,
        started_at=fields.moment("started_at"),
        assisted=fields.switch("assisted"),
        repeat=fields.switch("repeat"),
        name=fields.text("name"),
        target_ms=fields.count("target_ms") if fields.has("target_ms") else None,
        imported=fields.switch("imported"),
        position=position,
        pace=fields.text("pace") if fields.has("pace") else "",
        given=fields.has("given") and fields.switch("given"),
        hints=fields.count("hints") if fields.has("hints") else 0,
        on_time=fields.has("on_time") and fields.switch("on_time"),
    )


def iso_date(text: str) -> str:
    from datetime import date  # noqa: PLC0415 - most starts never need it

    if date.fromisoformat(text).isoformat() != text:
        raise ValueError(text)
    return text
