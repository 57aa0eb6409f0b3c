"""Fair rules: from a finger to the painted frame, for a safe dig and for a forgiven guess."""

from collections.abc import Iterator
from itertools import count
from random import Random

from benchmarks.report import Row, interleaved
from benchmarks.rig import Rig
from benchmarks.table import SESSION, Table, dealt
from game.rules import EXPERT, Action, Game, Move, Status
from game.rules.bitmap import to_token
from game.rules.record import GameRecord
from game.solver import probabilities

_ROUNDS = 11
_PLAY = """
from game.rules import Action, Move
for cell in {cells}:
    session.game.apply(Move(Action.OPEN, cell, 0))
session.amend(session.setup)
session.replaced.emit()
session.resume()
"""


def measure(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        table = Table(tab.open(rig.host.url, "html[data-offline-ready]"))
        games = _stuck_games()

        def new_game() -> float:
            table.go("#/play?w=30&h=16&mines=99&noguess=0")
            table.dig(table.covered()[0])
            return table.tap("#face", "#board[data-status=ready]")

        def dig(mode: str, *, mined: bool) -> float:
            for game in games:
                assert game.layout
                table.go(f"#/play?w=30&h=16&layout={to_token(game.layout)}&mode={mode}")
                tab.python(SESSION + _PLAY.format(cells=[move.cell for move in game.moves]))
                chances, _exact = probabilities(game.position)
                for cell in table.covered():
                    doubtful = chances[cell] != 1 and game.position.on_frontier(cell)
                    if doubtful and game.layout.mined[cell] == mined:
                        return table.tap(f"#c{cell}", f"#c{cell}[data-state=open]")
            raise AssertionError("the games never run out")

        dig("fair", mined=True)
        taps = {
            "new": new_game,
            "forgiven": lambda: dig("fair", mined=True),
            "fair": lambda: dig("fair", mined=False),
            "classic": lambda: dig("classic", mined=False),
        }
        times = interleaved(taps, _ROUNDS)
    yield Row("A forgiven guess, Expert (a new game)", times["forgiven"], times["new"], 2)
    yield Row("A safe dig under Fair, Expert (Classic)", times["fair"], times["classic"], 1.25)


def _stuck_games() -> Iterator[Game]:
    """Expert games, each at one of its forced guesses, chosen at random."""
    for seed in count():
        game, rng, stuck = Game(layout := dealt(EXPERT, seed)), Random(seed), []
        cells = [0]
        while not game.over:
            for cell in cells:
                if not game.position.is_open(cell):
                    game.apply(Move(Action.OPEN, cell))
            chances, _exact = probabilities(game.position)
            cells = [cell for cell, chance in enumerate(chances) if chance == 0]
            if not cells and game.status is Status.PLAYING:
                stuck.append(game.moves)
                lucky = [at for at, chance in enumerate(chances) if chance and not layout.mined[at]]
                cells = [min(lucky, key=lambda cell: chances[cell] or 0)]
        if stuck:
            yield GameRecord(layout, rng.choice(stuck)).game()
