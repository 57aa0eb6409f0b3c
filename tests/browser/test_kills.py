"""The whole browser dies, with no warning, at a random moment of play."""

import os
import signal
from collections import Counter
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from threading import Timer

import pytest
from playwright.sync_api import Error

from game.features.learn.path.levels import LEVELS
from game.geometry import SQUARE, TILINGS
from game.rules import Board
from tests.browser.analysis import ONE_TWO_ONE, address_of
from tests.browser.monkey import Monkey
from tests.browser.pastimes import Clearing, Editing, Games, GivingUp
from tests.browser.player import DESKTOP
from tests.browser.referee import Referee
from tests.browser.soak import SOAK

SEEDS, KILLS, MONKEY_KILLS = (range(10), 12, 3) if SOAK else ([0], 4, 1)
STARTS = [
    "#/puzzle?run",
    "#/play?w=6&h=6&mines=14&mode=fair",
    "#/level?id=wrap-around-6",
    "#/play?w=9&h=9&mines=16&grade=hard",
    address_of(ONE_TWO_ONE),
    "#/lesson?id=mines",
    "#/play?w=8&h=8&mines=12&shape=triangle&mode=fair",
    "#/puzzle",
]
PLAIN_BOARDS = [Board(5, 4, 4), Board(6, 5, 6), Board(9, 9, 16)]
SHAPED_BOARDS = [Board(5, 4, 3, shape) for shape in TILINGS if shape != SQUARE]
SHAPED_BOARDS += [Board(7, 7, 4, "hex", "heart"), Board(7, 7, 4, SQUARE, "ring")]


def browser_process(player):
    session = player.page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    (pid,) = (process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(pid) == pid != os.getpgrp(), "its group must be itself and its children"
    return pid


@contextmanager
def killed_after(seconds, player):
    killer = Timer(seconds, os.killpg, [browser_process(player), signal.SIGKILL])
    closed = player.page.context.expect_event("close")
    killer.start()
    with closed, pytest.raises(Error, match=r"closed|crashed"):
        yield
    killer.join()
    assert player.errors == []


def kill_in_each_pastime(start, seed):
    """Return the player of the last relaunch."""
    games, tally = Games(), Counter()
    pastimes = [games, Clearing(LEVELS["pentagons-1"]), Editing(), GivingUp()]
    player, games.boards = start(), [Board(3, 2, 1, "hex")]
    while not games.moments[-1].finished:  # So that there is always a result to lose.
        games.move(player, Random(f"{seed} {len(games.moments)}"))
        player.wait_until_saved()
    for kill, pastime in enumerate(islice(cycle(pastimes), KILLS)):
        rng, name = Random(f"{seed} {kill}"), type(pastime).__name__
        games.boards = PLAIN_BOARDS if kill // len(pastimes) % 2 else SHAPED_BOARDS
        pastime.begin(player)
        pastime.move(player, rng)
        player.wait_until_saved()
        with killed_after(rng.uniform(0.05, 1.5), player):
            while True:
                pastime.move(player, rng)
                player.wait_until_saved()
        tally[f"moves in {name}"] += len(pastime.moments) - 1

        player = start()
        player.wait_until_saved()
        for each in pastimes:
            found = [moment for moment in each.moments[-2:] if each.is_stored(player, moment)]
            assert found, f"kill {kill}, in {name}: {each.moments[-2:]}, {player.states()}"
            tally["moves lost"] += found[-1] is not each.moments[-1]
            each.moments = found[-1:]
        assert player.stored("damaged") == {}
        pastime.expect_shown(player)
    print(f"\nseed {seed}: {KILLS} kills, {len(games.moments[0].finished)} games, {dict(tally)}")
    return player


def kill_the_monkey(player, start, seed):
    for kill in range(MONKEY_KILLS):
        referee = Referee(player.go(STARTS[(seed * MONKEY_KILLS + kill) % len(STARTS)]))
        monkey = Monkey(player, referee, f"{seed} {kill}")
        with killed_after(Random(monkey.seed).uniform(0.5, 2), player):
            while True:
                referee.check()
                monkey.act()
        referee = Referee(player := start())
        referee.check()
        referee.check_records()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_killed_browser_loses_at_most_one_move_and_counts_everything_once(seed, launch, host):
    def start():
        return launch(host.url, DESKTOP).open()

    kill_the_monkey(kill_in_each_pastime(start, seed), start, seed)
