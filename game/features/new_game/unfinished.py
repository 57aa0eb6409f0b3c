"""The list of unfinished games, each of which can be continued or discarded."""

from collections.abc import Awaitable, Callable
from functools import partial

from game.browser.dom import fill, on_actions, slot, stamp
from game.browser.interop import Js, listen
from game.rules import Game
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest, Task
from game.schema.saves import SavedGame
from game.session.scoring import Scoring
from game.storage.saved_games import SavedGames
from game.text import _, ngettext
from game.ui.board.drawing import draw
from game.ui.board.framing import WHOLE
from game.ui.kit.dates import moment
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.notices import Offer
from game.ui.kit.wording import clock_face, game_name, number, percent, shape_name

_AT_FIRST = 3
_PAGE = 20


class Unfinished:
    def __init__(  # noqa: PLR0913
        self,
        body: Js,
        bar: Js,
        *,
        saved_games: SavedGames,
        resume: Callable[[str], Awaitable[bool]],
        scoring: Scoring,
        dialogs: Dialogs,
        clock: Clock,
    ) -> None:
        self._saved_games = saved_games
        self._resume = resume
        self._scoring = scoring
        self._dialogs = dialogs
        self._clock = clock
        self._section = slot(body, "unfinished")
        self._list, self._more = slot(body, "games"), slot(body, "more")
        self._shortcut = stamp("unfinished-shortcut")
        slot(bar, "title").after(self._shortcut)
        listen(self._shortcut, "click", lambda _event: self._go_to_list())
        self._games: list[SavedGame] = []
        self._wanted = _AT_FIRST
        self._loading = Latest()
        self._discarding = False
        on_actions(
            self._section,
            {
                "continue": lambda button: Task(self._continue(button.value)),
                "discard": lambda button: self._ask([button.value]),
                "discard-all": lambda _button: self._ask([game.setup.id for game in self._games]),
                "more": lambda _button: self._show_more(),
            },
        )

    def fold(self) -> None:
        self._wanted = _AT_FIRST
        self.refresh()

    def refresh(self) -> None:
        if not self._discarding:
            self._loading.start(self._load())

    async def _load(self) -> None:
        games = await self._saved_games.started()
        wanted = games[: self._wanted]
        rows = []
        for saved in wanted:
            rows.append(_row(saved, await in_slices(saved.record.playing(), self._clock)))
            if saved.setup.board.cells > WHOLE:  # Drawing a large game takes a while.
                await self._clock.pause()
        self._games = games
        self._section.hidden = self._shortcut.hidden = not games
        fill(self._shortcut, label=_("Continue ({count})").format(count=number(len(games))))
        self._more.hidden = len(games) == len(wanted)
        self._list.replaceChildren(*rows)

    def _go_to_list(self) -> None:
        self._list.querySelector("button").focus()
        self._section.scrollIntoView()

    def _show_more(self) -> None:
        self._wanted += _PAGE
        self.refresh()

    async def _continue(self, game_id: str) -> None:
        if not await self._resume(game_id):
            self.refresh()

    def _ask(self, game_ids: list[str]) -> None:
        count = len(game_ids)
        title = ngettext("Discard {count} game?", "Discard {count} games?", count)
        self._dialogs.confirm(
            title.format(count=number(count)),
            _("You can’t go back to a discarded game. Your history will show it as abandoned."),
            Offer(_("Discard"), partial(self._start_discarding, game_ids)),
        )

    def _start_discarding(self, game_ids: list[str]) -> None:
        Task(self._discard(game_ids))

    async def _discard(self, game_ids: list[str]) -> None:
        self._discarding = True
        await self._scoring.abandon(game_ids)
        self._discarding = False
        slot(self._section.closest(".screen"), "title").focus()
        self.refresh()


def _row(saved: SavedGame, game: Game) -> Js:
    board = saved.setup.board
    done = 1 - game.safe_left / (board.cells - board.mines)
    detail = _("{percent} cleared in {time}").format(
        percent=percent(min(done, 0.99)), time=clock_face(saved.elapsed_ms // 1000)
    )
    name = game_name(saved.setup)
    if saved.setup.name and not board.plain:  # A template's name need not say its shape.
        name = f"{name} · {shape_name(board)}"
    row = stamp("unfinished-game", name=name, detail=detail, when=moment(saved.played_at))
    row.querySelector("progress").value = done
    draw(row.querySelector("canvas"), game.position)
    for button in row.children:
        button.value = saved.setup.id
    return row
