"""The kinds of series that puzzles come in: rated, one pattern, a chapter's few, and misses."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.errors import InputError
from game.features.learn.path.chapters import CHAPTER_OF, Stop
from game.features.learn.path.progress import read_progress
from game.features.learn.path.words import action
from game.features.learn.puzzles.choosing import Standing, due_misses, rated_wish, standing_of
from game.features.learn.puzzles.puzzle import Puzzle
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import Posed, PuzzleSupply, Wish
from game.features.learn.store import Learning
from game.solver.proofs.patterns import Pattern
from game.storage.ports import Notebook
from game.text import _

_FEWEST_IN_A_STOP = 4
_NEW_BETWEEN_MISSES = 2
_EASIEST = 0


class Sources(NamedTuple):
    learning: Learning
    record: PuzzleRecord
    supply: PuzzleSupply


class Ending(NamedTuple):
    title: str
    detail: str
    label: str
    address: str
    """Where the button with that label leads."""


class Series:
    rated = False
    names_the_idea = False
    """Whether the player is told which pattern to look for."""
    count = 0
    """How many puzzles there are, or 0 if they go on for ever."""
    done = 0

    def __init__(self, sources: Sources, title: str, query: str = "") -> None:
        self._learning, self._record, self._supply = sources
        self.title, self._query = title, query

    @property
    def over(self) -> bool:
        return 0 < self.count <= self.done

    def address(self, puzzle: Puzzle, /) -> str:
        """The address at which a reload finds the player's place."""
        return "#/puzzle?" + "&".join(filter(None, (self._query, f"id={puzzle.id}")))

    async def deal(self) -> Posed | None:
        """Return the next puzzle, or None if there are no more."""
        raise NotImplementedError

    async def prepare(self) -> None:
        """Begin to make the puzzle after this one."""

    def scored(self, puzzle: Puzzle, /) -> None:
        """The first try has been stored, whether it was right or not."""

    def finished(self, *, found: bool) -> None:
        """The player `found` the answer in the end, or else went on without it."""

    async def ending(self) -> Ending:
        raise NotImplementedError


class Rated(Series):
    """Puzzles near the player's rating, of patterns that they know, with old misses among them."""

    rated = True

    def __init__(self, sources: Sources, note: Notebook) -> None:
        super().__init__(sources, _("Puzzle"))
        self._note = note
        """It names the last rated puzzle that was dealt, so that a reload cannot skip it."""
        self._new_in_a_row = 0

    async def deal(self) -> Posed:
        note, ladder = self._note.read(), self._record.known
        if "id" in note and str(note["id"]) not in ladder.first_attempts:
            with suppress(InputError):
                return await self._supply.named(str(note["id"]))
        if self._new_in_a_row >= _NEW_BETWEEN_MISSES:
            for name in due_misses(ladder, self._learning.now()):
                with suppress(InputError):
                    self._new_in_a_row = 0
                    return await self._supply.named(name)
        # With a note of the rating, a long history need not be read before the first puzzle.
        match note.get("standing"):
            case [int(rating), int(proven), int(rated)] if not ladder.count:
                standing = Standing(rating, proven, rated)
            case _:
                standing = standing_of(await self._record.ladder())
        posed = await self._supply.take(await self._wish(standing))
        self._note.write({"id": posed.puzzle.id, "standing": list(standing)})
        return posed

    async def prepare(self) -> None:
        standing = standing_of(await self._record.ladder())
        self._note.write(self._note.read() | {"standing": list(standing)})
        self._supply.prepare(await self._wish(standing))

    def scored(self, puzzle: Puzzle, /) -> None:
        if self._note.read().get("id") == puzzle.id:
            self._new_in_a_row += 1
            self._note.write({})

    async def _wish(self, standing: Standing) -> Wish:
        return rated_wish(standing, (await read_progress(self._learning)).taught_patterns)


class OfPatterns(Series):
    """Endless practice, in which the patterns take turns."""

    names_the_idea = True

    def __init__(
        self, sources: Sources, title: str, query: str, patterns: Sequence[Pattern]
    ) -> None:
        super().__init__(sources, title, query)
        self._patterns = patterns

    async def deal(self) -> Posed:
        return await self._supply.take(self._wish(self.done))

    async def prepare(self) -> None:
        self._supply.prepare(self._wish(self.done + 1))

    def finished(self, *, found: bool) -> None:  # noqa: ARG002
        self.done += 1

    def _wish(self, place: int) -> Wish:
        return Wish(self._record.known.rating.value, self._patterns[place % len(self._patterns)])


class OfChapter(OfPatterns):
    """A few easy puzzles on a chapter's patterns. One that is given up is replaced."""

    def __init__(self, sources: Sources, stop: Stop, done: str = "") -> None:
        chapter = CHAPTER_OF[stop.id]
        super().__init__(sources, chapter.title, "", chapter.patterns)
        self._stop = stop
        self.count = max(len(chapter.patterns), _FEWEST_IN_A_STOP)
        self.done = next((count for count in range(self.count) if str(count) == done), 0)

    def address(self, _puzzle: Puzzle, /) -> str:
        return self._stop.address + (f"&done={self.done}" if 0 < self.done < self.count else "")

    def finished(self, *, found: bool) -> None:
        self.done += found
        if self.over:
            self._learning.add("stop", self._stop.id)

    async def ending(self) -> Ending:
        title = _("Puzzles done!")
        stop = (await read_progress(self._learning)).next_stop(self._stop)
        if stop is None:
            return Ending(title, _("You’ve finished every chapter."), _("Learn"), "#/learn")
        if stop.kind == "level":
            detail = _("Now use what you’ve learnt to clear a whole board.")
            return Ending(title, detail, action(stop), stop.address)
        label = _("Next lesson") if stop.kind == "lesson" else _("Next puzzle")
        return Ending(title, CHAPTER_OF[stop.id].promise, label, stop.address)

    def _wish(self, place: int) -> Wish:
        return super()._wish(place)._replace(rating=_EASIEST)


class Misses(Series):
    """Another try at each of these puzzles."""

    def __init__(self, sources: Sources, names: Sequence[str]) -> None:
        super().__init__(sources, _("Missed puzzles"))
        self._names = names
        self.count = len(names)

    def address(self, _puzzle: Puzzle, /) -> str:
        return address_of_misses(self._names[self.done :])

    async def deal(self) -> Posed | None:
        while not self.over:
            with suppress(InputError):
                return await self._supply.named(self._names[self.done])
            # Only a backup can bring an id that is no puzzle's. It must not stay due.
            self._record.known.missed.pop(self._names[self.done], None)
            self.done += 1
        return None

    def finished(self, *, found: bool) -> None:  # noqa: ARG002
        self.done += 1

    async def ending(self) -> Ending:
        missed = (await self._record.ladder()).missed
        if any(name in missed for name in self._names):
            title, detail = _("That’s all for now"), _("The ones you missed will come back later.")
        else:
            title, detail = _("You solved them all!"), _("These puzzles won’t come back.")
        return Ending(title, detail, _("Practice"), "#/practice")


def address_of_misses(names: Iterable[str]) -> str:
    return f"#/puzzle?missed={'.'.join(names)}"
