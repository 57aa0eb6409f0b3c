"""What a way to play decides. Whatever it leaves alone goes by the classic rules."""

from random import Random

from game.rules import Board, Game, Layout, Move, random_layout
from game.steps import Steps, at_once


class Mode:
    id: str
    """Stored in saves and results, so it never changes. Games of one id share their records."""
    name: str
    """In English, marked for translation."""
    meaning: str
    """A line about it for the Boards screen, marked likewise."""
    no_guess = False
    """Whether logic alone clears its boards, which links and exported files say."""
    same_for_all = False
    """Whether every player gets one board, whose layout must then stay out of links and files."""
    date = ""
    """The day that its one board belongs to, if it has only one."""

    @property
    def rules(self) -> str:
        """The id of the mode that this is a grade of, or else its own."""
        return self.id

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        """Lay the mines for a first dig at `start`. An `InputError` says why it could not."""
        return at_once(random_layout(board, start, rng))

    def judge(self, game: Game, move: Move, rng: Random) -> Steps[Layout | None]:  # noqa: ARG002
        """This move is about to hit a mine. A layout takes the old one's place first."""
        return at_once(None)

    def warm_up(self) -> None:
        """Load what `deal` and `judge` need, while the player is still looking at the board."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mode) and (self.id, self.date) == (other.id, other.date)

    def __hash__(self) -> int:
        return hash((self.id, self.date))

    def __repr__(self) -> str:
        return f"<{self.id} {self.date}".rstrip() + ">"
