import gzip
from http.client import HTTPConnection

import pytest

from tools.host import Host


@pytest.fixture
def get(site):
    with Host(site) as host:
        connection = HTTPConnection("127.0.0.1", host.port)

        def get(path, **headers):
            connection.request(
                "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
            )
            response = connection.getresponse()
            return response, response.read()

        yield get
        connection.close()


def test_the_runtime_is_typed_compressed_and_cached_for_good(get, site):
    name = next(name for name in site if name.endswith(".wasm"))
    response, body = get(f"/{name}", Accept_Encoding="gzip, br")
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]
    assert gzip.decompress(body) == site[name]
    assert get(f"/{name}", Accept_Encoding="gzip;q=0")[1] == site[name]


@pytest.mark.parametrize(
    "path", ["/", "/?from=home", "/service-worker.js", "/manifest.webmanifest"]
)
def test_files_without_a_hash_are_revalidated(get, path):
    response, _ = get(path)
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-cache")
    assert get(path, If_None_Match=response.headers["ETag"])[0].status == 304


def test_every_file_has_a_type_and_nothing_else_is_served(get, site):
    assert all("octet" not in get(f"/{name}")[0].headers["Content-Type"] for name in site)
    assert get("/../pyproject.toml")[0].status == 404
