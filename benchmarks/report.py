"""Measures the game and a baseline in turn, and prints how the two compare."""

from collections.abc import Callable, Iterable, Mapping
from statistics import median
from typing import NamedTuple, TypeVar

K = TypeVar("K")


class Row(NamedTuple):
    what: str
    ours: float
    baseline: float | None = None
    target: float | None = None
    """The largest ratio that passes. With no baseline, it is the largest figure that passes."""
    unit: str = "ms"

    @property
    def score(self) -> float:
        return self.ours / self.baseline if self.baseline else self.ours

    def __str__(self) -> str:
        baseline = _figure(self.baseline, self.unit) if self.baseline is not None else ""
        ratio = f"{self.score:.2f}x" if self.baseline else ""
        target = verdict = ""
        if self.target is not None:
            target = f"{self.target:g}x" if self.baseline else _figure(self.target, self.unit)
            verdict = "met" if self.score <= self.target else "MISSED"
        return line([self.what, _figure(self.ours, self.unit), baseline, ratio, target, verdict])


def line(columns: Iterable[str]) -> str:
    what, *rest = columns
    return f"{what:<64}" + "".join(f"{each:>11}" for each in rest).rstrip()


def interleaved(measures: Mapping[K, Callable[[], float]], rounds: int) -> dict[K, float]:
    """The median of each measure. They take turns, so that a busy spell falls on all alike."""
    samples: dict[K, list[float]] = {name: [] for name in measures}
    for _round in range(rounds):
        for name, measure in measures.items():
            samples[name].append(measure())
    return {name: median(values) for name, values in samples.items()}


def _figure(value: float, unit: str) -> str:
    digits = 0 if value >= 100 or not unit else 1 if value >= 10 else 2
    return f"{value:,.{digits}f} {unit}".strip()
