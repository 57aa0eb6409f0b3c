import json

import pytest

from sweeper.cli import main


def inspect(path, capsys):
    assert main(["inspect", str(path)]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    return json.loads(line)


def test_a_position_gets_its_probabilities_and_flags_are_ignored(tmp_path, capsys):
    path = tmp_path / "GAME.MINE"
    path.write_text("3x2x2\r\n1FH\r\nHHH\r\n", encoding="utf-16")
    third = pytest.approx(1 / 3)
    assert inspect(path, capsys) == {
        "width": 3,
        "height": 2,
        "mines": 2,
        "probabilities": [[None, third, pytest.approx(0.5)], [third, third, pytest.approx(0.5)]],
        "exact": True,
    }


def test_sample_positions(samples, capsys):
    for name, expected in json.loads((samples / "expected.json").read_text()).items():
        if name.endswith(".mine"):
            found = inspect(samples / name, capsys)
            for key in ("width", "height", "mines", "mine_positions", "bbbv", "openings"):
                assert found.get(key) == expected.get(key)
            assert len(found["probabilities"]) == expected["height"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("clash.mine", b"2x2x1\n12\nHH\n", "cannot all be right"),
        ("total.mine", b"3x2x1\n2HH\nHHH\n", "mine count of 1"),
        ("short.mine", b"3x2x1\nHHH\n", "cut short"),
        ("empty.mine", b"", "30x16x99"),
        ("photo.mine", b"\x89PNG\r\n\x1a\n\0\0", "30x16x99"),
        ("notes.doc", b"", "unknown kind of file"),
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
