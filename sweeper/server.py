"""`sweeper serve`: the site from memory, with the headers that a good host would send."""

import errno
import os
import re
import socket
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import NamedTuple
from urllib.parse import unquote

from sweeper import site, site_files
from sweeper.errors import CommandError
from sweeper.working_tree import WorkingTree

USUAL_PORT = 8000

_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class Resource(NamedTuple):
    content: bytes
    gzipped: bytes | None
    headers: dict[str, str]

    @classmethod
    def of(cls, name: str, content: bytes, *, compress: bool = True) -> "Resource":
        forever = "public, max-age=31536000, immutable"
        suffix = PurePosixPath(name).suffix
        headers = {
            "Content-Type": site_files.CONTENT_TYPES.get(suffix, "application/octet-stream"),
            "Cache-Control": forever if site_files.never_changes(name) else "no-cache",
            "ETag": f'W/"{sha256(content).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        return cls(content, site_files.compressed(name, content) if compress else None, headers)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    error_message_format = (
        '<!doctype html><html lang="en"><title>%(message)s</title>'
        '<h1>%(message)s</h1><pre style="white-space: pre-wrap">%(explain)s</pre>'
    )
    server: "Server"

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def handle(self) -> None:
        with suppress(ConnectionError):  # Browsers hang up whenever they like.
            super().handle()

    def log_message(self, *_arguments: object, **_options: object) -> None:
        """Stay quiet, so that the address stays on the screen."""

    def _send_head(self) -> bytes:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        try:
            resource = self.server.find(name)
        except CommandError as error:
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", str(error))
            return b""
        if resource is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body, headers = resource.content, dict(resource.headers)
        if resource.gzipped and _ACCEPTS_GZIP.search(self.headers.get("Accept-Encoding", "")):
            body, headers["Content-Encoding"] = resource.gzipped, "gzip"
        unchanged = headers["ETag"] in self.headers.get("If-None-Match", "")
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for header, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(header, value)
        self.end_headers()
        return b"" if unchanged else body


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.resources: dict[str, Resource] = {}
        self.tree: WorkingTree | None = None
        super().__init__((host, port), Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own would ask DNS for a name, which can stall.

    def find(self, name: str) -> Resource | None:
        if self.tree and name == "index.html":
            self.refresh(self.tree)
        if self.tree and name == "service-worker.js":  # This works even if the build fails.
            return Resource.of(name, self.tree.retiring_worker())
        return self.resources.get(name)

    def refresh(self, tree: WorkingTree) -> None:
        known = self.resources
        self.resources = {
            name: known[name]
            if name in known and site_files.never_changes(name)
            else Resource.of(name, content, compress=False)
            for name, content in tree.site().items()
        }


def serve(host: str, port: int | None, *, dev: bool = False) -> None:
    tree = WorkingTree() if dev else None
    with _listen(host, port) as server:
        if tree:
            server.tree = tree
            with suppress(CommandError):  # The error is printed, and the next edit may fix it.
                server.refresh(tree)
        else:
            server.resources = {name: Resource.of(name, data) for name, data in site.load().items()}
        shown = f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{server.server_address[1]}/"
        print(f"Minesweeper is at {address} (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _listen(host: str, port: int | None) -> Server:
    wanted = USUAL_PORT if port is None else port
    try:
        return Server(host, wanted)
    except (OSError, TypeError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            return Server(host, 0)
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"cannot listen on {host}, port {wanted}: {reason}") from None
