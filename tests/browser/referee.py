"""Holds what the page shows against what is stored, and both against the rules."""

import json
from collections import Counter
from functools import cache
from itertools import product

from game.features.analyse.saving import read_note
from game.features.learn.path.levels import LEVELS
from game.rules import Position
from game.rules.position import HIDDEN
from game.schema.saves import read_save, read_whole
from game.schema.stores import read_learning
from game.ui.board.cell_style import STATES, VEIL
from tests.features.learn.levels import opened

_UNVEILED = {"mine", "wrong-flag"}
_CELLS = """[...document.querySelectorAll("#board [role=gridcell]")]
  .map(({ dataset: { x, y, state }, textContent }) => [+x, +y, state, +textContent])"""
# The board is copied in the task that starts the read, so both are of the same moment.
_LOOK = """async () => {
  const asked = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const root = document.documentElement;
  const until = (selector) => root.matches(selector) || new Promise((resolve, reject) => {
    const check = () => root.matches(selector) && resolve(watcher.disconnect());
    const watcher = new MutationObserver(check);
    watcher.observe(root, { attributes: true });
    setTimeout(reject, 30000, new Error(`never ${selector}`));
  });
  await until("[data-ready]");
  window.refereed ??= await asked(indexedDB.open(`minesweeper:${new URL(".", location).pathname}`));
  while (root.hasAttribute("data-unsaved")) await until(":not([data-unsaved])");
  const byId = (id) => document.getElementById(id);
  const seen = {
    status: byId("board").dataset.status,
    watching: ["watching", "learning", "analysing"].includes(byId("game").dataset.phase),
    covered: byId("game").inert || !!document.querySelector("dialog[open]"),
    studying: byId("sheet").dataset.kind === "study",
    recorded: !byId("review").hidden,
    flagging: byId("mode").ariaPressed === "true",
    trouble: byId("trouble").dataset.kind,
    mines_left: byId("mines-left").textContent,
    address: location.hash,
    phase: byId("game").dataset.phase,
    level: byId("game").dataset.level ?? null,
    answered: byId("sheet").hasAttribute("data-answer"),
    size: byId("board").getAttribute("aria-rowcount") * byId("board").getAttribute("aria-colcount"),
    cells: CELLS,
  };
  const transaction = refereed.transaction(["settings", "saves", "replays", "learning"]);
  const store = (name) => transaction.objectStore(name);
  const id = (seen.id = (await asked(store("settings").get("current")))?.value ?? "none");
  seen.may_veil = !!(await asked(store("settings").get("cover_mines")));
  seen.analysis = (await asked(store("settings").get("analysis")))?.value ?? null;
  const learnt = await asked(store("learning").getAllKeys());
  seen.learning = (await asked(store("learning").getAll())).map((it, at) => [learnt[at], it]);
  const own = IDBKeyRange.bound(id, `${id}/~`);
  const saves = store("saves");
  const [keys, records, replay] = await Promise.all(
    [saves.getAllKeys(own), saves.getAll(own), store("replays").get(id)].map(asked));
  const save = Object.fromEntries(keys.map((key, at) => [key, records[at]]));
  return JSON.stringify({ ...seen, save, replay: replay ?? null });
}""".replace("CELLS", _CELLS)


def looks_of(position):
    """The state and the number of each cell. An outline's holes are not cells."""
    return {
        position.grid.xy(cell): (STATES[look], look if look < HIDDEN else 0)
        for cell, look in enumerate(position.cells)
        if cell not in position.grid.holes
    }


def looks_shown(player):
    return _by_place(player.page.evaluate(_CELLS))


def states_of(game):
    return {place: state for place, (state, _number) in looks_of(game.position).items()}


def _by_place(cells):
    return {(x, y): (state, number) for x, y, state, number in cells}


