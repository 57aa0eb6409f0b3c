"""The parts that a level adds to the game screen: its goals, its stars and its Retry button."""

from collections.abc import Set as AbstractSet

from js import document

from game.browser.dom import by_id, each, fill, set_attribute
from game.browser.interop import Js
from game.features.learn.path import level_words
from game.features.learn.path.levels import Level
from game.features.learn.path.progress import Star
from game.text import ngettext
from game.ui.kit.language import load_markup
from game.ui.kit.wording import number


class LevelView:
    """Its parts are in the page only while a level is."""

    def __init__(self, level: Level, under_title: Js) -> None:
        parts = document.createElement("div")
        load_markup(parts, "game/features/learn/path/level.html")
        self._parts = list(parts.children)
        self._goals, self._retry, self._standing, self._prize, clock_icon = self._parts
        point, advice = level_words.point(level)
        goals = {star.value: level_words.goal(star, level) for star in Star}
        fill(self._goals, point=point, advice=advice, **goals)
        under_title.replaceChildren(fill(self._standing, par=level_words.par(level)))
        by_id("side").append(self._goals)
        by_id("timer").before(clock_icon)
        by_id("mode").before(self._retry)
        self._shown: AbstractSet[Star] | None = None
        self.show_phase("loading")

    def remove(self) -> None:
        for part in self._parts:
            part.remove()
        by_id("game").removeAttribute("data-level")

    def show_phase(self, phase: str) -> None:
        """`phase` is `loading`, `playing` or `won`."""
        by_id("game").setAttribute("data-level", phase)
        self._prize.remove()

    def show_in_reach(self, stars: AbstractSet[Star]) -> None:
        """Show the stars that this attempt can still win."""
        if stars != self._shown:
            self._shown = stars
            words = ngettext(
                "This try can win {count} star", "This try can win {count} stars", len(stars)
            )
            _light(self._standing.firstElementChild, stars, words)
            for goal, star in zip(each(self._goals, ".icon"), Star, strict=True):
                goal.toggleAttribute("data-won", star in stars)

    def show_prize(self, stars: AbstractSet[Star], new: AbstractSet[Star]) -> None:
        """Put the level's stars on the card. The `new` ones arrive one after another."""
        self._shown = None
        words = ngettext("{count} star out of 3", "{count} stars out of 3", len(stars))
        for row in (self._prize, self._standing.firstElementChild):
            _light(row, stars, words)
        for icon, star in zip(self._prize.children, Star, strict=True):
            icon.toggleAttribute("data-new", star in new)
        by_id("status").prepend(self._prize)


def _light(row: Js, stars: AbstractSet[Star], words: str) -> None:
    set_attribute(row, "aria-label", words.format(count=number(len(stars))))
    for icon, star in zip(row.children, Star, strict=True):
        icon.toggleAttribute("data-won", star in stars)
