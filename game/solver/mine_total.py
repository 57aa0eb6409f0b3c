"""Shares out the remaining mines between the frontier's parts and the interior.

Whole numbers are quickest for a few parts, but with many they grow to thousands of digits. Then
which counts are possible is worked out on bit sets, and how likely each is on floats.
"""

from collections.abc import Sequence
from math import exp, inf, log, prod
from operator import mul
from typing import NamedTuple

from game.solver.counting import Ways
from game.solver.effort import Effort, TooTangledError
from game.steps import Steps

_NEGLIGIBLE = 1e-40
_STEEPEST_TILT = 64.0


class Spread(NamedTuple):
    """A weight for each number of mines from `least` up."""

    least: int
    weights: list[float]


class Tilt(NamedTuple):
    spreads: list[Spread]
    log_odds: float

    @property
    def density(self) -> float:
        return 1 / (1 + exp(-self.log_odds))


def joined(left: Ways, right: Ways, effort: Effort, limit: float = inf) -> Steps[Ways]:
    """Count the ways for two parts together."""
    both: Ways = {}
    for count, ways in left.items():
        for more, factor in right.items():
            both[count + more] = both.get(count + more, 0) + ways * factor
        if effort.spend(4 + len(right) * (1 + ways.bit_length() // 200)):
            yield effort.progress
        if effort.spent > limit:
            raise TooTangledError
    return both


def binomials(cells: int, fewest: int, most: int, effort: Effort) -> Steps[Ways]:
    """Return numbers in proportion to the binomials, which can themselves have 20,000 digits."""
    weights = {fewest: prod(range(fewest + 1, most + 1))}
    for mines in range(fewest, most):
        weights[mines + 1] = weights[mines] * (cells - mines) // (mines + 1)
        if effort.spend(3 + (most - fewest) // 30):
            yield effort.progress
    return weights


def weigh(
    parts: Sequence[Ways], mines: int, interior: int, effort: Effort
) -> Steps[tuple[list[Ways], int, int]]:
    """Weigh each count of each part by the ways to place all the other mines, in whole numbers.

    Also return the weight of all layouts, and the sum of their mines in the interior.
    """
    sums = [{0: 1}]
    for ways in parts:
        sums.append((yield from joined(ways, sums[-1], effort)))
    together = sums.pop()
    fewest, most = max(mines - max(together), 0), min(mines - min(together), interior)
    inside = (yield from binomials(interior, fewest, most, effort)) if fewest <= most else {}
    # `ahead` weighs each number of mines in the parts so far by all the ways to place the rest.
    ahead = {used: inside.get(mines - used, 0) for used in together}
    mined = sum([together[used] * ahead[used] * (mines - used) for used in together])
    weights = []
    for ways in reversed(parts):
        before = sums.pop()
        own, earlier = dict.fromkeys(ways, 0), dict.fromkeys(before, 0)
        for count, number in ways.items():
            for used in before:
                own[count] += before[used] * ahead[used + count]
                earlier[used] += number * ahead[used + count]
            if effort.spend(4 + 3 * len(before)):
                yield effort.progress
        weights.append(own)
        ahead = earlier
    return weights[::-1], ahead[0], mined


def possible_counts(
    parts: Sequence[Ways], mines: int, interior: int, effort: Effort
) -> Steps[tuple[list[set[int]], int]]:
    """Find the mine counts that each part can hold, and a bit set of their possible sums."""
    reachable = [1]
    for ways in parts:
        sums = 0
        for count in ways:
            sums |= reachable[-1] << count
        reachable.append(sums)
        if effort.spend(len(ways) * (2 + sums.bit_length() // 1000)):
            yield effort.progress
    fewest = max(mines - interior, 0)
    allowed = (1 << mines + 1) - (1 << fewest) if mines >= 0 else 0
    totals = allowed = allowed & reachable.pop()
    possible = []
    for ways in reversed(parts):
        before = reachable.pop()
        possible.append({count for count in ways if before << count & allowed})
        later, allowed = allowed, 0
        for count in ways:
            allowed |= later >> count
        if effort.spend(len(ways) * (4 + later.bit_length() // 500)):
            yield effort.progress
    return possible[::-1], totals


def tilt(parts: Sequence[Ways], mines: float, interior: int, effort: Effort) -> Steps[Tilt]:
    """Weight every mine by the same odds, chosen so that about `mines` are expected in all.

    Since the total is fixed, these odds cancel out of the answer. They only move the bulk of each
    distribution to where the answer lies, so that no term that matters can underflow.
    """
    spare = min(max(mines - sum(min(ways) + max(ways) for ways in parts) / 2, 0), interior)
    log_odds = log((spare + 0.5) / (interior - spare + 0.5))
    low, high = -_STEEPEST_TILT, _STEEPEST_TILT
    while True:
        tilted = Tilt([], log_odds)
        mean = interior * tilted.density
        variance = mean * (1 - tilted.density)
        for ways in parts:
            least, weights = spread = _tilted(ways, log_odds)
            tilted.spreads.append(spread)
            centre = sum(map(mul, weights, range(len(weights))))
            mean += least + centre
            variance += sum([weight * (at - centre) ** 2 for at, weight in enumerate(weights)])
            if effort.spend(20 + 4 * len(weights)):
                yield effort.progress
        if (mean - mines) ** 2 <= 0.25 + variance or high - low < 1e-3:
            return tilted
        low, high = (log_odds, high) if mean < mines else (low, log_odds)
        log_odds = (low + high) / 2


def _tilted(ways: Ways, log_odds: float) -> Spread:
    least = min(ways)
    logs = {count: log(number) + (count - least) * log_odds for count, number in ways.items()}
    peak = max(logs.values())
    weights = [0.0] * (max(ways) - least + 1)
    for count, value in logs.items():
        weights[count - least] = exp(value - peak)
    return Spread(least, _normalised(weights))


def condition(
    tilted: Tilt, mines: int, interior: int, effort: Effort
) -> Steps[tuple[list[Spread], float]]:
    """Given the total, weigh each part's counts, and find the interior's expected mines."""
    sums = [Spread(0, [1.0])]
    for spread in tilted.spreads:
        sums.append((yield from _convolve(sums[-1], spread, effort)))

    least, together = sums.pop()
    rest = _interior_weights(mines - least, len(together), interior, tilted.log_odds)
    likely = _normalised(list(map(mul, together, rest)))
    expected = sum(map(mul, likely, range(mines - least, mines - least - len(likely), -1)))

    # `ahead` weighs each number of mines in the parts so far by all the ways to place the rest.
    ahead = Spread(least, rest)
    spreads = []
    for spread in reversed(tilted.spreads):
        before = sums.pop()
        size = len(before.weights)
        padding = [0.0] * (ahead.least - before.least - spread.least)
        padded = padding + ahead.weights + [0.0] * (size + len(spread.weights))
        posterior, earlier = [], [0.0] * size
        for extra, weight in enumerate(spread.weights):
            window = padded[extra : extra + size]
            posterior.append(weight * sum(map(mul, before.weights, window)))
            earlier = [old + weight * new for old, new in zip(earlier, window, strict=True)]
            if effort.spend(10 + size // 2):
                yield effort.progress
        spreads.append(Spread(spread.least, _normalised(posterior)))
        ahead = Spread(before.least, earlier)
    return spreads[::-1], expected


def _convolve(sums: Spread, spread: Spread, effort: Effort) -> Steps[Spread]:
    size = len(sums.weights)
    weights = [0.0] * (size + len(spread.weights) - 1)
    for extra, weight in enumerate(spread.weights):
        pairs = zip(weights[extra : extra + size], sums.weights, strict=True)
        weights[extra : extra + size] = [old + weight * new for old, new in pairs]
        if effort.spend(10 + size // 3):
            yield effort.progress
    while weights[-1] < _NEGLIGIBLE:
        weights.pop()
    first = next(at for at, weight in enumerate(weights) if weight >= _NEGLIGIBLE)
    return Spread(sums.least + spread.least + first, weights[first:])


def _interior_weights(most: int, size: int, interior: int, log_odds: float) -> list[float]:
    """Return relative weights for `most` mines in the interior, then one fewer, and so on."""
    logs, value = {}, 0.0
    for mines in range(max(most - size + 1, 0), min(most, interior) + 1):
        logs[mines] = value
        if mines < interior:
            value += log((interior - mines) / (mines + 1)) + log_odds
    peak = max(logs.values())
    return [exp(logs[most - at] - peak) if most - at in logs else 0.0 for at in range(size)]


def _normalised(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
