"""Short messages about the game, such as the one that offers to undo abandoning it."""

from game.browser.notes import Note
from game.geometry import SQUARE, TILINGS, Tiling
from game.rules import Move, Status
from game.runtime.tasks import Task
from game.schema.saves import Setup
from game.session.autosave import Autosave
from game.session.scoring import Scoring
from game.session.session import Session
from game.text import _
from game.ui.kit.notices import Notices, Offer
from game.ui.kit.wording import duration


class Toasts:
    def __init__(
        self,
        session: Session,
        autosave: Autosave,
        scoring: Scoring,
        notices: Notices,
    ) -> None:
        self._session = session
        self._scoring = scoring
        self._notices = notices
        self._kept_mentioned = False
        self._introduced = Note("shapes")
        """The shapes that the player has been told about."""
        self._temporary = ""
        """The last message, if it should disappear when another game starts."""
        autosave.kept.connect(self._mention_kept)
        scoring.given_up.connect(self._offer_undo)
        session.moved.connect(self._on_move)
        session.auto_flagged.connect(lambda _cells: self._withdraw())
        session.replaced.connect(self._on_new_game)
        self._on_new_game()

    def _say(self, message: str, offer: Offer | None = None, *, long: bool = False) -> None:
        self._temporary = message
        self._notices.toast(message, offer, long=long)

    def _withdraw(self) -> None:
        if self._temporary:
            self._notices.withdraw(self._temporary)
            self._temporary = ""

    def _on_move(self, _move: Move, _changed: list[int]) -> None:
        self._temporary = ""
        self._notices.hide_stale_toast()

    def _on_new_game(self) -> None:
        fresh = self._session.game.status is Status.READY
        # A double tap on New game starts two games, and the Undo offer must survive that.
        if not (fresh and self._temporary == _("Game abandoned.")):
            self._withdraw()
        shape = self._session.setup.board.shape
        if shape != SQUARE and shape not in (known := self._introduced.read()):
            self._introduced.write(known | {shape: True})
            self._say(_introduction(TILINGS[shape]), long=True)
        elif fresh and self._session.setup.start is not None:
            self._say(_how_to_start(self._session.setup))

    def _mention_kept(self) -> None:
        if not self._kept_mentioned:  # Once is enough for someone who changes boards all the time.
            self._kept_mentioned = True
            self._notices.toast(_("Your game is saved. Press Play to find it."))

    def _offer_undo(self, game_id: str) -> None:
        self._say(_("Game abandoned."), Offer(_("Undo"), lambda: Task(self._revive(game_id))))

    async def _revive(self, game_id: str) -> None:
        if await self._scoring.revive(game_id):
            self._session.resume()


def _how_to_start(setup: Setup) -> str:
    if setup.pace and setup.target_ms:
        words = _("It’s a race! Your friend took {time}. Start at the marked cell.")
        return words.format(time=duration(setup.target_ms))
    return _("Start at the marked cell")


def _introduction(tiling: Tiling) -> str:
    if tiling.wraps:
        message = _("Each cell touches {count} others, even across the edges.")
    else:
        message = _("Each cell touches {count} others. Press a number to see which.")
    return message.format(count=len(list(tiling.steps(0, 0))))
