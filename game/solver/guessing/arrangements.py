"""Lists the ways in which mines can lie on the cells that are still in doubt."""

from collections.abc import Iterable, Sequence
from itertools import combinations, repeat, starmap
from math import comb
from typing import NamedTuple, TypeAlias

from game.rules import Position
from game.solver.counting import Edge, Group, Part
from game.solver.effort import Effort
from game.solver.knowledge import MINED, OPEN, SAFE, UNKNOWN, Knowledge
from game.solver.probability import Odds
from game.steps import Steps, batches

Layers: TypeAlias = list[tuple[Group, list[Edge]]]
"""A graph like those in `counting`. Each path from node 0 to node 0 is an arrangement."""
Mines: TypeAlias = tuple[int, ...]
"""An arrangement, as the cells that hold a mine."""

_TRACE_CAP = 100_000
_STATES: dict[float | None, int] = {None: OPEN, 0: SAFE, 1: MINED}


class TooMuchWorkError(Exception):
    """The answer would take too long to find. The caller falls back on a simpler method."""


class Rule(NamedTuple):
    """Exactly `mines` mines lie among these cells. There are at most twelve cells."""

    cells: frozenset[int]
    mines: int


def proven_by(position: Position, odds: Odds, effort: Effort) -> Steps[Knowledge]:
    """Return knowledge in which every cell that the odds prove is marked as safe or a mine."""
    known = Knowledge(position, effort)
    known.states.clear()
    for chances in batches(odds.chances, 2048):
        known.states.extend(map(_STATES.get, chances, repeat(UNKNOWN)))
        if effort.spend(len(chances) // 3):
            yield effort.progress
    yield from known.survey()
    return known


def rules_of(known: Knowledge, clues: Iterable[int]) -> Steps[list[Rule]]:
    rules: dict[Rule, None] = {}
    for clue in clues:
        rules[Rule(frozenset(known.unknown_around(clue)), known.need(clue))] = None
        if known.effort.spend(10):
            yield known.effort.progress
    return list(rules)


def layers_of(rules: Sequence[Rule], effort: Effort) -> Steps[Layers]:
    touching: dict[int, tuple[int, ...]] = {}
    for at, rule in enumerate(rules):
        for cell in rule.cells:
            touching[cell] = (*touching.get(cell, ()), at)
        if effort.spend(12):
            yield effort.progress
    alike: dict[tuple[int, ...], list[int]] = {}
    for cell in sorted(touching):
        alike.setdefault(touching[cell], []).append(cell)
    around: dict[int, list[Group]] = {}
    for group in starmap(Group, alike.items()):
        for at in group.clues:
            around.setdefault(at, []).append(group)

    layers: Layers = []
    while around:
        linked = _take_linked(around)
        part = Part(linked, {at: rules[at].mines for at in linked}, 0)
        if not (yield from part.trace(effort, _TRACE_CAP)):
            raise TooMuchWorkError
        layers += part.layers
    return layers


def _take_linked(around: dict[int, list[Group]]) -> dict[int, list[Group]]:
    first, groups = around.popitem()
    linked, queue = {first: groups}, [groups]
    for groups in queue:
        for group in groups:
            for at in group.clues:
                if at in around:
                    linked[at] = around.pop(at)
                    queue.append(linked[at])
    return linked


def arrangements(
    rules: Sequence[Rule], cells: Iterable[int], mines: int | None, most: int, effort: Effort
) -> Steps[list[Mines]]:
    """List the ways to lay `mines` mines in `cells`, or any number if `mines` is None.

    Raises `TooMuchWorkError` if there are more than `most`.
    """
    layers = yield from layers_of(rules, effort)
    free = sorted(set(cells).difference(*(rule.cells for rule in rules)))
    reach = yield from _mines_on_the_way(layers, effort)

    # The arrangements are built from the last group backwards, and only while they can be
    # completed.
    partial: dict[tuple[int, int], list[Mines]] = {}
    totals = reach.pop().get(0, 0)
    for bound in range(totals.bit_length()):
        spare = 0 if mines is None else mines - bound
        if totals >> bound & 1 and 0 <= spare <= len(free):
            partial[0, bound] = yield from _scattered(free, spare, most, effort)
    for group, edges in reversed(layers):
        reached = reach.pop()
        earlier: dict[tuple[int, int], list[Mines]] = {}
        room = most
        for (node, left), tails in partial.items():
            for before, here, after in edges:
                if after == node and here <= left and reached[before] >> left - here & 1:
                    heads = list(combinations(group.cells, here))
                    if (room := room - len(heads) * len(tails)) < 0:
                        raise TooMuchWorkError
                    grown = [head + tail for head in heads for tail in tails]
                    earlier.setdefault((before, left - here), []).extend(grown)
            if effort.spend(len(edges) + 2 * len(tails) + 10):
                yield effort.progress
        partial = earlier
    return partial.get((0, 0), [])


def _scattered(cells: list[int], mines: int, most: int, effort: Effort) -> Steps[list[Mines]]:
    if comb(len(cells), mines) > most:
        raise TooMuchWorkError
    ways = []
    for way in combinations(cells, mines):
        ways.append(way)
        if effort.spend(1 + mines // 20):
            yield effort.progress
    return ways


def _mines_on_the_way(layers: Layers, effort: Effort) -> Steps[list[dict[int, int]]]:
    """For each node of each layer, make a bit set of the mine counts that can reach it."""
    reach = [{0: 1}]
    for _group, edges in layers:
        onward: dict[int, int] = {}
        for before, mines, after in edges:
            onward[after] = onward.get(after, 0) | reach[-1][before] << mines
        reach.append(onward)
        if effort.spend(len(edges) + 2):
            yield effort.progress
    return reach
