import json

import pytest

from game.formats.files import LARGEST_FILE
from sweeper.cli import main
from tests.formats.makers import MOVES, avf


def inspect(path, capsys):
    assert main(["inspect", str(path)]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    return json.loads(line)


def test_a_position_gets_its_probabilities_and_flags_are_ignored(tmp_path, capsys):
    path = tmp_path / "GAME.MINE"
    path.write_text("3x2x2\r\n1FH\r\nHHH\r\n", encoding="utf-16")
    third = pytest.approx(1 / 3)
    found = inspect(path, capsys)
    assert found.pop("hint")["kind"] == "guess"
    assert found == {
        "width": 3,
        "height": 2,
        "mines": 2,
        "position": "3x2x2\n1FH\nHHH\n",
        "probabilities": [[None, third, pytest.approx(0.5)], [third, third, pytest.approx(0.5)]],
        "exact": True,
        "unavoidable": [[2, 0], [2, 1]],
    }


def inspect_position(text, tmp_path, capsys):
    (tmp_path / "position.mine").write_text(text.replace(" ", "\n"))
    return inspect(tmp_path / "position.mine", capsys)


def test_a_position_gets_its_hint_in_steps(tmp_path, capsys):
    found = inspect_position("3x3x3 121 HHH HHH", tmp_path, capsys)
    hint = found["hint"]
    assert (hint["kind"], hint["cell"], hint["pattern"]) == ("safe", [1, 1], "1-2-1")
    assert {tuple(clue) for step in hint["steps"] for clue in step["clues"]} == {
        (0, 0),
        (1, 0),
        (2, 0),
    }
    assert all(step.keys() == {"clues", "text"} and step["text"] for step in hint["steps"])
    assert found["unavoidable"] == []


def test_a_guess_has_no_steps_and_a_cleared_position_no_hint(tmp_path, capsys):
    found = inspect_position("2x2x1 11 HH", tmp_path, capsys)
    assert "true 50/50" in found["hint"].pop("text")
    assert found["hint"] == {"kind": "guess", "cell": [0, 1], "pattern": None, "steps": []}
    assert found["unavoidable"] == [[0, 1], [1, 1]]
    assert inspect_position("2x2x1 11 1H", tmp_path, capsys)["hint"] is None


def test_every_sample_gives_the_expected_values(samples, capsys):
    for name, expected in json.loads((samples / "expected.json").read_text()).items():
        found = inspect(samples / name, capsys)
        # ms_toollib, which gave the values, miscounts clicks when question marks are on.
        doubtful = {"right", "effective"} if "warning" in expected else set()
        for key in expected.keys() - {"source", "warning"} - doubtful:
            assert found[key] == expected[key], f"{key} of {name}"
        if name.endswith(".mine"):
            assert len(found["probabilities"]) == expected["height"]


def test_a_game_id_gets_its_board_and_start(tmp_path, capsys):
    (tmp_path / "id.txt").write_text("3x2n2:0,0,u30\n")
    assert inspect(tmp_path / "id.txt", capsys) == {
        "width": 3,
        "height": 2,
        "mines": 2,
        "mine_positions": [[2, 0], [0, 1]],
        "bbbv": 4,
        "openings": 0,
        "islands": 1,
        "zini": 4,
        "human_zini": 4,
        "start": [0, 0],
        "no_guess": False,  # Its first 1 has three covered neighbours, whatever the ID says.
    }


def test_a_game_id_that_logic_clears_is_called_no_guess(tmp_path, capsys):
    (tmp_path / "id.txt").write_text("9x9n35:0,0,me0691ca8a278f3c371688")
    assert inspect(tmp_path / "id.txt", capsys)["no_guess"] is True


def test_a_replay_gets_its_result(tmp_path, capsys):
    (tmp_path / "game.avf").write_bytes(avf())
    found = inspect(tmp_path / "game.avf", capsys)
    assert (found["won"], found["time_ms"], found["player"]) == (True, MOVES[-1].time_ms, "Ann")
    assert (found["left"], found["right"], found["chord"]) == (len(MOVES) - 2, 1, 1)
    assert found["solved_bbbv"] == found["bbbv"]


def test_a_file_past_the_limit_is_refused(tmp_path, capsys):
    with (tmp_path / "huge.evf").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    assert main(["inspect", str(tmp_path / "huge.evf")]) == 2
    assert "32 MB" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("clash.mine", b"2x2x1\n12\nHH\n", "cannot all be right"),
        ("total.mine", b"3x2x1\n2HH\nHHH\n", "mine count of 1"),
        ("short.mine", b"3x2x1\nHHH\n", "cut short"),
        ("empty.mine", b"", "is empty"),
        ("photo.mine", b"\x89PNG\r\n\x1a\n\0\0", "30x16x99"),
        ("notes.doc", b"Dear Ann", "that the game can read"),
        ("missing.mine", None, "missing.mine"),
    ],
)
def test_bad_input_gets_status_2_and_one_line(name, data, cause, tmp_path, capsys):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    assert main(["inspect", str(tmp_path / name)]) == 2
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert cause in line
    assert not out
