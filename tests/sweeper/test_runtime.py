"""The runtime as shipped, under Node: the trimmed wasm, the cut library, the compiled game."""

import gzip
import json
import subprocess
from pathlib import PurePosixPath

import pytest

from sweeper.site_builder import unused
from sweeper.site_builder.node import Node
from tests.conftest import ROOT
from tests.formats.makers import avf
from tests.formats.test_player_names import NAMES

START = """
import { readFileSync } from "node:fs";
import { createPyodideModule, loadStock } from "./interpreter.js";
const pyodide = await loadStock({
  createPyodideModule,
  indexURL: process.cwd(),
  stdLibURL: "stdlib.zip",
  lockFileContents: JSON.parse(readFileSync("lock.json", "utf8")),
});
for (const name of ["game.zip", "names.zip", "job.json"]) {
  pyodide.FS.writeFile(`/${name}`, readFileSync(name));
}
pyodide.runPython(readFileSync("play.py", "utf8"));
await new Promise((resolve) => setTimeout(resolve));
pyodide.runPython("print(json.dumps(seen))");
"""
PLAY = """
import json, sys
from importlib import import_module
from random import Random
sys.path += ["/game.zip", "/names.zip"]
import js
from game.decoding import decode_text
from game.formats.files import read_file
from game.rules import BEGINNER, Action, Game, Move
from game.solver import deal, hint

job = json.load(open("/job.json"))
for module in job["modules"]:
    try:
        import_module(module)
    except ImportError as error:
        if error.name != "js":  # Only a module that needs a page may fail here.
            raise

game = Game(deal(BEGINNER, 30, Random(7)))
game.apply(Move(Action.OPEN, 30))
while not game.over:
    step = hint(game.position)
    game.apply(Move(Action.FLAG if step.kind == "mine" else Action.OPEN, step.cell))

def player(replay):
    return read_file("a.avf", bytes.fromhex(replay)).player

seen = {"status": str(game.status), "plain": player(job["plain"])}
seen["loaded early"] = "charset_normalizer" in sys.modules
seen["names"] = [player(replay) for replay in job["named"]]
seen["texts"] = [decode_text(bytes.fromhex(text)) for text in job["texts"]]
seen["built in"] = [import_module(name).__name__ for name in sys.builtin_module_names]
huge, large = 7**60_000, 3**30_000
whole, rest = divmod(huge, large)
sys.set_int_max_str_digits(0)
seen["integers"] = [whole * large + rest == huge, huge // large == whole, int(str(huge)) == huge]
seen["by C"] = "_pylong" in sys.modules

import copy, datetime, re, warnings
warnings.warn("shown without its source line", RuntimeWarning)
seen["on demand"] = [
    datetime.date(2026, 1, 2).strftime("%d.%m."),  # time
    re.sub("(a)", r"\\1\\1", "a"),  # re
    type(copy.copy(Game.__new__(Game))).__name__,  # copyreg
    "é".encode("ascii", "namereplace").decode()[3:-1],  # unicodedata
]
js.Promise.resolve(7).add_done_callback(lambda done: seen.update(promised=done.result()))
"""
TABLES = """
import _blake2, _codecs_cn, _md5, _sha1, _sha2, _sha3, binascii, math, unicodedata, zlib

def read_tables():
    # Unicode's tables are in blocks of 128 characters, so a step of 7 reads each many times.
    text = "".join(chr(n) for n in range(0, 0x110000, 7) if not 0xD800 <= n < 0xE000)
    data, numbers = text.encode(), [n / 7 for n in range(1, 4000)]
    names = [unicodedata.name(each, "") for each in text]
    functions = "exp log log2 sin tan atan erf lgamma cbrt".split()
    hashes = _md5.md5, _sha1.sha1, _sha2.sha256, _sha2.sha512, _sha3.sha3_256, _blake2.blake2b
    codecs = map(_codecs_cn.getcodec, ("gb2312", "gbk", "gb18030", "hz"))
    tables = {
        "names": (names, [unicodedata.lookup(name) for name in names if name]),
        "properties": [(unicodedata.category(c), unicodedata.numeric(c, 0)) for c in text],
        "forms": [unicodedata.normalize(form, text) for form in ("NFC", "NFKD")],
        "cases": (text.upper(), text.casefold(), repr(text)),
        "Chinese": [(got := c.encode(text, "replace")[0], c.decode(got)) for c in codecs],
        "mathematics": [list(map(getattr(math, name), numbers)) for name in functions],
        "hashes": [each(data).digest() for each in hashes],
        "packing": (zlib.decompress(zlib.compress(data)), binascii.b2a_base64(data)),
    }
    return {name: zlib.crc32(ascii(table).encode()) for name, table in tables.items()}
"""
ENCODINGS = ["utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]


@pytest.fixture(scope="module")
def seen(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    for name, content in sorted(site.items()):
        path = PurePosixPath(name)
        if path.suffix == ".gzip":
            with (folder / f"{path.name.partition('-')[0]}.zip").open("ab") as joined:
                joined.write(gzip.decompress(content))
        elif path.parent.name.startswith("pyodide-"):
            (folder / path.name).write_bytes(content)
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/[!_]*.py"))
    job = {
        "modules": [
            ".".join(p.parts)
            for p in paths
            if p.parts[1] not in ("ui", "browser", "wiring", "main")
        ],
        "plain": avf(b"Miller").hex(),
        "named": [avf(name.encode(encoding)).hex() for name, encoding in NAMES],
        "texts": ["3x2\r\né".encode(encoding).hex() for encoding in ENCODINGS],
    }
    lock = json.loads((ROOT / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    files = {
        "job.json": json.dumps(job),
        "lock.json": json.dumps(lock | {"packages": {}}),
        "package.json": '{"type": "module"}',
        "start.js": START,
        "play.py": f"{PLAY}{TABLES}seen['tables'] = read_tables()",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")  # Under Node, Pyodide imports ws.
    done = subprocess.run(
        ["node", "start.js"], cwd=folder, capture_output=True, text=True, check=False, timeout=120
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)


def test_it_deals_a_board_and_wins_it(seen):
    assert seen["status"] == "won"


def test_it_has_the_modules_that_its_c_code_imports_on_demand(seen):
    assert (seen["integers"], seen["by C"]) == ([True, True, True], True)
    assert seen["on demand"] == ["02.01.", "aa", "Game", "LATIN SMALL LETTER E WITH ACUTE"]


def test_a_promise_reaches_python(seen):
    assert seen["promised"] == 7


def test_it_reads_text_in_every_encoding(seen):
    assert seen["texts"] == ["3x2\né"] * len(ENCODINGS)


def test_it_reads_names_and_loads_their_reader_only_for_them(seen):
    assert (seen["plain"], seen["loaded early"]) == ("Miller", False)
    assert seen["names"] == [name for name, _encoding in NAMES]


def test_the_unused_built_in_modules_are_gone_and_all_others_load(seen):
    assert unused.MODULES.isdisjoint(seen["built in"])
    assert {"zlib", "_json", "_random", "_sha1"} < set(seen["built in"])


def test_the_tables_that_stay_give_the_same_answers_as_in_stock_pyodide(seen, tmp_path):
    script = tmp_path / "tables.py"
    script.write_text(f"{TABLES}import json; print(json.dumps(read_tables()))")
    assert seen["tables"] == json.loads(Node(ROOT).run_in_pyodide(script, tmp_path))


def test_the_search_for_unused_code_still_finds_it(site):
    """It can miss in silence. Dropping exports alone leaves over 80% of the stock wasm."""
    (wasm,) = (content for name, content in site.items() if name.endswith(".wasm"))
    assert len(wasm) < 0.7 * (ROOT / "node_modules/pyodide/pyodide.asm.wasm").stat().st_size
