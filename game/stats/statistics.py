"""Win rates, streaks and best times, added up from results for each kind of game."""

from binascii import b2a_base64
from bisect import insort
from collections import Counter
from collections.abc import Generator, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.rules import Board
from game.schema.results import Outcome, Result
from game.schema.saves import Setup
from game.stats.bests import Bests, Measure, Wins
from game.stats.eligibility import Eligibility, eligibility, missed_floor

_BUCKETS = 256
_PRIME = 2**56 - 5
_MOMENTS = 2**24


class LayoutsSeen:
    """Remembers every layout played, because a second game on a layout is only practice."""

    def __init__(self, buckets: Sequence[str] = ()) -> None:
        self._buckets = buckets
        """The text from `packed`.

        It is searched without unpacking, so a long history loads quickly.
        """
        self._first_begun: dict[str, int] = {}

    def add(self, fingerprint: str, started_at: int) -> None:
        for each in fingerprint.split(" "):
            self._first_begun.setdefault(each, started_at)

    def is_practice(self, result: Result) -> bool:
        """Whether the game repeats a layout.

        Its `repeat` field is not enough, because that was not always known when the game began.
        """
        return result.repeat or (
            not result.counted and self.in_another_game(result.fingerprint, result.started_at)
        )

    def in_another_game(self, fingerprint: str, started_at: int) -> bool:
        """Whether another game had this layout.

        After an Undo it is the same game, with the same start.
        """
        for each in fingerprint.split(" "):
            if self._buckets and (same := self._packed_as_begun_at(each, started_at)) is not None:
                if not same:
                    return True
            elif self._first_begun.get(each, started_at) != started_at:
                return True
        return False

    def packed(self) -> Generator[None, None, list[str]]:
        buckets = list(self._buckets or [""] * _BUCKETS)
        for count, (fingerprint, started_at) in enumerate(self._first_begun.items(), 1):
            bucket, entry = _entry(fingerprint, started_at)
            buckets[bucket] += entry
            if count % 200 == 0:
                yield
        return buckets

    def _packed_as_begun_at(self, fingerprint: str, started_at: int) -> bool | None:
        """Whether the layout's first packed game began at this time. None if it has no entry."""
        bucket, entry = _entry(fingerprint, started_at)
        at = self._buckets[bucket].find(entry[:8])
        return self._buckets[bucket].startswith(entry, at) if at >= 0 else None


def _entry(fingerprint: str, started_at: int) -> tuple[int, str]:
    """The bucket and the 12 characters that stand for a game.

    The bucket and the first 8 characters hold 56 bits of the fingerprint, and the last 4 hold
    the start time.
    """
    number = int.from_bytes(fingerprint.encode(errors="replace")) % _PRIME
    rest, bucket = divmod(number, _BUCKETS)
    entry = (rest * _MOMENTS + started_at % _MOMENTS).to_bytes(9)
    return bucket, b2a_base64(entry, newline=False).decode()


TOP = 10

_BY_TIME = attrgetter("time_ms", "ended_at")


class Kind(NamedTuple):
    """Games that can be compared with one another."""

    category: str
    """The category that `eligibility` gives: a mode's id, or `ASSISTED`."""
    board: Board | None
    """The board with its wider side first. None stands for all boards together."""


def kind_of(game: Setup | Result) -> Kind:
    return Kind(eligibility(game).category, game.board.kind)


class Speed(NamedTuple):
    """The speed players' figures: averages over the timed wins."""

    bbbv: float | None
    bbbv_per_second: float | None
    clicks: float | None
    efficiency: float | None


def _mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None


def _is_ranked(result: Result, counts: Eligibility) -> bool:
    return result.won and counts.contends and not missed_floor(result)


