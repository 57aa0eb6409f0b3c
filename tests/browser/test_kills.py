"""The whole browser dies, with no warning, at a random moment of play."""

import os
import signal
from collections import Counter
from contextlib import contextmanager
from random import Random
from threading import Timer
from typing import NamedTuple

import pytest
from playwright.sync_api import Error

from game.rules import Action, Board, Game, Move, random_layout
from game.rules.bitmap import to_token
from game.rules.position import FLAG, HIDDEN
from game.schema.results import fingerprint
from tests.boards import link
from tests.browser.monkey import CENTRE, Monkey
from tests.browser.player import DESKTOP
from tests.browser.referee import Referee, states_of
from tests.browser.soak import SOAK

SEEDS, KILLS = (range(10), 10) if SOAK else ([0], 3)
MONKEY_SEEDS, MONKEY_KILLS = (range(5), 10) if SOAK else ([0], 1)
STARTS = [
    "#/play?w=6&h=6&mines=14&mode=fair",
    "#/puzzle",
    "#/play?w=9&h=9&mines=16&grade=hard",
    "#/lesson?id=mines",
    "#/puzzle?run",
]
BOARDS = [Board(5, 4, 4), Board(6, 5, 6), Board(9, 9, 16)]


class Moment(NamedTuple):
    """All that a relaunch must bring back."""

    layout: object = None
    moves: tuple = ()
    finished: tuple = ()

    def game(self):
        game = Game(self.layout)
        for move in self.moves:
            game.apply(move)
        return game

    @property
    def unfinished(self):
        return self.layout is not None and not self.game().over

    def after(self, move):
        later = self._replace(moves=(*self.moves, move))
        if later.unfinished:
            return later
        ending = fingerprint(self.layout), later.game().status.value
        return later._replace(finished=(*self.finished, ending))


def next_move(game, rng):
    cells, mined = game.position.cells, game.layout.mined
    covered = [cell for cell, look in enumerate(cells) if look in (HIDDEN, FLAG)]
    cell = rng.choice(covered)
    if cells[cell] == FLAG:
        return Move(Action.UNMARK, cell)
    return Move(Action.FLAG if rng.random() < (0.97 if mined[cell] else 0.2) else Action.OPEN, cell)


def play_until_killed(player, moments, rng):
    """A move is noted before it is made, and the next follows as soon as it is stored."""
    while True:
        now = moments[-1]
        if now.unfinished:
            move = next_move(now.game(), rng)
            point = player.page.evaluate(CENTRE, now.layout.grid.xy(move.cell))
            moments.append(now.after(move))
            player.page.mouse.click(*point, button="left" if move.action == "o" else "right")
        else:
            layout = random_layout(rng.choice(BOARDS), 0, rng)
            moments.append(Moment(layout, (), now.finished))
            player.go(link(layout))
        player.wait_until_saved()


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


def is_shown(player, moment):
    results = player.stored("results")
    assert results.keys() == player.stored("replays").keys()
    endings = [(result["fingerprint"], result["outcome"]) for result in results.values()]
    if sorted(endings) != sorted(moment.finished):
        return False
    current = player.stored("settings").get("current", {}).get("value")
    setup = player.stored("saves").get(current, {})
    if setup.get("layout") != (to_token(moment.layout) if moment.unfinished else None):
        return False
    if not moment.unfinished and set(player.states().values()) == {"hidden"}:
        return True  # A finished game makes way for a fresh board.
    return moment.layout is not None and player.states() == states_of(moment.game())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_killed_browser_loses_at_most_one_move_and_counts_each_game_once(seed, launch, host):
    moments, tally = [Moment()], Counter()
    player = launch(host.url, DESKTOP).open()
    for kill in range(KILLS):
        rng = Random(f"{seed} {kill}")
        if player.button("Resume").is_visible():
            player.resume()
        with killed_after(rng.uniform(0.05, 2), player):
            play_until_killed(player, moments, rng)
        tally["moves"] += len(moments) - 1

        player = launch(host.url, DESKTOP).open()
        player.wait_until_saved()
        shown = [moment for moment in moments[-2:] if is_shown(player, moment)]
        assert shown, f"kill {kill}: {player.states()}, {player.stored('saves')}, {moments[-2:]}"
        assert player.stored("damaged") == {}
        tally["last" if shown[-1] is moments[-1] else "next to last"] += 1
        moments = shown[-1:]

    games = len(moments[0].finished)
    assert player.go("#/history").until(
        "(games) => !games || document.querySelectorAll('.screen a.entry').length === games",
        min(games, 50),
    )
    print(f"\nseed {seed}: {KILLS} kills, {games} finished games, {dict(tally)}")


@pytest.mark.parametrize("seed", MONKEY_SEEDS)
def test_a_kill_in_any_mode_or_on_any_screen_leaves_every_record_whole(seed, launch, host):
    for kill in range(MONKEY_KILLS + 1):
        referee = Referee(player := launch(host.url, DESKTOP).open())
        referee.check()
        referee.check_records()
        if kill == MONKEY_KILLS:
            break
        monkey = Monkey(player.go(STARTS[kill % len(STARTS)]), referee, f"{seed} {kill}")
        with killed_after(Random(monkey.seed).uniform(0.5, 3), player):
            while True:
                referee.check()
                monkey.act()
    print(f"\nseed {seed}: {MONKEY_KILLS} kills, {len(player.stored('results'))} results")
