from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.formats.mine import read_position
from game.rules import BEGINNER, EXPERT, INTERMEDIATE, Action, Board, Game, Move, Position, Status
from game.rules.layout import random_layout
from game.rules.position import FLAG, HIDDEN
from game.solver import deal, probability
from game.solver.hints import HintKind, find_hint
from game.solver.probability import probabilities
from game.solver.proofs.patterns import Pattern
from game.solver.review.words import plain_percent
from game.steps import finish
from game.text import without_chips
from game.ui.explain.hint_pages import hint_pages
from tests.boards import layouts
from tests.solver.proofs.proof_checker import check_proof

COUNTS = (Pattern.ALL_FOUND, Pattern.COUNT_INTERIOR, Pattern.COUNT_FRONTIER)
CHAINS = (Pattern.BETWEEN, Pattern.T, Pattern.CHAIN, Pattern.SUPPOSITION)
ONE_CLUE = (Pattern.ALL_MINES, Pattern.ALL_SAFE)


def position_of(text):
    return read_position(text.replace(" ", "\n")).position


def hint_for(text, near=0):
    return finish(find_hint(position_of(text), near))


def words_of(hint):
    """All that the page says, from the first press to the last step."""
    pages = hint_pages(hint, lambda cell: (cell, 0), "", plain_percent)
    words = " ".join(f"{page.title} {page.detail}" for page in pages)
    return without_chips(words).replace("\u00a0", " ")


def pattern_of(hint):
    return hint.proof and hint.proof.pattern


def is_counted(hint):
    return any(step.kind == "count" for step in hint.proof.steps)


def can_fit(position, clues, settled, *, total):
    """Whether mines can be added to `settled` to satisfy these clues, and the total if asked."""
    around = {
        clue: [cell for cell in position.grid.neighbours(clue) if not position.is_open(cell)]
        for clue in clues
    }
    free = None
    for clue, cells in around.items():
        mines = sum(settled.get(cell, 0) for cell in cells)
        unsettled = [cell for cell in cells if cell not in settled]
        if not mines <= position.cells[clue] <= mines + len(unsettled):
            return False
        if unsettled and (free is None or len(unsettled) < len(free)):
            free = unsettled
    if free:
        return any(can_fit(position, clues, settled | {free[0]: n}, total=total) for n in (0, 1))
    elsewhere = sum(look >= HIDDEN for look in position.cells) - len(settled)
    return not total or 0 <= position.mines - sum(settled.values()) <= elsewhere


def check(hint, position, layout):
    """The hint is true, is news, and follows from its evidence and the proven flags alone."""
    assert not position.is_open(hint.cell)
    assert "{" not in words_of(hint)
    if hint.kind is HintKind.GUESS:
        return
    mine = hint.kind is HintKind.MINE
    assert layout.mined[hint.cell] == mine
    assert hint.wrong_flag == (position.cells[hint.cell] == FLAG)
    assert not (mine and hint.wrong_flag)
    chances = finish(probabilities(position)).chances if FLAG in position.cells else []
    flags = {at: 1 for at, p in enumerate(chances) if p == 1 and position.cells[at] == FLAG}
    opposite = flags | {hint.cell: 1 - mine}
    assert not can_fit(position, hint.evidence, opposite, total=is_counted(hint))
    check_proof(position, hint.proof, flags)


def follow(game, hint):
    if hint.wrong_flag:
        game.apply(Move(Action.UNMARK, hint.cell))
    game.apply(Move(Action.FLAG if hint.kind is HintKind.MINE else Action.OPEN, hint.cell))


def next_hint(game):
    return finish(find_hint(game.position, game.moves[-1].cell))


def no_guess_game(board, seed, grade=None):
    rng = Random(seed)
    start = rng.randrange(board.cells)
    game = Game(deal(board, start, rng, grade=grade))
    game.apply(Move(Action.OPEN, start))
    return game


