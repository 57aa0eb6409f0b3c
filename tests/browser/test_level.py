"""A level, the end of its chapter and the placement, in one page on a phone."""

from playwright.sync_api import expect

from game.features.learn.path.chapters import CHAPTERS
from game.features.learn.path.levels import LEVELS
from game.features.learn.path.progress import Score
from game.schema.records import stamped
from tests.boards import GARDEN, link
from tests.browser.levels import clear, open_level
from tests.features.learn.levels import LEVEL, a_lucky_guess, a_mine, proven_digs

CHAPTER, FOLLOWING = CHAPTERS["disguises"], CHAPTERS["big-numbers"]


def the_rest_of_the_chapter():
    fields = {"lesson": {"slips": 0}, "puzzles": {}, "level": Score()._asdict()}
    keys = {"lesson": "lesson/{}", "puzzles": "stop/{}", "level": "level/{}/5"}
    stops = [stop for stop in CHAPTER.stops if stop.id != LEVEL.id]
    return {keys[stop.kind].format(stop.id): stamped(at=5, **fields[stop.kind]) for stop in stops}


def saved_level(player):
    player.wait_until_saved()
    [record] = [it for key, it in player.stored("learning").items() if "unfinished/" in key]
    return record


def skip_the_placement(player):
    player.go("#/placement")
    for answered in range(5):
        expect(player.page.locator("#class-head .done")).to_have_count(answered)
        player.button("Skip").press("Enter")
    expect(player.status).to_contain_text("Start at chapter 1")


def test_a_level_from_its_first_slip_to_the_end_of_its_chapter(phone):
    page, xy, digs = phone.page, LEVEL.layout.grid.xy, proven_digs(LEVEL)
    won, celebration = page.locator("#level-prize [data-won]"), page.locator("#chapter-end")
    phone.open(link(GARDEN)).tap(0, 0)
    phone.expect_status("playing")
    own_game = phone.states()
    phone.store("learning", the_rest_of_the_chapter())

    open_level(phone, LEVEL).expect_state(*xy(LEVEL.start), "open")
    phone.tap(*xy(a_lucky_guess(LEVEL)))
    expect(phone.status).to_contain_text("That is a guess")
    phone.cell(*xy(a_mine(LEVEL))).press("Enter")
    phone.button("Show why").press("Enter")
    expect(phone.status).to_contain_text("Step 1 of")
    phone.button("Play on").press("Enter")
    expect(page.locator("[data-hint]")).to_have_count(0)
    phone.hold(*xy(a_mine(LEVEL)))
    phone.tap(*xy(digs[0]))
    phone.expect_state(*xy(digs[0]), "open")
    phone.hide()
    before, saved = phone.states(), saved_level(phone)
    assert (saved["slips"], saved["guesses"], saved["time_ms"] > 0) == (1, 1, True)

    phone.reload().page.wait_for_selector("#game[data-level=playing]")
    assert (phone.states(), saved_level(phone)) == (before, saved)
    phone.button("Retry").press("Enter")
    phone.expect_state(*xy(digs[0]), "hidden")
    phone.toast.get_by_role("button", name="Undo").press("Enter")
    phone.expect_state(*xy(digs[0]), "open")
    clear(phone, LEVEL)
    phone.expect_status("won")
    expect(won).to_have_count(2)
    expect(phone.status).to_contain_text("For another star, clear it with no mistakes")
    expect(celebration).to_contain_text(CHAPTER.title)
    depth = page.evaluate("history.state")
    page.keyboard.press("Escape")
    phone.until("(depth) => history.state !== depth", depth)

    phone.sheet.get_by_role("button", name="Retry").press("Enter")
    clear(phone, LEVEL)
    expect(won).to_have_count(3)
    page.locator("#choices .primary").press("Enter")
    expect(page).to_have_url(phone.url + FOLLOWING.stops[0].address)

    open_level(phone, LEVELS["evil-20"])
    assert phone.cell(9, 13).bounding_box()["width"] >= 36

    skip_the_placement(phone)
    expect(celebration).to_be_hidden()
    page.evaluate("location.hash = '#/level?id=nothing'")
    expect(phone.alert).to_contain_text("That level doesn’t exist")
    page.locator("#places [data-action=go-play]").press("Enter")
    phone.button("Resume").press("Enter")
    assert phone.states() == own_game
    assert not phone.stored("results")
