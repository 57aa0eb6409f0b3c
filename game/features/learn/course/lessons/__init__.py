"""The words and boards of every lesson, a module for each chapter of the syllabus."""

from game.features.learn.course.lessons import chains, disguises, finishing, first_steps, pairs

LESSONS = {
    name: lesson
    for chapter in (first_steps, pairs, disguises, chains, finishing)
    for name, lesson in chapter.LESSONS.items()
}
