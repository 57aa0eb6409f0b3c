"""Holds what the page shows against what is stored, and both against the rules."""

import json
from collections import Counter

from game.schema.saves import read_save, read_whole
from game.ui.board.cell_style import STATES, VEIL

# The board is copied in the task that starts the read, so both are of the same moment.
_UNVEILED = {"mine", "wrong-flag"}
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
    cells: [...byId("board").querySelectorAll("[role=gridcell]")]
      .map(({ dataset: { x, y, state }, textContent }) => [+x, +y, state, +textContent]),
  };
  const transaction = refereed.transaction(["settings", "saves", "replays"]);
  const store = (name) => transaction.objectStore(name);
  const id = (seen.id = (await asked(store("settings").get("current")))?.value ?? "none");
  seen.may_veil = !!(await asked(store("settings").get("cover_mines")));
  const own = IDBKeyRange.bound(id, `${id}/~`);
  const saves = store("saves");
  const [keys, records, replay] = await Promise.all(
    [saves.getAllKeys(own), saves.getAll(own), store("replays").get(id)].map(asked));
  const save = Object.fromEntries(keys.map((key, at) => [key, records[at]]));
  return JSON.stringify({ ...seen, save, replay: replay ?? null });
}"""


def states_of(game):
    return {game.grid.xy(cell): STATES[look] for cell, look in enumerate(game.position.cells)}


class Referee:
    def __init__(self, player):
        self.player = player
        self.tally = Counter()
        self.endings = {}
        self.seen = self.game = None

    def check(self):
        self.seen = seen = json.loads(self.player.page.evaluate(_LOOK))
        self.game = None
        assert self.player.errors == []
        assert seen["trouble"] in ("", "input"), self.player.alert.text_content()
        if seen["watching"]:
            return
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
    if (x, y) in mines:
        allowed = {"won": ["flag"], "lost": ["flag", "mine", "exploded"]}
        allowed["veiled"] = ["hidden", "flag", "exploded"]
    else:
        allowed = {"won": ["open"], "lost": ["open", "hidden", "question", "wrong-flag"]}
        allowed["playing"] = allowed["veiled"] = ["open", "hidden", "flag", "question"]
    assert state in allowed.get(status, ["hidden", "flag", "question"]), (x, y)
    around = sum((x + dx, y + dy) in mines for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    if not grid.plain:
        around = sum(grid.xy(near) in mines for near in grid.neighbours(grid.cell(x, y)))
    assert number == (around if state == "open" else 0), (x, y)