@pytest.mark.parametrize(
    ("text", "pattern", "words"),
    [
        ("2x2x1 11 1H", Pattern.ALL_MINES, "has just one covered cell"),
        ("4x2x2 11HH 1FHH", Pattern.ALL_SAFE, "touches 1 flag, so it needs no more"),
        ("3x3x3 121 HHH HHH", Pattern.ONE_TWO_ONE, "1-2-1"),
        ("3x3x3 1HH 2HH 1HH", Pattern.ONE_TWO_ONE, "1-2-1"),
        ("4x3x3 1221 HHHH HHHH", Pattern.ONE_TWO_TWO_ONE, "1-2-2-1"),
        ("4x3x3 11HH HHHH HHHH", Pattern.ONE_ONE_PLUS, "1-1"),
        ("3x3x2 111 HHH HHH", Pattern.ONE_ONE, "1-1"),
        ("3x3x3 122 HHH HHH", Pattern.ALL_MINES, "has just 2 covered cells"),
        ("5x3x5 12221 HHHHH HHHHH", Pattern.ONE_TWO, "1-2"),
        ("4x3x5 HHHH H14H HHHH", Pattern.ONE_TWO_PLUS, "so they hold at most 1 mine"),
    ],
)
def test_patterns_are_named(text, pattern, words):
    hint = hint_for(text, near=2)
    assert pattern_of(hint) is pattern
    assert words in words_of(hint)


def test_the_mine_count_alone_can_be_the_proof():
    hint = hint_for("4x2x2 2FHH 2FHH")
    assert (hint.kind, pattern_of(hint), hint.evidence) == (HintKind.SAFE, Pattern.ALL_FOUND, ())
    hint = hint_for("4x2x6 2FHH 2FHH")
    assert (hint.kind, pattern_of(hint)) == (HintKind.MINE, Pattern.ALL_FOUND)
    assert "how many mines are left" in words_of(hint)


def test_the_mine_count_can_join_the_clues_in_a_proof():
    hint = hint_for("3x3x1 1HH HHH HHH")
    assert (hint.kind, pattern_of(hint), hint.evidence) == (
        HintKind.SAFE,
        Pattern.COUNT_INTERIOR,
        (0,),
    )


def test_of_equally_easy_deductions_the_nearest_is_taken():
    text = "7x2x2 H10001H 1100011"
    assert [hint_for(text, near).cell for near in (1, 5)] == [0, 6]


def test_a_provably_wrong_flag_comes_first():
    hint = hint_for("3x3x3 121 HFH HHH")
    assert (hint.kind, hint.cell, hint.wrong_flag) == (HintKind.SAFE, 4, True)
    assert words_of(hint).startswith("One of your flags is wrong Press Hint again")


def test_a_flag_that_is_not_proven_is_not_trusted():
    hint = hint_for("2x2x1 11 FH")
    assert (hint.kind, hint.chance, hint.exact) == (HintKind.GUESS, 0.5, True)
    assert "50%" in words_of(hint)


def test_of_a_50_50_the_half_without_a_flag_is_named():
    assert [hint_for(f"2x3x1 {pair} 11 00").cell for pair in ("FH", "HF")] == [1, 0]


def test_a_mine_is_named_until_it_is_flagged():
    assert hint_for("3x2x2 11H 1HH").kind is HintKind.MINE
    assert hint_for("3x2x1 11H 1FH").kind is HintKind.SAFE


@settings(max_examples=400)
@given(layouts(7), strategies.integers(0, 2**32), strategies.sampled_from([0.15, 0.3, 0.6]))
def test_no_hint_is_wrong_whatever_is_open_or_flagged(layout, seed, share):
    rng = Random(seed)
    flagging = rng.choice([0, 0.1, 0.5])
    looks = [FLAG if rng.random() < flagging else HIDDEN for _ in layout.mined]
    safe = [cell for cell, mined in enumerate(layout.mined) if not mined]
    for cell in rng.sample(safe, int(len(safe) * share)):
        looks[cell] = layout.numbers[cell]
    position = Position(layout.grid, layout.board.mines, bytes(looks))

    hint = finish(find_hint(position, rng.randrange(layout.grid.size)))
    check(hint, position, layout)
    chances = finish(probabilities(position)).chances
    pairs = list(zip(chances, looks, strict=True))
    assert hint.wrong_flag == ((0, FLAG) in pairs)
    assert (hint.kind is HintKind.GUESS) == (0 not in chances and (1, HIDDEN) not in pairs)
    if hint.kind is HintKind.GUESS:
        assert hint.chance == pytest.approx(chances[hint.cell])
        assert (hint.guess.lowest or hint.chance) == pytest.approx(min(filter(None, chances)))


