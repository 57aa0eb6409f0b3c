"""Lints the GitHub workflows with actionlint, installing it first if need be."""

import sys
from pathlib import Path

from tools import programs

_WORKFLOWS = Path(__file__).parent.parent / ".github/workflows"


def main() -> int:
    if not programs.find("actionlint"):
        programs.conda_install()
    if actionlint := programs.find("actionlint"):
        # Named one by one, because actionlint finds them by itself only in a Git clone.
        return 0 if programs.run(actionlint, *map(str, _WORKFLOWS.glob("*.yml"))) else 1
    print("The workflows were not linted: install actionlint or micromamba.", file=sys.stderr)
    return 1 if programs.in_ci() else 0


if __name__ == "__main__":
    sys.exit(main())
