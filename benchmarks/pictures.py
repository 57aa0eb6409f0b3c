"""Counts how many drawn screenshots are read rightly. No tuning was done on these seeds."""

from collections import Counter
from collections.abc import Iterator
from importlib import import_module

from benchmarks.report import Row
from benchmarks.rig import Rig

_SEEDS = range(10_000, 10_130)


def measure(_rig: Rig) -> Iterator[Row]:
    # The tests have no annotations, so a plain import would fail the type check.
    drawn = import_module("tests.features.analyse.drawn")
    mark = import_module("tests.features.analyse.scoring").mark
    marks = Counter(
        mark(drawn.to_image(each.picture), each.frame.columns, each.cells)
        for each in map(drawn.draw, _SEEDS)
    )
    missed = 100 - 100 * marks["right"] / len(_SEEDS)
    yield Row("Pictures with a wrong cell, or over three doubts", missed, target=20, unit="%")
    yield Row(
        f"Of {len(_SEEDS)}, with an unmarked wrong cell", marks["unmarked"], target=0, unit=""
    )
    yield Row("Read at the wrong size", marks["wrong size"], target=0, unit="")
    yield Row("No board found", marks["no board"], unit="")
