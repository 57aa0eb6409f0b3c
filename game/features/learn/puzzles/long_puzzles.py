"""Long puzzles: the last corner of a board, which takes several moves and no guess to clear."""

from collections.abc import Container, Iterator
from contextlib import suppress
from random import Random

from game.features.learn.puzzles import moments
from game.features.learn.puzzles.ids import MOST_COVERED, long_puzzle_of
from game.features.learn.puzzles.puzzle import HARDEST, NoPuzzleError, Puzzle, puzzle_at
from game.rules import Action, Game, Layout, Move, Position
from game.rules.game import Underway
from game.solver.dealing.bitboard import singly
from game.solver.dealing.playthrough import Playthrough
from game.solver.proofs.patterns import Pattern
from game.steps import Steps

FEWEST_MOVES = 3
_SAFE_CELLS = range(4, 11)
_PER_FURTHER_MOVE = 20
_PAIRS_FROM, _CHAINS_FROM = 950, 1450
"""The ratings from which a corner begins where single numbers, or pairs too, are stuck."""
_NEAR, _EASING = 100, 40
_DEEP_GAMES, _MOST_GAMES, _MOST_CORNERS = 250, 400, 12


def safe_cells_left(position: Position, layout: Layout) -> int:
    return sum(not (mined or position.is_open(cell)) for cell, mined in enumerate(layout.mined))


def long_puzzle_named(text: str) -> Steps[Puzzle]:
    """Return the long puzzle with this id, or raise an `InputError` that says what is wrong."""
    position, layout = long_puzzle_of(text)
    return _joined((yield from moves_of(position, layout)), layout)


def long_puzzle_near(
    rating: float, rng: Random, among: frozenset[Pattern], seen: Container[str] = ()
) -> Steps[Puzzle | None]:
    """Make one that needs only these patterns. The search is short, so it may find none."""
    if among <= {Pattern.ALL_SAFE, Pattern.ALL_MINES}:
        rating = min(rating, _PAIRS_FROM - _NEAR)
    elif Pattern.CHAIN not in among:
        rating = min(rating, _CHAINS_FROM - _NEAR)
    best, tried = None, 0
    for game in range(_MOST_GAMES):
        yield 0
        # Corners that begin with a chain are rare, so the last games look for easier ones.
        sought = rating if game < _DEEP_GAMES else min(rating, _PAIRS_FROM)
        if not (play := next(filter(_is_corner, _moments(sought, rng)), None)):
            continue
        tried += 1
        position, layout = moments.visible_position(play), play.bits.layout(play.mines)
        with suppress(NoPuzzleError):
            moves = yield from moves_of(position, layout, among)
            if len(moves) >= FEWEST_MOVES and (found := _joined(moves, layout)).id not in seen:
                best = min(best or found, found, key=lambda each: abs(each.rating - rating))
        near = best and abs(best.rating - rating) <= _NEAR + _EASING * tried
        if near or (best and tried >= _MOST_CORNERS):
            break
    return best


def moves_of(
    position: Position, layout: Layout, among: Container[Pattern] = frozenset(Pattern)
) -> Steps[list[Puzzle]]:
    """Clear the board by the simplest move each time, and return each move as a puzzle.

    Return no moves if one needs a pattern that is not `among` these. Raise `NoPuzzleError` if one
    needs a guess.
    """
    game, moves = Game(Underway(layout, position.copy())), list[Puzzle]()
    while not moves or safe_cells_left(game.position, layout):
        move = yield from puzzle_at(game.position.copy())
        if move.pattern not in among:
            return []
        moves.append(move)
        game.apply(Move(Action.OPEN, move.proof.cell))
    return moves


def _joined(moves: list[Puzzle], layout: Layout) -> Puzzle:
    hardest = max(moves, key=lambda move: move.rating)
    rating = min(hardest.rating + _PER_FURTHER_MOVE * (len(moves) - 1), HARDEST)
    return moves[0]._replace(pattern=hardest.pattern, rating=rating, layout=layout)


def _moments(rating: float, rng: Random) -> Iterator[Playthrough]:
    game = moments.new_game(rng, rng.uniform(0.17, 0.24))
    if rating < _PAIRS_FROM:
        return moments.before_flagging(game)
    return moments.stalls(game, rng, of_pairs=rating >= _CHAINS_FROM)


def _is_corner(play: Playthrough) -> bool:
    """Check that a few safe cells are left, and that all the covered cells lie together."""
    if play.hidden_safe.bit_count() not in _SAFE_CELLS or play.hidden.bit_count() > MOST_COVERED:
        return False
    patch = next(singly(play.hidden))
    while (grown := play.bits.around(patch) & play.hidden) != patch:
        patch = grown
    return patch == play.hidden and play.hidden != play.hidden_safe and moments.looks_played(play)
