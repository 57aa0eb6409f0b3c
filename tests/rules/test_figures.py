"""The card's figures beside ms_toollib's, for random games and for real players' replays."""

import json
import subprocess
import sys
from math import inf
from random import Random

import pytest
from hypothesis import given

from game.formats.evf import read_evf, write_evf
from game.formats.files import read_file
from game.rules import Action, Board, Game, Move, Status, random_layout
from game.rules.breakdown import break_down
from game.rules.metrics import work
from game.rules.visible_work import VisibleWork
from game.schema.results import result_of
from game.schema.saves import SavedGame, Setup
from game.steps import finish
from tests.boards import drawn, layouts
from tests.formats.makers import played, random_moves

# In a process of its own, because ms_toollib aborts on a file that it dislikes.
_MS_TOOLLIB = """
import json, sys, ms_toollib
for path in sys.argv[2:]:
    video = getattr(ms_toollib, path[-3:].title() + "Video")(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    print(json.dumps({name: getattr(video, name) for name in sys.argv[1].split()}))
"""


_OFF_THE_BOARD = {"avf-intermediate-01.avf": 1, "rmv1-beginner-02.rmv": 2, "rmv1-expert-01.rmv": 1}
"""Left clicks that are no move. A dig on an open cell stands in for each."""


def figures(path):
    """By ms_toollib's names."""
    recording = read_file(path.name, path.read_bytes())
    layout, moves = recording.layout, list(recording.moves)
    moves[1:1] = moves[:1] * _OFF_THE_BOARD.get(path.name, 0)
    saved = SavedGame(Setup("id", layout.board, layout=layout), moves, recording.time_ms)
    result = result_of(saved, saved.game(), "", 0)
    clicks, openings, zini = finish(break_down(saved.record, layout))
    assert clicks.total == result.clicks
    return {
        "bbbv": result.bbbv,
        "bbbv_solved": result.solved_bbbv,
        "bbbv_s": result.bbbv_per_second,
        "ioe": result.efficiency,
        "etime": result.estimated_ms and result.estimated_ms / 1000,
        "left": clicks.left,
        "right": clicks.right,
        "double": clicks.chord,
        "ce": clicks.total - clicks.wasted,
        "op": openings,
        "zini": zini,
    }


def assert_agree(paths):
    ours = list(map(figures, paths))
    command = [sys.executable, "-c", _MS_TOOLLIB, " ".join([*ours[0], "rtime_ms"]), *paths]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    for path, own, theirs in zip(paths, ours, map(json.loads, lines), strict=True):
        if not 0 < theirs["etime"] < inf:  # No time, or nothing done: we show a dash.
            theirs["etime"] = None
        if not theirs.pop("rtime_ms"):
            theirs["bbbv_s"] = None
        assert own == pytest.approx(theirs), path.name


def confuses_ms_toollib(layout, moves):
    """It credits an early flag whose click it has wiped, and an opening that flags cut in two."""
    game = Game(layout)
    for move in moves:
        flags = game.flags
        game.apply(move)
        if game.flags < flags and game.status is Status.READY:
            return True
        if game.flags > flags and layout.numbers[move.cell] == 0:
            return True
    return False


def test_random_games_agree_with_ms_toollib(tmp_path):
    rng, paths, endings = Random(14), [], set()
    while len(paths) < 200:
        board = rng.choice([Board(5, 3, 2), Board(4, 7, 6), Board(8, 8, 10), Board(30, 16, 99)])
        layout = random_layout(board, 0, rng)
        data = write_evf(layout, random_moves(layout, rng))
        moves = read_evf(data).moves
        game = played(layout, moves)
        if game.over and not confuses_ms_toollib(layout, moves):
            endings.add((game.status, moves[-1].action))
            paths.append(tmp_path / f"{len(paths)}.evf")
            paths[-1].write_bytes(data)
    assert len(endings) == 4
    assert_agree(paths)


def test_real_replays_agree_with_ms_toollib(samples):
    expected = json.loads((samples / "expected.json").read_text())
    names = [name for name in expected if name.endswith((".avf", ".evf", ".rmv"))]
    # With question marks on, ms_toollib miscounts.
    sound = [samples / name for name in names if "warning" not in expected[name]]
    assert_agree(sound)


@given(layouts())
def test_the_visible_3bv_is_never_short_and_ends_as_the_true_one(layout):
    game, visible = Game(layout), VisibleWork()
    for cell in range(layout.grid.size):
        if not layout.mined[cell] and game.apply(Move(Action.OPEN, cell)):
            assert finish(visible.of(game.position)) >= work(layout, game.position).solved
    assert finish(visible.of(game.position)) == work(layout).bbbv


def test_the_visible_3bv_does_not_tell_of_a_covered_zero_as_the_true_one_would():
    games = [played(drawn(rows), [Move(Action.OPEN, 1)]) for rows in ("*...* .....", "*..*. .....")]
    assert games[0].position.cells == games[1].position.cells
    assert [work(game.layout, game.position).solved for game in games] == [0, 1]
    assert [finish(VisibleWork().of(game.position)) for game in games] == [1, 1]
