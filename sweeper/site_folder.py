"""Puts a build into a folder in place of an earlier one, and harms nothing else that is there."""

from pathlib import Path

from sweeper.errors import CommandError
from sweeper.site_files import Site, write

RECORD = ".sweeper-files"
"""This file lists the files that the build wrote, one to a line."""


def replace_build(site: Site, folder: Path) -> None:
    earlier = _recorded(folder)
    for name in sorted(site.keys() - earlier):
        path = folder / name
        taken = path.exists() or path.is_symlink()
        if taken and not (path.is_file() and path.read_bytes() == site[name]):
            raise CommandError(f"{path} is not from an earlier build; choose an empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, earlier | site.keys())  # First, in case this build is interrupted.
    write(site, folder)
    for name in earlier - site.keys():
        _remove(folder.resolve(), name)
    _record(folder, set(site))


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    if path.is_file() and path.resolve().is_relative_to(folder):
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()


def _record(folder: Path, names: set[str]) -> None:
    (folder / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def _recorded(folder: Path) -> set[str]:
    path = folder / RECORD
    if not path.is_file():
        return set()
    return set(path.read_text(encoding="utf-8", errors="replace").splitlines())
