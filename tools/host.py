"""`sweeper serve`'s server on a thread, for tests, benchmarks and screenshots."""

import socket
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from threading import Thread
from typing import Self

from sweeper.server import Handler, Resource, Server
from sweeper.site import Site

_resource = cache(Resource.of)  # Compressing the runtime takes most of a second.


class _Recording(Handler):
    server: "Host"

    def setup(self) -> None:
        super().setup()
        self.server.connections.append(self.connection)

    def send_response(self, code: int, message: str | None = None) -> None:
        if code == HTTPStatus.OK:
            self.server.sent.append(self.path)
        super().send_response(code, message)

    def do_GET(self) -> None:  # noqa: N802
        self.server.requests.append(self.path)
        if self.path.removeprefix("/") in self.server.cut:
            body = self._send_head()
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
        else:
            super().do_GET()


class Host(Server):
    def __init__(self, site: Site, path: str = "", port: int = 0) -> None:
        super().__init__("127.0.0.1", port)
        self.RequestHandlerClass = _Recording
        self.requests: list[str] = []
        self.sent: list[str] = []
        """The requests that were answered with a whole file."""
        self.cut: set[str] = set()
        """The files whose download breaks off half way."""
        self.connections: list[socket.socket] = []
        self.port: int = self.server_address[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/{path}"
        self.deploy(site, path)
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def deploy(self, site: Site, path: str = "") -> None:
        """Put this site in place of whatever is under `path`."""
        kept = {
            name: resource for name, resource in self.resources.items() if not name.startswith(path)
        }
        fresh = {path + name: _resource(name, content) for name, content in site.items()}
        if path:
            fresh[path] = fresh[path + "index.html"]
        self.resources = kept | fresh

    def send_header(self, header: str, value: str, *, suffix: str = "") -> None:
        """From now on, with each file whose name ends so."""
        for name, resource in self.resources.items():
            if name.endswith(suffix):
                self.resources[name] = resource._replace(headers=resource.headers | {header: value})

    def stop(self) -> None:
        """Go off the network, hanging up on connections that were being kept alive."""
        self.shutdown()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
