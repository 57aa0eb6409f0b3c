import json
import subprocess
import sys
from random import Random

from hypothesis import given

from game.formats.evf import read_evf, write_evf
from game.rules import Action, Board, Move, Status, random_layout
from game.rules.metrics import clicks, work
from game.rules.position import HIDDEN, QUESTION
from tests.formats.makers import LAYOUT, MOVES, games, played, random_moves

# In a process of its own, because ms_toollib aborts on a file that it dislikes.
_MS_TOOLLIB = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    mined = [int(number == -1) for row in video.board for number in row]
    print(json.dumps([video.column, mined, video.is_completed, video.rtime_ms, video.bbbv]))
"""


def in_ms_toollib(files, folder):
    paths = [folder / f"{number}.evf" for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    command = [sys.executable, "-c", _MS_TOOLLIB, *paths]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    return list(map(json.loads, lines))


def playing_time(layout, moves):
    """From the first opening that was not undone."""
    undone = {at - 1 for at, move in enumerate(moves) if move.action is Action.UNDO}
    kept = [m for at, m in enumerate(moves) if at not in undone and m.action is not Action.UNDO]
    game = played(layout, [])
    for move in kept:
        game.apply(move)
        if game.status is not Status.READY:
            return kept[-1].time_ms - move.time_ms
    return 0


@given(games())
def test_a_game_comes_back_the_same_but_for_question_marks_and_undone_moves(game):
    layout, moves = game
    recording = read_evf(write_evf(layout, moves))
    before, after = played(layout, moves), played(layout, recording.moves)
    assert recording.layout == layout
    assert after.position.cells == before.position.cells.replace(bytes([QUESTION]), bytes([HIDDEN]))
    assert recording.time_ms == playing_time(layout, moves)
    assert recording.clicks.total == clicks(recording.moves)


def test_ms_toollib_reads_the_same_board_result_and_time(tmp_path):
    rng = Random(5)
    boards = [Board(2, 2, 1), Board(5, 3, 2), Board(4, 7, 6), Board(9, 9, 10)] * 40
    cases = []
    for board in [*boards, Board(30, 16, 99), Board(255, 255, 13_000), Board(2, 255, 100)]:
        layout = random_layout(board, 0, rng)
        cases.append((layout, random_moves(layout, rng, stop=0.01 if board.width < 255 else 0.1)))
    cases.append((LAYOUT, []))
    files = [write_evf(*case, no_guess=rng.random() < 0.5, started_at=10**12) for case in cases]
    statuses = set()
    for theirs, (layout, moves) in zip(in_ms_toollib(files, tmp_path), cases, strict=True):
        status = played(layout, moves).status
        statuses.add(status)
        board = [layout.grid.width, list(layout.mined)]
        result = [status is Status.WON, playing_time(layout, moves), work(layout).bbbv]
        assert theirs == board + result
    assert statuses == set(Status)


def test_the_header_says_how_the_game_was_played():
    def summary_and_mode(moves=MOVES, **how):
        data = write_evf(LAYOUT, moves, **how)
        return data[1], data[9]

    assert summary_and_mode() == (0xA0, 0)
    assert summary_and_mode(assisted=True, no_guess=True) == (0x80, 5)
    assert summary_and_mode(forgiving=True) == (0xA0, 8)
    assert summary_and_mode(MOVES[:1], repeat=True) == (0x10, 1)
    assert summary_and_mode([MOVES[0], Move(Action.OPEN, 4)]) == (0x10, 0)
    assert summary_and_mode([MOVES[0], Move(Action.OPEN, 4), Move(Action.UNDO, 4)]) == (0x10, 0)
    dates = write_evf(LAYOUT, MOVES, started_at=2, ended_at=3)[18:34]
    assert dates == (2000).to_bytes(8) + (3000).to_bytes(8)
