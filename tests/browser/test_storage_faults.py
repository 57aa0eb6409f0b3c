"""IndexedDB fails, in each way that it can, and comes back."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from game.features.learn.path.levels import LEVELS
from game.schema.records import VERSION
from tests.boards import GARDEN, drawn, link
from tests.browser.analysis import ONE_TWO_ONE, analyse, put
from tests.browser.faults import ABORT_EVERY_WRITE, FILL_THE_NOTES
from tests.browser.levels import clear, open_level
from tests.browser.player import DESKTOP
from tests.browser.referee import Referee, looks_of, looks_shown
from tests.browser.test_puzzles import dig as answer
from tests.fixtures import fixture

CORNERS = "*..* .... ...*"

_NAME = "`minesweeper:${new URL('.', location).pathname}`"
# As iOS does in the background: with no event to say so.
_CLOSE_EVERY_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    this.close();
    return transaction.apply(this, details);
  };
  window.mend = () => { IDBDatabase.prototype.transaction = transaction };
}"""
# An upgrade waits for a connection that will not close, and every later `open` waits behind it.
_HOLD_UP_OPENING = f"""() => new Promise((resolve) => {{
  indexedDB.open({_NAME}).onsuccess = ({{ target: {{ result: held }} }}) => {{
    const upgrade = indexedDB.open(held.name, held.version + 1);
    upgrade.onblocked = () => resolve();
    upgrade.onsuccess = () => upgrade.result.close();
    window.mend = () => held.close();
  }};
}})"""
_HOLD_UP_TRANSACTIONS = f"""() => new Promise((resolve) => {{
  indexedDB.open({_NAME}).onsuccess = ({{ target: {{ result: held }} }}) => {{
    const saves = held.transaction(held.objectStoreNames, "readwrite").objectStore("saves");
    let busy = () => {{ saves.get("").onsuccess = () => resolve(busy()) }};
    busy();
    window.mend = () => {{ busy = () => {{}} }};
  }};
}})"""
# Chromium asks for the quota again only when a write exceeds the room that it last saw.
_OVERFILL = f"""() => new Promise((resolve) => {{
  indexedDB.open({_NAME}).onsuccess = ({{ target: {{ result }} }}) => {{
    const noise = Array.from({{ length: 200000 }}, (_, at) => Math.sin(at));
    const transaction = result.transaction("damaged", "readwrite");
    transaction.objectStore("damaged").put(noise, "noise");
    transaction.oncomplete = transaction.onabort = () => resolve(transaction.error?.name);
    result.close();
  }};
}})"""
_HAS_A_CURRENT_GAME = f"""() => new Promise((resolve) => {{
  indexedDB.open({_NAME}).onsuccess = ({{ target: {{ result }} }}) => {{
    const request = result.transaction("settings").objectStore("settings").count("current");
    request.onsuccess = () => resolve(request.result);
    result.close();
  }};
}})"""


def outcomes(player):
    return [result["outcome"] for result in player.stored("results").values()]


def stock(player, database):
    for store, records in database.items():
        player.store(store, records)


@contextmanager
def trouble(player, notice, shape):
    """What fails within this block must be mended by its end."""
    before = outcomes(player)
    player.go(link(drawn(CORNERS, shape))).click(0, 2)
    player.wait_until_saved()

    def play_on():
        player.click(0, 0, "right")
        expect(player.alert).to_contain_text(notice)
        player.win(drawn(CORNERS))
        player.go(link(drawn(GARDEN, shape))).click(0, 0)
        expect(player.alert).to_contain_text(notice)
        expect(player.page.locator("html")).to_have_attribute("data-unsaved", "")

    yield play_on
    expect(player.alert).to_be_empty()
    referee = Referee(player)
    referee.check()
    referee.check_records()
    assert (referee.tally, outcomes(player)) == ({"playing": 1}, [*before, "won"])


def test_a_full_quota_stops_no_play_and_all_is_saved_when_there_is_room(host, new_player):
    player = new_player(url=host.url, service_workers="block")

    def allow(**size):
        player.devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin} | size)

    allow(quotaSize=500_000)
    with trouble(player.open(), "storage is full", "hex") as play_on:
        player.page.evaluate(FILL_THE_NOTES)
        allow(quotaSize=1)
        assert player.page.evaluate(_OVERFILL) == "QuotaExceededError"
        play_on()
        clear(open_level(player, level := LEVELS["wrap-around-1"]), level)
        answer(player.go("#/puzzle?run"), min)
        expect(player.status).to_contain_text("Score: 1")
        position = put(analyse(player, ONE_TWO_ONE), ONE_TWO_ONE, 0, 1)
        player.page.locator("#places [data-action=go-play]").click()
        player.expect_status("paused")
        expect(player.alert).to_contain_text("storage is full")
        assert (outcomes(player), player.stored("learning")) == ([], {})
        allow()
    kinds = [key.partition("/")[0] for key in player.stored("learning")]
    assert kinds == ["level", "puzzle", "run"]
    assert looks_shown(analyse(player.reload())) == looks_of(position)


def test_failing_transactions_stop_no_play_and_all_is_saved_afterwards(desktop):
    desktop.open().wait_until_saved()
    faults = ABORT_EVERY_WRITE, _CLOSE_EVERY_CONNECTION, _HOLD_UP_TRANSACTIONS
    for fault, shape in zip(faults, ("square", "triangle", "cairo"), strict=True):
        with trouble(desktop, "storage is unavailable", shape) as play_on:
            desktop.page.evaluate(fault)
            play_on()
            desktop.page.evaluate("mend()")


