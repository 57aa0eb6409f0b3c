"""Counts the bytes that cross the network, gzipped where the host would gzip them."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.baselines import stock_page
from benchmarks.report import Row
from benchmarks.rig import Rig
from sweeper.site import Site, compressed
from tools.host import Host
from tools.second_version import second_version


def measure(rig: Rig) -> Iterator[Row]:
    ours = _first_visit(rig, rig.site, "html[data-offline-ready]")
    stock = _first_visit(rig, baseline := stock_page(), "html[data-ready]")
    yield Row("First visit, the stock page", _kilobytes(baseline, stock) / 1000, unit="MB")
    yield Row("First visit, ours", _kilobytes(rig.site, ours) / 1000, target=3.8, unit="MB")
    twice = [name for name, count in Counter(ours).items() if count > 1]
    yield Row(f"Files sent twice {' '.join(twice)}", len(twice), target=0, unit="")
    second = second_version()
    changed = [name for name in second if second[name] != rig.site.get(name)]
    yield Row("An update to the game's code", _kilobytes(second, changed), target=400, unit="KB")
    pieces = [name for name in second if name.startswith("assets/game-")]
    yield Row(
        "An update to every piece of it", _kilobytes(second, [*{*changed, *pieces}]), unit="KB"
    )


def _first_visit(rig: Rig, site: Site, until: str) -> list[str]:
    with Host(site) as host, rig.tab() as tab:
        tab.open(host.url, until)
        return [path.removeprefix("/") or "index.html" for path in host.sent]


def _kilobytes(site: Site, names: list[str]) -> float:
    return sum(len(compressed(name, site[name]) or site[name]) for name in names) / 1000
