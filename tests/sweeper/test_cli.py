import gzip
import socket
from collections import defaultdict
from io import BytesIO
from zipfile import ZipFile

import pytest

from sweeper import site as site_module
from sweeper.cli import main
from sweeper.site_folder import RECORD, replace_build


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fly"], "fly"),
        (["build"], "DIR"),
        (["serve", "--port", "http"], "0 to 65535"),
        (["--port", "70000"], "0 to 65535"),
        (["build", f"{__file__}/site"], "test_cli.py"),
    ],
)
def test_bad_input_gets_status_2_and_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", "--port", port]) == 2
    assert port in capsys.readouterr().err


MINE = {"CNAME": b"a", "assets/IMG-202401151230.jpg": b"b", "assets/trip-202401151230/1.jpg": b"c"}


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_build_replaces_an_earlier_build_and_spares_other_files(tmp_path, site):
    site_module.write(MINE, tmp_path)
    replace_build(site | {"assets/old-0123456789ab/gone.js": b"", "index.html": b"old"}, tmp_path)
    assert main(["build", str(tmp_path)]) == 0
    assert files_in(tmp_path) == site | MINE, "the same sources must give the same bytes"
    assert not (tmp_path / "assets/old-0123456789ab").exists()


@pytest.mark.parametrize(
    "names",
    [
        ["index.html", "licences.txt"],
        ["licences.txt"],
        ["manifest.webmanifest"],
        ["service-worker.js"],
    ],
)
def test_build_overwrites_nobody_elses_file(names, tmp_path, site, monkeypatch, capsys):
    theirs = dict.fromkeys(names, b"theirs")
    site_module.write(theirs, tmp_path)
    monkeypatch.setattr(site_module, "load", lambda: site)
    assert main(["build", str(tmp_path)]) == 2
    assert names[0] in capsys.readouterr().err
    assert files_in(tmp_path) == theirs


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    site_module.write({"notes.txt": b"mine", f"site/{RECORD}": b"../notes.txt\n"}, tmp_path)
    replace_build({"index.html": b""}, tmp_path / "site")
    assert files_in(tmp_path) == {"notes.txt": b"mine", "site/index.html": b""}


def test_python_ships_as_bytecode_with_its_licences(site):
    archives = defaultdict(bytes)
    for name in sorted(name for name in site if name.endswith(".gzip") and "words-" not in name):
        archives[name.partition("-")[0]] += gzip.decompress(site[name])
    assert len(archives) == 3
    for archive in archives.values():
        members = ZipFile(BytesIO(archive)).namelist()
        assert any(member.endswith(".pyc") for member in members)
        assert not any(member.endswith(".py") or "unittest" in member for member in members)
    for notice in (b"Mozilla Public License", b"Apache License", b"PYTHON SOFTWARE", b"workbox"):
        assert notice in site["licences.txt"]
    assert site["licences.txt"].startswith(b"MIT License")
    assert b"TAHRI" in site["licences.txt"].partition(b"charset-normalizer")[2]
