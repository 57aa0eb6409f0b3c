"""Works out each covered cell's chance of being a mine, from the numbers and the total alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules import Position
from game.solver.counting import Part, Ways, split
from game.solver.effort import Effort
from game.solver.estimate import estimate, hedged
from game.solver.knowledge import MINED, SAFE, UNKNOWN, ContradictionError, Knowledge
from game.solver.mine_total import Spread, condition, possible_counts, tilt, weigh
from game.steps import Steps, batches
from game.text import _

__all__ = [
    "ContradictionError",
    "Odds",
    "census_of",
    "default_chances",
    "odds_from",
    "probabilities",
    "wrong_total",
]

WORK_CAP = 1_500_000
"""The most work, in units of `Effort`, to spend on counting all the parts of a position."""

_SMALL_PART = 5000
"""Each part may spend this much even when the cap is used up, so small parts stay exact."""
_FEW_COUNTS = 40
"""Up to this many mine counts in all the parts, whole numbers are quicker than floats."""
_PRECISION = 2.0**80
_ALMOST_ZERO, _ALMOST_ONE = 1e-300, 1 - 2.0**-53


class Odds(NamedTuple):
    chances: Sequence[float | None]
    """One per cell: None if it is open, and exactly 0 or 1 only if that is proven."""
    exact: bool
    """False past the work cap, where the chances are estimates and proofs may be missed."""


class Census(NamedTuple):
    """The frontier's parts: those that were counted, and those that took too much work."""

    counted: dict[Part, Ways]
    tangled: list[Part]

    def discard(self, effort: Effort) -> Steps[None]:
        for part in [*self.counted, *self.tangled]:
            yield from part.discard(effort)


def probabilities(position: Position) -> Steps[Odds]:
    """Flags and question marks count as covered. Raises `ContradictionError` if nothing fits."""
    knowledge = Knowledge(position, Effort())
    yield from knowledge.start()
    return (yield from odds_from(knowledge))


def odds_from(knowledge: Knowledge) -> Steps[Odds]:
    """Work out the odds from what is already known. This may add to `knowledge`."""
    census = yield from census_of(knowledge)
    if census.tangled:
        return (yield from _estimated(knowledge, census))
    return (yield from _exact(knowledge, census.counted))


