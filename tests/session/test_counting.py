"""What a game counts for, from its first dig to the statistics."""

import pytest

from game.formats.link import Link
from game.rules import BEGINNER, EXPERT
from game.stats.eligibility import eligibility
from game.storage.ports import StorageError
from tests.boards import GARDEN, drawn
from tests.fakes import Page

OPEN, LOSE = ("o", 0, 0), ("o", 4, 0)


def figures(page):
    tallies = page.wait_for(page.history.statistics()).tallies
    return {
        kind.category: (tally.played, tally.won, tally.streak)
        for kind, tally in tallies.items()
        if kind.board is None
    }


def test_a_first_dig_off_the_marked_start_opens_nothing_and_points_to_it():
    page, layout, pointed = Page(), drawn(GARDEN), []
    page.new_games.follow(Link(layout.board, layout, start=0))
    page.session.misdirected.connect(pointed.append)
    page.play(LOSE, ("o", 6, 0))
    assert (page.session.phase, page.session.game.events, pointed) == ("ready", [], [0, 0])
    assert page.play(OPEN).session.phase == "playing"


@pytest.mark.parametrize("again", [lambda page: page.new_games.retry(), lambda p: p.lay(GARDEN)])
def test_a_layout_seen_before_is_practice_from_the_start_and_changes_no_figure(again):
    page = Page().lay(GARDEN).play(OPEN, LOSE)
    again(page)
    assert not eligibility(page.session.setup).rated
    page.win()
    assert [eligibility(each).contends for each in page.results if each.won] == [False]
    assert figures(page) == figures(page.relaunched()) == {"classic": (1, 0, 0)}


def test_a_seed_played_twice_is_practice():
    page = Page()
    for seen in (False, True):
        page.new_games.follow(Link(EXPERT, no_guess=False, seed=3))
        page.play(OPEN).clock.advance(150)
        assert page.session.setup.repeat is seen
        page.scoring.restart()


def test_a_loss_stays_a_loss_after_a_hint_and_an_undo():
    page = Page().lay(GARDEN).play(OPEN)
    page.session.assist()
    page.play(LOSE).session.undo()
    page.win()
    assert [each.outcome for each in page.relaunched().results] == ["lost", "won"]
    assert figures(page) == {"assisted": (2, 1, 1)}


def test_new_game_abandons_and_the_game_can_be_taken_up_again():
    page = Page().lay(GARDEN).play(OPEN, ("f", 4, 0))
    before = page.session.saved
    page.scoring.restart()
    assert (page.session.phase, page.database.stores["saves"]) == ("ready", {})
    assert figures(page) == {"classic": (1, 0, 0)}

    page = page.relaunched()
    assert page.wait_for(page.scoring.revive(before.setup.id))
    assert page.session.saved[:3] == before[:3]
    page.session.resume()
    assert figures(page.win()) == {"classic": (1, 1, 1)}
    assert not page.wait_for(page.scoring.revive(before.setup.id))


def test_a_game_taken_up_again_while_storage_fails_is_not_lost():
    page = Page().lay(GARDEN).play(OPEN)
    game_id, commit = page.session.setup.id, page.database.commit
    page.scoring.restart()

    async def refuse(_changes):
        raise StorageError("full")

    page.database.commit = refuse
    assert page.wait_for(page.scoring.revive(game_id))
    page.database.commit = commit
    page.clock.advance(5000)
    assert (page.relaunched().session.setup.id, page.relaunched().results) == (game_id, [])


def test_new_game_on_an_untouched_or_imported_board_abandons_nothing():
    page, layout = Page(), drawn(GARDEN)
    page.scoring.restart()
    page.new_games.follow(Link(layout.board, layout, foreign=True))
    page.play(OPEN).scoring.restart()
    assert page.results == []
    assert len(page.wait_for(page.saved_games.started())) == 1


def test_a_friend_s_link_and_a_replay_leave_the_player_s_own_kind_alone():
    page = Page().lay(GARDEN).play(OPEN)
    page.new_games.branch(page.session.saved)
    page = page.relaunched()
    page.new_games.another()
    assert page.session.setup.board == BEGINNER


def follow_race(page):
    layout = drawn(GARDEN)
    page.new_games.follow(Link(layout.board, layout, start=0, target_ms=60_000))
    page.clock.advance()
    return page


@pytest.mark.parametrize(
    "leave",
    [lambda page: None, lambda page: page.new_games.another(), lambda p: p.scoring.restart()],
)
def test_a_race_link_followed_again_goes_on_with_the_first_attempt(leave):
    page = follow_race(Page()).play(OPEN)
    first = page.session.saved
    leave(page)
    page = follow_race(page.relaunched())
    assert page.session.saved[:2] == first[:2]
    page.session.resume()
    assert [eligibility(each).contends for each in page.win().results] == [True]
    assert page.database.stores["saves"] == {}
    assert not eligibility(follow_race(page).session.setup).rated


@pytest.mark.parametrize("lose", [True, False])
def test_a_game_is_assisted_once_a_later_one_has_shown_its_layout(lose):
    page = Page().lay(GARDEN).play(OPEN)
    first = page.session.setup.id
    page.new_games.another()
    page.wait_for(page.autosave.restore(first))
    assert not page.session.setup.assisted
    page.clock.advance(1000)
    page.lay(GARDEN).play(OPEN, *[LOSE] * lose)
    page.wait_for(page.autosave.restore(first))
    assert page.relaunched().session.setup.assisted


def test_help_in_an_abandoned_game_s_replay_follows_it_back_into_play():
    page = Page().lay(GARDEN).play(OPEN)
    game_id = page.session.setup.id
    page.scoring.restart()
    page.wait_for(page.scoring.assist(game_id))
    page = page.relaunched()
    page.wait_for(page.scoring.revive(game_id))
    page.session.resume()
    assert figures(page.win()) == {"assisted": (1, 1, 1)}
