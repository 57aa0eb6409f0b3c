"""Two tabs on one database."""

import re

from playwright.sync_api import expect

from game.features.learn.path.levels import LEVELS
from tests.boards import GARDEN, drawn, link
from tests.browser.analysis import ONE_TWO_ONE, analyse, put, stored_position
from tests.browser.faults import ABORT_EVERY_WRITE
from tests.browser.levels import clear, dig, open_level, records_of
from tests.browser.referee import looks_of, looks_shown
from tests.browser.test_puzzles import dig as answer
from tests.features.learn.levels import proven_digs

LEVEL = LEVELS["pentagons-6"]

# A tab under Playwright cannot be frozen, so this one only misses what a frozen one might.
_MISS_MESSAGES = """{
  const listen = BroadcastChannel.prototype.addEventListener;
  BroadcastChannel.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, (message) => window.deaf || listener(message));
  };
}"""


def expect_elsewhere(player):
    expect(player.page.locator("#cover")).to_contain_text("open in another tab")


def resume(player):
    player.resume()
    player.expect_status("playing")


def save_template(player, name):
    player.go("#/boards").unfold().screen.get_by_label("Template name").fill(name)
    player.button("Save template").click()
    player.wait_until_saved()


def test_two_tabs_pass_a_game_between_them_and_overwrite_nothing(desktop, new_player):
    first = desktop.open(link(GARDEN))
    first.click(0, 0)
    first.wait_until_saved()
    second = new_player(beside=first).open()
    expect_elsewhere(first)
    resume(second)
    second.click(4, 0, "right")
    second.wait_until_saved()
    resume(first)
    expect_elsewhere(second)
    assert first.having("flag") == {(4, 0)}

    second.go(link("*..* .... ...*")).click(0, 2)
    first.win(drawn(GARDEN))
    second.click(0, 0)
    first.set(theme="dark")
    second.set(question_marks=True)
    save_template(first, "First")
    save_template(second, "Second")
    first.hide(False)
    for player in (first, second):
        expect(player.screen.locator("[data-slot=templates] li")).to_have_count(2)
        expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(player.go("#/settings").screen.locator("[name=question_marks]")).to_be_checked()
        expect(player.go("#/history").screen.locator("a.entry")).to_have_count(2)
    assert first.stored("saves") == first.stored("damaged") == {}
    pass_a_run(first, second)
    analyse_in_both(first, second)


def pass_a_run(first, second):
    answer(first.go("#/puzzle?run"), min)
    expect(first.status).to_contain_text(re.compile(r"Open a safe cell\s*Score: 1"))
    answer(second.go("#/puzzle?run"), min)
    expect(second.status).to_contain_text("Score: 2")
    expect(first.status).to_contain_text("open in another tab")
    first.sheet.get_by_role("button", name="Resume").press("Enter")
    expect(first.status).to_contain_text("Score: 2")
    second.wait_until_saved()
    assert [run["score"] for run in records_of(first, "run")] == [1, 2]


def analyse_in_both(first, second):
    analyse(first, ONE_TWO_ONE).wait_until_saved()
    changed = put(analyse(second), ONE_TWO_ONE, 0, 1)
    second.wait_until_saved()
    analyse(first.go("#/help")).wait_until_saved()
    assert (looks_shown(first), looks_shown(second)) == (looks_of(ONE_TWO_ONE), looks_of(changed))
    assert stored_position(first) == changed


def test_a_hidden_tab_that_missed_the_news_never_plays_its_stale_game(desktop, new_player):
    asleep = desktop
    asleep.page.add_init_script(_MISS_MESSAGES)
    asleep.open(link(drawn(GARDEN, "hex"))).click(0, 0)
    asleep.hide()
    asleep.wait_until_saved()
    asleep.page.evaluate("window.deaf = true")

    other = new_player(beside=asleep).open().set(theme="dark")
    resume(other)
    other.click(4, 0, "right")
    other.wait_until_saved()

    asleep.hide(False)
    expect_elsewhere(asleep)
    expect(asleep.page.locator("html")).to_have_attribute("data-theme", "dark")
    resume(asleep)
    expect_elsewhere(other)
    assert asleep.having("flag") == {(4, 0)}
    sleep_through_a_level(asleep, other)


def sleep_through_a_level(asleep, other):
    digs = proven_digs(LEVEL)

    def play(player, cells):
        dig(player, LEVEL, cells)
        player.expect_state(*LEVEL.layout.grid.xy(cells[-1]), "open")
        player.wait_until_saved()

    play(open_level(asleep, LEVEL), digs[:1])
    asleep.hide()
    asleep.wait_until_saved()
    play(open_level(other, LEVEL), digs[1:5])
    asleep.hide(False)
    asleep.expect_state(*LEVEL.layout.grid.xy(digs[4]), "open")
    play(asleep, digs[5:7])
    other.expect_state(*LEVEL.layout.grid.xy(digs[6]), "open")
    assert other.states() == asleep.states()
    clear(other, LEVEL)
    other.wait_until_saved()
    assert (len(records_of(other, "level")), records_of(other, "unfinished")) == (1, [])


def test_unsaved_moves_in_a_tab_that_missed_the_news_overwrite_nothing(desktop, new_player):
    stale = desktop
    stale.page.add_init_script(_MISS_MESSAGES)
    stale.open(link(drawn(GARDEN, "triangle"))).click(0, 0)
    stale.wait_until_saved()
    stale.page.evaluate("window.deaf = true")
    stale.page.evaluate(ABORT_EVERY_WRITE)
    stale.click(4, 2, "right")
    expect(stale.alert).to_contain_text("storage is unavailable")

    other = new_player(beside=stale).open()
    resume(other)
    other.click(4, 0, "right")
    other.wait_until_saved()

    stale.page.evaluate("mend()")
    expect_elsewhere(stale)
    stale.wait_until_saved()
    resume(stale)
    assert stale.having("flag") == {(4, 0)}
