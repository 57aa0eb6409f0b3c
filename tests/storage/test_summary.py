"""However the results have changed, the summary gives the figures of a full reading."""

import os
from copy import deepcopy
from random import Random

import pytest

from game.modes import MODES
from game.rules import BEGINNER, EXPERT, Board
from game.schema.results import Outcome, read_result, result_record
from game.schema.saves import SavedGame, Setup
from game.stats.index import entry_of
from game.stats.statistics import Statistics
from game.storage import stats_builder as builder
from game.storage import summaries
from game.storage.ports import SUMMARY, StorageFullError
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.records import result

SEEDS = 300 if os.environ.get("SOAK") else 12


@pytest.fixture(autouse=True)
def few_left_out(monkeypatch):
    monkeypatch.setattr(builder, "LEFT_OUT", 3)


def figures(statistics, results):
    tallies = {
        kind: vars(tally) | {"bests": tally.bests.holders}
        for kind, tally in statistics.tallies.items()
    }
    seen = [
        statistics.has_seen(each.fingerprint, at) for each in results for at in (each.started_at, 1)
    ]
    return tallies, statistics.dailies, statistics.last_rated, statistics.results[-1:], seen


def assert_right(page):
    results = sorted(map(read_result, page.database.stores["results"].values()))
    expected = Statistics()
    for each in sorted(results, key=lambda each: each.ended_at):
        expected.add(each)
    found = page.wait_for(page.history.summary())
    assert figures(found, results) == figures(expected, results)
    assert found.games == len(results)
    assert page.wait_for(page.history.index()) == list(map(entry_of, expected.results))
    assert page.wait_for(page.history.summary()) is found, "the index was found wanting"
    return found


def record(page, game):
    page.history.record(game, SavedGame(Setup(game.id, game.board, game.mode)))


def with_games(count):
    page = Page()
    for _ in range(count):
        record(page, result())
    assert_right(page)
    return page.relaunched()


class Life:
    """Each method is something that can happen to a device's results."""

    def __init__(self, rng):
        self.rng, self.page, self.now = rng, Page(), 1_770_000_000_000
        self.stored = self.page.database.stores["results"]
        self.unfinished = []

    def game(self, *, begun=None, ago=0):
        rng = self.rng
        self.now += rng.choice([0, 1000, 1000, 1000])
        started_at = begun.started_at if begun else self.now - ago - rng.randrange(1, 900)
        return result(
            rng.choice(["won", "won", "lost", "abandoned"]),
            rng.choice([0, 5000, rng.randrange(2 ** rng.randrange(1, 45))]),
            id=begun.id if begun else f"{started_at:012x}{rng.getrandbits(40):010x}",
            board=rng.choice([BEGINNER, EXPERT, Board(16, 30, 99)]),
            mode=rng.choice([*list(MODES.values())[:2], result(daily="2026-01-01").mode]),
            **{name: rng.random() < 0.1 for name in ("assisted", "repeat", "one_tap")},
            **{name: rng.randrange(300) for name in ("clicks", "bbbv", "solved_bbbv")},
            started_at=started_at,
            ended_at=self.now - ago,
            day=f"2026-01-{rng.randint(1, 9):02}",
            fingerprint=begun.fingerprint
            if begun
            else " ".join(f"{rng.randrange(300):016x}" for _ in range(rng.choice([1, 1, 2]))),
            flagged=rng.random() < 0.5,
            hints=0,
        )

    def any_result(self, latest=0):
        games = sorted(map(read_result, self.stored.values()), key=lambda it: (it.ended_at, it.id))
        return self.rng.choice(games[-latest:]) if games else self.game()

    def play(self):
        for _ in range(self.rng.randint(1, 6)):
            record(self.page, self.game())

    def leave_unfinished(self):
        self.unfinished.append(self.game())

    def finish_an_old_game(self):
        if self.unfinished:
            record(self.page, self.game(begun=self.unfinished.pop(0)))

    def take_up_again(self):
        game = self.any_result()
        self.page.history.withdraw(SavedGame(Setup(game.id, game.board, game.mode)))
        self.unfinished.insert(0, game)

    def end_again(self):
        record(self.page, self.game(begun=self.any_result()))

    def play_with_the_clock_wrong(self):
        record(self.page, self.game(ago=self.rng.choice([-5000, 60_000])))

    def switch_tabs(self):
        self.page = self.page.second_tab()

    def relaunch(self):
        self.page = self.page.relaunched()

    def read_in_full(self):
        assert len(self.page.results) == len(self.stored)

    def import_a_backup(self):
        other = Page()
        own = self.any_result()
        record(other, own._replace(outcome=Outcome.WON, moves=own.moves + 1))
        if self.rng.random() < 0.5:
            record(other, self.game(ago=30_000))
        merge(self.page, export(other))

    def reset(self):
        if self.rng.random() < 0.2:
            assert self.page.wait_for(self.page.history.reset())

    def write_as_the_first_release(self):
        """It knows nothing of the summary. It adds a game, or changes one of the latest."""
        game = self.rng.choice([self.game(), self.game(ago=40_000)])
        if self.rng.random() < 0.3:
            game = self.game(begun=self.any_result(latest=1))
        self.stored[game.id] = result_record(game._replace(flagged=None, hints=None)) | {
            "version": 1
        }
        self.relaunch()
        assert_right(self.page)

    def delete_behind_its_back(self):
        self.stored.pop(self.any_result().id, None)
        self.relaunch()
        assert_right(self.page)

    def rewrite_behind_its_back(self):
        game = self.any_result()
        self.stored[game.id] = result_record(game._replace(time_ms=1))
        self.relaunch()
        self.page.wait_for(self.page.history.summary())
        self.page.history.check_summary()
        self.page.clock.advance(1000)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_it_equals_a_full_reading_whatever_happens(seed):
    rng = Random(seed)
    life = Life(rng)
    events = [name for name in vars(Life) if name[0] != "_" and name not in ("game", "any_result")]
    summed = 0
    for event in rng.choices([*events, *["play", "relaunch"] * 4], k=120):
        getattr(life, event)()
        if rng.random() < 0.6:
            summed += assert_right(life.page).summed_until is not None
    assert summed, "the summary was never used"


