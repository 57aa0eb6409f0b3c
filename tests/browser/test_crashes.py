"""However Python dies, nothing more is stored and only Reload is left."""

import json

import pytest
from playwright.sync_api import expect

from tests.boards import GARDEN, drawn, link
from tests.browser.player import DESKTOP, Player
from tests.browser.test_backup import upload
from tests.features.backup.test_backups import VALID
from tools.browsers import launch_options

# Once `doom` is a function, it is called beneath Python's next look at a JavaScript attribute.
_MORTAL = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = (module, imports) => {
  const call = imports?.env?.JsProxy_GetAttr_js;
  if (call) {
    imports.env.JsProxy_GetAttr_js = (...details) => {
      window.looks = (window.looks ?? 0) + 1;
      const { doom } = window;
      window.doom = null;
      doom?.();
      return call(...details);
    };
  }
  return instantiate(module, imports);
};
// A module whose start function is `unreachable`.
window.trap = () => new WebAssembly.Instance(new WebAssembly.Module(
  Uint8Array.fromHex("0061736d01000000010401600000030201000801000a05010300000b")));
window.overflow = () => overflow() + 1;"""
_DURING_THE_WRITES = """(how) => {
  const frame = Object.assign(document.createElement("iframe"), { id: "storage-frame" });
  if (how === "through a frame") document.head.append(frame);
  const { IDBObjectStore } = frame.contentWindow ?? window;
  const { put } = IDBObjectStore.prototype;
  let count = 0;
  IDBObjectStore.prototype.put = function (...details) {
    if (this.name === "results" && ++count === 150) {
      if (how === "beneath a call to JavaScript") trap();
      else if (how === "in a promise of Pyodide's own") Promise.resolve().then(trap);
      else window.doom = trap;
    }
    return put.apply(this, details);
  };
}"""
# Python is resumed by the file's own promise, while a write is open that would go through.
_IN_A_PROMISE = """(fault) => {
  const { arrayBuffer } = Blob.prototype;
  Blob.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    const request = indexedDB.open(`minesweeper:${new URL(".", location).pathname}`);
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.transaction("results", "readwrite").objectStore("results").put({}, "half");
    window.doom = window[fault];
    return bytes;
  };
}"""


@pytest.fixture
def player(desktop):
    desktop.page.add_init_script(_MORTAL)
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.expect_status("playing")
    desktop.wait_until_saved()
    return desktop


def backup():
    content = json.loads(VALID)
    for store in ("results", "replays"):
        (record,) = content[store].values()
        content[store] = {f"g{n}": record | {"id": f"g{n}"} for n in range(400)}
    return json.dumps(content).encode()


def expect_only_reload(player):
    page = player.page
    expect(player.alert).to_contain_text("Something went wrong")
    expect(player.button("Reload")).to_be_focused()
    within_reach = page.locator(":is(button, a, input, [tabindex]):not([inert] *):visible")
    expect(within_reach).to_have_text(["Reload"])

    saves, looks = player.stored("saves"), page.evaluate("looks")
    page.evaluate("document.querySelector('#board [data-state=hidden]').click()")
    page.keyboard.press("F2")
    player.go("#/").hide()
    player.hide(False)
    assert page.evaluate("looks") == looks
    assert (player.stored("saves"), player.stored("results")) == (saves, {})

    with page.expect_event("load"):
        player.button("Reload").click()
    player.errors.clear()
    player.wait_until_ready().resume()
    player.win(drawn(GARDEN))


@pytest.mark.parametrize(
    "how",
    [
        "in a listener",
        "through a frame",
        "beneath a call to JavaScript",
        "in a promise of Pyodide's own",
    ],
)
def test_a_trap_during_an_import_stores_none_of_it(player, how):
    player.go("#/boards").page.evaluate(_DURING_THE_WRITES, how)
    upload(player, "backup.json", backup())
    expect_only_reload(player)


@pytest.mark.parametrize("fault", ["trap", "overflow"])
def test_a_death_in_the_callback_of_a_promise_aborts_open_writes_at_once(player, fault):
    player.go("#/boards").page.evaluate(_IN_A_PROMISE, fault)
    upload(player, "backup.json", backup())
    expect_only_reload(player)


def test_a_death_behind_a_dialog_leaves_reload_within_reach(player):
    player.open_menu()
    expect(player.menu).to_be_visible()
    player.page.evaluate(
        "() => { window.doom = overflow; document.querySelector('#menu .actions').click() }"
    )
    expect_only_reload(player)


def test_a_game_runs_with_the_wasm_settings_that_players_have(playwright, host):
    """The other tests keep Chromium from optimising wasm."""
    with playwright.chromium.launch(**launch_options()) as browser:
        player = Player(browser.new_page(**DESKTOP), host.url).open(link(GARDEN))
        player.win(drawn(GARDEN))
        upload(player.go("#/boards"), "backup.json", backup())
        expect(player.status).to_contain_text("Finished games: 400")
        assert player.errors == []
