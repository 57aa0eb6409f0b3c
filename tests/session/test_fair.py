import json
from collections import Counter
from random import Random

import pytest

from game.formats.evf import read_evf, write_evf
from game.formats.link import read_query, write_query
from game.modes import FAIR
from game.rules import EXPERT, Action, Board, Game, Layout, Move, Position, Status, random_layout
from game.rules.moves import MinesMoved, mine_moves_among
from game.rules.position import HIDDEN
from game.schema.records import DamagedRecordError
from game.schema.saves import SavedGame, Setup, read_whole, whole_record
from game.solver import probabilities, probability, sample, search
from game.solver.review.forgiving import forgive
from game.solver.review.verdict import VerdictKind, judge
from game.steps import finish
from tests.boards import drawn, shown
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.formats.test_evf_export import in_ms_toollib
from tests.solver.brute_force import small_truths
from tests.solver.test_sample import REGIONS, Truth, assert_uniform

# After a dig at (0,2): a sure 50/50 above, and more to do below.
TWO_ENDS = "*. .. .. .. *. .. .. *."


def fair(picture=TWO_ENDS, page=None):
    page = page or Page()
    layout = drawn(picture) if isinstance(picture, str) else picture
    page.new_games.follow(read_query(write_query(layout, None, mode=FAIR)))
    page.clock.advance()
    return page


def forgiven(page):
    return len(mine_moves_among(page.session.game.events))


def play_soundly(page, rng):
    """Provably safe cells, and otherwise any cell that is not provably a mine."""
    session = page.session
    while not session.game.over:
        position = session.game.position
        chances = dict(enumerate(probabilities(position)[0]))
        safe = [cell for cell, chance in chances.items() if chance == 0]
        for cell in safe or [rng.choice([at for at, it in chances.items() if it not in (None, 1)])]:
            before = bytes(position.cells)
            page.play(("o", *position.grid.xy(cell)))
            assert all(
                was > 8 or was == now for was, now in zip(before, position.cells, strict=True)
            )
            assert position.fits(session.game.layout)


def test_a_sound_player_wins_every_game_and_ms_toollib_agrees(tmp_path):
    rng, games, relays = Random(1), [], 0
    boards = [Board(2, 2, 2), Board(5, 4, 9), Board(9, 9, 10), Board(8, 8, 25), Board(6, 6, 30)]
    for board in [*boards * 8, EXPERT, Board(40, 30, 280)]:
        page = Page()
        page.new_games.begin(Setup("", board, FAIR))
        play_soundly(page, rng)
        assert page.session.game.status is Status.WON
        relays += forgiven(page)
        games.append(read_whole(whole_record(page.session.saved)))
        assert games[-1].game().layout == page.session.game.layout
    assert relays > 50
    files = [write_evf(*saved.record, forgiving=True) for saved in games]
    assert {data[9] for data in files} == {8}
    for saved, data, theirs in zip(games, files, in_ms_toollib(files, tmp_path), strict=True):
        layout = saved.game().layout
        assert theirs[1:4] == [list(layout.mined), True, saved.elapsed_ms]
        assert (read_evf(data).layout, read_evf(data).status) == (layout, Status.WON)


def test_what_is_forgiven_agrees_with_brute_force():
    rng = Random(2)
    for truth in small_truths(2, 80):
        position, layout = truth.position, sample(truth.position, rng)
        stuck = all(map(truth.chance, truth.covered))
        for cell in layout.mines:
            relaid = finish(forgive(position, layout, [cell], rng))
            assert not relaid or (
                frozenset(relaid.mines) in truth.layouts and not relaid.mined[cell]
            )
            if stuck or truth.chance(cell) == 1:
                assert bool(relaid) == (truth.chance(cell) < 1)


def test_the_new_layout_is_uniform_whatever_the_old_one_was():
    position, rng = REGIONS[0], Random(3)
    layout, truth = sample(position, rng), Truth(position)
    assert all(map(truth.chance, truth.covered))
    cell = layout.mines[0]
    spared = [each for each in truth.layouts if cell not in each]
    assert_uniform(spared, lambda: finish(forgive(position, layout, [cell], rng)), each=8)


@pytest.mark.parametrize(
    ("moves", "status", "count"),
    [
        ([("o", 0, 0)], "playing", 1),
        ([("f", 1, 0), ("c", 0, 1)], "playing", 1),
        ([("f", 1, 0), ("o", 0, 0)], "playing", 1),
        ([("o", 0, 10)], "lost", 0),
        ([("o", 0, 4)], "lost", 0),
        ([("f", 0, 5), ("c", 1, 4)], "lost", 0),
    ],
)
def test_a_sure_50_50_may_be_taken_at_any_time_but_no_other_guess(moves, status, count):
    page = fair("*. .. .. .. *. .. .. .. .. .. *.").play(("o", 0, 2), ("o", 1, 4))
    assert 0 in probabilities(page.session.game.position)[0]
    assert (page.play(*moves).session.phase, forgiven(page)) == (status, count)


