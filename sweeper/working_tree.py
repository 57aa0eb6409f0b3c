"""`sweeper serve --dev`: the site, built again whenever the page is asked for after an edit."""

import sys
from functools import partial
from pathlib import Path
from threading import Lock

from sweeper import site
from sweeper.errors import CommandError
from sweeper.site_files import Site

_SOURCES = (
    "game/**/*.py",
    "game/**/*.html",
    "game/locale/*.po",
    "static/**/*.*",
    "index.html",
    "manifest.webmanifest",
    "package-lock.json",
    "*.toml",
)


class WorkingTree:
    def __init__(self, root: Path = site.CHECKOUT) -> None:
        if site.is_packaged():
            raise CommandError(
                "--dev serves a working tree, and this copy is installed ready built: "
                'in a clone, use `make run ARGS="--dev"`'
            )
        with site.needing_build_packages():
            from sweeper.site_builder import Drafts, build  # noqa: PLC0415
        self._root = root
        self._build = partial(build, root, Drafts())
        self._lock = Lock()
        self._built_from: object = None
        self._site: Site = {}

    def site(self) -> Site:
        """Build the files as they are now. A failure is both printed and raised."""
        with self._lock:
            try:
                if (stamps := self._stamps()) != self._built_from:
                    self._site = self._build()
                    self._built_from = stamps
            except Exception as error:  # A half-made edit can fail in any way.
                known = isinstance(error, CommandError)
                message = str(error) if known else f"{type(error).__name__}: {error}"
                print("sweeper:", message, file=sys.stderr, flush=True)
                raise CommandError(message) from error
            return self._site

    def retiring_worker(self) -> bytes:
        """A service worker that removes the one that an ordinary `serve` left behind."""
        return (self._root / "static/loader/retire-worker.js").read_bytes()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        paths = (path for pattern in _SOURCES for path in self._root.glob(pattern))
        # Hidden files are skipped, because editors keep their locks in them.
        stats = {path: path.stat() for path in paths if path.name[0] != "."}
        return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}
