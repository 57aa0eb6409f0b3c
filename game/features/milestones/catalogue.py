"""Every milestone, in the groups that Records shows. Within a group, the harder ones come later."""

from collections.abc import Callable
from typing import NamedTuple

from game.features.milestones.feats import ALL_BOARDS, Feats
from game.features.milestones.goals import (
    Goal,
    at_least,
    in_a_row,
    once,
    total,
    under,
    without_flags,
)
from game.formats.link import play_address
from game.geometry import SQUARE, TILINGS
from game.geometry.outlines import OUTLINES
from game.modes import CLASSIC, Mode
from game.modes.strict import Strict, grade_id
from game.rules import BEGINNER, EXPERT, INTERMEDIATE, Board
from game.rules.levels import levels_of
from game.stats.bests import Measure
from game.text import N_

_LARGER = (INTERMEDIATE, EXPERT)
"""On Beginner, one lucky board can give any speed or efficiency."""


class Milestone(NamedTuple):
    id: str
    title: str
    """In English, marked for translation."""
    goal: Goal
    icon: str
    """The name of its picture in `milestones_screen.html`."""
    figure: int | None = None
    """The number on its badge."""
    address: str = "#/boards"
    """Where to go to try for it."""


class Group(NamedTuple):
    id: str
    title: str
    note: str
    milestones: tuple[Milestone, ...]


def _play(board: Board, rules: str = "") -> str:
    return play_address(board) + rules


def _first_win(board: Board) -> Goal:
    return once(lambda feats: feats.wins([board]))


def _win_under(rules: Callable[[Mode], bool], *boards: Board) -> Goal:
    return once(lambda feats: feats.timed_wins(boards or ALL_BOARDS, rules))