def test_a_chord_that_no_layout_spares_loses():
    layout = drawn("*.. ... ...")
    position = Position(layout.grid, 1, [*[HIDDEN] * 4, 1, *[HIDDEN] * 4])
    assert finish(forgive(position, layout, [0, 1, 2, 3, 5, 6, 7], Random(4))).mines == [8]
    assert finish(forgive(position, layout, [0, 1, 2, 3, 5, 6, 7, 8], Random(4))) is None


def test_the_first_dig_on_a_given_layout_is_a_forced_guess():
    page = fair().play(("o", 0, 0))
    assert (page.session.game.position.is_open(0), forgiven(page)) == (True, 1)
    assert page.relaunched().session.game.layout == page.session.game.layout


def test_undo_takes_back_the_loss_and_leaves_the_mines_where_they_were_moved():
    page = fair().play(("o", 0, 2), ("o", 0, 0))
    relaid = page.session.game.layout
    page.play(("o", 1, 0)).session.undo()
    game = page.relaunched().session.game
    assert (game.status, game.layout, shown(game.position)[0]) == (Status.PLAYING, relaid, "1#")
    assert read_evf(write_evf(*page.win().session.saved.record)).status is Status.WON


@pytest.mark.parametrize("finished", [True, False])
def test_the_layout_is_practice_both_as_dealt_and_as_it_ended(finished):
    for dealt in (True, False):
        page = fair().play(("o", 0, 2), ("o", 0, 0))
        last = page.session.game.layout
        if finished:
            page.win()
        assert fair(TWO_ENDS if dealt else last, page).session.setup.repeat


def test_a_backup_carries_the_relays_of_finished_and_unfinished_games():
    page, other = fair().play(("o", 0, 2), ("o", 0, 0)).win(), Page()
    finished = page.session.saved
    unfinished = fair(".* .. .. .. ** ..", page).play(("o", 0, 2), ("o", 1, 0)).session.saved
    merge(other, export(page))
    assert other.results == page.results
    assert other.wait_for(other.history.replay(finished.setup.id)).events == finished.events
    other.wait_for(other.autosave.restore(unfinished.setup.id))
    assert (other.session.game.layout, forgiven(other)) == (page.session.game.layout, 1)


def test_retry_plays_the_layout_that_the_loss_showed():
    page = fair().play(("o", 0, 2), ("o", 0, 0), ("o", 1, 0))
    last = page.session.game.layout
    page.new_games.retry()
    assert (page.session.setup.mode, page.session.game.layout) == (FAIR, last)


@pytest.mark.parametrize("word", ["m", "m0", "m0.99", "m-1.1", "m0.2", "m0..1"])
def test_a_relay_that_cannot_be_is_damage(word):
    record = whole_record(fair().play(("o", 0, 2)).session.saved)
    with pytest.raises(DamagedRecordError):
        read_whole(record | {"moves": f"{record['moves']} {word}"})


@pytest.fixture
def judging(monkeypatch):
    """A game whose judgement of (0,0) takes several slices, with a flag and a dig behind it."""
    page, judge_at_once = fair().play(("o", 0, 2)), FAIR.judge

    def slowly(*case):
        for _ in range(5):
            page.clock.ms += 10
            yield 0.0
        return (yield from judge_at_once(*case))

    monkeypatch.setattr(FAIR, "judge", slowly)
    for action, cell in (("o", 0), ("f", 1), ("o", 10)):
        page.session.play(Action(action), cell)
    assert (page.session.phase, len(page.session.game.events)) == ("playing", 1)
    return page


def test_moves_made_during_a_judgement_follow_it_with_their_own_times(judging):
    judging.clock.advance(1000)
    moves = judging.session.game.moves[1:]
    assert [(move.cell, move.time_ms) for move in moves] == [(0, 0), (1, 10), (10, 10)]


def test_a_pause_does_not_call_the_dig_off_nor_charge_for_the_wait(judging):
    judging.session.pause()
    judging.clock.advance(1000)
    session = judging.relaunched().session
    assert (session.phase, session.stopwatch.elapsed_ms) == ("paused", 10)
    assert shown(session.game.position)[0] == "1F"


def test_a_new_game_does_not_inherit_the_waiting_moves(judging):
    judging.scoring.restart()
    judging.clock.advance(1000)
    assert judging.session.game.events == []
    assert [result.moves for result in judging.results] == [4]


@pytest.fixture
def no_counting(monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)


