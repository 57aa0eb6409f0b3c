"""Builds the pages that the game is measured against.

Each caches itself with a service worker, as the game does, so that relaunches compare fairly.
"""

import json
from pathlib import Path

from benchmarks.rig import Rig
from sweeper.site import Site

_MODULES = Path(__file__).parent.parent / "node_modules"
_PYODIDE = ("pyodide.mjs", "pyodide.asm.*", "python_stdlib.zip", "pyodide-lock.json")

_WORKER = """
oninstall = (event) => event.waitUntil(caches.open("all").then((cache) => cache.addAll(FILES)));
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) =>
  event.respondWith(caches.match(event.request).then((found) => found ?? fetch(event.request)));
"""
REGISTER = """async () => {
  await navigator.serviceWorker.register("worker.js");
  await navigator.serviceWorker.ready;
}"""
_WITHOUT_SCRIPTS = """() => {
  const copy = document.documentElement.cloneNode(true);
  const unwanted = "script, meta[http-equiv], link[rel=modulepreload], link[rel=manifest]";
  for (const element of copy.querySelectorAll(unwanted)) element.remove();
  return `<!doctype html>${copy.outerHTML}`;
}"""
_STOCK_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<style>.cell { float: left; width: 22px; height: 22px; margin: 1px; background: #88c }</style>
<script type="module" src="pyscript/core.js"></script>
<div id="board"></div>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import base64, collections, dataclasses, enum, functools, gettext
import itertools, json, math, random, struct, typing
from pyscript import document

SPANS = '<span class="mine"></span><span class="flag"></span><span class="number"></span>'
document.getElementById("board").innerHTML = f'<div class="cell">{SPANS}</div>' * 480
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def stock_page() -> Site:
    """PyScript and Pyodide as npm has them, importing a dozen modules and drawing 480 cells."""
    pyodide = (path for name in _PYODIDE for path in (_MODULES / "pyodide").glob(name))
    pyscript = (_MODULES / "@pyscript/core/dist").glob("*.js")
    site = {f"pyodide/{path.name}": path.read_bytes() for path in pyodide}
    site |= {f"pyscript/{path.name}": path.read_bytes() for path in pyscript}
    return _with_worker(site | {"index.html": _STOCK_PAGE.encode()})


def static_page(rig: Rig, address: str) -> Site:
    """What the game shows at this address, as plain HTML and CSS."""
    with rig.tab() as tab:
        html = tab.open(rig.host.url + address).page.evaluate(_WITHOUT_SCRIPTS)
    files = {name: content for name, content in rig.site.items() if name in html}
    return _with_worker(files | {"index.html": html.encode()})


def _with_worker(site: Site) -> Site:
    worker = _WORKER.replace("FILES", json.dumps(["./", *site]))
    return site | {"worker.js": worker.encode()}
