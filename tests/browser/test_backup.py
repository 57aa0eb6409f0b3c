import json

from playwright.sync_api import expect

from game.profile.results import result_record
from tests.boards import GARDEN, link
from tests.browser.player import PHONE
from tests.records import result

_FAIL_PART_WAY = """() => {
  const put = IDBObjectStore.prototype.put;
  let count = 0;
  IDBObjectStore.prototype.put = function (...details) {
    if (++count === 150) throw Object.assign(new Error(), { name: "QuotaExceededError" });
    return put.apply(this, details);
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
    expect(old.screen.get_by_text("Not granted.")).to_be_visible()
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
    expect(new.status).to_contain_text("Finished games: 250. Unfinished: 1.")
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    upload(new, "again.json", data)
    expect(new.status).to_contain_text("here already")
    for store in ("results", "saves"):
        assert new.stored(store) == old.stored(store)
