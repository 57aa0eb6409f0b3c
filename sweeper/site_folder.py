"""Puts a build into a folder in place of an earlier one, and harms nothing else that is there."""

import re
from pathlib import Path

from sweeper.errors import CommandError
from sweeper.site_files import Site, write

RECORD = ".sweeper-files"
"""Names the build's files, one to a line."""

_PRECACHED = re.compile(r'\{url:"([^"]+)",revision:[^,]+,integrity:"sha256-')
_GAME = re.compile(r"assets/game-(\d-)?[0-9a-f]{12}\.gzip")
_SOURCE = re.compile(r"assets/runtime-changes-[0-9a-f]{12}\.zip")
_SCREENSHOT = re.compile(r'"(assets/screenshot-\w+-[0-9a-f]{12}\.webp)"')


def replace_build(site: Site, folder: Path) -> None:
    earlier = set(_text(folder / RECORD).splitlines()) or _named_by_service_worker(folder)
    for name in sorted(site.keys() - earlier):
        path = folder / name
        taken = path.exists() or path.is_symlink()
        if taken and not (path.is_file() and path.read_bytes() == site[name]):
            raise CommandError(f"{path} is not from an earlier build; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, earlier | site.keys())  # First, in case this build is interrupted.
    write(site, folder)
    for name in earlier - site.keys():
        _remove(folder.resolve(), name)
    _record(folder, set(site))


def _named_by_service_worker(folder: Path) -> set[str]:
    """The first release kept no record, but its worker and manifest name every file."""
    names = set(_PRECACHED.findall(_text(folder / "service-worker.js")))
    if not any(map(_GAME.fullmatch, names)):
        return set()
    screenshots = _SCREENSHOT.findall(_text(folder / "manifest.webmanifest"))
    source = _SOURCE.findall(_text(folder / "licences.txt"))
    return names - {"./"} | {"index.html", "service-worker.js", *screenshots, *source}


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    if path.is_file() and path.resolve().is_relative_to(folder):
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()


def _record(folder: Path, names: set[str]) -> None:
    (folder / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