class Tally:
    """The figures for one kind of game."""

    def __init__(self) -> None:
        self.outcomes: Counter[Outcome] = Counter()
        self.days: Counter[str] = Counter()
        self.streak = 0
        self.best_streak = 0
        self.former_best_streak = 0
        """The best streak before the latest win."""
        self.total_ms = 0
        self.total_moves = 0
        self.timed = Wins([], [], [], [])
        """The wins whose time means something."""
        self.timed_bbbv = 0
        self.fastest: list[Result] = []
        self.bests = Bests()

    @property
    def played(self) -> int:
        return self.outcomes.total()

    @property
    def won(self) -> int:
        return self.outcomes[Outcome.WON]

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    @property
    def best_ms(self) -> int | None:
        return self.fastest[0].time_ms if self.fastest else None

    @property
    def worst_ms(self) -> int | None:
        return max(self.timed.times, default=None)

    @property
    def average_ms(self) -> float | None:
        return _mean(self.times())

    @property
    def average_moves(self) -> float | None:
        return self.total_moves / self.played if self.played else None

    def times(self) -> list[int]:
        return self.timed.times

    def rates(self) -> list[float]:
        return self.timed.rates()

    def speed(self) -> Speed:
        return Speed(
            bbbv=self.timed_bbbv / len(self.times()) if self.times() else None,
            bbbv_per_second=_mean(self.rates()),
            clicks=_mean(self.timed.clicks),
            efficiency=_mean(self.timed.efficiencies()),
        )

    def add(self, result: Result, counts: Eligibility, reached: int) -> None:
        """`reached` is the streak that a win stood at before an import split it, or 0."""
        self.days[result.day] += 1
        self.outcomes[result.outcome] += 1
        self.total_ms += result.time_ms
        self.total_moves += result.moves
        if not result.won:
            self.streak = 0
            return
        self.streak += 1
        self.former_best_streak = self.best_streak
        self.best_streak = max(self.best_streak, self.streak, reached)
        if not counts.timed:
            return
        ranked = _is_ranked(result, counts)
        self.timed.add(result, ranked=ranked)
        self.timed_bbbv += result.bbbv
        if not ranked:
            return
        self.bests.add(result)
        if len(self.fastest) < TOP or result.time_ms < self.fastest[-1].time_ms:
            insort(self.fastest, result, key=_BY_TIME)
            del self.fastest[TOP:]


class Statistics:
    """A `Tally` for each kind of game.

    Add results oldest first. Any field added here must also be packed in `summary.py`.
    """

    def __init__(self) -> None:
        self.results: list[Result] = []
        """The results that were added. If we started from a summary, these are only the latest."""
        self.summed_until: int | None = None
        """When the last game in the summary ended. None if `results` holds every game."""
        self.games = 0
        """How many results there are, with those in the summary."""
        self.tallies: dict[Kind, Tally] = {}
        self.last_rated: Result | None = None
        self.dailies: dict[str, list[Result]] = {}
        """Every attempt at a daily board, by the board's date."""
        self.layouts = LayoutsSeen()
        self._counted_in: dict[tuple[Board, str], list[Tally]] = {}

    def add(self, result: Result) -> None:
        if not result.repeat and self.layouts.is_practice(result):
            result = result._replace(repeat=True)
        self.results.append(result)
        self.games += 1
        self.layouts.add(result.fingerprint, result.started_at)
        counts = eligibility(result)
        if counts.daily:
            self.dailies.setdefault(counts.daily, []).append(result)
        if not counts.rated:
            return
        self.last_rated = result
        on_its_board, overall = self._tallies_of(result.board, counts.category)
        on_its_board.add(result, counts, result.board_streak)
        overall.add(result, counts, result.overall_streak)

    def has_seen(self, fingerprint: str, started_at: int) -> bool:
        return self.layouts.in_another_game(fingerprint, started_at)

    def places(self, win: Result) -> Generator[None, None, dict[Measure, int]]:
        """The win's rank among those of its kind. It is empty if the win could not set a record."""
        counted = self.find(win.id)
        if counted is None or not _is_ranked(counted, eligibility(counted)):
            return {}
        return (yield from self.tally_for(counted).timed.places(counted))

    def find(self, game_id: str) -> Result | None:
        return next((result for result in reversed(self.results) if result.id == game_id), None)

    def tally_for(self, result: Result) -> Tally:
        return self.tallies.get(kind_of(result)) or Tally()

    def _tallies_of(self, board: Board, category: str) -> list[Tally]:
        """The tallies for this board and for all boards.

        They are cached, because this is a hot path.
        """
        key = board, category
        if key not in self._counted_in:
            kinds = Kind(category, board.kind), Kind(category, None)
            self._counted_in[key] = [self.tallies.setdefault(each, Tally()) for each in kinds]
        return self._counted_in[key]