class Referee:
    def __init__(self, player):
        self.player = player
        self.tally = Counter()
        self.endings = {}
        self.played = Counter()
        """How often a move was seen to take effect, by where it was made."""
        self.seen = self.game = None
        self.level = self.position = None
        """The level that is being played, and its board."""
        self._last_level = None

    def check(self):
        before = self.seen
        self.seen = seen = json.loads(self.player.page.evaluate(_LOOK))
        self.game = self.level = self.position = None
        assert self.player.errors == []
        assert seen["trouble"] in ("", "input"), self.player.alert.text_content()
        if not seen["watching"]:
            self._check_game()
        elif seen["level"] in ("playing", "won"):
            self._check_level()
        elif seen["answered"]:
            self._check_analysis()
        if before:
            self._note_play(before)

    def _note_play(self, before):
        seen = self.seen
        page = seen["address"][2:].partition("?")[0]
        stayed = all(before[name] == seen[name] for name in ("address", "phase", "size", "id"))
        then, now = _by_place(before["cells"]), _by_place(seen["cells"])
        moved = stayed and then.keys() == now.keys() and then != now
        if moved and self.game and self.game.moves:
            grid = self.game.grid
            self.played.update([grid.tiling.id, *["outline"] * bool(grid.holes)])
        elif moved and self.level and before["level"] == "playing":
            self.played["level" if self.level.board.plain else "shaped level"] += 1
        elif moved and page == "analyse" and before["analysis"] != seen["analysis"]:
            self.played["analysis"] += 1
        elif moved and page == "lesson":
            self.played["lesson"] += 1
        elif page == "puzzle" and _count(before, "puzzle/") < _count(seen, "puzzle/"):
            self.played["run" if "?run" in seen["address"] else "puzzle"] += 1

    def _check_level(self):
        """The address changes a moment before the board does, so the last level may still be on."""
        seen = self.seen
        named = LEVELS.get(seen["address"].partition("#/level?id=")[2])
        shown = _by_place(seen["cells"])
        for level in filter(None, (named, self._last_level)):
            saves = [it for key, it in seen["learning"] if f"unfinished/{level.id}/" in key]
            assert len(saves) <= 1
            position = opened(level).position
            if saves:
                cells = bytes(int(digit, 16) for digit in saves[0]["position"])
                position = Position(level.layout.grid, level.board.mines, cells)
            if seen["status"] == "won":
                if saves or not _count(seen, f"level/{level.id}/"):
                    continue
            elif not shown.items() <= looks_of(position).items():
                continue
            mines = set(map(position.grid.xy, level.layout.mines))
            for place, (state, number) in shown.items():
                _check_cell(position.grid, place, state, number, mines, seen["status"])
            self.level = self._last_level = level
            self.position = position
            self.tally["level"] += 1
            return
        raise AssertionError(f"this level is not stored: {seen}")

    def _check_analysis(self):
        seen = self.seen
        position = read_note(seen["analysis"] or {}).position
        if seen["size"] > position.grid.size and position.cut:
            return  # A proof draws cells past the cut edges.
        assert _by_place(seen["cells"]).items() <= looks_of(position).items()
        self.tally["analysis"] += 1

    def _check_game(self):
        seen = self.seen
        status, shown = seen["status"], {state for _x, _y, state, _number in seen["cells"]}
        if seen["save"]:
            self._compare(read_save(seen["id"], seen["save"]).game())
        elif status in ("won", "lost"):
            if seen["replay"]:
                self._compare(read_whole(seen["replay"]).game())
                self.endings[seen["id"]] = status
            # An imported game is not recorded, and a reset deletes one that was.
            assert seen["id"] in self.endings or not seen["recorded"], "a finished game is lost"
        else:
            assert status in ("ready", "dealing"), "a game in progress is not stored"
            assert shown <= {"hidden"}

    def check_records(self):
        results, replays, saves = map(self.player.stored, ("results", "replays", "saves"))
        damaged = self.player.stored("damaged").values()
        assert [record for record in damaged if "text" not in record] == [], "but for a backup's"
        assert results.keys() == replays.keys()
        learning = self.player.stored("learning")
        for key, record in learning.items():
            assert read_learning(key, record) == record
        unfinished = Counter(key.split("/")[1] for key in learning if "unfinished/" in key)
        assert set(unfinished.values()) <= {1}
        for game_id, result in results.items():
            game = read_whole(replays[game_id]).game()
            assert result["outcome"] == (game.status if game.over else "abandoned")
            assert result["moves"] == len(game.moves)
            assert result["assisted"] or game_id not in saves or game.grid.size > 1024

    def _compare(self, game):
        self.game, seen = game, self.seen
        same_as = {"paused": "playing", "dealing": "ready"}
        assert same_as.get(seen["status"], seen["status"]) == game.status
        counter = int(seen["mines_left"])
        assert counter == game.mines_left
        mines = set(map(game.grid.xy, game.layout.mines)) if game.layout else set()
        states = {(x, y): state for x, y, state, _number in seen["cells"]}
        cells, status = game.position.cells, game.status
        if status == "lost" and seen["studying"]:
            cells, status = game.before_loss.cells, "playing"
        elif status == "lost" and seen["may_veil"] and not _UNVEILED & set(states.values()):
            cells, status = cells.translate(VEIL), "veiled"
        for x, y, state, number in seen["cells"]:
            assert state == STATES[cells[game.grid.cell(x, y)]], (x, y)
            _check_cell(game.grid, (x, y), state, number, mines, status)
        self.tally[game.status.value] += 1


def _check_cell(grid, place, state, number, mines, status):
    """From the layout alone, without the game's own rules."""
    x, y = place
    assert grid.cell(x, y) not in grid.holes
    if (x, y) in mines:
        allowed = {"won": ["flag"], "lost": ["flag", "mine", "exploded"]}
        allowed["veiled"] = ["hidden", "flag", "exploded"]
    else:
        allowed = {"won": ["open"], "lost": ["open", "hidden", "question", "wrong-flag"]}
        allowed["playing"] = allowed["veiled"] = ["open", "hidden", "flag", "question"]
    assert state in allowed.get(status, ["hidden", "flag", "question"]), (x, y)
    assert number == (len(mines & _touching(grid, x, y)) if state == "open" else 0), (x, y)


def _touching(grid, x, y):
    """The places that share a corner with this one, as they are drawn."""
    near = product(range(x - 2, x + 3), range(y - 2, y + 3))
    tiling = grid.tiling
    found = {at for at in near if _corners(tiling, *at) & _corners(tiling, x, y)}
    return {(a % grid.width, b % grid.height) for a, b in found} if tiling.wraps else found


@cache
def _corners(tiling, x, y):
    return {(round(across, 3), round(down, 3)) for across, down in tiling.corners(x, y)}


def _count(seen, prefix):
    return sum(key.startswith(prefix) for key, _record in seen["learning"])
