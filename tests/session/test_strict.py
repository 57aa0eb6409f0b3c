from random import Random

import pytest

from game.errors import InputError
from game.features.replay.playback import trace
from game.formats.evf import read_evf, write_evf
from game.formats.link import read_query, write_query
from game.modes import CLASSIC, MODES, NO_GUESS, STRICT
from game.rules import BEGINNER, INTERMEDIATE, Action, Move, Status
from game.rules.clicks import count_clicks
from game.rules.record import without_undone
from game.schema.saves import Setup, read_whole, whole_record
from game.solver import probabilities
from game.solver.effort import TooTangledError
from game.solver.review import strictness
from game.solver.review.overview import skim
from game.solver.review.verdict import VerdictKind
from game.stats.statistics import Kind
from game.steps import finish
from tests.boards import drawn
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.solver.brute_force import small_truths

# A dig at (0,2) shows a 1. Only the count of mines could prove anything more.
LONE_ONE = "*.. ... .*. ... ..*"
# A dig at (0,2) leaves a 50/50 above, and another below with two safe cells behind it.
TWO_ENDS = "*. .. .. .. *. .."


def strict(picture):
    page = Page()
    page.new_games.follow(read_query(write_query(drawn(picture), None, mode=MODES["strict"])))
    page.clock.advance()
    return page


def proven(position):
    return [cell for cell, chance in enumerate(probabilities(position)[0]) if chance == 0]


def test_a_dig_stands_exactly_when_brute_force_proves_it():
    for truth in small_truths(3, 80):
        for cell in truth.covered:
            move = Move(Action.OPEN, cell)
            if truth.position.dug_by(move):
                safe = truth.chance(cell) == 0
                assert (finish(strictness.vetted(truth.position, move)) == move) == safe
                assert safe or not strictness.is_plainly_safe(truth.position, cell)


@pytest.mark.parametrize("mode", STRICT.values(), ids=repr)
def test_proven_digs_win_and_count_only_as_strict(mode):
    page = Page()
    page.new_games.begin(Setup("", BEGINNER, mode, seed=1))
    page.play(("o", 4, 4))
    page.clock.advance()
    game = page.session.game
    assert game.layout == finish(mode.lenient.deal(BEGINNER, 40, Random(1)))
    assert mode.par_ms(BEGINNER, 20) == mode.lenient.par_ms(BEGINNER, 20)
    while not game.over:
        page.play(("o", *game.grid.xy(proven(game.position)[-1])))
    assert game.status is Status.WON
    other = Page()
    merge(other, export(page))
    tallies = other.wait_for(other.history.statistics()).tallies
    assert set(tallies) == {Kind(mode.id, BEGINNER), Kind(mode.id, None)}


def test_a_lucky_guess_loses_and_the_record_alone_says_so():
    page = strict(TWO_ENDS).play(("o", 0, 2), ("o", 1, 0))
    game = page.session.game
    assert (game.status, game.guessed, game.exploded) == (Status.LOST, [1], [])
    assert game.layout == drawn(TWO_ENDS)
    saved = page.wait_for(page.relaunched().history.replay(page.results[0].id))
    assert saved.record.game().position.cells == game.position.cells
    assert finish(trace(saved.record)).steps[-1].status is Status.LOST
    assert finish(skim(saved.record, 3)).guesses.keys() == {1}
    exported = read_evf(write_evf(*saved.record, no_guess=True))
    assert (exported.layout, exported.status) == (game.layout, Status.PLAYING)


def test_a_chord_loses_if_its_flag_was_only_a_lucky_guess():
    page = strict(TWO_ENDS).play(("o", 0, 2), ("f", 0, 0), ("f", 0, 4), ("c", 0, 1))
    game = page.session.game
    assert (game.status, game.guessed) == (Status.LOST, [1])
    assert count_clicks(game.moves)[:3] == (1, 2, 1)
    page.session.undo()
    statuses = [step.status for step in finish(trace(page.session.saved.record)).steps]
    assert statuses[-2:] == [Status.LOST, Status.PLAYING]


def test_undo_and_retry_stay_strict():
    page = strict(LONE_ONE).play(("o", 0, 2))
    before = bytes(page.session.game.position.cells)
    page.play(("o", 0, 1)).session.undo()
    page.clock.advance()
    again = page.relaunched()
    assert bytes(again.session.game.position.cells) == before
    stored = read_whole(whole_record(again.session.saved))
    assert list(without_undone(stored.game().events)) == [Move(Action.OPEN, 6)]
    again.session.resume()
    assert again.play(("o", 0, 1)).session.game.guessed == [3]
    again.new_games.retry()
    assert again.play(("o", 0, 2), ("o", 0, 1)).session.game.guessed == [3]


def test_a_needless_guess_is_reviewed_as_one():
    page = strict(TWO_ENDS).play(("o", 0, 2), ("o", 0, 5))
    assert page.session.game.status is Status.PLAYING
    page = strict("*.. ... ... ... .*. *..").play(("o", 2, 0), ("o", 2, 5))
    assert finish(skim(page.session.saved.record, 3)).guesses == {1: VerdictKind.NEEDLESS}


def test_past_the_work_cap_the_dig_stands(monkeypatch):
    def give_up(_known):
        raise TooTangledError

    monkeypatch.setattr(strictness, "odds_from", give_up)
    session = strict(LONE_ONE).play(("o", 0, 2), ("o", 0, 1)).session
    assert session.game.position.is_open(3)
    assert not session.setup.assisted


@pytest.mark.parametrize("paused", [False, True])
def test_digs_made_while_one_is_judged_are_each_played_once(monkeypatch, paused):
    page = Page()
    page.new_games.begin(Setup("", INTERMEDIATE, MODES["strict"], seed=2))
    page.play(("o", 8, 8)).clock.advance()
    vetted, slow = strictness.vetted, iter([True, False, True, False, False, True] * 20)

    def slowly(position, move):
        for _step in range(3 * next(slow)):
            page.clock.ms += 10
            yield 0.0
        return (yield from vetted(position, move))

    monkeypatch.setattr(strictness, "is_plainly_safe", lambda *_: False)
    monkeypatch.setattr(strictness, "vetted", slowly)
    session, cells = page.session, proven(page.session.game.position)
    assert len(cells) > 5
    for cell in cells:
        session.play(Action.OPEN, cell)
    assert session.move_queue.busy
    if paused:
        session.pause()
    page.clock.advance(10_000)
    assert [move.cell for move in session.game.moves[1:]] == cells


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("strict=1", "strict"),
        ("noguess=1&strict=1", "strict"),
        ("grade=evil&strict=1", "evil-strict"),
        ("mode=no-guess&strict=0", NO_GUESS.id),
    ],
)
def test_a_link_asks_for_strict(options, mode):
    assert read_query(f"w=9&h=9&mines=10&{options}").mode.id == mode


@pytest.mark.parametrize("options", ["noguess=0&strict=1", "mode=fair&strict=1", "strict=yes"])
def test_a_link_that_cannot_be_strict_is_refused(options):
    with pytest.raises(InputError, match="strict"):
        read_query(f"w=9&h=9&mines=10&{options}")


@pytest.mark.parametrize(("claim", "mode"), [("hard", MODES["hard-strict"]), ("easy", CLASSIC)])
def test_a_shared_strict_board_has_its_grade_checked(claim, mode):
    page, layout = Page(), finish(MODES["hard"].deal(BEGINNER, 0, Random(0)))
    page.new_games.follow(read_query(write_query(layout, 0, mode=STRICT[MODES[claim]])))
    page.clock.advance()
    assert page.session.setup.mode == mode