def test_in_play_the_evidence_is_a_proof():
    patterns, chains = set(), []
    for seed in range(30):
        game = no_guess_game(Board(9, 9, 20), seed, "hard")
        while not game.over:
            hint = next_hint(game)
            if pattern_of(hint) not in patterns or pattern_of(hint) not in ONE_CLUE:
                check(hint, game.position, game.layout)
            patterns.add(pattern_of(hint))
            if pattern_of(hint) in CHAINS:
                chains.append(len(hint.evidence))
            follow(game, hint)
    assert patterns >= {*ONE_CLUE, Pattern.ONE_ONE, Pattern.ONE_TWO, Pattern.ONE_TWO_PLUS}
    assert all(3 <= length <= 12 for length in chains)


def test_a_chain_lights_only_the_clues_it_needs():
    lengths = []
    for seed in range(25):
        game = Game(Board(12, 12, 32), Random(seed))
        game.apply(Move(Action.OPEN, 0))
        while not game.over:
            hint = next_hint(game)
            if pattern_of(hint) in (*CHAINS, *COUNTS):
                check(hint, game.position, game.layout)
            if pattern_of(hint) in CHAINS:
                lengths.append(len(hint.evidence))
                flags = {at: 1 for at, look in enumerate(game.position.cells) if look == FLAG}
                opposite = flags | {hint.cell: int(hint.kind is HintKind.SAFE)}
                for spare in hint.evidence:
                    fewer = set(hint.evidence) - {spare}
                    assert can_fit(game.position, fewer, opposite, total=False)
            follow(game, hint)
    assert min(lengths) == 3


@pytest.mark.parametrize(
    ("board", "grade", "games"),
    [
        (Board(4, 4, 5), None, 20),
        (Board(2, 30, 10), None, 5),
        (BEGINNER, None, 10),
        (BEGINNER, "hard", 5),
        (Board(9, 9, 35), None, 5),
        (Board(9, 9, 70), None, 5),
        (INTERMEDIATE, "hard", 2),
        (Board(16, 9, 87), None, 3),
        (Board(16, 16, 103), "hard", 2),
        (EXPERT, None, 2),
        (EXPERT, "evil", 1),
        (Board(32, 16, 205), None, 1),
        (Board(32, 16, 308), None, 1),
    ],
    ids=str,
)
def test_hints_alone_win_no_guess_games(board, grade, games):
    for seed in range(games):
        game = no_guess_game(board, seed, grade)
        while not game.over:
            hint = next_hint(game)
            assert hint.kind is not HintKind.GUESS
            assert game.layout.mined[hint.cell] == (hint.kind is HintKind.MINE)
            follow(game, hint)
        assert game.status is Status.WON


@pytest.mark.parametrize("seed", range(5))
def test_hints_win_although_the_player_keeps_flagging_at_random(seed):
    game, rng = no_guess_game(Board(9, 9, 20), seed), Random(seed)
    while not game.over:
        game.apply(Move(Action.FLAG, rng.randrange(game.grid.size)))
        hint = next_hint(game)
        assert hint.kind is not HintKind.GUESS
        check(hint, game.position, game.layout)
        follow(game, hint)
    assert game.status is Status.WON


def test_past_the_work_cap_hints_stay_true_and_a_guess_is_labelled(monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)
    layout = random_layout(Board(12, 12, 45), 0, Random(1))
    position = Position(layout.grid, 45)
    for cell in Random(1).sample(range(144), 45):
        if not layout.mined[cell]:
            position.cells[cell] = layout.numbers[cell]
    while (hint := finish(find_hint(position, 0))).kind is not HintKind.GUESS:
        assert layout.mined[hint.cell] == (hint.kind is HintKind.MINE)
        position.cells[hint.cell] = FLAG if layout.mined[hint.cell] else layout.numbers[hint.cell]
    assert not hint.exact
    assert "too hard to work out" in words_of(hint)
    assert "true 50/50" in words_of(hint)  # Its odds need no estimate.
    assert "estimated" in words_of(hint_for("6x6x8 1HHHHH" + " HHHHHH" * 5))
