import pytest

from game.rules.par import par_ms
from game.rules.progress import Point, splits


@pytest.mark.parametrize(
    ("bbbv", "grade", "seconds"),
    [(15, "", 28), (15, "classic", 28), (10, "easy", 17), (170, "hard", 311), (170, "evil", 379)],
)
def test_par_follows_its_documented_formula(bbbv, grade, seconds):
    assert par_ms(bbbv, grade) == seconds * 1000


def test_splits_share_out_what_the_first_move_left():
    shares = [0.5, 0.6, 0.625, 0.9, 0.95, 1]
    points = [Point(1000 * at, share) for at, share in enumerate(shares)]
    assert splits(points) == [2000, 3000, 3000, 5000]
    assert splits([Point(0, 1)]) == []
