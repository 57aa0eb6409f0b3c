"""Progress on the path: what is next, and that every part of it merges as a union."""

from game.features.backup.backups import describe_import
from game.features.learn.path.chapters import CHAPTERS, STOPS
from game.features.learn.path.progress import (
    Score,
    Star,
    finish_lesson,
    place,
    read_progress,
    reset_lessons,
)
from game.runtime.clock import DAY_MS
from game.solver.proofs.patterns import Pattern
from tests.fakes import FakeDatabase, Page
from tests.features.backup.test_backups import export, merge
from tests.features.learn.levels import FIRST
from tests.features.learn.test_store import learning
from tests.fixtures import fixture

ONE, TWO, THREE, *_ = CHAPTERS.values()


def progress(page):
    return page.wait_for(read_progress(learning(page)))


def clear(page, level_id, score):
    page.clock.advance(1)
    learning(page).add("level", f"{level_id}/{page.clock.timestamp()}", **score._asdict())


def do(page, *stops):
    for stop in stops:
        page.clock.advance(1)
        if stop.kind == "lesson":
            finish_lesson(learning(page), stop.id, 0)
        elif stop.kind == "puzzles":
            learning(page).add("stop", stop.id)
        else:
            clear(page, stop.id, Score())
    return progress(page)


def test_stars_from_two_devices_add_up():
    phone, laptop = Page(), Page()
    clear(phone, FIRST.id, Score(FIRST.par_ms + 1))
    laptop.clock.advance(5)
    clear(laptop, FIRST.id, Score(1000, hints=2))
    clear(laptop, "from-a-later-release-1", Score())
    assert progress(phone).stars(FIRST.id) == {Star.CLEARED, Star.CLEAN}
    assert describe_import(merge(laptop, export(phone)), str).endswith("Levels: 1.")
    merge(phone, export(laptop))
    assert not merge(laptop, export(phone))
    for merged in map(progress, (phone, laptop)):
        assert merged.stars(FIRST.id) == set(Star)
        assert (merged.star_count, merged.stars_in(ONE), merged.best_ms(FIRST.id)) == (3, 3, 1000)


def test_the_next_stop_is_the_first_still_to_do_and_a_chapter_is_finished_before_the_next():
    page = Page()
    assert progress(page).next_stop() == ONE.stops[0]
    now = do(page, ONE.stops[0], *ONE.stops[3:])
    assert now.next_stop() == now.next_stop(after=ONE.stops[-1]) == ONE.stops[1]
    assert now.next_stop(after=TWO.stops[0]) == TWO.stops[1]
    assert not now.chapter_done(ONE)
    assert do(page, *ONE.stops[1:3]).next_stop(after=ONE.stops[2]) == TWO.stops[0]
    assert do(page, *STOPS.values()).next_stop() is None


def test_a_placement_moves_the_start_and_awards_nothing():
    page, other = Page(), Page()
    for chapter in (TWO, THREE):
        place(learning(page), chapter)
    merge(other, export(page))
    placed = progress(other)
    assert placed.next_stop() == THREE.stops[0]
    assert placed.taught_patterns == {*ONE.patterns, *TWO.patterns}
    assert not placed.star_count
    assert not any(map(placed.done, STOPS.values()))
    skipped = {*ONE.stops, *TWO.stops}
    assert do(other, *set(STOPS.values()) - skipped).next_stop() == ONE.stops[0]


def test_a_reset_outlasts_an_old_backup_and_a_lesson_finished_afterwards_counts():
    page, other = Page(), Page()
    do(page, STOPS["mines"], STOPS["safe"], STOPS[FIRST.id])
    place(learning(page), THREE)
    old = export(page)
    reset_lessons(learning(page))
    merge(page, old)
    after = progress(page)
    assert (after.lessons, after.placed, after.star_count) == (set(), None, 3)
    other.clock.advance(DAY_MS)
    do(other, STOPS["safe"])  # This device has not heard of the reset.
    merge(page, export(other))
    merge(other, export(page))
    assert progress(page).lessons == progress(other).lessons == {"safe"}
    page.clock.ms -= DAY_MS
    assert do(page, STOPS["mines"]).taught_patterns == {Pattern.ALL_MINES, Pattern.ALL_SAFE}


def test_a_chapter_is_celebrated_once_and_only_when_it_has_just_ended():
    page, other = Page(), Page()
    now = page.clock.timestamp
    assert do(page, *ONE.stops[1:]).chapter_to_celebrate(now()) is None
    ended = do(page, ONE.stops[0])
    assert ended.chapter_to_celebrate(now()) is ONE
    assert ended.chapter_to_celebrate(now() + 2 * DAY_MS) is None
    learning(page).add("chapter", ONE.id)
    merge(other, export(page))
    assert do(other, ONE.stops[-1]).chapter_to_celebrate(now()) is None


def test_lessons_that_were_finished_before_the_path_stay_finished():
    database = FakeDatabase()
    database.stores |= fixture("v2", "database")
    keys = [key.partition("/") for key in database.stores["learning"]]
    finished = {name for kind, _slash, name in keys if kind == "lesson"}
    assert progress(Page(database)).lessons == finished != set()
    assert len(database.stores["learning"]) == len(keys)
