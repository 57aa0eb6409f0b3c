"""The last release without shapes, taken from git, must neither misread nor lose what we write."""

import json
import os
import shutil
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from game.features.learn.store import Learning
from game.formats.link import write_query
from game.modes import MODES
from game.rules import BEGINNER, Board, random_layout
from game.schema.stores import Template, template_record
from tests.conftest import ROOT
from tests.fakes import FakeDatabase, Page
from tests.features.backup.test_backups import export, merge
from tests.shapes import SHAPED_BOARDS, begin, first_cell
from tests.storage.test_summary import assert_right, with_games

RELEASE = "3ca7a76"
SQUARES = Board(10, 9, 12)
SCORE = {"time_ms": 9, "slips": 0, "guesses": 0, "hints": 0}
PATH = {
    "level/a/1": SCORE,
    "unfinished/b/1": SCORE | {"position": "0cdef"},
    "stop/a": {},
    "chapter/a": {},
    "placement/1": {"chapter": "a"},
    "reset/1": {},
    "finish/a/1": {},
}
KEPT = ("templates", "saves", "results", "replays", "learning")
both_ways = pytest.mark.parametrize("way", ["in_place", "imported"])


def played():
    """A player with a win, a game in progress and a template on every kind of board."""
    page = Page()
    for seed in (1, 2):
        begin(page, SQUARES, f"&mode=classic&seed={seed}")
        begin(page.win() if seed == 1 else page, SQUARES, f"&strict=1&seed={seed}")
        if seed == 1:
            page.play(("o", *SQUARES.grid().xy(page.session.game.layout.mines[0])))
    for number, board in enumerate([SQUARES, *SHAPED_BOARDS]):
        record = template_record(Template(f"t{number}", "Mine", board, 1))
        page.storage.write({("templates", f"t{number}"): record})
        begin(begin(page, board, "&mode=classic&seed=3").win(), board, "&mode=fair&seed=4")
    learning = Learning(page.storage, page.quarantine, page.clock, page.tabs)
    for key, fields in PATH.items():
        learning.add(*key.split("/", 1), **fields)
    page.session.pause()
    page.clock.advance(1000)
    return page


def shared(board):
    layout = random_layout(board, first_cell(board), Random(1))
    modes = (MODES[name] for name in ("classic", "no-guess", "fair", "hard", "strict"))
    return [write_query(layout, first_cell(board), mode=mode, target_ms=99) for mode in modes]


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    command = ["git", "archive", RELEASE, "game", "tests/__init__.py"]
    command += "tests/fakes.py", "tests/boards.py"
    archive = shutil.which("git") and subprocess.run(
        command, cwd=ROOT, capture_output=True, check=False
    )
    if not archive or archive.returncode:
        pytest.skip(f"this checkout has no git history with commit {RELEASE}")
    tree = tmp_path_factory.mktemp("release")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tree, check=True)
    shutil.copy(Path(__file__).with_name("older_release.py"), tree)

    page = played()
    links = [query for board in SHAPED_BOARDS for query in shared(board)]
    cut_short = [query[:end] for query in links[::5] for end in range(len(query))]
    given = {"stores": page.database.stores, "backup": export(page).decode()}
    given["long"] = with_games(160).database.stores
    answer = subprocess.run(
        [sys.executable, "older_release.py"],
        input=json.dumps(given | {"links": [*links, *cut_short, *shared(SQUARES)]}),
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return SimpleNamespace(ours=json.loads(given["backup"]), theirs=json.loads(answer.stdout))


def test_it_opens_shared_links_to_squares_and_no_others_even_if_they_are_cut_short(visit):
    assert visit.theirs["opens"] == shared(SQUARES)


def test_the_history_is_indexed_again_after_it_has_replaced_our_summary(visit):
    database = FakeDatabase()
    database.stores |= deepcopy(visit.theirs["long"])
    assert assert_right(Page(database)).summed_until is None
    again = assert_right(Page(database))
    assert (again.games, len(again.results)) == (161, 61)


@both_ways
def test_it_shows_only_the_square_games_whose_rules_it_knows(visit, way):
    seen = visit.theirs[way]
    assert Board(*seen["opened_on"]) == BEGINNER
    for store in ("results", "replays", "saves", "templates"):
        records = visit.ours[store]
        squares = {key for key, record in records.items() if len(record["board"]) == 3}
        strict = {key for key in squares if records[key].get("mode") == "strict"}
        assert len(records) - len(squares) == len(SHAPED_BOARDS)
        assert strict or store == "templates"
        assert set(seen[store]) == squares - strict != set()
    assert seen["stores"]["damaged"] == {}


@both_ways
@pytest.mark.parametrize("back", ["by an update", "by its backup"])
def test_everything_comes_back_whole(visit, way, back):
    seen, database = visit.theirs[way], FakeDatabase()
    if back == "by an update":
        database.stores |= deepcopy(seen["stores"])
    else:
        merge(Page(database), seen["backup"].encode())
    page = Page(database)
    again = json.loads(export(page))
    assert visit.ours["learning"].keys() == PATH.keys()
    for store in KEPT:
        assert {key: again[store].get(key) for key in visit.ours[store]} == visit.ours[store]
    assert len(page.results) == len(visit.ours["results"]) + 1
    assert len(page.wait_for(page.saved_games.started())) == len(visit.ours["saves"])
    assert not again["damaged"]