def test_a_game_outlives_the_browser_closing_and_clearing_its_database(desktop, shared_host):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.hide()
    desktop.wait_until_saved()
    cleared = {"origin": shared_host.origin, "storageTypes": "indexeddb"}
    desktop.devtools.send("Storage.clearDataForOrigin", cleared)
    desktop.hide(False)
    desktop.resume()
    desktop.click(4, 0, "right")
    desktop.expect_state(4, 0, "flag")
    desktop.wait_until_saved()
    desktop.until(_HAS_A_CURRENT_GAME)
    referee = Referee(desktop)
    referee.check()
    assert len(referee.game.moves) == 2


def test_with_site_data_blocked_the_game_runs_in_memory_and_says_so(launch, host, tmp_path):
    profile = tmp_path / "profile/Default"
    profile.mkdir(parents=True)
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile / "Preferences").write_text(json.dumps(blocked))
    player = launch(host.url, DESKTOP).open(link(GARDEN))
    expect(player.alert).to_contain_text("Not saved: storage is unavailable")
    player.win(drawn(GARDEN))
    expect(player.go("#/stats").figure("Won")).to_have_text("1")
    assert player.errors == []


def test_a_start_with_no_answer_is_in_memory_and_joins_the_stored_records_later(new_player):
    database = fixture("v1", "database")
    newer = database["settings"]["sound"] = {"version": VERSION + 1, "value": "loud"}
    holder = new_player().open()
    stock(holder, database)
    holder.page.evaluate(_HOLD_UP_OPENING)

    player = new_player(beside=holder).open(link(GARDEN))
    expect(player.alert).to_contain_text("Not saved: storage is unavailable")
    player.win(drawn(GARDEN))
    games = player.set(sound=True, left_handed=True).go("#/history").screen.locator("a.entry")
    expect(games).to_have_count(1)

    holder.page.evaluate("mend()")
    expect(player.alert).to_be_empty()
    expect(games).to_have_count(len(database["results"]) + 1)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    settings = player.stored("settings")
    assert (settings["sound"], settings["left_handed"]["value"]) == (newer, True)
    for store in ("saves", "templates", "damaged"):
        assert player.stored(store) == database[store]


def visit_everything(player, replay, refusal):
    player.reload().go("#/boards")
    expect(player.screen.locator("[data-slot=templates] li")).to_have_count(1)
    expect(player.screen.locator("[data-slot=games] li")).to_have_count(1)
    expect(player.go("#/history").screen.locator("a.entry")).to_have_count(4)
    player.go(f"#/replay?id={replay}")
    expect(player.alert).to_contain_text(refusal)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.wait_until_saved()


def spoilt(database, record):
    """One record of each store: a page of the game on the table, among them."""
    page = f"{database['settings']['current']['value']}/000001"
    keys = {"settings": "hold_ms", "saves": page, "results": "0", "templates": "0"}
    keys["replays"] = min(database["replays"])
    for store, key in keys.items():
        database[store][key] = record
    return keys


def test_a_damaged_record_of_any_store_is_set_aside_and_the_others_load(desktop):
    database, junk = fixture("v1", "database"), {"version": 1, "moves": "o9999", "value": []}
    keys = spoilt(database, junk)
    database["damaged"]["worse"] = 7
    stock(desktop.open(), database)
    desktop.page.evaluate(
        f"""() => new Promise((resolve) => {{
          indexedDB.open({_NAME}).onsuccess = ({{ target: {{ result }} }}) => {{
            const results = result.transaction("results", "readwrite").objectStore("results");
            [1n, undefined, NaN].forEach((notJson, at) => results.put(notJson, `odd${{at}}`));
            results.transaction.oncomplete = () => resolve(result.close());
          }};
        }})"""
    )
    visit_everything(desktop, keys["replays"], "not on this device")
    aside = desktop.stored("damaged")
    assert aside.pop("worse") == 7
    kept = {(each["store"], each["key"]): each["record"] for each in aside.values()}
    for store, key in keys.items():
        assert kept[store, key] == junk
        assert key not in desktop.stored(store)
    game_id = keys["saves"].partition("/")[0]
    assert kept["saves", game_id] == database["saves"][game_id]
    assert {("results", f"odd{at}") for at in range(3)} <= kept.keys()


def test_records_of_a_newer_version_survive_play_a_change_and_a_reset(desktop):
    database, newer = fixture("v1", "database"), {"version": VERSION + 1, "shape": ["unknown"]}
    keys = spoilt(database, newer)
    stock(desktop.open(), database)
    visit_everything(desktop, keys["replays"], "from a newer version")
    desktop.set(hold_ms=500).go(link(GARDEN)).win(drawn(GARDEN))
    desktop.go("#/stats").button("Reset statistics").click()
    desktop.button("Reset").click()
    expect(desktop.screen.get_by_text("Finish a game")).to_be_visible()
    desktop.wait_until_saved()
    for store, key in keys.items():
        assert desktop.stored(store)[key] == newer
    for store in ("saves", "damaged"):
        assert desktop.stored(store) == database[store]


def test_a_write_of_many_records_stands_or_falls_whole(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.page.evaluate("""() => {
      const open = document.querySelector("#board [data-state=open]");
      for (let wasted = 0; wasted < 1400; wasted++) open.click();
    }""")
    desktop.click(4, 0)
    desktop.wait_until_saved()
    desktop.page.evaluate(ABORT_EVERY_WRITE)
    desktop.page.keyboard.press("u")
    expect(desktop.alert).to_contain_text("Not saved")
    assert desktop.stored("saves") == {}
    desktop.page.evaluate("mend()")
    desktop.wait_until_saved()
    assert len(desktop.stored("saves")) > 41
    before = desktop.states()
    desktop.reload().resume()
    assert desktop.states() == before
