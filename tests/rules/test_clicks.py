from game.rules import Action, Layout, Move
from game.rules.clicks import Clicks, count_clicks, judged_clicks
from game.rules.moves import MinesMoved
from game.rules.record import GameRecord
from tests.boards import drawn

LAYOUT = drawn("*... .... ...*")


def moves(text):
    return [Move(Action(word[0]), int(word[1:])) for word in text.split()]


def wasted(events):
    return [click.number for click in judged_clicks(GameRecord(LAYOUT, events)) if click.wasted]


def test_a_click_is_wasted_unless_it_opens_a_safe_cell_or_first_flags_a_mine():
    played = moves("o1 o1 c1 f2 u2 f1 f0 u0 f0 o0 o11 z11 o4")
    assert wasted(played) == [1, 2, 3, 4, 5, 7, 8, 9, 10]
    clicks = count_clicks(played, judged_clicks(GameRecord(LAYOUT, played)))
    assert (clicks, clicks.wasted) == (Clicks(left=5, right=6, chord=1, effective=3), 9)


def test_clicks_before_the_start_count_only_while_a_flag_stays():
    assert count_clicks(moves("f3 u3 c2 f0 c2 o0 o1")) == Clicks(left=2, right=1)


def test_a_flag_is_judged_by_where_the_mines_lie_in_the_end():
    mines_moved = MinesMoved.between(LAYOUT, Layout.from_mines(LAYOUT.grid, [4, 11]))
    assert wasted([*moves("o1 f4 f0 u0"), mines_moved, *moves("o0")]) == [2, 3]