@pytest.mark.usefixtures("no_counting")
def test_past_the_work_cap_only_a_proof_loses_and_the_verdict_has_it_too():
    rng, searched = Random(5), Counter()
    for truth in small_truths(5, 300, stuck=True):
        position = truth.position
        layout = Layout.from_mines(position.grid, rng.choice(sorted(truth.layouts, key=sorted)))
        dug = sorted({rng.choice(layout.mines), rng.choice(truth.covered)})
        relaid = finish(forgive(position, layout, dug, rng))
        spared = {mines for mines in truth.layouts if mines.isdisjoint(dug)}
        assert frozenset(relaid.mines) in spared if relaid else not spared
        verdict = finish(judge(position, dug, layout.mined))
        assert (verdict.kind is VerdictKind.MINE) == (not spared)
        searched[bool(spared)] += not probabilities(position)[1]
    assert min(searched.values()) > 20


@pytest.mark.usefixtures("no_counting")
@pytest.mark.parametrize("hurried", [False, True])
def test_a_dig_that_cannot_be_judged_is_not_played_and_does_not_lose(monkeypatch, hurried):
    page, told = fair("*.... ..... ....* ...*.").play(("o", 1, 1)), []
    monkeypatch.setattr(search, "SEARCH_CAP", 0)
    judge_at_once = FAIR.judge

    def slowly(*case):
        page.clock.ms += 10
        yield 0.0
        return (yield from judge_at_once(*case))

    monkeypatch.setattr(FAIR, "judge", slowly)
    session = page.session
    session.move_queue.undecided.connect(lambda: told.append(True))
    session.play(Action.OPEN, 0)
    session.play(Action.FLAG, 1)
    assert session.move_queue.busy
    if hurried:
        session.move_queue.settle()
    page.clock.advance(1000)
    assert (session.phase, shown(session.game.position)[0], told) == ("playing", "#F###", [True])


@pytest.mark.slow
def test_past_the_work_cap_a_guess_is_forgiven_and_every_number_stays():
    layout, rng = random_layout(Board(40, 40, 500), 0, Random(6)), Random(6)
    game = Game(layout)
    for cell in range(1600):
        if cell % 2 == cell // 40 % 2 == 0 and 1 < layout.numbers[cell] < 7:
            game.apply(Move(Action.OPEN, cell))
    chances, exact = probabilities(game.position)
    cell = next(cell for cell in layout.mines if cell > 820 and chances[cell] < 0.5)
    assert (exact, 0 in chances) == (False, False)
    relaid = finish(forgive(game.position, layout, [cell], rng))
    assert game.position.fits(relaid)
    assert not relaid.mined[cell]


@pytest.mark.slow
def test_a_relay_on_the_largest_board_is_stored_in_a_few_dozen_bytes():
    page, rng = Page(), Random(7)
    page.new_games.begin(Setup("", Board(255, 255, 30_000), FAIR))
    game = page.play(("o", 100, 100)).session.game
    while forgiven(page) < 10:
        chances = probabilities(game.position)[0]
        safe = [cell for cell, chance in enumerate(chances) if chance == 0]
        for cell in safe or [rng.choice([at for at in game.layout.mines if chances[at] < 1])]:
            page.play(("o", *game.grid.xy(cell)))
    bare = SavedGame(page.session.setup, game.moves)
    sizes = [len(json.dumps(whole_record(each))) for each in (page.session.saved, bare)]
    assert sizes[0] - sizes[1] < 10 * 200
    assert page.relaunched().session.game.layout == game.layout


@pytest.mark.parametrize("seed", range(3))
def test_guesses_on_every_second_row_and_column_of_a_dense_board_are_all_forgiven(
    monkeypatch, seed
):
    """The frontier becomes one tangle, and the interior too small to take up a change."""
    monkeypatch.setattr(probability, "WORK_CAP", 0)  # Counting in vain would take a minute.
    rng, searched = Random(seed), 0
    lattice = [cell for cell in range(480) if cell % 2 == cell // 30 % 2 == 0]
    mines = rng.sample(sorted(set(range(480)) - set(lattice)), 192)
    game = Game(Layout.from_mines(Board(30, 16, 192).grid(), mines))
    for cell in rng.sample(lattice, 112):
        game.apply(Move(Action.OPEN, cell))
    while True:
        chances, exact = probabilities(game.position)
        for cell in (safe := [at for at, chance in enumerate(chances) if chance == 0]):
            game.apply(Move(Action.OPEN, cell))
        if safe:
            continue
        if exact or searched == 8:
            break
        cell = min(game.layout.mines, key=chances.__getitem__)
        game.apply(
            MinesMoved.between(game.layout, finish(FAIR.judge(game, Move(Action.OPEN, cell), rng)))
        )
        game.apply(Move(Action.OPEN, cell))
        searched += 1
    assert (game.status, searched) == (Status.PLAYING, 8)
