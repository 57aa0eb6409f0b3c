"""`make bench`: each suite measures the built game beside its baselines, in the same run."""

from argparse import ArgumentParser
from importlib import import_module

from playwright.sync_api import sync_playwright

from benchmarks.report import line
from benchmarks.rig import Rig
from sweeper import site
from tools.host import Host

SUITES = (
    "start",
    "size",
    "play",
    "tiled_taps",
    "first_dig",
    "long_tasks",
    "solver",
    "screenshot",
    "hints",
    "fair",
    "review",
    "puzzles",
    "figures",
    "pictures",
    "records",
    "backup",
    "memory",
    "lighthouse",
)


def main() -> None:
    parser = ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"some of: {', '.join(SUITES)}")
    wanted = parser.parse_args().suites or SUITES
    if unknown := set(wanted) - set(SUITES):
        parser.error(f"there is no suite named {min(unknown)}")
    built = site.load()
    with sync_playwright() as playwright, Host(built) as host:
        print(line(["Medians", "Ours", "Baseline", "Ratio", "Target"]))
        for name in wanted:
            print(f"\n{name.capitalize()}")
            for row in import_module(f"benchmarks.{name}").measure(Rig(playwright, built, host)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
