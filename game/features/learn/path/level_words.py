"""What a level says about its point and its stars."""

from collections.abc import Set as AbstractSet

from game.features.learn.path.chapters import CHAPTERS, Stop
from game.features.learn.path.levels import Level
from game.features.learn.path.progress import Score, Star
from game.solver.proofs.pattern_names import pattern_idea, pattern_name
from game.solver.proofs.patterns import Pattern
from game.text import _
from game.ui.kit.wording import duration, number

_PLAIN_RULES = (Pattern.ALL_MINES, Pattern.ALL_SAFE)


def title(level: Level) -> str:
    count = sum(stop.kind == "level" for stop in CHAPTERS[level.chapter].stops)
    return _("Level {number} of {count}").format(number=number(level.number), count=number(count))


def point(level: Level) -> tuple[str, str]:
    """A heading and a sentence that say what this level is there for."""
    pattern = next((each for each in level.idea if each not in _PLAIN_RULES), None)
    if pattern is None:
        chapter = CHAPTERS[level.chapter]
        return chapter.title, chapter.promise
    return _("Pattern to spot: {name}").format(name=pattern_name(pattern)), pattern_idea(pattern)


def par(level: Level) -> str:
    return _("Target time: {seconds}\u00a0s").format(seconds=number(level.par_ms // 1000))


def goal(star: Star, level: Level) -> str:
    return {
        Star.CLEARED: _("Open every safe cell"),
        Star.CLEAN: _("No mistakes, guesses or hints"),
        Star.PAR: _("Finish in under {seconds}\u00a0s").format(
            seconds=number(level.par_ms // 1000)
        ),
    }[star]


def ending(level: Level, score: Score, stars: AbstractSet[Star]) -> tuple[str, str]:
    """A title, and the time with what each missing star needs. `stars` is of all attempts."""
    lines = [_("You took {time}.").format(time=duration(score.time_ms))]
    if Star.CLEAN not in stars:
        lines.append(_("For another star, clear it with no mistakes, guesses or hints."))
    if Star.PAR not in stars:
        words = _("For another star, finish in under {seconds}\u00a0s.")
        lines.append(words.format(seconds=number(level.par_ms // 1000)))
    heading = _("All three stars!") if len(stars) == len(Star) else _("Level cleared!")
    return heading, "\n".join(lines)


def way_on(stop: Stop | None) -> tuple[str, str]:
    """The label and the address of the button that leads to this stop."""
    if stop is None:
        return _("See your path"), "#/learn"
    labels = {"lesson": _("Next lesson"), "puzzles": _("Puzzles"), "level": _("Next level")}
    return labels[stop.kind], stop.address
