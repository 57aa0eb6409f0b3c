"""Brings a loss back after a reload, so that Undo and Retry are still there.

The note lasts only as long as the tab: a new launch opens on a fresh board.
"""

from game.browser.notes import Note
from game.schema.results import Result
from game.schema.saves import SavedGame, read_whole, whole_record
from game.session.scoring import Scoring
from game.session.session import Phase, Session
from game.stats.eligibility import eligibility
from game.storage.history import History


class LastLoss:
    def __init__(self, session: Session, scoring: Scoring, history: History) -> None:
        self._session = session
        self._scoring = scoring
        self._history = history
        self._note = Note("loss", this_tab=True)
        scoring.finished.connect(self._remember)

    async def restore(self, current: str) -> None:
        """Show the game with this id, if it is the one that this tab lost last."""
        note = self._note.read()
        if note.get("id") == current and (saved := await self._lost_game(current, note)):
            await self._scoring.reopen(saved)

    async def _lost_game(self, game_id: str, note: dict[str, object]) -> SavedGame | None:
        try:
            return (
                read_whole(note["game"]) if "game" in note else await self._history.replay(game_id)
            )
        except ValueError:
            return None

    def _remember(self, result: Result) -> None:
        session = self._session
        if session.phase is Phase.LOST:
            # An imported board leaves no replay, so the note holds its moves.
            game = {} if eligibility(session.setup).kept else {"game": whole_record(session.saved)}
            self._note.write({"id": result.id, **game})
