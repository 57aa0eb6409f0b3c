"""The Learn screen: the next thing to do, and a map of the path."""

from js import getComputedStyle

from game.browser.dom import fill, on_actions, set_attribute, slot, stamp
from game.browser.interop import Js
from game.features.learn.path.chapters import CHAPTER_OF, CHAPTERS, STOPS, Chapter, Stop
from game.features.learn.path.emblems import emblem
from game.features.learn.path.goal import may_need_placement, short_of_stars
from game.features.learn.path.progress import Progress, Star, read_progress, reset_lessons
from game.features.learn.path.words import action, level_number, stop_name
from game.features.learn.store import Learning
from game.features.learn.syllabus import TOPICS
from game.geometry import SQUARE, TILINGS
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.text import N_, _, ngettext
from game.ui.board import shape_pictures
from game.ui.board.picture import picture
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Offer
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number

_SEEN_BELOW = 40
"""This many pixels show under the next stop, so that the trail is seen to go on."""


class LearnScreen(Screen):
    def __init__(self, learning: Learning, dialogs: Dialogs, clock: Clock) -> None:
        super().__init__("learn", N_("Learn"))
        self._learning = learning
        self._dialogs = dialogs
        self._clock = clock
        self._reading = Latest()
        self._progress = Progress({})
        self._next: Stop | None = None
        self._drawn: tuple[object, ...] = ()
        self._open: set[str] = set()
        """The chapters whose trails are on show. Only those are drawn."""
        self._keep_place = False
        self._lead = self.body.firstElementChild
        learning.changed.connect(self.refresh_if_shown)
        on_actions(self.body, {"toggle-chapter": self._toggle, "reset-lessons": self._ask_to_reset})

    def refresh(self) -> None:
        self._reading.start(self._draw())

    def leave(self) -> None:
        super().leave()
        _name, query = Navigation.current()
        self._keep_place = bool(query)

    async def _draw(self) -> None:
        self._progress = progress = await read_progress(self._learning)
        upcoming = progress.next_stop() or short_of_stars(progress)
        moved = upcoming != self._next or not (self._keep_place and self._drawn)
        self._next, self._keep_place = upcoming, True
        if moved:
            self._open = {CHAPTER_OF[upcoming.id].id} if upcoming else set()
        self._draw_lead()
        # This restyles the whole map, so it comes before the map is drawn.
        self.body.style.setProperty("--lead", f"{self._lead.offsetHeight}px")
        marks = [(progress.done(stop), progress.stars(stop.id)) for stop in STOPS.values()]
        # Drawing the same again would lose the focus for nothing.
        if self._drawn != (state := (marks, _("Learn"))) or moved:
            chapters = list(map(self._chapter, CHAPTERS.values()))
            if not self._drawn:  # The first time is the slowest, so it is done in two tasks.
                await self._clock.pause()
            self._drawn = state
            slot(self.body, "chapters").replaceChildren(*chapters)
        if moved:
            self._scroll_to_next()

    def _draw_lead(self) -> None:
        progress, stop, lead = self._progress, self._next, self._lead
        finished, stars = progress.next_stop() is None, progress.star_count
        if stop and not finished:
            where, title = _place_of(stop)
        else:
            where = _("You’ve finished the whole path!")
            title = _("Collect the last stars") if stop else _("You have every star!")
        fill(lead, where=where, next=title, stars=number(stars))
        fill(lead, go=action(stop) if stop else _("Practice"))
        slot(lead, "go").setAttribute("href", stop.address if stop else "#/practice")
        slot(lead, "practice").hidden = not stop
        words = ngettext("You have {count} star", "You have {count} stars", stars)
        slot(lead, "stars-in-words").textContent = words.format(count=number(stars))
        lead.querySelector(".star-count").hidden = not stars
        lead.querySelector(".mascot").setAttribute("data-mood", "proud" if finished else "calm")
        slot(lead, "placement").hidden = not may_need_placement(progress)
        slot(self.body, "placement-again").hidden = may_need_placement(progress) or finished
        slot(self.body, "reset").hidden = not progress.lessons

    def _chapter(self, chapter: Chapter) -> Js:
        stars, done = self._progress.stars_in(chapter), self._progress.chapter_done(chapter)
        most = len(Star) * sum(stop.kind == "level" for stop in chapter.stops)
        state = [_("Finished")] * done + [_stars_of(stars, most)] * bool(most)
        item = stamp("chapter", name=chapter.title, promise=chapter.promise, state=", ".join(state))
        fill(item, stars=f"{number(stars)}/{number(most)}")
        item.setAttribute("data-chapter", chapter.id)
        item.toggleAttribute("data-finished", done)
        slot(item, "score").hidden = not most
        slot(item, "picture").innerHTML = _picture_of(chapter.stops[0])
        if chapter.id in self._open:
            self._draw_trail(item, chapter)
        return item

    def _toggle(self, button: Js) -> None:
        item = button.closest(".chapter")
        chapter = CHAPTERS[item.getAttribute("data-chapter")]
        self._open ^= {chapter.id}
        self._draw_trail(item, chapter)

    def _draw_trail(self, item: Js, chapter: Chapter) -> None:
        shown, trail = chapter.id in self._open, item.lastElementChild
        set_attribute(item.querySelector("button"), "aria-expanded", shown)
        trail.hidden = not shown
        trail.replaceChildren(*map(self._stop, chapter.stops if shown else ()))

    def _stop(self, stop: Stop) -> Js:
        done, name = self._progress.done(stop), stop_name(stop)
        item = stamp(f"{stop.kind}-stop", name=level_number(stop) if stop.kind == "level" else name)
        link, state = item.firstElementChild, _("Finished")
        if stop.kind == "level":
            stars = len(self._progress.stars(stop.id))
            item.setAttribute("data-stars", stars)
            state = _stars_of(stars, len(Star))
        elif stop.kind == "lesson":
            item.querySelector(".board").innerHTML = _picture_of(stop)
            name = _("Lesson: {title}").format(title=name)
        item.toggleAttribute("data-done", done)
        link.setAttribute("href", stop.address)
        fill(link, label=f"{name}, {state}" if done else name)
        if stop == self._next:
            link.setAttribute("aria-current", "step")
            link.firstElementChild.append(stamp("you-are-here"))
        return item

    def _scroll_to_next(self) -> None:
        """Bring the chapter's name to the top, and go further if the next stop needs it."""
        body = self.body
        body.scrollTop = 0
        link = body.querySelector("[aria-current=step]")
        if not link or self._lead_scrolls_away():
            return
        view, first = body.getBoundingClientRect(), body.querySelector(".chapter")
        to_chapter = _top(link.closest(".chapter")) - _top(first)
        to_stop = link.getBoundingClientRect().bottom + _SEEN_BELOW - view.bottom
        middle = _top(link) - (_top(first) + view.bottom - link.offsetHeight) / 2
        body.scrollTop = to_chapter if to_stop <= to_chapter else middle

    def _lead_scrolls_away(self) -> bool:
        return bool(getComputedStyle(self._lead).position != "sticky")

    def _ask_to_reset(self, _button: Js) -> None:
        self._dialogs.confirm(
            _("Reset your lessons?"),
            _("Your lessons will start again. You keep your stars and your puzzle rating."),
            Offer(_("Reset lessons"), self._reset),
        )

    def _reset(self) -> None:
        slot(self.element, "title").focus()  # The button that had the focus is about to go.
        reset_lessons(self._learning)


def _picture_of(lesson: Stop) -> str:
    shape = TOPICS[lesson.id].shape
    return picture(emblem(lesson.id)) if shape == SQUARE else shape_pictures.emblem(TILINGS[shape])


def _place_of(stop: Stop) -> tuple[str, str]:
    """A small line and a heading that say where this stop is."""
    chapter = CHAPTER_OF[stop.id]
    at = list(CHAPTERS).index(chapter.id) + 1
    if stop.kind == "lesson":
        where = _("Chapter {number}: {title}").format(number=at, title=chapter.title)
        return where, stop_name(stop)
    return _("Chapter {number} of {count}").format(number=at, count=len(CHAPTERS)), chapter.title


def _stars_of(stars: int, most: int) -> str:
    words = ngettext("{stars} of {count} star", "{stars} of {count} stars", most)
    return words.format(stars=number(stars), count=number(most))


def _top(element: Js) -> float:
    return float(element.getBoundingClientRect().top)
