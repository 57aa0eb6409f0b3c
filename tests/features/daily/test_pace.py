from random import Random

from game.features.daily.pace import pace_picture, paces


def test_the_picture_is_a_bar_for_each_stretch_of_time():
    moves_by_second = [5, 3, 0, 1, 1, 3, 5, 5]
    times = [1000 * at + 999 for at, moves in enumerate(moves_by_second) for _ in range(moves)]
    assert pace_picture(times, "🏁") == [
        "🟩⬜⬜⬜⬜⬜🟩🟩",
        "🟩🟨⬜⬜⬜🟨🟩🟩",
        "🟩🟨⬜🟧🟧🟨🟩🟩🏁",
    ]


def test_the_shortest_games():
    assert pace_picture([], "💥") == []
    assert paces([0]) == [2, 0, 0, 0, 0, 0, 0, 0]
    assert paces([0, 1, 4000]) == [3, 0, 0, 0, 0, 0, 0, 1]


def test_players_seldom_share_a_picture():
    rng = Random(1)
    games = [sorted(rng.randrange(90_000) for _ in range(110)) for _ in range(100)]
    assert len({tuple(pace_picture(times, "")) for times in games}) >= 95
