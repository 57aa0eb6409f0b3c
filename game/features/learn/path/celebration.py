"""The dialog that ends a chapter. Each chapter has it once, on whichever device finishes it."""

from functools import cache

from js import document

from game.browser.dom import fill, slot
from game.browser.interop import Js
from game.features.learn.path.chapters import CHAPTER_OF, CHAPTERS, Chapter
from game.features.learn.path.level_words import way_on
from game.features.learn.path.progress import Progress, Star, read_progress
from game.features.learn.store import Learning
from game.text import _, ngettext
from game.ui.kit.language import load_markup
from game.ui.kit.wording import number
from game.ui.shell.page import Page


async def celebrate_if_due(page: Page, learning: Learning) -> None:
    progress = await read_progress(learning)
    chapter = progress.chapter_to_celebrate(learning.now())
    if chapter is None or document.querySelector("dialog[open]"):
        return
    learning.add("chapter", chapter.id)
    dialog = _dialog()
    load_markup(dialog, "game/features/learn/path/celebration.html")
    _show_chapter(dialog, chapter, progress)
    _show_way_on(dialog, chapter, progress)
    page.navigation.open_dialog(dialog)
    page.guard.admit_slowly(dialog)
    page.sounds.play("won")
    page.sounds.play("record")


@cache
def _dialog() -> Js:
    dialog = document.createElement("dialog")
    dialog.id = "chapter-end"
    dialog.setAttribute("aria-labelledby", "chapter-end-title")
    dialog.setAttribute("data-place", "learn")
    document.body.append(dialog)
    return dialog


def _show_chapter(dialog: Js, chapter: Chapter, progress: Progress) -> None:
    most = len(Star) * sum(stop.kind == "level" for stop in chapter.stops)
    stars = ngettext("{stars} of {count} star", "{stars} of {count} stars", most)
    title = _("Chapter {number} done!").format(number=number(list(CHAPTERS).index(chapter.id) + 1))
    fill(
        dialog,
        title=title,
        chapter=chapter.title,
        stars=stars.format(stars=number(progress.stars_in(chapter)), count=number(most)),
    )
    slot(dialog, "haul").hidden = not most
    # Each chapter is a cell, and a finished one has its flag.
    row, done = slot(dialog, "chapters"), list(filter(progress.chapter_done, CHAPTERS.values()))
    row.ariaLabel = _("{done} of {count} done").format(done=len(done), count=len(CHAPTERS))
    for each in CHAPTERS.values():
        cell = document.createElement("b")
        cell.toggleAttribute("data-new", each is chapter)
        cell.toggleAttribute("data-done", each in done)
        cell.innerHTML = '<span class="glyph flag"></span>'
        row.append(cell)


def _show_way_on(dialog: Js, chapter: Chapter, progress: Progress) -> None:
    stop = progress.next_stop(chapter.stops[-1])
    label, address = way_on(stop)
    words = _("You’ve finished the whole path. Can you win every star?")
    if stop:
        label, coming = _("Next chapter"), CHAPTER_OF[stop.id]
        words = _("Next: {title}. {promise}").format(title=coming.title, promise=coming.promise)
    fill(dialog, next=words, onward=label)
    slot(dialog, "onward").setAttribute("href", address)
