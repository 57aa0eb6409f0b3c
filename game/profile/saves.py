"""A saved game: its setup and its moves. Playing the moves again gives back the position."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.profile.records import LARGEST, DamagedRecordError, Fields, Record, identifier, stamped
from game.rules import Action, Board, Game, Layout, Move
from game.rules.bitmap import from_token, to_token

PAGE = 32
"""Moves to a record. Only the last page is rewritten, so saving never slows as a game grows."""

_ACTIONS = {action.value: action for action in Action}


class Mode(StrEnum):
    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    TOUGH = "tough"


class Setup(NamedTuple):
    """All there is to know about a game, but for its moves."""

    id: str
    board: Board
    mode: Mode = Mode.CLASSIC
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
    """The template's."""
    daily: str = ""
    """The date, if this is a daily board."""
    target_ms: int | None = None
    """A friend's time to beat."""
    imported: bool = False
    """From another program's file: it never gets a result."""

    @property
    def one_off(self) -> bool:
        """The player did not choose this kind of board, so New game goes back to their own."""
        return bool(self.daily) or self.imported


class SavedGame(NamedTuple):
    setup: Setup
    moves: Sequence[Move] = ()
    elapsed_ms: int = 0
    played_at: int = 0

    def game(self) -> Game:
        game = Game(self.setup.layout or self.setup.board)
        for move in self.moves:
            game.apply(move)
        return game


def setup_record(setup: Setup) -> Record:
    return stamped(
        **setup._asdict()
        | {
            "board": list(setup.board),
            "mode": setup.mode.value,
            "layout": setup.layout and to_token(setup.layout),
            # A seed can be longer than JavaScript's numbers.
            "seed": None if setup.seed is None else str(setup.seed),
        }
    )


def page_key(game_id: str, page: int) -> str:
    return f"{game_id}/{page:06}"


def game_of(key: str) -> str:
    return key.partition("/")[0]


def by_game(records: Mapping[str, object]) -> dict[str, dict[str, object]]:
    games: dict[str, dict[str, object]] = {}
    for key, raw in records.items():
        games.setdefault(game_of(key), {})[key] = raw
    return games


def page_count(moves: int) -> int:
    return max(1, -(-moves // PAGE))


def page_record(saved: SavedGame, page: int) -> Record:
    return _moves_record(saved, saved.moves[page * PAGE : (page + 1) * PAGE])


def save_records(saved: SavedGame) -> dict[str, Record]:
    pages = range(page_count(len(saved.moves)))
    return {saved.setup.id: setup_record(saved.setup)} | {
        page_key(saved.setup.id, page): page_record(saved, page) for page in pages
    }


def whole_record(saved: SavedGame) -> Record:
    """The game in one record, as replays and backups hold it."""
    return setup_record(saved.setup) | _moves_record(saved, saved.moves)


def read_whole(raw: object) -> SavedGame:
    fields = Fields(raw)
    return _assemble(fields, [fields])


def read_save(game_id: str, records: dict[str, object]) -> SavedGame:
    """Join a game's records: its setup and every page of moves."""
    fields = {key: Fields(raw) for key, raw in records.items()}
    try:
        setup = fields.pop(game_id)
        pages = [fields[page_key(game_id, page)] for page in range(max(1, len(fields)))]
    except KeyError as missing:
        raise DamagedRecordError(missing.args[0]) from None
    if setup.text("id") != game_id:
        raise DamagedRecordError("id")
    return _assemble(setup, pages)


def _moves_record(saved: SavedGame, moves: Iterable[Move]) -> Record:
    text = " ".join([f"{action}{cell}:{time_ms}" for action, cell, time_ms in moves])
    return stamped(moves=text, elapsed_ms=saved.elapsed_ms, played_at=saved.played_at)


def _assemble(fields: Fields, pages: list[Fields]) -> SavedGame:
    setup = _read_setup(fields)
    moves = [move for page in pages for move in page.parsed("moves", _read_moves)]
    cells = setup.board.cells
    if not all(0 <= move.cell < cells and 0 <= move.time_ms <= LARGEST for move in moves):
        raise DamagedRecordError("moves")
    if setup.layout is None and (setup.started_at or _opens_a_cell(moves)):
        raise DamagedRecordError("layout")
    return SavedGame(setup, moves, pages[-1].count("elapsed_ms"), pages[-1].moment("played_at"))


def _opens_a_cell(moves: list[Move]) -> bool:
    marks: dict[int, Action] = {}
    for action, cell, _ in moves:
        if action is Action.OPEN and marks.get(cell) is not Action.FLAG:
            return True
        if action in (Action.FLAG, Action.QUESTION, Action.UNMARK):
            marks[cell] = action
    return False


def _read_moves(text: str) -> list[Move]:
    moves = []
    for word in text.split():
        cell, time_ms = word[1:].split(":")
        moves.append(Move(_ACTIONS.get(word[0]) or Action(word[0]), int(cell), int(time_ms)))
    return moves


def _read_setup(fields: Fields) -> Setup:
    board = fields.board("board")
    layout = None
    if fields.has("layout"):
        layout = fields.parsed("layout", lambda token: from_token(board.grid(), token))
        if layout.board != board:
            raise DamagedRecordError("layout")
    return Setup(
        id=fields.parsed("id", identifier),
        board=board,
        mode=fields.parsed("mode", Mode),
        layout=layout,
        start=fields.count("start", board.cells - 1) if fields.has("start") else None,
        seed=fields.parsed("seed", int) if fields.has("seed") else None,
        started_at=fields.moment("started_at"),
        assisted=fields.switch("assisted"),
        repeat=fields.switch("repeat"),
        name=fields.text("name"),
        daily=fields.parsed("daily", iso_date) if fields.text("daily") else "",
        target_ms=fields.count("target_ms") if fields.has("target_ms") else None,
        imported=fields.switch("imported"),
    )


def iso_date(text: str) -> str:
    from datetime import date  # noqa: PLC0415 - most starts never need it

    if date.fromisoformat(text).isoformat() != text:
        raise ValueError(text)
    return text
