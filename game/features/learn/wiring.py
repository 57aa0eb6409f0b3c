"""Adds the Learn screens, lessons, puzzles, drills and tips to the page."""

from functools import cache, cached_property
from random import Random
from typing import TYPE_CHECKING

from game.browser.dom import by_id, fill
from game.browser.notes import Note
from game.features.learn.idle_scheduler import IdleScheduler
from game.rules import Board
from game.runtime.modules import load
from game.runtime.tasks import Task
from game.session.suggestion import Suggestion
from game.text import _
from game.ui.kit.screen import Screen
from game.ui.shell.page import Page
from game.ui.shell.router import BoardRoute

if TYPE_CHECKING:
    from game.features.learn.classroom import Classroom
    from game.features.learn.coach.coach import Coach
    from game.features.learn.puzzles.store import PuzzleRecord
    from game.features.learn.store import Learning
    from game.solver.review.verdict import Verdict

LOAD_AHEAD = ("game.features.learn.tips.card", "game.solver.dealing.graded")
_HERE = "game.features.learn."


def install(page: Page) -> None:
    learn, router = _Learn(page), page.router
    router.add_screen("learn", learn.learn_screen, _HERE + "learn_screen")
    practice = cache(learn.practice_screen)
    for name in ("practice", "puzzles", "coach"):
        router.add_screen(name, practice, _HERE + "practice.practice_screen")
    history = _HERE + "practice.puzzle_history_screen"
    router.add_screen("puzzle-history", learn.puzzle_history_screen, history)
    router.add_screen("patterns", learn.patterns_screen, _HERE + "patterns.patterns_screen")
    router.add_board_route("lesson", learn.lesson, _HERE + "lesson_route")
    router.add_board_route("puzzle", learn.puzzle, _HERE + "practice.route")
    router.add_board_route("drill", learn.drills, _HERE + "coach.route")
    router.add_board_route("level", learn.level, _HERE + "path.level_route")
    router.add_board_route("placement", learn.placement, _HERE + "path.placement")
    page.navigation.arrived.connect(learn.celebrate)
    page.loss_judged.connect(learn.offer_lesson)
    page.find_goal = learn.find_goal
    progress = Note("tips")
    if page.first_visit or (progress.read() and not page.preferences.values.welcomed):
        learn.show_tips(progress)
    else:
        by_id("tips").remove()


class _Learn:
    """Imports and makes each part when it is first needed, so that none of them slows the start."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._idle = IdleScheduler(
            page.session, page.app.scoring, self._wake_coach, self._rest_coach, self._wait_for_coach
        )
        page.stage.clearing.connect(self._idle.stop)
        page.history.was_reset.connect(lambda: Task(self._learning.forget("game")))

    def show_tips(self, progress: Note) -> None:
        from game.features.learn.tips.card import Tips

        page = self._page
        tips = Tips(
            live=page.live,
            stage=page.stage,
            sheet=page.sheet,
            preferences=page.preferences,
            device=lambda: page.guard.device,
            clock=page.clock,
            progress=progress,
        )
        # Someone who follows a link or imports a backup is no newcomer.
        page.navigation.arrived.connect(lambda name, _query: tips.end() if name == "play" else None)
        page.history.replaced.connect(tips.end)

    def offer_lesson(self, verdict: "Verdict") -> None:
        from game.features.learn.syllabus import topic_after_loss

        topic, link = topic_after_loss(verdict), by_id("lesson-offer")
        fill(link, lesson=_("Lesson: {title}").format(title=topic.title))
        link.setAttribute("href", topic.address)
        link.hidden = False

    async def find_goal(self, board: Board, loss: "Verdict | None") -> Suggestion | None:
        await load(self._page.clock, _HERE + "path.goal")
        from game.features.learn.path.goal import next_goal
        from game.features.learn.path.progress import read_progress

        return next_goal(await read_progress(self._learning), board, loss)

    def learn_screen(self) -> Screen:
        from game.features.learn.learn_screen import LearnScreen

        return LearnScreen(self._learning, self._page.dialogs, self._page.clock)

    def practice_screen(self) -> Screen:
        from game.features.learn.practice.practice_screen import PracticeScreen

        screen = PracticeScreen(self._puzzle_record, self._coach, self._page.clock)
        for signal in (self._learning.changed, self._page.history.changed):
            signal.connect(screen.refresh_if_shown)
        return screen

    def puzzle_history_screen(self) -> Screen:
        from game.features.learn.practice.puzzle_history_screen import PuzzleHistoryScreen

        screen = PuzzleHistoryScreen(self._puzzle_record)
        self._learning.changed.connect(screen.refresh_if_shown)
        return screen

    def patterns_screen(self) -> Screen:
        from game.features.learn.patterns.patterns_screen import PatternsScreen

        return PatternsScreen(self._page.clock)

    def lesson(self) -> BoardRoute:
        from game.features.learn.lesson_route import Course

        return Course(self._classroom, self._learning, self._page.navigation, Random())

    def puzzle(self) -> BoardRoute:
        from game.features.learn.practice.route import Puzzles
        from game.features.learn.practice.series import Sources
        from game.features.learn.puzzles.supply import PuzzleSupply

        page, record = self._page, self._puzzle_record
        sources = Sources(self._learning, record, PuzzleSupply(record, page.clock, Random()))
        return Puzzles(self._classroom, sources, page.navigation, page.dialogs)

    def level(self) -> BoardRoute:
        from game.features.learn.path.level_route import LevelRoute

        return LevelRoute(self._page, self._classroom, self._learning)

    def placement(self) -> BoardRoute:
        from game.features.learn.path.placement import Placement

        return Placement(self._page, self._classroom, self._learning)

    def celebrate(self, route: str, _query: str) -> None:
        """A chapter may end with a lesson or puzzles, so the next page of the path looks for it."""
        if route in ("learn", "lesson", "level") and "_classroom" in vars(self):
            from game.features.learn.path.celebration import celebrate_if_due

            Task(celebrate_if_due(self._page, self._learning))

    def drills(self) -> BoardRoute:
        from game.features.learn.coach.route import Drills

        return Drills(self._classroom, self._coach, self._page.navigation)

    @cached_property
    def _learning(self) -> "Learning":
        from game.features.learn.store import Learning

        stores = self._page.stores
        return Learning(stores.storage, stores.quarantine, self._page.clock, stores.tabs)

    @cached_property
    def _classroom(self) -> "Classroom":
        from game.features.learn.classroom import Classroom

        page = self._page
        return Classroom(
            stage=page.stage,
            sheet=page.sheet,
            gauges=page.gauges,
            preferences=page.preferences,
            notices=page.notices,
            sounds=page.sounds,
            device=lambda: page.guard.device,
            clock=page.clock,
        )

    @cached_property
    def _puzzle_record(self) -> "PuzzleRecord":
        from game.features.learn.puzzles.store import PuzzleRecord

        return PuzzleRecord(self._learning, self._page.clock)

    @cached_property
    def _coach(self) -> "Coach":
        from game.features.learn.coach.coach import Coach

        return Coach(self._page.history, self._learning, self._page.clock)

    async def _wait_for_coach(self, ms: int) -> None:
        await self._page.clock.animation(ms)
        await load(self._page.clock, _HERE + "coach.coach")

    def _wake_coach(self) -> None:
        self._coach.wake()

    def _rest_coach(self) -> None:
        if "_coach" in vars(self):  # The coach is not loaded just to be told to rest.
            self._coach.rest()
