"""Lighthouse's scores for a first visit, on its simulated mid-range phone and slow 4G."""

import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Row
from benchmarks.rig import Rig
from tools.browsers import QUIET_CHROMIUM, program

_HERE = Path(__file__).parent
_AUDITS = ("first-contentful-paint", "largest-contentful-paint", "total-blocking-time")


def measure(rig: Rig) -> Iterator[Row]:
    subprocess.run(["npm", "ci", "--include=dev", "--silent"], cwd=_HERE, check=True)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = " ".join(["--headless", *QUIET_CHROMIUM, *["--no-sandbox"] * as_root])
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    browser = program("chromium") or rig.playwright.chromium.executable_path
    output = subprocess.check_output(
        [str(_HERE / "node_modules/.bin/lighthouse"), rig.host.url, *options],
        env=os.environ | {"CHROME_PATH": browser},
    )
    report = json.loads(output)
    for category in report["categories"].values():
        yield Row(f"{category['title']}, of 100", round(100 * category["score"]), unit="")
    for audit in map(report["audits"].get, _AUDITS):
        yield Row(audit["title"], audit["numericValue"])
