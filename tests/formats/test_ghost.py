import pytest

from game.formats.ghost import Ghost
from game.formats.link import read_query, write_query
from game.formats.pasted import find_board
from game.rules.progress import Point
from game.schema.saves import whole_record
from tests.boards import GARDEN, drawn
from tests.fakes import Page


def run(*seconds):
    """A tenth of the board at each of these times."""
    return [Point(1000 * second, (at + 1) / 10) for at, second in enumerate(seconds)]


STEADY = Ghost.of([Point(1000 * at, at / 100) for at in range(101)], 100_000)
PLAIN = write_query(drawn(GARDEN), 0, target_ms=100_000)
QUERY = write_query(drawn(GARDEN), 0, target_ms=100_000, pace=STEADY.pace)


def test_a_ghost_keeps_to_the_pace_that_it_was_made_from():
    ghost = Ghost.read(read_query(QUERY).pace, 100_000)
    assert all(abs(ghost.cleared_at(1000 * at) - at / 100) < 0.02 for at in range(100))
    assert ghost.cleared_at(99_999) < ghost.cleared_at(100_000) == ghost.cleared_at(10**9) == 1


def test_a_pace_adds_32_plain_characters_and_survives_a_sentence():
    assert len(QUERY) - len(PLAIN) == 32
    assert STEADY.pace.isalnum()
    for message in ("Try _https://a.example/#/play?{}_!", "#/play?{}. Go on"):
        assert find_board(message.format(QUERY)).pace == STEADY.pace


def test_a_damaged_pace_leaves_the_rest_of_the_link():
    places = range(len(PLAIN), len(QUERY))
    damaged = [QUERY[:at] for at in places]
    damaged += [QUERY[:at] + odd + QUERY[at + 1 :] for at in places[6:] for odd in "z%&é"]
    damaged += [PLAIN + "&pace=a&pace=b", PLAIN + "&pace=" + "9" * 10_000]
    assert {read_query(query) for query in damaged if query != QUERY} == {read_query(PLAIN)}
    for time in ("&time=5000", "&time=0", ""):
        assert read_query(QUERY.replace("&time=100000", time)).pace == ""


@pytest.mark.parametrize(
    ("points", "decided"),
    [
        (run(5, 10, 15, 20, 25, 30, 35, 40, 45, 50), None),
        (run(20, 30, 40, 50, 60, 61, 62, 63, 64, 65), 0.6),
        (run(5, 10, 15, 20, 70, 80, 90, 100, 110, 120), 0.4),
        (run(20, 30, 40, 50, 60, 70, 80, 90, 100, 110), None),
    ],
)
def test_the_race_is_decided_where_the_lead_last_changed(points, decided):
    assert STEADY.decided_at(points) == pytest.approx(decided, abs=0.02)


def test_the_pace_is_saved_and_retried_with_the_game_and_only_with_a_race():
    page = Page()
    assert "pace" not in whole_record(page.session.saved)
    page.new_games.follow(read_query(QUERY))
    page = page.play(("o", 0, 0)).relaunched()
    page.new_games.retry()
    assert page.session.setup.pace == STEADY.pace