WINS = Group(
    "wins",
    N_("Wins"),
    N_("Games with help, and boards that you’ve seen before, don’t count."),
    (
        Milestone(
            "beginner",
            N_("First Beginner win"),
            _first_win(BEGINNER),
            "sprout",
            address=_play(BEGINNER),
        ),
        Milestone(
            "intermediate",
            N_("First Intermediate win"),
            _first_win(INTERMEDIATE),
            "mountain",
            address=_play(INTERMEDIATE),
        ),
        Milestone(
            "expert", N_("First Expert win"), _first_win(EXPERT), "crown", address=_play(EXPERT)
        ),
        Milestone("wins-10", N_("10 wins"), total(10, Feats.wins), "trophy", 10),
        Milestone("wins-100", N_("100 wins"), total(100, Feats.wins), "trophy", 100),
        Milestone("wins-1000", N_("1,000 wins"), total(1000, Feats.wins), "trophy", 1000),
    ),
)
SPEED = Group(
    "speed",
    N_("Speed"),
    N_(
        "3BV/s is how many needed clicks you make each second. "
        "It counts on Intermediate and Expert."
    ),
    (
        Milestone(
            "beginner-30",
            N_("Beginner under 30\u00a0s"),
            under(30, BEGINNER),
            "timer",
            30,
            address=_play(BEGINNER),
        ),
        Milestone(
            "beginner-10",
            N_("Beginner under 10\u00a0s"),
            under(10, BEGINNER),
            "timer",
            10,
            address=_play(BEGINNER),
        ),
        Milestone(
            "intermediate-120",
            N_("Intermediate under 120\u00a0s"),
            under(120, INTERMEDIATE),
            "timer",
            120,
            address=_play(INTERMEDIATE),
        ),
        Milestone(
            "intermediate-60",
            N_("Intermediate under 60\u00a0s"),
            under(60, INTERMEDIATE),
            "timer",
            60,
            address=_play(INTERMEDIATE),
        ),
        Milestone(
            "expert-200",
            N_("Expert under 200\u00a0s"),
            under(200, EXPERT),
            "timer",
            200,
            address=_play(EXPERT),
        ),
        Milestone(
            "expert-100",
            N_("Expert under 100\u00a0s"),
            under(100, EXPERT),
            "timer",
            100,
            address=_play(EXPERT),
        ),
        Milestone(
            "expert-60",
            N_("Expert under 60\u00a0s"),
            under(60, EXPERT),
            "timer",
            60,
            address=_play(EXPERT),
        ),
        Milestone(
            "rate-1",
            N_("3BV/s of 1"),
            at_least(1, Measure.RATE, *_LARGER),
            "zap",
            1,
            address=_play(INTERMEDIATE),
        ),
        Milestone(
            "rate-2",
            N_("3BV/s of 2"),
            at_least(2, Measure.RATE, *_LARGER),
            "zap",
            2,
            address=_play(INTERMEDIATE),
        ),
    ),
)
SKILL = Group(
    "skill",
    N_("Skill"),
    N_(
        "Efficiency compares the clicks that a board needs with the clicks that you made. "
        "It counts on Intermediate and Expert."
    ),
    (
        Milestone(
            "no-flags-beginner",
            N_("Beginner without flags"),
            without_flags(BEGINNER),
            "flag-off",
            address=_play(BEGINNER),
        ),
        Milestone(
            "no-flags-intermediate",
            N_("Intermediate without flags"),
            without_flags(INTERMEDIATE),
            "flag-off",
            address=_play(INTERMEDIATE),
        ),
        Milestone(
            "no-flags-expert",
            N_("Expert without flags"),
            without_flags(EXPERT),
            "flag-off",
            address=_play(EXPERT),
        ),
        Milestone(
            "classic-expert",
            N_("Expert with Classic rules"),
            _win_under(lambda mode: mode == CLASSIC, EXPERT),
            "dices",
            address=_play(EXPERT, "&mode=classic"),
        ),
        Milestone(
            "efficiency-75",
            N_("Efficiency of 75%"),
            at_least(0.75, Measure.EFFICIENCY, *_LARGER),
            "target",
            75,
            address=_play(INTERMEDIATE),
        ),
        Milestone(
            "efficiency-100",
            N_("Efficiency of 100%"),
            at_least(1, Measure.EFFICIENCY, *_LARGER),
            "target",
            100,
            address=_play(INTERMEDIATE),
        ),
    ),
)
LOGIC = Group(
    "logic",
    N_("Logic"),
    N_("Choose a grade, or Strict, when you start a no-guess game."),
    (
        Milestone(
            "hard",
            N_("A Hard board without help"),
            _win_under(lambda mode: grade_id(mode) in ("hard", "evil")),
            "brain",
            address=_play(BEGINNER, "&grade=hard"),
        ),
        Milestone(
            "evil",
            N_("An Evil board without help"),
            _win_under(lambda mode: grade_id(mode) == "evil"),
            "skull",
            address=_play(INTERMEDIATE, "&grade=evil"),
        ),
        Milestone(
            "evil-expert",
            N_("Evil on Expert"),
            _win_under(lambda mode: grade_id(mode) == "evil", EXPERT),
            "skull",
            address=_play(EXPERT, "&grade=evil"),
        ),
        Milestone(
            "strict",
            N_("First Strict win"),
            _win_under(lambda mode: isinstance(mode, Strict)),
            "scale",
            address=_play(BEGINNER, "&strict=1"),
        ),
        Milestone(
            "strict-expert",
            N_("Strict on Expert"),
            _win_under(lambda mode: isinstance(mode, Strict), EXPERT),
            "scale",
            address=_play(EXPERT, "&strict=1"),
        ),
        Milestone(
            "evil-strict-expert",
            N_("Evil and Strict on Expert"),
            _win_under(lambda mode: isinstance(mode, Strict) and grade_id(mode) == "evil", EXPERT),
            "gem",
            address=_play(EXPERT, "&grade=evil&strict=1"),
        ),
    ),
)
_OTHER_SHAPES = [shape for shape in TILINGS if shape != SQUARE]
SHAPES = Group(
    "shapes",
    N_("Shapes"),
    N_("Choose a shape or an outline when you start a new game."),
    (
        Milestone(
            "shape",
            N_("First win on a new shape"),
            once(Feats.shapes_won),
            "hexagon",
            address=_play(levels_of(_OTHER_SHAPES[0])["Beginner"]),
        ),
        Milestone(
            "outline",
            N_("First win with an outline"),
            once(lambda feats: any(board.outline for board in feats.shaped_boards_won())),
            "heart",
            address=_play(levels_of(SQUARE, next(iter(OUTLINES)))["Beginner"]),
        ),
        # The count is fixed, so that a shape added later takes nobody's badge away.
        Milestone("shapes-4", N_("Wins on 4 new shapes"), total(4, Feats.shapes_won), "shapes", 4),
    ),
)
STREAKS = Group(
    "streaks",
    N_("Win streaks"),
    N_("Each choice of rules and grade has its own streak."),
    (
        Milestone("streak-5", N_("5 wins in a row"), in_a_row(5, Feats.best_streak), "flame", 5),
        Milestone(
            "streak-20", N_("20 wins in a row"), in_a_row(20, Feats.best_streak), "flame", 20
        ),
        Milestone(
            "expert-streak-3",
            N_("3 Expert wins in a row"),
            in_a_row(3, lambda feats: feats.best_streak([EXPERT])),
            "crown",
            3,
            address=_play(EXPERT),
        ),
    ),
)
DAILY = Group(
    "daily",
    N_("Daily board"),
    N_("A clean week is seven days in a row, each won at the first try and without help."),
    (
        Milestone(
            "daily-7",
            N_("A 7-day streak"),
            in_a_row(7, Feats.daily_streak),
            "calendar-check",
            7,
            address="#/daily",
        ),
        Milestone(
            "clean-week",
            N_("A clean week"),
            in_a_row(7, Feats.clean_streak),
            "sparkles",
            address="#/daily",
        ),
        Milestone(
            "daily-30",
            N_("A 30-day streak"),
            in_a_row(30, Feats.daily_streak),
            "calendar-check",
            30,
            address="#/daily",
        ),
    ),
)
GROUPS = (WINS, SPEED, SKILL, LOGIC, SHAPES, STREAKS, DAILY)
