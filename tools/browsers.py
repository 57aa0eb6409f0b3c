"""Finds the browser that the tests drive, and installs it if it is missing."""

import os
import shutil
import subprocess
import sys
from typing import Any

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def chromium() -> str | None:
    """The system's Chromium, or $CHROMIUM. With None, Playwright uses its own."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch_options() -> dict[str, Any]:
    return {"executable_path": chromium(), "args": QUIET_CHROMIUM}


def apt_install(*packages: str) -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "--non-interactive", "apt-get"]
    install = [*apt, "install", "--yes", "--quiet=2", "--no-install-recommends", *packages]
    return run([*apt, "update", "--quiet=2"]) and run(install)


def run(command: list[str]) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    found = shutil.which(command[0]) is not None
    return found and subprocess.run(command, env=environment, check=False).returncode == 0


def main() -> None:
    if chromium() or (apt_install("chromium") and chromium()):
        return
    if not run([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("Install Chromium, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
