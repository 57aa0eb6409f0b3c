import pytest

from game.features.learn.puzzles.rating import Encounter, Rating, updated


def test_the_worked_example_in_glickmans_paper():
    games = [Encounter(1400, 30, True), Encounter(1550, 100, False), Encounter(1700, 300, False)]
    after = updated(Rating(1500, 200, 0.06), games)
    # The paper rounds as it goes, which moves its last digit by one.
    assert after.value == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_great_upset_raises_the_volatility():
    assert updated(Rating(1000, 50, 0.06), [Encounter(2000, 50, True)] * 5).volatility > 0.06
