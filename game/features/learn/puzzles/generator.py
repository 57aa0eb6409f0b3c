"""Generates puzzles: by pattern, by rating, or of every kind in turn."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from random import Random

from game.features.learn.puzzles import moments
from game.features.learn.puzzles.planting import planted
from game.features.learn.puzzles.puzzle import (
    NoPuzzleError,
    Puzzle,
    as_flagged,
    puzzle_at,
    safe_cells,
)
from game.features.learn.puzzles.recipes import RECIPES, Recipe
from game.rules import Position
from game.solver.dealing.groups import proved_by_any_pair
from game.solver.dealing.playthrough import Playthrough
from game.solver.knowledge import SAFE, UNKNOWN, Knowledge
from game.solver.proofs import leads
from game.solver.proofs.evidence import forced_by
from game.solver.proofs.patterns import CORNERS, COUNTS, Pattern
from game.steps import Steps, finish

_SINGLES = {Pattern.ALL_SAFE: moments.before_opening, Pattern.ALL_MINES: moments.before_flagging}
_CHAINS = {*CORNERS, Pattern.BETWEEN, Pattern.T, Pattern.CHAIN, Pattern.SUPPOSITION}
_PAIR_THEN_ONE = {Pattern.ONE_TWO, Pattern.ONE_TWO_REDUCED, Pattern.ONE_TWO_PLUS}

_NEAR = 100
"""A puzzle this close to the rating is accepted. Each miss widens the range by `_EASING`."""
_EASING = 20
_PLANTINGS_PER_GAME = 20
_INTERIOR_OF_AN_ENDING = 5
_LONG_COUNT, _CLUES_OF_A_LONG_COUNT = 1700, 6


def puzzle_near(  # noqa: PLR0913
    rating: float,
    rng: Random,
    pattern: Pattern | None = None,
    seen: Container[str] = (),
    unlike: Pattern | None = None,
    *,
    among: frozenset[Pattern] = frozenset(Pattern),
) -> Steps[Puzzle]:
    """Make a puzzle as near to this rating as the pattern allows, whose id is not in `seen`.

    With no `pattern`, any of `among` may come up except `unlike`, and `all-found`, which cannot be
    missed.
    """
    patterns = {pattern} if pattern else among - {unlike, Pattern.ALL_FOUND}
    recipes = [recipe for recipe in RECIPES if recipe.pattern in patterns]
    gaps = [max(recipe.least - rating, rating - recipe.most, 0) for recipe in recipes]
    recipe = rng.choice([each for each, gap in zip(recipes, gaps, strict=True) if gap == min(gaps)])
    return _made(recipe, min(max(rating, recipe.least), recipe.most), rng, seen)


def assortment(rng: Random) -> Iterator[Puzzle]:
    """Yield puzzles from every recipe in turn, so that all ratings come up and none repeats."""
    # A hint calls an `all-mines` puzzle by its last step, `all-safe`. Scripts get one name for it.
    recipes = [recipe for recipe in RECIPES if recipe.pattern is not Pattern.ALL_MINES]
    seen: set[str] = set()
    while True:
        rng.shuffle(recipes)
        for recipe in recipes:
            puzzle = finish(_made(recipe, rng.uniform(recipe.least, recipe.most), rng, seen))
            seen.add(puzzle.id)
            yield puzzle


def _made(recipe: Recipe, rating: float, rng: Random, seen: Container[str]) -> Steps[Puzzle]:
    found: list[Puzzle] = []
    while True:
        for play in _tries(recipe, rng):
            yield 0
            if not (play and moments.looks_played(play)):
                continue
            puzzle = yield from _posed(moments.visible_position(play), recipe.pattern, rating)
            if puzzle and puzzle.id not in seen:
                found.append(puzzle)
                best = min(found, key=lambda each: abs(each.rating - rating))
                if abs(best.rating - rating) <= _NEAR + _EASING * (len(found) - 1):
                    return best


def _tries(recipe: Recipe, rng: Random) -> Iterable[Playthrough | None]:
    """Yield positions to try: those of one played game, and then some with a motif planted."""
    pattern = recipe.pattern
    deep = pattern in _CHAINS or pattern in COUNTS
    game = moments.new_game(rng, rng.uniform(0.18, 0.26) if deep else rng.uniform(0.15, 0.22))
    if pattern in _SINGLES:
        yield from _SINGLES[pattern](game)
    else:
        stalls = moments.stalls(game, rng, of_pairs=deep)
        yield from filter(_is_ending, stalls) if pattern in COUNTS else stalls
    for _ in range(_PLANTINGS_PER_GAME if recipe.motifs else 0):
        play = planted(rng.choice(recipe.motifs), rng)
        yield None if play and deep and proved_by_any_pair(play) else play
    yield None


def _is_ending(play: Playthrough) -> bool:
    """Check whether few interior cells are left, since only then does the mine total help."""
    return (play.hidden ^ play.frontier()).bit_count() <= _INTERIOR_OF_AN_ENDING


def _posed(position: Position, pattern: Pattern, rating: float) -> Steps[Puzzle | None]:
    known = yield from as_flagged(position)
    if not (yield from _promising(known, pattern, rating)):
        return None
    with suppress(NoPuzzleError):
        if _fits(known, (yield from safe_cells(position)), pattern):
            puzzle = yield from puzzle_at(position)
            return puzzle if puzzle.pattern is pattern else None
    return None


def _fits(known: Knowledge, safe: tuple[int, ...], pattern: Pattern) -> bool:
    """Check that a blind tap would usually be wrong. `all-found` is exempt, as no mine is left."""
    if pattern is Pattern.ALL_FOUND:
        return True
    inland = not all(map(known.clues_around, safe))
    if pattern in COUNTS and inland != (pattern is Pattern.COUNT_INTERIOR):
        return False
    return 2 * len(safe) <= known.states.count(UNKNOWN)


def _promising(known: Knowledge, pattern: Pattern, rating: float) -> Steps[bool]:
    """Check that no other pattern gives an easy move. This is much quicker than the prover."""
    clues = list(known.live_clues())
    if pattern in _SINGLES:
        return bool(list(known.decisive_clues()))
    if pattern is Pattern.ALL_FOUND:
        return not known.mines_left
    if pattern in COUNTS and rating > _LONG_COUNT and len(clues) < _CLUES_OF_A_LONG_COUNT:
        return False
    if pattern in COUNTS or pattern in _CHAINS:
        return (SAFE in (yield from forced_by(known, clues)).values()) == (pattern in _CHAINS)
    ways_on = set()
    for clue in clues:
        pairs = leads.two_clues(known, clue)
        ways_on |= {lead.pattern for lead in pairs if lead.evidence.state == SAFE}
        if ways_on - {pattern}:
            return False
    return bool(ways_on) or pattern in _PAIR_THEN_ONE
