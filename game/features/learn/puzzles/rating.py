"""The player's puzzle rating, worked out from their attempts in order.

It is Glicko-2, with the steps numbered as in Mark Glickman's *Example of the Glicko-2 system*.
"""

from collections.abc import Callable, Iterable
from math import exp, log, pi, sqrt
from typing import NamedTuple

TAU = 0.5
"""How fast the volatility may change."""

_SCALE = 173.7178
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float = 1500
    deviation: float = 350
    volatility: float = 0.06


class Encounter(NamedTuple):
    """One game against an opponent, which here is a puzzle."""

    rating: float
    deviation: float
    """`rating` and `deviation` are the opponent's."""
    won: bool


def updated(player: Rating, encounters: Iterable[Encounter]) -> Rating:
    """The rating after one period, with at least one encounter."""
    information = surprise = 0.0
    for rating, deviation, won in encounters:  # Steps 2 to 4.
        weight = 1 / sqrt(1 + 3 * (deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(weight * (rating - player.value) / _SCALE))
        information += weight * weight * expected * (1 - expected)
        surprise += weight * (won - expected)
    variance = (player.deviation / _SCALE) ** 2
    volatility = _volatility(
        player.volatility, variance + 1 / information, (surprise / information) ** 2
    )
    variance = 1 / (1 / (variance + volatility**2) + information)  # Steps 6 and 7.
    return Rating(player.value + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility)


def _volatility(old: float, spread: float, delta_squared: float) -> float:
    """Step 5. `spread` is the paper's φ² + v."""
    start = log(old * old)

    def f(x: float) -> float:
        power = exp(x)
        pull = power * (delta_squared - spread - power) / (2 * (spread + power) ** 2)
        return pull - (x - start) / TAU**2

    if delta_squared > spread:
        other = log(delta_squared - spread)
    else:
        other = start - TAU
        while f(other) < 0:
            other -= TAU
    return exp(_root(f, start, other) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois algorithm."""
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a


START = Rating(value=800)
"""The start is low, so a newcomer meets single numbers first. A few right answers lift it."""

_PUZZLE_DEVIATION = 100
_PROVISIONAL_ABOVE = 110
_LOWEST, _HIGHEST, _MOST_VOLATILE = 100, 3500, 0.1


class Attempt(NamedTuple):
    at: int
    puzzle: str
    rating: int
    """The puzzle's rating, as it was estimated at the time."""
    solved: bool
    rated: bool


class Miss(NamedTuple):
    at: int
    place: int
    """How many attempts had been made by then, at any puzzle."""


class Ladder:
    """The player's rating and its history, built by adding their attempts in order."""

    def __init__(self) -> None:
        self.rating = START
        self.first_attempts: dict[str, Attempt] = {}
        """The first attempt at each puzzle, by its id. Later attempts are never rated."""
        self.rated: list[Attempt] = []
        self.history = [START.value]
        """The rating at the start, and after each of `rated`."""
        self.gains: dict[str, int] = {}
        """How each rated puzzle changed the rating as it is shown, by its id."""
        self.latest = 0
        self.count = 0
        self.missed: dict[str, Miss] = {}
        """The puzzles that were missed and not solved since, by id, the latest miss last."""

    @property
    def provisional(self) -> bool:
        return self.rating.deviation > _PROVISIONAL_ABOVE

    def add(self, attempt: Attempt) -> None:
        """Add an attempt. Each rated one is a Glicko-2 rating period of its own."""
        self.latest = attempt.at
        self.count += 1
        unsolved = (
            self.missed.pop(attempt.puzzle, None) or attempt.puzzle not in self.first_attempts
        )
        if unsolved and not attempt.solved:
            self.missed[attempt.puzzle] = Miss(attempt.at, self.count)
        if self.first_attempts.setdefault(attempt.puzzle, attempt) is attempt and attempt.rated:
            met = Encounter(attempt.rating, _PUZZLE_DEVIATION, attempt.solved)
            value, deviation, volatility = updated(self.rating, [met])
            # Unbounded, a long run of upsets would drive Glicko-2 to overflow.
            self.rating = Rating(
                min(max(value, _LOWEST), _HIGHEST),
                min(deviation, START.deviation),
                min(volatility, _MOST_VOLATILE),
            )
            self.rated.append(attempt)
            self.gains[attempt.puzzle] = round(self.rating.value) - round(self.history[-1])
            self.history.append(self.rating.value)

    def gain_from(self, attempt: Attempt) -> int | None:
        """Return the change in the shown rating, if this was the last attempt to be rated."""
        return self.gains[attempt.puzzle] if self.rated[-1:] == [attempt] else None
