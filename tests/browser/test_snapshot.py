"""A launch starts from a snapshot of Python's memory, which must never trap or repeat a game."""

import pytest
from playwright.sync_api import expect

from tests.boards import GARDEN, drawn, link
from tests.browser.gestures import EXPERT
from tests.browser.warm_host import KEPT_SNAPSHOT

_SPOIL = f"""async (how) => {{
  const {{ cache, key, kept }} = await {KEPT_SNAPSHOT};
  const bytes = await kept.bytes();
  const index = JSON.parse(kept.headers.get("Index"));
  const from = {{ archive: (index.gameAt + index.memoryAt) / 2, memory: index.memoryAt }}[how];
  if (from) bytes.fill(0, from, from + 4096);
  if (how === "index") index.blocks.reverse();
  const spoilt = how === "cut" ? bytes.slice(0, 5000) : bytes;
  await cache.put(key, new Response(spoilt, {{ headers: {{ Index: JSON.stringify(index) }} }}));
}}"""
_STORED_ARCHIVE = """async (spoil) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("precache")));
  const key = (await cache.keys()).find(({ url }) => url.includes("/game-4"));
  const stored = await cache.match(key);
  const bytes = await stored.bytes();
  if (spoil) await cache.put(key, new Response(bytes.slice().fill(0, 4096, 8192), stored));
  return bytes.toBase64();
}"""
_COUNT_WORKERS = """window.workers = 0;
window.Worker = new Proxy(Worker, {
  construct: (Worker, details) => (workers++, new Worker(...details)),
});"""


def launch(player, address=""):
    """Says where its Python came from."""
    player.wait_until_saved()
    player.page.goto("about:blank")
    player.open(address).wait_until_stored_offline()
    if not player.page.locator("html[data-woken]").count():
        return "afresh"
    return "made" if player.page.evaluate("workers") else "kept"


@pytest.fixture
def player(host, new_player):
    player = new_player(url=host.url)
    player.page.add_init_script(_COUNT_WORKERS)
    assert launch(player) == "made"
    return player


def test_each_launch_deals_afresh(player):
    layouts = set()
    for _ in range(2):
        assert launch(player, EXPERT.removesuffix("&seed=2")) == "kept"
        player.click(3, 3)
        player.expect_status("playing")
        layouts.add(tuple(player.layout().mines))
    assert len(layouts) == 2


def test_a_spoilt_snapshot_is_made_again(player, host):
    player.go(link(GARDEN)).click(0, 0)
    for how in ("cut", "archive", "memory", "index"):
        player.page.evaluate(_SPOIL, how)
        assert launch(player) == "made", how
    assert launch(player) == "kept"
    player.expect_status("paused")
    expect(player.go("#/stats").screen).to_be_visible()

    player.page.goto(f"{host.url}licences.txt")  # As a launch that hung would leave it:
    player.page.evaluate(
        "localStorage[`minesweeper:${new URL('.', location).pathname}:waking`] = true"
    )
    assert [launch(player), launch(player)] == ["afresh", "made"]


def test_reload_on_an_error_discards_the_snapshot_and_repairs_stored_files(player):
    whole = player.page.evaluate(_STORED_ARCHIVE, True)
    player.page.evaluate("() => { HTMLDialogElement.prototype.showModal = null }")
    player.button("Menu").click()
    with player.page.expect_event("load"):
        player.button("Reload").click()
    assert "Traceback" in player.errors.pop()
    expect(player.page.locator("html[data-offline-ready]:not([data-woken])")).to_be_attached()
    assert player.page.evaluate(_STORED_ARCHIVE, False) == whole
    assert launch(player) == "made"


def test_the_page_starts_python_itself_if_the_worker_cannot(host, new_player):
    del host.resources[next(name for name in host.resources if "snapshot-worker" in name)]
    player = new_player(url=host.url).open(link(GARDEN))
    player.win(drawn(GARDEN))
    assert any("worker did not start" in error for error in player.errors)
    player.errors.clear()
