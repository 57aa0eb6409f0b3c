"""Which layouts have been played, by fingerprint, and when the first game on each began."""

from binascii import b2a_base64
from collections.abc import Generator, Sequence

from game.profile.results import Result

_SHELVES = 256
_PRIME = 2**56 - 5
_MOMENTS = 2**24


class LayoutsSeen:
    def __init__(self, shelves: Sequence[str] = ()) -> None:
        self._shelves = shelves
        """What `packed` gave: text that is searched as it is, however long the history."""
        self._first_begun: dict[str, int] = {}

    def add(self, fingerprint: str, started_at: int) -> None:
        for each in fingerprint.split(" "):
            self._first_begun.setdefault(each, started_at)

    def is_practice(self, result: Result) -> bool:
        """Whoever started a game could not always tell that its layout had been played before."""
        return result.repeat or (
            not result.counted and self.in_another_game(result.fingerprint, result.started_at)
        )

    def in_another_game(self, fingerprint: str, started_at: int) -> bool:
        """What follows an Undo is still the game that began at that moment."""
        for each in fingerprint.split(" "):
            if self._shelves and (same := self._shelved_as(each, started_at)) is not None:
                if not same:
                    return True
            elif self._first_begun.get(each, started_at) != started_at:
                return True
        return False

    def packed(self) -> Generator[None, None, list[str]]:
        shelves = list(self._shelves or [""] * _SHELVES)
        for count, (fingerprint, started_at) in enumerate(self._first_begun.items(), 1):
            shelf, entry = _entry(fingerprint, started_at)
            shelves[shelf] += entry
            if count % 200 == 0:
                yield
        return shelves

    def _shelved_as(self, fingerprint: str, started_at: int) -> bool | None:
        """Whether its first entry is of a game begun then. None if it has no entry."""
        shelf, entry = _entry(fingerprint, started_at)
        at = self._shelves[shelf].find(entry[:8])
        return self._shelves[shelf].startswith(entry, at) if at >= 0 else None


def _entry(fingerprint: str, started_at: int) -> tuple[int, str]:
    """A shelf and eight letters hold 56 bits of the fingerprint. Four more hold the time."""
    number = int.from_bytes(fingerprint.encode(errors="replace")) % _PRIME
    rest, shelf = divmod(number, _SHELVES)
    entry = (rest * _MOMENTS + started_at % _MOMENTS).to_bytes(9)
    return shelf, b2a_base64(entry, newline=False).decode()
