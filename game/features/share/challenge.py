"""Writes the link that challenges a friend to the same board."""

from collections.abc import Generator

from game.formats.ghost import Ghost
from game.formats.link import write_query
from game.rules import Status
from game.rules.progress import progress
from game.schema.saves import SavedGame
from game.session.new_games import safe_start
from game.stats.eligibility import eligibility


def challenge(saved: SavedGame) -> Generator[object, None, tuple[str, bool]]:
    """Return the link's query, and whether it is a race against this game's time."""
    setup = saved.setup
    game = yield from saved.record.playing()
    assert game.layout
    won = game.status is Status.WON and eligibility(setup).contends
    target_ms, pace = setup.target_ms, setup.pace
    if won:
        points, target_ms = (yield from progress(saved.record)), saved.elapsed_ms
        pace = Ghost.of(points, target_ms).pace if len(points) > 1 else ""
    start = safe_start(setup, game)
    return write_query(game.layout, start, mode=setup.mode, target_ms=target_ms, pace=pace), won
