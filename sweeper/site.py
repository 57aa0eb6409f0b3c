"""The built site: ready made in a wheel, built on demand in a checkout."""

import gzip
import re
from pathlib import Path, PurePosixPath

from sweeper.errors import CommandError

Site = dict[str, bytes]
"""Each file's path and content."""

_PACKAGED = Path(__file__).with_name("built")
_CHECKOUT = Path(__file__).parent.parent
_HASHED = re.compile(r"assets/[^/]*-[0-9a-f]{12}[./].*")

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gzip": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_ALREADY_COMPRESSED = (".gzip", ".png", ".webp", ".woff2", ".zip")


def load() -> Site:
    if _PACKAGED.is_dir():
        files = (path for path in _PACKAGED.rglob("*") if path.is_file())
        return {path.relative_to(_PACKAGED).as_posix(): path.read_bytes() for path in files}
    try:
        from sweeper.site_builder import build  # noqa: PLC0415 - needs packages that a wheel lacks
    except ImportError as error:
        raise CommandError(f"building from a checkout needs {error.name}: use `make run`") from None
    return build(_CHECKOUT)


def export(folder: Path) -> None:
    """Write the site to `folder`, in place of an earlier build if one is there."""
    index = folder / "index.html"
    if index.exists() and not (folder / "licences.txt").exists():
        raise CommandError(f"{index} is not from an earlier build; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    site = load()
    write(site, folder)
    print(f"Wrote {len(site)} files to {folder}")


def write(site: Site, folder: Path) -> None:
    # The files that name the others come last, so a folder being served is whole at all times.
    for name in sorted(site, key=lambda name: not never_changes(name)):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(site[name])
    for path in sorted(folder.glob("assets/**/*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and never_changes(name) and name not in site:
            path.unlink()
        elif path.is_dir() and never_changes(name + "/") and not any(path.iterdir()):
            path.rmdir()


def never_changes(name: str) -> bool:
    """Whether the name holds a hash of the content."""
    return _HASHED.fullmatch(name) is not None


def compressed(name: str, content: bytes) -> bytes | None:
    if PurePosixPath(name).suffix in _ALREADY_COMPRESSED:
        return None
    return gzip.compress(content, mtime=0)
