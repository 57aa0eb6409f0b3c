"""What the history keeps beside a result: its star, and the position that it ended in."""

from game.features.records.favourites import Favourites
from game.schema.records import VERSION
from tests.boards import GARDEN
from tests.fakes import Page
from tests.features.backup.test_backups import FLAG, LOSE, OPEN, export, merge


def stars(page):
    return Favourites(page.storage, page.quarantine, page.clock)


def starred(page):
    return page.wait_for(stars(page).all())


def with_a_favourite():
    page = Page().lay(GARDEN).win()
    stars(page).mark(page.results[0].id, starred=True)
    return page, page.results[0].id


def test_a_star_lasts_and_travels_once_in_a_backup():
    (old, game), new = with_a_favourite(), Page()
    assert starred(old.relaunched()) == {game}
    assert merge(new, export(old))["favourites"] == 1
    assert starred(new) == {game}
    assert not merge(new, export(old))


def test_a_star_taken_off_stays_off_even_by_a_slower_clock():
    (old, game), new = with_a_favourite(), Page()
    old.clock.advance(60_000)
    stars(old).mark(game, starred=True)
    merge(new, export(old))
    theirs = stars(new)
    new.wait_for(theirs.all())
    theirs.mark(game, starred=False)
    assert not merge(new, export(old))
    merge(old, export(new))
    assert starred(old) == starred(new) == set()


def test_a_damaged_star_is_set_aside_and_a_newer_one_outlives_marks_and_a_reset():
    (page, game), newer = with_a_favourite(), {"version": VERSION + 1}
    page.database.stores["favourites"] |= {"bad": {"version": VERSION}, "later": newer}
    favourites = stars(page)
    assert page.wait_for(favourites.all()) == {game}
    favourites.mark("later", starred=True)
    assert page.wait_for(page.history.reset())
    assert page.database.stores["favourites"] == {"later": newer}
    assert len(page.database.stores["damaged"]) == 1


def test_the_last_position_is_the_one_that_the_player_saw():
    page = Page().lay(GARDEN).play(OPEN, *[FLAG, ("u", 4, 0)] * 40, LOSE)
    game = page.results[0].id
    position = page.wait_for(page.history.last_position(game))
    assert position.cells == page.session.game.position.cells
    page.database.stores["replays"][game]["moves"] += " junk"
    assert page.wait_for(page.history.last_position(game)) is None
    assert page.wait_for(page.history.last_position("missing")) is None
