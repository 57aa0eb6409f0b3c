import json

from playwright.sync_api import expect

from game.schema.results import result_record
from tests.boards import GARDEN, drawn, link
from tests.browser.player import PHONE
from tests.features.backup.test_backups import export, veteran
from tests.records import result

_FAIL_PART_WAY = """() => {
  const put = IDBObjectStore.prototype.put;
  let count = 0;
  IDBObjectStore.prototype.put = function (...details) {
    if (++count === 150) throw Object.assign(new Error(), { name: "QuotaExceededError" });
    return put.apply(this, details);
  };
}"""
_INSTALLED_ON_IOS = """() => {
  window.shared = [];
  window.refusals = ["NotAllowedError"];
  navigator.standalone = true;
  navigator.canShare = ({ files }) => files[0] instanceof File;
  navigator.share = async ({ files: [file] = [] }) => {
    if (!file) return;
    if (refusals.length) throw new DOMException("", refusals.pop());
    shared.push([file.name, await file.text()]);
  };
}"""


def upload(player, name, data):
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    player.page.locator("input[type=file]").set_input_files(file)


def test_a_backup_carries_everything_to_another_device(new_player):
    old = new_player().open(link(GARDEN))
    old.click(0, 0)
    old.expect_status("playing")
    results = [result() for _ in range(250)]
    old.store("results", {found.id: result_record(found) for found in results})
    old.set(theme="dark").go("#/settings")
    expect(old.screen.get_by_text("The browser may delete your games")).to_be_visible()
    with old.page.expect_download() as download:
        old.button("Export backup").click()
    data = download.value.path().read_bytes()
    assert len(json.loads(data)["results"]) == len(results)

    new = new_player(PHONE).open("#/boards")
    upload(new, "cut.json", data[:-200])
    expect(new.alert).to_contain_text("cut short")
    new.page.evaluate(_FAIL_PART_WAY)
    upload(new, "whole.json", data)
    expect(new.alert).to_contain_text("Storage is full")
    assert new.stored("results") == {}

    upload(new, download.value.suggested_filename, data)
    expect(new.status).to_contain_text("Finished games: 250. Unfinished games: 1.")
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(new.status).to_contain_text("settings from the backup")
    new.button("Keep my settings").click()
    expect(new.page.locator("html")).not_to_have_attribute("data-theme", "dark")
    upload(new, "again.json", data)
    expect(new.status).to_contain_text("here already")
    for store in ("results", "saves"):
        assert new.stored(store) == old.stored(store)


def test_a_backup_dropped_during_a_replay_is_imported_behind_it(desktop):
    other = veteran()
    desktop.open("#/boards").pick("early.json", export(other))
    desktop.screen.locator("[data-action=continue]").click()
    desktop.expect_status("playing")
    desktop.go(f"#/replay?id={other.results[0].id}")
    leave = desktop.page.locator("[data-action=leave-stage]")
    expect(leave).to_be_visible()
    desktop.drop("later.json", export(other.play(("f", 4, 2))))
    expect(desktop.page.get_by_text("Backup imported. Unfinished games: 1.")).to_be_visible()
    leave.click()
    desktop.resume()
    desktop.expect_state(4, 2, "flag")


def test_an_installed_ios_app_shares_its_files_and_asks_for_a_tap_if_it_must(phone):
    page = phone.open(link(GARDEN)).go("#/settings").page
    page.evaluate(_INSTALLED_ON_IOS)
    phone.button("Export backup").click()
    page.get_by_role("dialog", name="The file is ready").get_by_text("Export").click()
    phone.until("shared.length === 1")
    phone.back()
    phone.open_menu()
    phone.button("Share").click()
    phone.button("Export").click()
    page.locator("#export [value=mine]").click()
    phone.until("shared.length === 2")
    (_name, backup), (name, position) = page.evaluate("shared")
    assert json.loads(backup)["format"] == "minesweeper-backup"
    assert name.endswith(".mine")
    assert position.startswith("{}x{}x{}".format(*drawn(GARDEN).board))
