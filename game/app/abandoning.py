"""Discarding unfinished games. Each counts as abandoned."""

from collections.abc import Iterable

from game.app.history import History
from game.app.ports import Clock
from game.app.session import Session
from game.app.shelf import Shelf
from game.profile.results import result_of


async def abandon(
    game_ids: Iterable[str], session: Session, shelf: Shelf, history: History, clock: Clock
) -> None:
    for game_id in game_ids:
        session.let_go(game_id)
        # Read afresh: another tab may have finished it since it was listed.
        saved = await shelf.load(game_id)
        if saved is None:
            continue
        if saved.setup.imported:
            shelf.remove(saved)
        else:
            saved = saved._replace(played_at=clock.timestamp())
            history.record(result_of(saved, saved.game(), clock.today()), saved)