def census_of(knowledge: Knowledge) -> Steps[Census]:
    """Count every part that the work cap allows."""
    census = yield from _take_census(knowledge, WORK_CAP // 10, hasty=True)
    if census.tangled:
        yield from census.discard(knowledge.effort)
        yield from _untangle(knowledge)
        census = yield from _take_census(knowledge, WORK_CAP, hasty=False)
    return census


def _take_census(knowledge: Knowledge, cap: int, *, hasty: bool) -> Steps[Census]:
    """Count the parts, smallest first. If `hasty`, stop at the first that takes too much work."""
    effort = knowledge.effort
    parts = yield from split(knowledge, knowledge.live_clues())
    census = Census({}, [])
    limit = effort.spent + cap
    for part in sorted(parts, key=lambda part: len(part.needs)):
        ways = None
        hopeless = hasty and census.tangled
        if not hopeless and (yield from part.trace(effort, max(limit - effort.spent, _SMALL_PART))):
            if part.impossible:
                raise knowledge.contradiction(min(part.needs))
            ways = yield from part.count(effort, max(limit - effort.spent, _SMALL_PART))
        if ways:
            census.counted[part] = ways
        else:
            census.tangled.append(part)
    return census


def _untangle(knowledge: Knowledge) -> Steps[None]:
    """Prove what can be proven without counting: each such cell helps to cut a part in two."""
    effort = knowledge.effort
    yield from knowledge.follow_overlaps()
    parts = yield from split(knowledge, knowledge.live_clues())
    limit = effort.spent + WORK_CAP
    for part in sorted(parts, key=lambda part: len(part.needs)):
        yield from part.trace(effort, max(limit - effort.spent, _SMALL_PART))
        for cell, state in (yield from part.forced(effort)).items():
            knowledge.learn([cell], state)
            if effort.spend(10):
                yield effort.progress
        yield from part.discard(effort)
    yield from knowledge.follow_clues()
    yield from knowledge.follow_overlaps()


def _exact(knowledge: Knowledge, counted: dict[Part, Ways]) -> Steps[Odds]:
    # A part that can hold only one number of mines is left out, along with its mines.
    varying = [ways for ways in counted.values() if len(ways) > 1]
    mines = knowledge.mines_left - sum([min(ways) for ways in counted.values() if len(ways) == 1])
    share_out = _in_whole_numbers if sum(map(len, varying)) <= _FEW_COUNTS else _in_floats
    interior = _interior_size(knowledge, counted)
    weights, interior_chance = yield from share_out(knowledge, varying, mines, interior)

    chances = yield from default_chances(knowledge, interior_chance)
    weights.reverse()
    for part, ways in counted.items():
        own = weights.pop() if len(ways) > 1 else dict.fromkeys(ways, 1)
        yield from _fill_in(chances, part, own, knowledge.effort)
    return Odds(chances, exact=True)


def _in_whole_numbers(
    knowledge: Knowledge, parts: list[Ways], mines: int, interior: int
) -> Steps[tuple[list[Ways], float]]:
    """Share out the mines. Return each part's weights, and the chance of a mine in the interior."""
    weights, total, mined = yield from weigh(parts, mines, interior, knowledge.effort)
    if not total:
        raise wrong_total(knowledge)
    return weights, _chance(mined, total * interior) if interior else 0.0


def _in_floats(
    knowledge: Knowledge, parts: list[Ways], mines: int, interior: int
) -> Steps[tuple[list[Ways], float]]:
    effort = knowledge.effort
    possible, totals = yield from possible_counts(parts, mines, interior, effort)
    if not totals:
        raise wrong_total(knowledge)
    tilted = yield from tilt(parts, mines, interior, effort)
    spreads, expected = yield from condition(tilted, mines, interior, effort)
    weights = []
    for ways, spread, counts in zip(parts, spreads, possible, strict=True):
        weights.append(_weights(ways, spread, counts))
        if effort.spend(10 + 4 * len(ways)):
            yield effort.progress
    if not interior or totals == 1 << mines:
        return weights, 0.0
    is_full = totals << interior == 1 << mines
    return weights, 1.0 if is_full else _short_of_certain(expected / interior)


def _estimated(knowledge: Knowledge, census: Census) -> Steps[Odds]:
    effort, mines = knowledge.effort, knowledge.mines_left
    unknown = knowledge.states.count(UNKNOWN)
    if not sum(min(ways) for ways in census.counted.values()) < mines < unknown:
        raise wrong_total(knowledge)
    guessed: dict[int, float] = {}
    for part in census.tangled:
        guessed |= yield from estimate(part, mines / unknown, effort)
    interior = _interior_size(knowledge, [*census.counted, *census.tangled])
    elsewhere = mines - sum(guessed.values())
    tilted = yield from tilt(list(census.counted.values()), elsewhere, interior, effort)

    chances = yield from default_chances(knowledge, hedged(tilted.density))
    for cell, chance in guessed.items():
        chances[cell] = chance
        if effort.spend(1):
            yield effort.progress
    for part in census.tangled:
        yield from part.discard(effort)
    for (part, ways), spread in zip(census.counted.items(), tilted.spreads, strict=True):
        yield from _fill_in(chances, part, _weights(ways, spread, set(ways)), effort)
    return Odds(chances, exact=False)


def _interior_size(knowledge: Knowledge, parts: Iterable[Part]) -> int:
    """Count the unknown cells that touch no clue."""
    return knowledge.states.count(UNKNOWN) - sum(part.size for part in parts)


def default_chances(knowledge: Knowledge, interior_chance: float) -> Steps[list[float | None]]:
    """Give each cell the chance of its state, as if every unknown cell were in the interior."""
    by_state: list[float | None] = [None] * 4
    by_state[UNKNOWN], by_state[SAFE], by_state[MINED] = interior_chance, 0.0, 1.0
    chances: list[float | None] = []
    for states in batches(knowledge.states, 4096):
        chances += [by_state[state] for state in states]
        if knowledge.effort.spend(len(states) // 3):
            yield knowledge.effort.progress
    return chances


def _weights(ways: Ways, spread: Spread, possible: set[int]) -> Ways:
    """Weigh one arrangement for each mine count.

    A weight is zero only if the count is impossible.
    """
    scale = max(ways.values())
    weights = dict.fromkeys(ways, 0)
    for count in possible:
        likelihood = int(spread.weights[count - spread.least] * _PRECISION)
        weights[count] = likelihood * scale // ways[count] + 1
    return weights


def _fill_in(chances: list[float | None], part: Part, weights: Ways, effort: Effort) -> Steps[None]:
    for group, mined, total in (yield from part.shares(weights, effort)):
        chance = _chance(mined, total)
        for cell in group.cells:
            chances[cell] = chance
        if effort.spend(5):
            yield effort.progress
    yield from part.discard(effort)


def _chance(mined: int, total: int) -> float:
    """Divide, but never round to 0 or 1, since those stand for proofs."""
    chance = mined / total
    if _ALMOST_ZERO < chance < 1 or mined in (0, total):
        return chance
    return _short_of_certain(chance)


def _short_of_certain(chance: float) -> float:
    return min(max(chance, _ALMOST_ZERO), _ALMOST_ONE)


def wrong_total(knowledge: Knowledge) -> ContradictionError:
    message = _(
        "The numbers do not fit the board’s mine count of {mines}. Check the count and the numbers."
    )
    return ContradictionError(message.format(mines=knowledge.position.mines))
