"""The chapters of the path, and the stops in each: lessons, then puzzles, then levels."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.features.learn.syllabus import TOPICS
from game.solver.proofs.patterns import Pattern
from game.text import N_, _


class Stop(NamedTuple):
    kind: Literal["lesson", "puzzles", "level"]
    id: str
    """No two stops share an id, whatever their kinds. It is stored, so it never changes."""
    address: str


class Chapter(NamedTuple):
    id: str
    """The ids of its levels and puzzles begin with this, so it never changes."""
    name: str
    summary: str
    stops: tuple[Stop, ...]
    patterns: tuple[Pattern, ...]
    """What its lessons teach. With none, it has no puzzles, and the placement never chooses it."""

    @property
    def title(self) -> str:
        return _(self.name)

    @property
    def promise(self) -> str:
        return _(self.summary)


def patterns_taught_by(lesson_ids: Iterable[str]) -> frozenset[Pattern]:
    """An id that this release does not know teaches nothing."""
    topics = (TOPICS[each] for each in lesson_ids if each in TOPICS)
    return frozenset(pattern for topic in topics for pattern in topic.patterns)


def _chapter(chapter_id: str, name: str, summary: str, lessons: str, levels: int) -> Chapter:
    """The levels are only counted here, so that their boards load only when one is opened."""
    patterns = tuple(pattern for each in lessons.split() for pattern in TOPICS[each].patterns)
    stops = [Stop("lesson", each, TOPICS[each].address) for each in lessons.split()]
    if patterns:
        puzzles = f"{chapter_id}-puzzles"
        stops.append(Stop("puzzles", puzzles, f"#/puzzle?stop={puzzles}"))
    level_ids = (f"{chapter_id}-{number}" for number in range(1, levels + 1))
    stops += (Stop("level", each, f"#/level?id={each}") for each in level_ids)
    return Chapter(chapter_id, name, summary, tuple(stops), patterns)


_IN_ORDER = (
    _chapter(
        "first-steps",
        N_("First steps"),
        N_("Read the numbers and clear your first boards."),
        lessons="numbers mines safe chord clear",
        levels=12,
    ),
    _chapter(
        "one-one",
        N_("Two numbers together"),
        N_("Find a safe cell when one number is not enough."),
        lessons="1-1",
        levels=16,
    ),
    _chapter(
        "one-two",
        N_("Ones and twos"),
        N_("Spot the mines along a wall at a glance."),
        lessons="1-2 1-2-1 1-2-2-1",
        levels=18,
    ),
    _chapter(
        "disguises",
        N_("Patterns in disguise"),
        N_("Subtract the flags, and find patterns you already know."),
        lessons="reduce",
        levels=16,
    ),
    _chapter(
        "big-numbers",
        N_("Bigger numbers"),
        N_("Make 3s, 4s and 5s work for you."),
        lessons="bigger",
        levels=16,
    ),
    _chapter(
        "holes",
        N_("Holes and triangles"),
        N_("Break through a wall and open the cells behind it."),
        lessons="hole triangle",
        levels=16,
    ),
    _chapter(
        "three-numbers",
        N_("Three numbers together"),
        N_("Find the way on when two numbers are not enough."),
        lessons="corners between",
        levels=16,
    ),
    _chapter(
        "chains",
        N_("Chains of numbers"),
        N_("Follow the numbers, one by one, to a safe cell."),
        lessons="chain",
        levels=16,
    ),
    _chapter(
        "last-mines",
        N_("The last mines"),
        N_("Use the mine counter to finish without a guess."),
        lessons="mines-left counting",
        levels=14,
    ),
    _chapter(
        "luck-and-speed",
        N_("Luck and speed"),
        N_("Guess well when you must, and win with fewer clicks."),
        lessons="50-50 guess clicks",
        levels=0,
    ),
    _chapter(
        "evil",
        N_("Evil"),
        N_("Clear the hardest boards with everything you have learnt."),
        lessons="what-if",
        levels=20,
    ),
    _chapter(
        "hexagons",
        N_("Hexagons"),
        N_("Find the mines in a honeycomb."),
        lessons="hexagons",
        levels=6,
    ),
    _chapter(
        "triangles",
        N_("Triangles"),
        N_("Keep count when every corner matters."),
        lessons="triangles",
        levels=6,
    ),
    _chapter(
        "wrap-around",
        N_("Wrap-around"),
        N_("Go off one side of the board, and come back on the other."),
        lessons="wrap-around",
        levels=6,
    ),
    _chapter(
        "pentagons",
        N_("Pentagons"),
        N_("Use your old tricks on cells with five sides."),
        lessons="pentagons",
        levels=6,
    ),
)
CHAPTERS = {chapter.id: chapter for chapter in _IN_ORDER}
"""Every chapter by its id, in order. Nothing stores the order, so more can follow."""
STOPS = {stop.id: stop for chapter in _IN_ORDER for stop in chapter.stops}
"""Every stop by its id, in order."""
CHAPTER_OF = {stop.id: chapter for chapter in _IN_ORDER for stop in chapter.stops}
"""The chapter of each stop, by the stop's id."""
