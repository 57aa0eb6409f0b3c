"""The Docker image's nginx configuration, on the system's nginx."""

import gzip
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sweeper.server import Resource
from tests.boards import GARDEN, drawn, link
from tests.browser import nginx
from tests.optional import require


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def url(site, folder):
    require("nginx")
    with nginx.serving(site, folder) as url:
        yield url


@pytest.fixture
def get(url):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)

    def get(name, headers=()):
        connection.request("GET", f"/{name}", headers=dict(headers))
        response = connection.getresponse()
        return response, response.read()

    yield get
    connection.close()


def test_the_game_starts_plays_and_is_stored_for_offline_use(url, new_player):
    player = new_player(url=url)
    with player.page.expect_response("**/*.wasm") as wasm:
        player.open(link(GARDEN))
    assert wasm.value.headers["content-type"] == "application/wasm"
    assert wasm.value.headers["content-encoding"] == "gzip"
    player.win(drawn(GARDEN))
    player.wait_until_stored_offline()

    player.page.context.set_offline(True)
    player.reload().go("#/stats")
    expect(player.figure("Won")).to_have_text("1")


def test_every_file_has_the_headers_that_our_own_server_sends(site, get):
    for name, content in site.items():
        response, body = get(name)
        assert (response.status, body) == (200, content), name
        expected = Resource.of(name, b"").headers
        for header in ("Content-Type", "Cache-Control", "X-Content-Type-Options"):
            assert response.headers.get_all(header) == [expected[header]], name


def test_compressed_files_come_ready_made_from_the_disk(site, folder, get):
    for name, content in site.items():
        response, body = get(name, {"Accept-Encoding": "gzip", "Via": "1.1 proxy"})
        if Resource.of(name, b"").gzipped is None:
            assert (response.headers["Content-Encoding"], body) == (None, content), name
        else:
            assert response.headers["Content-Encoding"] == "gzip", name
            assert response.headers["Vary"] == "Accept-Encoding", name
            assert body == (folder / f"site/{name}.gz").read_bytes(), name
            assert gzip.decompress(body) == content, name


def test_the_page_is_checked_on_every_visit_and_sent_only_if_changed(site, get):
    response, body = get("?from=home")
    assert (body, response.headers["Cache-Control"]) == (site["index.html"], "no-cache")
    assert get("", {"If-None-Match": response.headers["ETag"]})[0].status == 304


def test_a_missing_asset_is_not_cached(get):
    response, _ = get("assets/game-000000000000.zip")
    assert (response.status, response.headers["Cache-Control"]) == (404, None)
