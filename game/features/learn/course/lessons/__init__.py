"""The words and boards of every lesson."""

from game.features.learn.course.lessons import (
    chains,
    disguises,
    finishing,
    first_steps,
    pairs,
    shapes,
)

LESSONS = {
    name: lesson
    for chapter in (first_steps, pairs, disguises, chains, finishing, shapes)
    for name, lesson in chapter.LESSONS.items()
}
