"""Runs ESLint and TypeScript on all JavaScript but the older files that tsconfig.json excludes."""

import json
import re
import subprocess
import sys
from collections.abc import Collection

from sweeper.site import CHECKOUT

_ESLINT = ("node", "node_modules/eslint/bin/eslint.js", "--max-warnings=0")
_TSC = ("node", "node_modules/typescript/bin/tsc", "--checkJs", "--pretty", "false")


def type_errors(report: str, excluded: Collection[str]) -> list[str]:
    """TypeScript also checks an excluded file once another imports it, so those are dropped."""
    errors = re.split(r"\n(?=\S)", report.strip())  # An error's further lines are indented.
    return [error for error in errors if error and error.partition("(")[0] not in excluded]


def main() -> int:
    excluded = json.loads((CHECKOUT / "tsconfig.json").read_text(encoding="utf-8"))["exclude"]
    eslint = subprocess.run(_ESLINT, cwd=CHECKOUT, check=False)
    tsc = subprocess.run(_TSC, cwd=CHECKOUT, check=False, stdout=subprocess.PIPE, encoding="utf-8")
    errors = type_errors(tsc.stdout, excluded)
    for error in errors:
        print(error)
    crashed = tsc.returncode and not tsc.stdout
    return 1 if eslint.returncode or errors or crashed else 0


if __name__ == "__main__":
    sys.exit(main())
