"""The rules of the timed run."""

LENGTH_MS = 3 * 60 * 1000
LIVES = 3

_FIRST_RATING, _RISE = 600, 50


class Run:
    def __init__(self) -> None:
        self.score = 0
        self.misses = 0

    @property
    def out_of_lives(self) -> bool:
        return self.misses >= LIVES

    def rating(self, ahead: int = 0) -> int:
        """Return the rating for the next puzzle, or for the one `ahead` places after it."""
        return _FIRST_RATING + _RISE * (self.score + self.misses + ahead)

    def count(self, *, solved: bool) -> None:
        self.score += solved
        self.misses += not solved
