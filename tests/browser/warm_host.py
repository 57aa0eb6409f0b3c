"""Most tests start as a returning player's page does, from a snapshot. Making one takes longer."""

import json
from base64 import b64decode

from sweeper.server import Resource
from tests.browser.player import Player
from tools.host import Host

KEPT_SNAPSHOT = """(async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("memory")));
  const [key] = await cache.keys();
  return { cache, key, kept: await cache.match(key) };
})()"""
_READ = f"""async () => {{
  const {{ key, kept }} = await {KEPT_SNAPSHOT};
  return [key.url, kept.headers.get("Index"), (await kept.bytes()).toBase64()];
}}"""
_LEND = """if (window.caches) {
  const [key, address] = %s, { match } = CacheStorage.prototype, get = fetch.bind(window);
  CacheStorage.prototype.match = function (wanted, options) {
    const lent = new URL(wanted, location).href === key;
    return lent ? get(address) : match.call(this, wanted, options);
  };
}"""


class WarmHost(Host):
    def __init__(self, site, browser):
        super().__init__(site)
        self._browser = browser
        with browser.new_context() as context:
            player = Player(context.new_page(), self.url).open()
            player.wait_until_stored_offline()
            key, index, content = player.page.evaluate(_READ)
        self.resources["snapshot"] = Resource.of("snapshot", b64decode(content), compress=False)
        self.resources["blank.html"] = Resource.of("blank.html", b"<!doctype html>")
        self.send_header("Index", index, suffix="snapshot")
        self._lend = _LEND % json.dumps([key, f"{self.url}snapshot"])

    def new_context(self, **options):
        """One that finds the snapshot kept already, and nothing else."""
        context = self._browser.new_context(**options)
        context.add_init_script(self._lend)
        return context