def test_a_launch_reads_only_the_latest_results_even_after_an_old_game_ends():
    page = with_games(39)
    record(page, result(id="0" * 22))
    assert len(assert_right(page.relaunched()).results) == 4
    for _ in range(11):
        record(page, result())
    assert_right(page.relaunched())
    assert len(assert_right(page.relaunched()).results) == 3
    assert not any(key.startswith("changed/") for key in page.database.stores[SUMMARY])


def test_a_sound_summary_survives_its_check():
    page = with_games(40)
    found = assert_right(page)
    page.history.check_summary()
    page.clock.advance(1000)
    assert page.wait_for(page.history.summary()) is found


def test_a_sitting_longer_than_what_is_left_out_is_read_in_full():
    page = with_games(39)
    since = assert_right(page).results[0].ended_at
    assert len(page.wait_for(page.history.reaching_back_to(since)).results) == 3
    assert len(page.wait_for(page.history.reaching_back_to(since - 60_000)).results) == 39


@pytest.mark.parametrize("spoil", ["damage", "nonsense", "edition"])
def test_a_summary_that_cannot_be_trusted_is_made_again(spoil, monkeypatch):
    page = with_games(20)
    store = page.database.stores[SUMMARY]
    if spoil == "damage":
        store["figures"]["values"][0]["tallies"].pop()
    elif spoil == "nonsense":
        store["figures"] = 7
    else:
        monkeypatch.setattr(summaries, "EDITION", summaries.EDITION + 1)
    assert assert_right(page).summed_until is None
    assert assert_right(page.relaunched()).summed_until


def test_it_is_in_no_backup_and_a_reset_leaves_none_of_it():
    page = with_games(20)
    assert page.database.stores[SUMMARY]
    assert SUMMARY not in str(export(page))
    page.wait_for(page.history.reset())
    assert not page.database.stores[SUMMARY]


def test_one_that_does_not_fit_troubles_nobody():
    page = with_games(20)
    page.database.stores[SUMMARY].clear()
    before = deepcopy(page.database.stores)

    async def refuse(_changes):
        raise StorageFullError

    page.database.commit = refuse
    assert_right(page)
    assert (page.storage.trouble, page.storage.saved, page.database.stores) == (None, True, before)
