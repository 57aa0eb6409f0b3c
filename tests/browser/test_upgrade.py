"""The database changes its stores under, before and after this release."""

import json

from playwright.sync_api import expect

from game.schema.records import VERSION
from game.schema.stores import WAITING
from tests.boards import GARDEN, drawn, link
from tests.fixtures import fixture
from tests.fixtures.planting import plant
from tests.fixtures.reading import export_backup, store_names

NEWER = {"version": VERSION + 1, "steps": [{"done": [1]}]}

_LATER_RELEASE_UPGRADES = """(record) => new Promise((resolve) => {
  const request = indexedDB.open(`minesweeper:${new URL(".", location).pathname}`, 50);
  request.onupgradeneeded = () => request.result.createObjectStore("later").put(record, "one");
  request.onsuccess = () => resolve(request.result.close());
})"""
_FAIL_EVERY_UPGRADE = """IDBDatabase.prototype.createObjectStore = new Proxy(
  IDBDatabase.prototype.createObjectStore,
  { apply(create, database, details) {
    const store = create.apply(database, details);
    store.add(0, "twice");
    store.add(0, "twice");
    return store;
  } },
)"""


def test_an_upgrade_waits_for_an_older_tab_and_then_fills_the_new_store(new_player):
    stores = fixture("v1", "database")
    templates = stores.pop("templates")
    stores[WAITING] = {f"templates/{key}": record for key, record in templates.items()}
    stores[WAITING]["later/one"] = NEWER
    older = plant(new_player(), stores, held=True)

    player = new_player(beside=older).open(link(GARDEN))
    expect(player.alert).to_contain_text("older version of the game is open in another tab")
    player.win(drawn(GARDEN))
    older.page.close()
    expect(player.alert).to_be_empty()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.wait_until_saved()
    assert len(player.stored("results")) == len(stores["results"]) + 1
    assert (player.stored("templates"), player.stored(WAITING)) == (templates, {"later/one": NEWER})


def test_a_later_release_upgrades_under_an_open_game_and_its_records_travel(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.wait_until_saved()
    desktop.page.evaluate(_LATER_RELEASE_UPGRADES, NEWER)
    desktop.click(4, 0, "right")
    desktop.store("settings", {"theme": {"version": VERSION, "value": "sepia"}})
    desktop.go("#/boards").reload()
    expect(desktop.status).to_contain_text("saved by a newer version")
    backup = json.loads(export_backup(desktop))
    assert [len(game["moves"].split()) for game in backup["saves"].values()] == [2]
    assert (backup["later"], backup["settings"]["theme"]["value"]) == ({"one": NEWER}, "sepia")
    assert backup["damaged"] == {}

    desktop.go("#/boards").pick("backup.json", json.dumps(backup | {"more": {"a": NEWER}}).encode())
    expect(desktop.alert).to_contain_text("Part of this backup is from a newer version")
    expect(desktop.status).to_contain_text("Backup imported")
    assert desktop.stored(WAITING)["more/a"] == NEWER


def test_after_a_failed_upgrade_the_stores_that_exist_still_serve(desktop):
    stores = fixture("v1", "database")
    plant(desktop, stores).page.add_init_script(_FAIL_EVERY_UPGRADE)
    desktop.open().expect_status("paused")
    desktop.go(link(GARDEN)).win(drawn(GARDEN))
    desktop.wait_until_saved()
    assert set(store_names(desktop)) == stores.keys()
    assert len(desktop.stored("results")) == len(stores["results"]) + 1
