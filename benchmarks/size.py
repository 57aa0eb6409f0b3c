"""Counts the bytes that cross the network, gzipped where the host would gzip them."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.baselines import stock_page
from benchmarks.report import Row
from benchmarks.rig import Rig
from sweeper.site import Site, compressed
from tools.host import Host
from tools.second_version import second_version

_NOTE_FILES_WHEN_READY = """new MutationObserver(() => {
  const files = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  window.early ??= [...new Set(files)];
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""


def measure(rig: Rig) -> Iterator[Row]:
    early, ours = _first_visit(rig, rig.site, "html[data-offline-ready]")
    _early, stock = _first_visit(rig, baseline := stock_page(), "html[data-ready]")
    yield Row("First visit, the stock page", _kilobytes(baseline, stock) / 1000, unit="MB")
    yield Row("First visit, ours", _kilobytes(rig.site, ours) / 1000, target=4.1, unit="MB")
    playable = _kilobytes(rig.site, early) / 1000
    yield Row("Of that, until the board is playable", playable, target=3.72, unit="MB")
    twice = [name for name, count in Counter(ours).items() if count > 1]
    yield Row(f"Files sent twice {' '.join(twice)}", len(twice), target=0, unit="")
    second = second_version()
    changed = [name for name in second if second[name] != rig.site.get(name)]
    yield Row("An update to the game's code", _kilobytes(second, changed), target=400, unit="KB")
    pieces = [name for name in second if name.startswith("assets/game-")]
    yield Row(
        "An update to every piece of it", _kilobytes(second, [*{*changed, *pieces}]), unit="KB"
    )


def _first_visit(rig: Rig, site: Site, until: str) -> tuple[list[str], list[str]]:
    """The files asked for before the page was ready, and all that were sent."""
    with Host(site) as host, rig.tab() as tab:
        tab.page.add_init_script(_NOTE_FILES_WHEN_READY)
        early = tab.open(host.url, until).page.evaluate("window.early")
        return _names(["/", *early]), _names(host.sent)


def _names(paths: list[str]) -> list[str]:
    return [path.removeprefix("/") or "index.html" for path in paths]


def _kilobytes(site: Site, names: list[str]) -> float:
    return sum(len(compressed(name, site[name]) or site[name]) for name in names) / 1000
