import pytest

from game.modes import TOUGH
from game.profile.credit import credit
from game.profile.saves import Setup
from game.rules import BEGINNER
from tests.records import result


@pytest.mark.parametrize("spoiler", ["assisted", "repeat", "one_tap"])
def test_only_a_plain_win_contends(spoiler):
    assert credit(result()).contends
    assert not credit(result(**{spoiler: True})).contends


def test_a_game_is_filed_under_its_mode_unless_it_had_help():
    assert credit(result(mode=TOUGH)).category == "tough"
    assert credit(result(daily="2026-01-02")).category == "no-guess"
    assert credit(result(mode=TOUGH, assisted=True)).category == "assisted"


def test_a_later_attempt_at_the_daily_is_one_too_but_sets_no_time():
    counts = credit(result(daily="2026-01-02", repeat=True))
    assert (counts.daily, counts.contends) == ("2026-01-02", False)


def test_an_imported_board_leaves_no_result():
    assert credit(Setup("a", BEGINNER)).kept
    assert not credit(Setup("a", BEGINNER, imported=True)).kept
