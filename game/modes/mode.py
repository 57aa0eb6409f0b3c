"""The base class of every way to play. What a subclass leaves alone follows the classic rules."""

from random import Random

from game.rules import Board, Game, Layout, Move, random_layout
from game.rules.par import par_ms
from game.steps import Steps, at_once


class Mode:
    id: str
    """This is stored in saves and results, so it never changes. Games of one id share records."""
    name: str
    """The name in English, marked for translation."""
    meaning: str
    """One line that explains the mode where the player chooses it, also in English."""
    no_guess = False
    """Whether logic alone clears its boards. Links and exported files pass this on."""
    same_for_all = False
    """Whether every player gets the same board. If so, links and files must not reveal it."""
    retired = False
    """Whether it is no longer offered, and exists only so that stored games still open."""
    date = ""
    """The date of a daily board, as YYYY-MM-DD. It is empty for every other mode."""

    @property
    def rules(self) -> str:
        """The id of the mode that this one is a grade of, or its own id if it is no grade."""
        return self.id

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        """Lay the mines for a first dig at `start`. An `InputError` says why it could not."""
        return at_once(random_layout(board, start, rng))

    def judge(self, game: Game, move: Move, rng: Random) -> Steps[Layout | None]:  # noqa: ARG002
        """Decide what happens to a move that is about to hit a mine.

        Return another layout to move the mines before the move is played, or None to let it lose.
        """
        return at_once(None)

    def vet(self, game: Game, move: Move) -> Steps[Move] | None:  # noqa: ARG002
        """Check a move that hits no mine. The first dig is never checked.

        Return None to play it at once, or work that ends with the move to play in its place.
        """
        return None

    def grade(self, board: Board) -> str:  # noqa: ARG002
        """The grade that this board has on top of the mode's own name. Only a daily has one."""
        return ""

    def par_ms(self, board: Board, bbbv: int) -> int:
        return par_ms(bbbv, self.grade(board) or self.id)

    def warm_up(self) -> None:
        """Load what `deal`, `judge` and `vet` need, while the player looks at the board."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mode) and (self.id, self.date) == (other.id, other.date)

    def __hash__(self) -> int:
        return hash((self.id, self.date))

    def __repr__(self) -> str:
        return f"<{self.id} {self.date}".rstrip() + ">"
