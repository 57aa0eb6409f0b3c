"""The rules of a level, and how one in progress is kept."""

import pytest

from game.features.learn.path.attempt import Attempt
from game.features.learn.path.levels import LEVELS
from game.features.learn.path.progress import Score, Star, read_progress
from game.features.learn.path.unfinished import LevelSave
from game.rules import Action, Status
from game.rules.position import FLAG, HIDDEN
from tests.fakes import FakeClock, Page
from tests.features.backup.test_backups import export, merge
from tests.features.learn.levels import LEVEL, a_lucky_guess, a_mine, cells_with, proven_digs
from tests.features.learn.test_store import learning

DIGS = proven_digs(LEVEL)


class SlowClock(FakeClock):
    """Every look at it takes a whole slice, so that no judging ends at once."""

    def now(self):
        self.ms += 10
        return self.ms

    def input_time(self):
        return self.ms

    def run(self):
        while self._timers:
            self.advance(1000)


def dig(attempt, *cells):
    for cell in cells:
        attempt.play(Action.OPEN, cell)
    return attempt


@pytest.mark.parametrize(
    ("score", "missing"),
    [
        (Score(LEVEL.par_ms - 1), set()),
        (Score(LEVEL.par_ms), {Star.PAR}),
        (Score(slips=1), {Star.CLEAN}),
        (Score(guesses=1), {Star.CLEAN}),
        (Score(LEVEL.par_ms, hints=1), {Star.CLEAN, Star.PAR}),
    ],
)
def test_each_star_has_its_own_rule(score, missing):
    assert score.stars(LEVEL) == set(Star) - missing


def test_the_clock_runs_from_the_first_move_to_the_last():
    attempt = Attempt(LEVEL, clock := FakeClock())
    clock.advance(60_000)
    for cell in DIGS:
        dig(attempt, cell)
        clock.advance(500)
    assert attempt.game.status is Status.WON
    assert attempt.score == Score(500 * (len(DIGS) - 1))


def test_a_slip_and_a_guess_open_nothing_and_reading_about_them_takes_no_time():
    attempt, answers = Attempt(LEVEL, clock := FakeClock()), []
    attempt.refused.connect(answers.append)
    before = bytes(attempt.game.position.cells)
    for cell in (a_mine(LEVEL), a_lucky_guess(LEVEL)):
        dig(attempt, cell, cell)
        clock.advance(30_000)
    attempt.play(Action.CHORD, LEVEL.start)  # This opens nothing, so it is no move.
    assert attempt.reading
    assert attempt.game.position.cells == before
    assert [bool(answer.proof) for answer in answers] == [True, True, False, False]
    attempt.take_hint()
    clock.advance(30_000)
    assert dig(attempt, *DIGS).game.status is Status.WON
    assert attempt.score == Score(0, slips=1, guesses=1, hints=1)


def test_a_tap_already_on_its_way_is_played_and_leaves_the_explanation_up():
    attempt = dig(Attempt(LEVEL, clock := FakeClock()), a_mine(LEVEL))
    clock.advance(150)
    assert dig(attempt, DIGS[0]).game.position.is_open(DIGS[0])
    assert attempt.reading
    clock.advance(2000)
    assert not dig(attempt, DIGS[1]).reading
    assert attempt.stopwatch.running


def test_a_chord_is_judged_by_the_numbers_and_not_by_the_flags():
    attempt = Attempt(LEVEL, FakeClock())
    position, mined = attempt.game.position, LEVEL.layout.mined
    one, wrong = next(
        (cell, near)
        for cell, look in enumerate(position.cells)
        for near in position.openable_around(cell)
        if look == 1 and not mined[near]
    )
    attempt.play(Action.FLAG, wrong)
    before = bytes(position.cells)
    attempt.play(Action.CHORD, one)
    assert position.cells == before
    assert not attempt.score.clean


@pytest.mark.parametrize("leaves", [False, True])
def test_no_move_is_dropped_while_an_earlier_one_is_judged(leaves):
    attempt, moves = Attempt(LEVEL, clock := SlowClock()), []
    attempt.moved.connect(lambda move, _changed: moves.append(move.cell))
    dig(attempt, DIGS[0], DIGS[0]).play(Action.FLAG, a_mine(LEVEL))
    dig(attempt, *DIGS[1:])
    assert not moves
    attempt.pause() if leaves else clock.run()
    assert moves == [DIGS[0], a_mine(LEVEL), *DIGS[1:]]
    assert attempt.score.clean


def test_after_a_moment_a_proven_dig_opens_at_once_on_a_slow_device():
    attempt = Attempt(LEVEL, clock := SlowClock())
    clock.run()
    cell = cells_with(attempt.game.position, lambda chance: chance == 0)[-1]
    assert dig(attempt, cell).game.position.is_open(cell)


def resumed(page, level=LEVEL):
    save = LevelSave(learning(page), level)
    return Attempt(level, page.clock, page.wait_for(save.load())), save


def half_played():
    page = Page()
    attempt, save = resumed(page)
    save.store(dig(attempt, DIGS[0]))
    page.clock.advance(4000)
    dig(attempt, a_mine(LEVEL)).play(Action.FLAG, a_mine(LEVEL))
    save.store(attempt)
    return page, attempt


def test_a_level_in_progress_is_one_record_that_survives_a_launch_and_a_backup():
    (page, attempt), other = half_played(), Page()
    assert len(page.database.stores["learning"]) == 1
    merge(other, export(page))
    for device in (page.relaunched(), other):
        again, _save = resumed(device)
        assert again.game.position.cells == attempt.game.position.cells
        assert again.game.position.cells[a_mine(LEVEL)] == FLAG
        assert again.score == Score(4000, slips=1)


@pytest.mark.parametrize("chapter", ["hexagons", "triangles", "wrap-around", "pentagons"])
def test_an_outlined_level_is_judged_kept_and_scored_like_any_other(chapter):
    level, page = LEVELS[f"{chapter}-6"], Page()
    (attempt, save), digs = resumed(page, level), proven_digs(level)
    hole = min(level.layout.grid.holes)
    dig(attempt, hole, a_lucky_guess(level), *digs[: len(digs) // 2])
    page.clock.advance(1000)
    save.store(attempt)
    again, save = resumed(later := page.relaunched(), level)
    assert again.game.position.cells == attempt.game.position.cells
    assert again.score._replace(time_ms=0) == Score(guesses=1)
    assert dig(again, *digs).game.status is Status.WON
    save.store(again)
    stars = later.wait_for(read_progress(learning(later))).stars(level.id)
    assert stars == {Star.CLEARED, Star.PAR}


def test_an_old_backup_does_not_bring_back_a_level_that_was_cleared():
    page, _attempt = half_played()
    old = export(page)
    attempt, save = resumed(page)
    page.clock.ms -= 10**9  # The device's clock is put back.
    save.store(dig(attempt, *DIGS))
    assert [key.partition("/")[0] for key in page.database.stores["learning"]] == ["level"]
    merge(page, old)
    assert resumed(page)[0].score == Score()
    assert page.wait_for(read_progress(learning(page))).stars(LEVEL.id) == {Star.CLEARED, Star.PAR}
    assert not page.results


@pytest.mark.parametrize("digit", ["8", "9", "99", "z"])
def test_a_save_that_does_not_fit_the_level_starts_it_afresh(digit):
    page, _attempt = half_played()
    [record] = page.database.stores["learning"].values()
    record["position"] = digit * LEVEL.board.cells
    attempt, _save = resumed(page.relaunched())
    assert attempt.score == Score()
    assert attempt.game.position.cells[DIGS[0]] == HIDDEN
