"""Looks for a level by moving one mine at a time, and keeping the moves that help."""

from math import inf, log
from random import Random

from tools.levels.briefs import Brief
from tools.levels.groups import cells_of, union
from tools.levels.measures import Trial
from tools.levels.player import neighbourhoods, playable

_TRIES_BEFORE_RESTART = 900
_RESTARTS = 60
_POLISH = {1: 1000, 2: 450, 3: 200, 4: 150, 5: 120}
"""How many more candidates to try after the first that fits. Deeper ones take longer to play."""
_TEMPERATURE = 0.5


def choose(brief: Brief) -> tuple[Trial, int]:
    """Return the best candidate and the number tried. The level's id is the seed."""
    rng, tried = Random(brief.id), 0
    for _ in range(_RESTARTS):
        best, count = _climb(brief, rng)
        tried += count
        if best:
            return best, tried
        # Some starts leave a small board no room for its stalls.
        brief = brief._replace(start=_any_of(playable(brief.board.grid()), rng))
    raise LookupError(f"No board meets the brief of {brief.id}. Give it more room.")


def _climb(brief: Brief, rng: Random) -> tuple[Trial | None, int]:
    near = neighbourhoods(brief.board.grid())
    free = playable(brief.board.grid()) & ~(near[brief.start] | 1 << brief.start)
    mines = sum(1 << cell for cell in rng.sample(list(cells_of(free)), brief.board.mines))
    current = Trial(brief, mines)
    best: Trial | None = None
    score = best_score = -inf
    tried, limit = 0, _TRIES_BEFORE_RESTART
    while tried < limit:
        tried += 1
        trial = Trial(brief, _with_a_mine_moved(current, free, rng))
        floor = score + _TEMPERATURE * log(1 - rng.random())
        if (new := trial.score(floor)) < floor:
            continue
        if trial.fits and new > best_score:
            if not (trial.is_explained() and trial.stays_undisguised()):
                continue
            limit = limit if best else tried + _POLISH[brief.depth]
            best, best_score = trial, new
        current, score = trial, new
    return best, tried


def _with_a_mine_moved(trial: Trial, free: int, rng: Random) -> int:
    """Mostly work where play is stuck, since that leaves the earlier stalls as they are."""
    player, mines = trial.player, trial.mines
    near = neighbourhoods(player.grid)
    stuck = player.safe_left and rng.random() < 0.8
    first = _any_of((stuck and union(player.clues()) & free) or free, rng)
    opposite = free & (~mines if mines >> first & 1 else mines)
    favoured = near[first] if rng.random() < 0.5 else player.hidden if stuck else free
    return mines ^ 1 << first ^ 1 << _any_of(opposite & favoured or opposite, rng)


def _any_of(cells: int, rng: Random) -> int:
    return rng.choice(list(cells_of(cells)))
