"""Browser profiles that one test after another can use, each finding nothing stored.

A new profile has to start a process, download the runtime and compile it. Here a blank tab stays
open and holds the compiled runtime, which every later tab of the profile is then given. Each test
still has a new tab and a new Python, so it inherits nothing from the test before.
"""

from playwright.sync_api import Error

_HOLD_THE_RUNTIME = """async (address) => {
  window.runtime = await WebAssembly.compileStreaming(fetch(address));
}"""
# Playwright's clock and its offline switch belong to the profile, so they reach the blank tab too.
_IS_UNALTERED = """() => navigator.onLine && String(performance.now).includes("[native code]")
  && String(setTimeout).includes("[native code]") && performance instanceof Performance"""
# A database is deleted only once its last write has ended, so nothing can land afterwards.
_EMPTY = """async () => {
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
  for (const { name } of (await navigator.locks.query()).held) {
    await navigator.locks.request(name, () => {});
  }
  for (const name of await caches.keys()) await caches.delete(name);
  localStorage.clear();
}"""


class Profiles:
    def __init__(self, host):
        self._host = host
        self._idle = {}
        self._lent = {}

    def borrow(self, device):
        key = repr(device)
        context = self._idle.pop(key, None) or self._new(device)
        self._lent[context] = key
        return context

    def give_back(self, context):
        """Closes the context unless it is one of these profiles, and is as good as new."""
        key = self._lent.pop(context, None)
        if key and key not in self._idle and _reset(context):
            self._idle[key] = context
        else:
            context.close()

    def _new(self, device):
        context = self._host.new_context(**device, service_workers="block")
        blank = context.new_page()
        blank.goto(self._host.url + "blank.html")
        (wasm,) = (name for name in self._host.resources if name.endswith(".wasm"))
        blank.evaluate(_HOLD_THE_RUNTIME, wasm)
        return context


def _reset(context):
    if not context.pages:
        return False
    blank, *tabs = context.pages
    try:
        if not blank.evaluate(_IS_UNALTERED):
            return False
    except Error:  # A test that kills its tab's process kills the blank tab too.
        return False
    for tab in tabs:
        tab.close()
    blank.evaluate(_EMPTY)
    return True
