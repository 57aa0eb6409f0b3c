"""The path under a second tab, a full disk, a kill and a backup."""

import pytest

from game.features.learn.path.attempt import Attempt
from game.features.learn.path.levels import LEVELS
from game.features.learn.path.progress import Score, finish_lesson, read_progress
from game.features.learn.path.unfinished import LevelSave
from game.features.learn.puzzles.run import Run, RunNote
from game.features.learn.puzzles.store import PuzzleRecord
from game.rules import Action
from game.runtime.clock import DAY_MS
from game.runtime.tasks import Task
from game.storage.ports import StorageError, StorageFullError
from tests.fakes import FakeDatabase, FakeNote, Page
from tests.features.backup.test_backups import export, merge
from tests.features.learn.levels import a_mine, proven_digs
from tests.features.learn.test_store import learning

LEVEL = LEVELS["hexagons-6"]
DIGS = proven_digs(LEVEL)


class Tab:
    """A page with the level open, wired as its route wires it."""

    def __init__(self, page):
        self.page, self.learning = page, learning(page)
        self.save = LevelSave(self.learning, LEVEL)
        self.begin(page.wait_for(self.save.load()))
        self.learning.outdated.connect(lambda: Task(self._catch_up()))

    def begin(self, saved=None, *, retry=False):
        self.attempt = Attempt(LEVEL, self.page.clock, saved)
        self.save.keep(self.attempt, retry=retry)
        return self

    async def _catch_up(self):
        if await self.save.catch_up():
            self.attempt.pause()
            self.begin(self.save.saved)

    def dig(self, *cells):
        for cell in cells:
            self.page.clock.advance(10)
            self.attempt.play(Action.OPEN, cell)
        self.page.clock.advance(10)
        return self

    def wake(self):
        self.attempt.play_on()
        self.page.tabs.heard.emit("woke", "")
        self.page.clock.advance(10)
        self.attempt.pause()
        return self

    @property
    def state(self):
        return bytes(self.attempt.game.position.cells), self.attempt.score._replace(time_ms=0)


def kinds(page):
    return sorted(key.partition("/")[0] for key in page.database.stores["learning"])


def test_two_tabs_take_turns_at_a_level_and_clear_it_once():
    first = Tab(Page()).dig(*DIGS[:2])
    second = Tab(first.page.second_tab()).dig(a_mine(LEVEL), *DIGS[2:5])
    assert first.state == second.state
    assert kinds(first.dig(DIGS[5]).page) == ["unfinished"]
    first.dig(*DIGS[6:])
    assert second.state[1] == Score()
    [record] = first.page.database.stores["learning"].values()
    assert (kinds(first.page), record["slips"]) == (["level"], 1)


@pytest.mark.parametrize("cells", [DIGS[2:6], [a_mine(LEVEL)]], ids=["moves", "a slip"])
def test_coming_back_to_a_tab_that_slept_costs_nothing_that_was_done_since(cells):
    asleep = Tab(Page()).dig(*DIGS[:2])
    asleep.attempt.pause()
    awake = Tab(asleep.page.relaunched()).dig(*cells)
    assert asleep.wake().state == Tab(asleep.page.relaunched()).state == awake.state


def test_a_move_in_a_tab_that_heard_nothing_does_not_replace_a_board_that_went_further():
    deaf = Tab(Page()).dig(DIGS[0])
    other = Tab(deaf.page.relaunched()).dig(*DIGS[1:6])
    assert Tab(deaf.dig(DIGS[1]).page.relaunched()).state == other.state


def test_a_level_that_opened_while_reads_failed_gets_its_board_back():
    before = Tab(Page()).dig(*DIGS[:6])
    page = before.page.relaunched()
    page.database.failure = StorageError()
    tab = Tab(page).dig(DIGS[0])
    page.database.failure = None
    page.clock.advance(5000)
    assert tab.state == Tab(page.relaunched()).state == before.state


def test_a_read_that_fails_in_mid_level_leaves_the_board_alone():
    tab = Tab(Page()).dig(*DIGS[:3])
    attempt, tab.page.database.failure = tab.attempt, StorageError()
    assert tab.wake().attempt is attempt


def test_a_merge_keeps_the_board_that_went_further_whichever_was_played_last():
    phone, laptop = Tab(Page()).dig(*DIGS[:6]), Page()
    laptop.clock.advance(400 * DAY_MS)
    from_laptop = export(Tab(laptop).dig(DIGS[0]).page)
    merge(laptop, export(phone.page))
    merge(phone.page, from_laptop)
    assert Tab(laptop).state == Tab(phone.page).state == phone.state


def test_an_old_backup_does_not_undo_a_retry():
    tab = Tab(Page()).dig(a_mine(LEVEL), *DIGS[:6])
    old = export(tab.page)
    newer = export(tab.begin(retry=True).dig(DIGS[0]).page)
    for backups in ((old, newer), (newer, old)):
        device = Page()
        for backup in backups:
            merge(device, backup)
        assert Tab(device).state == tab.state


def test_a_kill_after_any_write_leaves_a_board_or_a_clear_and_never_both():
    commits = Tab(Page()).dig(*DIGS).page.database.commits
    page, left = Page(FakeDatabase()), []
    for changes in commits:
        page.wait_for(page.database.commit(changes))
        left.append(kinds(page))
    assert left == [["unfinished"]] * (len(DIGS) - 1) + [["level"]]


def test_all_that_was_earned_on_a_full_disk_is_stored_once_when_there_is_room():
    tab = Tab(page := Page()).dig(DIGS[0])
    page.database.failure = StorageFullError()
    tab.dig(*DIGS).begin(retry=True).dig(DIGS[0])
    finish_lesson(tab.learning, "mines", 0)
    puzzles = PuzzleRecord(tab.learning, page.clock)
    puzzles.add("a", 900, solved=True, rated=True)
    puzzles.add_run(3)
    page.clock.advance(10_000)
    assert page.wait_for(read_progress(tab.learning)).star_count == 3
    page.database.failure = None
    page.clock.advance(5000)
    assert kinds(page) == ["finish", "lesson", "level", "puzzle", "run", "unfinished"]
    assert Tab(page.relaunched()).state == tab.state


def test_a_puzzle_that_is_answered_in_two_tabs_is_rated_once():
    first = Page()
    records = [PuzzleRecord(learning(page), page.clock) for page in (first, first.second_tab())]
    for record, solved in zip(records, (False, True), strict=True):
        first.clock.advance(10)
        record.add("a", 900, solved=solved, rated=True)
    for record in records:
        assert [attempt.solved for attempt in first.wait_for(record.ladder()).rated] == [False]


def test_a_tab_that_lost_its_run_neither_sets_it_back_nor_revives_it():
    first, second = RunNote(note := FakeNote()), RunNote(note)
    assert first.take(1) is None
    assert first.write(Run(score=2))
    assert second.take(2) == Run(score=2)
    assert not first.write(Run(score=3))
    assert second.write(Run(score=9))
    assert first.take(3) == Run(score=9)
    assert first.write(Run())
    assert not second.write(Run(score=9))
    assert second.take(4) is None


def test_a_run_goes_on_when_its_note_cannot_be_written():
    run = RunNote(note := FakeNote())
    run.take(1)
    note.full = True
    assert all(run.write(Run(score=score)) for score in range(3))
