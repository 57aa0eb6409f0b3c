"""Finds the browsers and the server that the tests drive, and installs those that are missing."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tools import programs

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

# A test's page is gone before optimising its wasm has paid for itself.
_UNOPTIMISED_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"
# Tabs of one process share what it has compiled. A GPU would only be emulated, which is slow.
_FEW_PROCESSES = ["--process-per-site", "--disable-gpu", "--disable-software-rasterizer"]

NEEDS = {
    "Firefox": ("firefox-esr", "geckodriver"),
    "WebKit": ("webkit2gtk-driver", "xvfb"),
    "nginx": ("nginx",),
}
"""The packages that each optional part of the tests needs."""

_PROGRAMS = {
    "chromium": (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"),
    "chromium-headless-shell": (os.environ.get("CHROMIUM", "chromium-headless-shell"),),
    "firefox-esr": (os.environ.get("FIREFOX", "firefox-esr"), "firefox"),
    "geckodriver": ("geckodriver",),
    "nginx": ("nginx",),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
_FROM_APT = ("chromium", "chromium-headless-shell", "firefox-esr", "webkit2gtk-driver", "xvfb")


def program(package: str) -> str | None:
    return programs.find(*_PROGRAMS[package])


def missing(*packages: str) -> list[str]:
    return [package for package in packages if not program(package)]


def why_unavailable(part: str) -> str | None:
    absent = " and ".join(missing(*NEEDS[part]))
    return f"the {part} tests need {absent}: see docs/browsers.md" if absent else None


def launch_options() -> dict[str, Any]:
    """For Playwright, which uses its own Chromium if the system has none."""
    return {"executable_path": program("chromium"), "args": QUIET_CHROMIUM}


def thrifty_launch_options(*, whole: bool = False) -> dict[str, Any]:
    """For tests, never for timings. The headless shell is the engine without the browser round it.

    Only the `whole` browser has a profile's preferences, and can install an app.
    """
    shell = None if whole else program("chromium-headless-shell")
    return {
        "executable_path": shell or program("chromium"),
        "args": [*QUIET_CHROMIUM, *_FEW_PROCESSES, _UNOPTIMISED_WASM],
    }


def install() -> None:
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(_install_from_apt), pool.submit(_install_from_conda)]:
            job.result()


def _install_from_apt() -> None:
    if missing(*_FROM_APT, "nginx"):
        programs.apt_update()
    # One transaction is quickest, but fails whole where a distribution lacks one of the names.
    if missing(*_FROM_APT) and not programs.apt_install(*missing(*_FROM_APT)):
        for package in missing(*_FROM_APT):
            programs.apt_install(package)
    if missing("nginx"):
        programs.apt_unpack("nginx")


def _install_from_conda() -> None:
    if missing("geckodriver"):
        programs.conda_install()


def main() -> None:
    """After `install`: falls back on Playwright's Chromium, and says what is still missing."""
    playwrights_own = (sys.executable, "-m", "playwright", "install", "chromium")
    if missing("chromium") and not programs.run(*playwrights_own):
        sys.exit("Install Chromium, or set CHROMIUM to its path.")
    for reason in filter(None, map(why_unavailable, NEEDS)):
        print(f"Not installed: {reason}", file=sys.stderr)


if __name__ == "__main__":
    main()
