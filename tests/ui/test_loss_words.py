"""What the card says of a losing chord is true of the board as the chord left it."""

from collections import Counter
from random import Random

from game.rules import Action, Board, Game, Move, random_layout
from game.rules.position import WRONG_FLAG
from game.solver.review.verdict import judge
from game.solver.review.words import plain_percent
from game.steps import finish
from game.ui.explain.verdicts import loss_marks, loss_words


def lost_chords():
    for seed in range(400):
        rng = Random(seed)
        game = Game(random_layout(Board(6, 5, 6), 0, rng))
        game.apply(Move(Action.OPEN, 0))
        position = game.position
        if clues := [
            at for at in range(30) if position.is_open(at) and position.openable_around(at)
        ]:
            clue = rng.choice(clues)
            for cell in rng.sample(position.openable_around(clue), position.cells[clue]):
                game.apply(Move(Action.FLAG, cell))
            game.apply(Move(Action.CHORD, clue))
            if game.exploded:
                yield game


def test_the_card_speaks_of_a_marked_cell_only_if_one_is_marked_and_still_unopened():
    seen = Counter()
    for game in lost_chords():
        verdict = finish(judge(game.before_loss, game.before_loss.dug_by(game.last_move)))
        words = loss_words(game, verdict, game.grid.xy, plain_percent)
        marks = loss_marks(game, verdict)
        better = [cell for cell, mark in marks.items() if mark in ("safe", "guess")]
        if "marked" in words:
            (cell,) = better
            assert not game.position.is_open(cell)
        wrong = [cell for cell, look in enumerate(game.position.cells) if look == WRONG_FLAG]
        assert words.count("row ") == len(wrong) > 0
        assert ("was wrong" if len(wrong) == 1 else "were wrong") in words
        assert all(marks[cell] == "evidence" for cell in wrong)
        seen.update(phrase for phrase in ("marked", "another move") if phrase in words)
    assert min(seen["marked"], seen["another move"]) > 5
