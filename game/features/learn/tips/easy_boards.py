"""While the tips run, a Beginner board needs no step that they do not teach."""

from game.modes import MODES, NO_GUESS
from game.rules import BEGINNER
from game.session.session import Session
from game.storage.preferences import Preferences

EASY = MODES["easy"]


class EasyBoards:
    """Changes only the game at hand. The rules that the player has chosen stay as they are."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._session, self._preferences = session, preferences
        self._running = True
        session.replaced.connect(self._ease)
        self._ease()

    def stop(self) -> None:
        """Go back to the player's rules, at once if the board is still untouched."""
        self._running = False
        if self._session.setup.mode == EASY:
            self._session.change_mode(self._preferences.values.mode)

    def _ease(self) -> None:
        setup = self._session.setup
        # A seed stands for one board, and another grade would deal a different one.
        usual = setup.mode == NO_GUESS and setup.board == BEGINNER and setup.seed is None
        if self._running and usual:
            self._session.change_mode(EASY)
