from sweeper.site_builder import build
from sweeper.site_builder.cache import cached
from sweeper.site_builder.node import Node
from tests.sweeper.checkouts import append


def test_building_the_same_files_again_starts_no_tool(checkout, site, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert build(checkout) == site


def test_an_edit_is_never_hidden_by_the_cache(checkout, site):
    append(checkout / "static/loader/remembered.js", "window.edited = 1;")
    append(checkout / "service-worker.js", "self.edited = 1;")
    append(checkout / "game/locale/de.po", '\nmsgid "Edited"\nmsgstr "Bearbeitet"\n')
    edited = build(checkout)
    assert edited["index.html"].count(b"window.edited=1") == 2
    assert b"self.edited=1" in edited["service-worker.js"]
    new = sorted(name.rpartition("-")[0] for name in edited.keys() - site.keys())
    assert new == ["assets/runtime-changes", "assets/words-de"]


def test_the_cache_does_not_grow_for_ever(tmp_path):
    (tmp_path / "package-lock.json").touch()
    (tmp_path / "node_modules").mkdir()
    node = Node(tmp_path)
    paths = [cached(node, "file", bytes, version) for version in range(25)]
    assert sum(path.exists() for path in paths) == 20
