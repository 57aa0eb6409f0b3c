"""Each risk that a card, a replay, a review or the command line quotes, against brute force."""

import json
import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.formats.link import read_query
from game.formats.mine import write_position
from game.rules import Action, Board, Game, Move, random_layout
from game.rules.position import FLAG
from game.rules.record import GameRecord
from game.solver import hint, probability
from game.solver.review.decisions import review
from game.solver.review.overview import skim
from game.solver.review.verdict import VerdictKind, judge
from game.solver.review.words import guess_text, plain_percent
from game.steps import finish
from game.ui.explain.verdicts import loss_words, verdict_words
from sweeper.cli import main
from tests.solver.brute_force import Truth, small_truths

OPEN, FLAGS, CHORD = Action.OPEN, Action.FLAG, Action.CHORD


def risk_of(truth, cells):
    return sum(not mines.isdisjoint(cells) for mines in truth.layouts) / len(truth.layouts)


def precisely(chance):
    return f"<{chance:.9f}>"


def quoted(words):
    return [float(each) for each in re.findall(r"<([\d.]+)>", words)]


def assert_true(verdict, truth, opened):
    risk = risk_of(truth, opened)
    assert verdict.chance == pytest.approx(risk)
    assert (verdict.kind is VerdictKind.MINE) == (risk == 1)
    if proof := verdict.proof:
        assert truth.chance(proof.cell) == proof.mined
    if risk == 1:
        assert bool(verdict.one_of) == (truth.chance(verdict.cell) < 1)
    elif risk:
        lowest = min(map(truth.chance, verdict.pocket.cells if verdict.pocket else truth.covered))
        said = quoted(verdict_words(verdict, precisely))
        assert said in (pytest.approx([risk]), pytest.approx([risk, lowest]))
        if verdict.alternative is None:
            assert risk == pytest.approx(lowest)
        else:
            assert truth.chance(verdict.alternative) == pytest.approx(lowest)


@pytest.mark.parametrize(
    ("query", "moves", "kind", "words"),
    [
        (
            "w=5&h=3&layout=eAA",
            [(OPEN, 0), (OPEN, 6), (FLAGS, 1), (FLAGS, 5), (CHORD, 6)],
            "provable",
            "opening the rest had to hit a mine",
        ),
        ("w=2&h=2&layout=EA", [(OPEN, 0), (FLAGS, 1), (CHORD, 0)], "forced", "Your risk was 67%"),
    ],
)
def test_the_card_gives_the_risk_of_the_whole_chord(query, moves, kind, words):
    game = GameRecord(read_query(query).layout, [Move(*move) for move in moves]).game()
    verdict = finish(judge(game.before_loss, game.before_loss.dug_by(game.last_move)))
    assert verdict.kind == kind
    assert words in loss_words(game, verdict, game.grid.xy, plain_percent)


def chords(truth, rng):
    """Each number in turn, with flags laid round it at random."""
    bare = truth.position
    for clue in filter(bare.is_open, range(bare.grid.size)):
        position = bare.copy()
        ways = list(combinations(bare.openable_around(clue), bare.cells[clue]))
        for cell in rng.choice(ways):
            position.cells[cell] = FLAG
        if opened := position.chord_targets(clue):
            yield position, opened


def test_every_chord_and_dig():
    rng, seen = Random(1), Counter()
    for truth in [*small_truths(3, 120), *small_truths(3, 120, stuck=True)]:
        for position, opened in [*chords(truth, rng), (truth.position, truth.covered[:1])]:
            verdict = finish(judge(position, opened))
            assert_true(verdict, truth, opened)
            seen["together"] += risk_of(truth, opened) > max(map(truth.chance, opened))
            seen["bound to lose"] += bool(verdict.one_of)
    assert min(seen.values()) > 3


def test_past_the_work_cap_a_risk_is_right_or_called_an_estimate(monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)
    rng, seen = Random(2), Counter()
    for truth in small_truths(4, 120):
        for position, opened in chords(truth, rng):
            verdict, risk = finish(judge(position, opened)), risk_of(truth, opened)
            assert (verdict.kind is VerdictKind.MINE) == (risk == 1)
            if verdict.exact:
                assert verdict.chance == pytest.approx(risk)
            else:
                assert "about" in verdict_words(verdict, plain_percent)
            seen[verdict.exact] += 1
    assert min(seen.values()) > 20


def test_the_review_and_the_timeline_judge_chords_alike():
    rng, bound = Random(3), 0
    for _ in range(250):
        game = Game(layout := random_layout(Board(4, 3, 4), 0, rng))
        for cell in rng.sample([at for at in range(12) if not layout.mined[at]], 3):
            game.apply(Move(OPEN, cell))
        position = game.position
        clue = game.moves[0].cell
        if game.over or len(around := position.openable_around(clue)) <= position.cells[clue]:
            continue
        for cell in rng.sample(around, position.cells[clue]):
            game.apply(Move(FLAGS, cell))
        truth, opened, played = (
            Truth(position.copy()),
            position.chord_targets(clue),
            len(game.moves),
        )
        record = GameRecord(layout, [*game.events, Move(CHORD, clue)])
        verdict = finish(review(record))[-1].reason.verdict
        assert finish(skim(record, 1)).guesses.get(played) == (verdict and verdict.kind)
        assert bool(verdict) == (risk_of(truth, opened) > 0)
        if verdict:
            assert_true(verdict, truth, opened)
            bound += bool(verdict.one_of)
    assert bound > 3


def test_a_hint_quotes_its_cell_and_the_safest():
    for truth in small_truths(6, 80, stuck=True):
        found = hint(truth.position)
        if found.guess:
            said = quoted(guess_text(found, percent=precisely))
            assert said[0] == pytest.approx(truth.chance(found.cell))
            if found.guess.lowest:
                assert found.guess.lowest == pytest.approx(min(map(truth.chance, truth.covered)))
        else:
            assert truth.chance(found.cell) == 1


def test_the_command_line_prints_the_true_odds(tmp_path, capsys):
    for truth in small_truths(7, 20, stuck=True):
        position, path = truth.position, tmp_path / "position.mine"
        path.write_text(write_position(position))
        main(["inspect", str(path)])
        printed = json.loads(capsys.readouterr().out)
        chances = [chance for row in printed["probabilities"] for chance in row]
        assert [chances[at] for at in truth.covered] == pytest.approx(
            list(map(truth.chance, truth.covered))
        )
        risk = truth.chance(position.grid.cell(*printed["hint"]["cell"]))
        near = {plain_percent(risk + error) for error in (-1e-9, 1e-9)}
        assert re.search(r"[<>]?\d+%", printed["hint"]["text"])[0] in near
