"""Small files in every format, and random games to put in them."""

from hashlib import sha1
from random import Random
from struct import pack

from hypothesis import strategies

from game.formats.mouse_writer import perform
from game.rules import Action, Game, Move, Status, bitmap
from tests.boards import GARDEN, drawn, layouts

LAYOUT = drawn(GARDEN)
_CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}


def random_moves(layout, rng, *, stop=0.01):
    """A careless player, with early flags, question marks, wasted clicks, breaks and undos."""
    game, time_ms = Game(layout), 0
    while rng.random() > stop and len(game.moves) < 400:
        if game.status is Status.LOST and rng.random() < 0.5:
            game.apply(Move(Action.UNDO, 0, time_ms))
        if game.over:
            break
        if game.status is not Status.READY:
            time_ms += rng.choice([0, 1, 255, 256, 900, 65_535, 140_000])
        cell = rng.randrange(layout.grid.size)
        slip = rng.random() < 0.05
        usual = Action.FLAG if layout.mined[cell] != slip else Action.OPEN
        action = rng.choice([usual] * 4 + [Action.CHORD, Action.QUESTION, Action.UNMARK])
        game.apply(Move(action, cell, time_ms))
    return game.moves


@strategies.composite
def games(draw):
    layout = draw(layouts(8))
    return layout, random_moves(layout, Random(draw(strategies.integers(0, 2**32))))


def played(layout, moves):
    game = Game(layout)
    for move in moves:
        game.apply(move)
    return game


def _garden_moves():
    steps = [(Action.OPEN, 0, 0), (Action.FLAG, 4, 0), (Action.CHORD, 3, 0)]
    steps += [(Action.OPEN, *LAYOUT.grid.xy(cell)) for cell in range(LAYOUT.grid.size)]
    moves = [
        Move(action, LAYOUT.grid.cell(x, y), 70 * step)
        for step, (action, x, y) in enumerate(steps)
        if action is not Action.OPEN or not LAYOUT.mined[LAYOUT.grid.cell(x, y)]
    ]
    return played(LAYOUT, moves).moves


MOVES = _garden_moves()
EVENTS = perform(LAYOUT, MOVES).events
_WIDTH, _HEIGHT, _MINES = LAYOUT.board[:3]
_PLACES = [LAYOUT.grid.xy(cell) for cell in LAYOUT.mines]


def _pairs(places):
    return pack(">H", len(places)) + bytes(at for place in places for at in place)


def old_evf(version, *, mode=0, signed=False):
    head = bytes([version, 0x80] + [0] * (version >= 3))
    head += pack(">BBHBHH", _HEIGHT, _WIDTH, _MINES, 16, mode, 0) + bytes(3)
    texts = b"Program\0Ann\0" + bytes(5 + (version >= 2))
    events = b"".join(
        bytes([_CODES[kind]]) + time.to_bytes(3) + pack(">HH", x, y) for time, kind, x, y in EVENTS
    )
    return head + texts + bitmap.pack(LAYOUT) + events + (bytes(33) if signed else b"\xff")


def avf(player=b"Ann", *, questions=False, events=EVENTS):
    head = bytes([52, 0, 0, 0, 0, 6, _WIDTH - 1, _HEIGHT - 1])
    head += _pairs([(y + 1, x + 1) for x, y in _PLACES])
    summary = bytes([*b"a[b", 17 if questions else 127, 0]) + b"[3|W7H5M5|1.1.2020|B9T1.00]xyz"
    records = b""
    for time, kind, x, y in events:
        second, hundredths = time // 1000 + 1, time % 1000 // 10
        code = _AVF_CODES[kind]
        records += bytes([code, x >> 8, second % 256, x % 256, hundredths, 0, second >> 8, y])
    closing = b"cs=" + b"\r" * 16 + b"\rSkin: 1\r" + player + b"\rArbiter"
    return head + summary + records + bytes(8) + closing


def rmv(version, *, flags=(), mode=0, last=b"", player=b"Ann", utf8=()):
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b"\0abcd" if version == 1 else b""
    for time, kind, x, y in EVENTS[1:]:
        events += bytes([_CODES[kind]]) + time.to_bytes(3) + pack(">xhh", x + left, y + top)
        events += bytes([18, 0, 0])
    sections = [
        *([b"\nNAME:Ann#\n"] if version == 1 else []),
        b"Program",
        bytes([0, 1, len(player)]) + player,
        pack(">IBB", 0, _WIDTH, _HEIGHT) + _pairs(_PLACES),
        _pairs(flags) if flags else b"",
        bytes([0, 0, mode, 3] + ([*utf8] if version == 1 else [9, 0, 16])),
        *([] if version == 1 else [b"\0\1\1k\1v"]),
        events + last + b"\x10\0\0\0",
        b"sum",
    ]
    lengths = pack(">6HIH", *map(len, sections))
    return b"*rmv" + pack(">H", version) + bytes(2 + 2 * version) + lengths + b"".join(sections)


def rawvf(header="", events=None):
    if events is None:
        events = "".join(f"{t / 1000:.3f} {kind} 1 1 ({x} {y}) (l)\n" for t, kind, x, y in EVENTS)
    rows = "\n".join(GARDEN.replace(".", "0").split())
    sizes = f"Width: {_WIDTH}\nHeight: {_HEIGHT}\nMines: {_MINES}\n"
    return f"Player: Ann\n{sizes}{header}\nBoard:\n{rows}\nEvents:\n0.000 start\n{events}"


def tatham(layout, start="", *, masked=True):
    data, size = bitmap.pack(layout), layout.grid.size
    if masked:
        front, back = data[: len(data) // 2], data[len(data) // 2 :]
        front = _mixed(front, back)
        number = int.from_bytes(front + _mixed(back, front)) >> (-size % 8) << (-size % 8)
        data = number.to_bytes(len(data))
    digits = data.hex()[: (size + 3) // 4]
    return "{}x{}n{}:{}{}{}".format(*layout.board[:3], start, "m" if masked else "u", digits)


def _mixed(data, key):
    stream = b"".join(sha1(key + str(n).encode()).digest() for n in range(len(data) // 20 + 1))
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))


def tatham_save(*steps, undone=0, dealt=True):
    """Of `..* *..`. A game that is not `dealt` at its first click came from an ID."""
    description = "0,0,u30"
    special = {"restart": ("RESTART", description), "solve": ("SOLVE", "S")}
    lines = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Mines"),
        ("CPARAMS", "3x2n2"),
        ("DESC", description),
        *([("PRIVDESC", "u30")] if dealt else []),
        ("TIME", "12.5"),
        ("NSTATES", str(len(steps) + 1)),
        ("STATEPOS", str(len(steps) + 1 - undone)),
        *(special.get(step, ("MOVE", step)) for step in steps),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in lines)
