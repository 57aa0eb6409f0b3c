"""The placement finds the first chapter that a player does not know."""

import pytest

from game.features.learn.path.chapters import CHAPTERS
from game.features.learn.path.placing import Placing

RUNGS = [chapter for chapter in CHAPTERS.values() if chapter.patterns]


def placed(known, *, wrong_at=None, ms=0):
    """A player who knows this many chapters. One answer may come out the other way."""
    placing = Placing()
    while not placing.finished:
        knows = RUNGS.index(placing.question) < known
        placing.answer(right=knows != (placing.answered == wrong_at), ms=ms)
    assert 5 <= placing.answered <= 7
    return placing


@pytest.mark.parametrize("known", range(len(RUNGS)))
def test_a_player_starts_at_the_first_chapter_that_they_do_not_know(known):
    assert placed(known).result is RUNGS[known]


@pytest.mark.parametrize("known", range(len(RUNGS)))
def test_one_lucky_or_careless_answer_moves_the_start_little(known):
    for wrong_at in range(7):
        assert abs(RUNGS.index(placed(known, wrong_at=wrong_at).result) - known) <= 1


def test_nobody_is_sent_to_a_chapter_on_another_shape():
    assert placed(len(CHAPTERS)).result is CHAPTERS["evil"]


def test_a_slow_player_gets_the_fewest_questions():
    assert {placed(known, ms=30_000).answered for known in range(len(RUNGS))} == {5}
