import pytest

from game.modes import TOUGH
from game.rules import BEGINNER
from game.schema.saves import Setup
from game.stats.eligibility import eligibility
from tests.records import result


@pytest.mark.parametrize("spoiler", ["assisted", "repeat", "one_tap"])
def test_only_a_plain_win_contends(spoiler):
    assert eligibility(result()).contends
    assert not eligibility(result(**{spoiler: True})).contends


def test_a_game_is_filed_under_its_mode_unless_it_had_help():
    assert eligibility(result(mode=TOUGH)).category == "tough"
    assert eligibility(result(daily="2026-01-02")).category == "no-guess"
    assert eligibility(result(mode=TOUGH, assisted=True)).category == "assisted"


def test_a_later_attempt_at_the_daily_is_one_too_but_sets_no_time():
    counts = eligibility(result(daily="2026-01-02", repeat=True))
    assert (counts.daily, counts.contends) == ("2026-01-02", False)


def test_an_imported_board_leaves_no_result():
    assert eligibility(Setup("a", BEGINNER)).kept
    assert not eligibility(Setup("a", BEGINNER, imported=True)).kept
