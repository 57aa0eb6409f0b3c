"""Finds and installs the programs that the tests need and pip cannot supply."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

_BUILD = Path(__file__).parent.parent / "build"
_CONDA = _BUILD / "conda"
_UNPACKED = _BUILD / "debian"
_FROM_CONDA_FORGE = ("actionlint=1.7.12", "geckodriver=0.37.1")


def find(*names: str) -> str | None:
    """The path of the first of these programs that is in build/ or on the system."""
    folders = [_CONDA / "bin", _UNPACKED / "usr/sbin", *os.get_exec_path(), "/usr/sbin"]
    path = os.pathsep.join(map(str, folders))
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def in_ci() -> bool:
    """In CI a missing program is a failure. Elsewhere its checks are skipped."""
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def run(*command: str, folder: str | None = None) -> bool:
    if not shutil.which(command[0]):
        return False
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, cwd=folder, env=environment, check=False).returncode == 0


def apt_update() -> bool:
    return _apt_as_root("update")


def apt_install(*packages: str) -> bool:
    return _apt_as_root("install", "--yes", "--no-install-recommends", *packages)


def apt_unpack(package: str) -> bool:
    """Put a package's files in build/. Installing a server would also start it, on port 80."""
    _UNPACKED.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        if not run("apt-get", "download", "--quiet=2", package, folder=folder):
            return False
        return run("dpkg-deb", "--extract", str(next(Path(folder).glob("*.deb"))), str(_UNPACKED))


def conda_install() -> bool:
    """Put all that comes from conda-forge in build/, in one go: reading its index is slow."""
    manager = find("micromamba", "mamba", "conda")
    options = ("--yes", "--quiet", "--override-channels", "--channel=conda-forge")
    return manager is not None and run(
        manager, "create", *options, "--prefix", str(_CONDA), *_FROM_CONDA_FORGE
    )


def _apt_as_root(*arguments: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    sudo = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    return run(*sudo, "apt-get", "--quiet=2", *arguments)
