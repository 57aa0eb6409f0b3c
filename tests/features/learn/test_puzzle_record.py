from itertools import product
from random import Random

import pytest

from game.features.learn.puzzles.rating import START, Attempt, Ladder
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import PuzzleSupply, Wish
from game.runtime.tasks import Task
from game.schema.records import LARGEST, LAST_MOMENT
from game.solver.proofs.patterns import Pattern
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.features.learn.test_store import learning


def record(page):
    return PuzzleRecord(learning(page), page.clock)


def history(page):
    return page.wait_for(record(page).ladder()).history


def test_only_the_first_try_counts_even_if_the_second_is_made_before_the_first_is_read():
    page = Page()
    record(page).add("a", 900, solved=False, rated=True)
    page.clock.advance(10)
    again = page.relaunched()
    record(again).add("a", 900, solved=True, rated=True)
    start, after = history(again)
    assert after < start == START.value


def test_a_puzzle_met_in_practice_is_never_rated():
    page = Page()
    tries = record(page)
    tries.add("a", 900, solved=False, rated=False)
    tries.add("a", 900, solved=True, rated=True)
    assert tries.known.history == history(page) == [START.value]


def test_two_devices_agree_after_a_merge_and_a_second_merge_changes_nothing():
    phone, laptop = Page(), Page()
    on_phone, on_laptop = record(phone), record(laptop)
    on_phone.add("both", 900, solved=False, rated=True)
    on_phone.add_run(7)
    laptop.clock.advance(50)
    laptop.wait_for(on_laptop.ladder())
    on_laptop.add("both", 900, solved=True, rated=True)
    on_laptop.add("own", 700, solved=True, rated=True)
    on_laptop.add_run(4)
    from_phone, from_laptop = export(phone), export(laptop)
    merge(laptop, from_phone)
    merge(phone, from_laptop)
    start, missed, solved = merged = laptop.wait_for(on_laptop.ladder()).history
    assert missed < start
    assert missed < solved
    merge(laptop, from_phone)
    assert history(laptop) == history(phone) == merged
    assert laptop.wait_for(on_laptop.best_run()) == 7


def test_an_attempt_of_ones_own_is_added_without_reading_the_rest_again():
    page = Page()
    tries = record(page)
    ladder = page.wait_for(tries.ladder())
    attempt = tries.add("a", 800, solved=True, rated=True)
    assert page.wait_for(tries.ladder()) is ladder
    assert ladder.gain_from(attempt) == round(history(page)[-1]) - START.value > 0


def test_the_rating_finds_a_players_strength_and_survives_any_run_of_upsets():
    rng, steady, wild = Random(0), Ladder(), Ladder()
    for at in range(3000):
        rating = round(steady.rating.value)
        solved = rng.random() < 1 / (1 + 10 ** ((rating - 1700) / 400))
        steady.add(Attempt(at, str(at), rating, solved, rated=True))
        wild.add(Attempt(at, str(at), 5000 * (at % 2), solved=bool(at % 2), rated=True))
    assert abs(sum(steady.history[100:]) / len(steady.history[100:]) - 1700) < 40
    assert not steady.provisional
    assert 100 <= min(wild.history) <= max(wild.history) <= 3500


def test_a_prepared_puzzle_is_handed_over_without_any_more_work():
    page, rng, taken = Page(), Random(0), []
    supply = PuzzleSupply(record(page), page.clock, rng)
    supply.prepare(Wish(1500, Pattern.T))
    page.clock.advance(1000)
    dice = rng.getstate()

    async def take():
        taken.append(await supply.take(Wish(1520, Pattern.T)))

    Task(take())
    assert rng.getstate() == dice
    assert taken[0].puzzle.pattern is Pattern.T
    assert taken[0].puzzle.position.fits(taken[0].layout)


@pytest.mark.parametrize("at", [0, LAST_MOMENT - 1, LAST_MOMENT])
def test_a_record_at_any_allowed_time_leaves_later_puzzles_rated_and_rightly_dated(at):
    page = Page()
    learning(page).add("puzzle", f"odd/{at}", at=at, rating=5000, solved=True, rated=True)
    learning(page).add("run", str(at), at=at, score=LARGEST)
    tries, now = record(page), page.clock.timestamp()
    ladder = page.wait_for(tries.ladder())
    for later, name in enumerate("ba"):
        attempt = tries.add(name, 1500, solved=True, rated=True)
        assert attempt.at == now + later
        assert ladder.gain_from(attempt) > 0
    tries.add_run(3)
    assert history(page.relaunched()) == ladder.history
    assert page.wait_for(tries.best_run()) == LARGEST


def test_the_rating_stays_in_range_after_any_mix_of_the_easiest_and_hardest_puzzles():
    for spells in product(product((0, 5000), (False, True)), repeat=3):
        ladder = Ladder()
        for at in range(90):
            ladder.add(Attempt(at, str(at), *spells[at // 30], rated=True))
        assert all(100 <= rating <= 3500 for rating in ladder.history)
