"""However long a game is, sharing or exporting it does only a little between two yields."""

from random import Random

import pytest

from game.features.share.challenge import challenge
from game.features.share.exporting import exporting
from game.formats import evf
from game.formats.link import read_query
from game.formats.mine import read_position
from game.rules import Action, Board, Game, Move, Status, random_layout
from game.schema.saves import SavedGame, Setup
from game.steps import finish

LAYOUT = random_layout(Board(60, 60, 1000), 0, Random(0))


def won():
    game = Game(LAYOUT)
    for cell, mined in enumerate(LAYOUT.mined):
        game.apply(Move(Action.FLAG if mined else Action.OPEN, cell, 50 * cell))
    setup = Setup("a", LAYOUT.board, layout=LAYOUT)
    return SavedGame(setup, game.events, game.last_move.time_ms), game.position


def run(work, monkeypatch):
    """Return the answer, and the most moves played or events packed in one step."""
    counts = [0]

    def counted(function):
        def call(*arguments):
            counts[-1] += 1
            return function(*arguments)

        return call

    def steps():
        try:
            while True:
                yield next(work)
                counts.append(0)
        except StopIteration as finished:
            return finished.value

    monkeypatch.setattr(Game, "apply", counted(Game.apply))
    monkeypatch.setattr(evf, "pack", counted(evf.pack))
    return finish(steps()), max(counts)


def test_a_race_is_written_in_small_steps(monkeypatch):
    saved, _position = won()
    (query, race), most = run(challenge(saved), monkeypatch)
    link = read_query(query)
    assert 0 < most <= 32
    assert (race, link.layout, link.target_ms) == (True, LAYOUT, saved.elapsed_ms)
    assert link.pace


def test_a_replay_is_written_in_small_steps(monkeypatch):
    saved, position = won()
    content, most = run(exporting("evf", position, saved, secret=False), monkeypatch)
    assert 0 < most <= 32
    assert evf.read_evf(content).status is Status.WON


@pytest.mark.parametrize(("secret", "layout"), [(True, None), (False, LAYOUT)])
def test_a_position_needs_no_move_played(secret, layout, monkeypatch):
    saved, _position = won()
    saved = saved._replace(events=saved.events[:2000])
    position = saved.game().position
    content, most = run(exporting("mine", position, saved, secret=secret), monkeypatch)
    assert most == 0
    assert read_position(content.decode()).layout == layout
