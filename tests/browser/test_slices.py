"""Long work stays right when the player does something else in the middle of it."""

from pathlib import Path
from random import Random

from playwright.sync_api import expect

from game.formats.evf import read_evf, write_evf
from game.rules import EXPERT, Action, Move, random_layout
from tests.boards import GARDEN, link

_CHANGE_OF_MIND = """() => {
  const [learn, daily] = ["learn", "daily"].map((it) => document.querySelector(`[href="#/${it}"]`));
  learn.click();
  learn.click();
  const waited = document.documentElement.hasAttribute("data-preparing");
  daily.click();
  return waited;
}"""
_KEYS_WHILE_LOADING = """() => {
  document.querySelector('[href="#/analyse"]').click();
  for (const key of ["3", "Escape"])
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""
_LEAVE_BY_THE_MENU = """async () => {
  const menu = document.getElementById("menu"), board = document.getElementById("board");
  document.querySelector("[data-action=menu]").click();
  await new Promise(requestAnimationFrame);
  window.statuses = new Set([board.dataset.status]);
  const note = () => statuses.add(board.dataset.status);
  new MutationObserver(note).observe(board, { attributeFilter: ["data-status"] });
  menu.querySelector('[href="#/settings"]').click();
}"""
_SHARE = """(times) => {
  window.shared = [];
  navigator.share = async ({ url }) => shared.push(url);
  for (let time = 0; time < times; time++) document.getElementById("share").click();
  return shared.length;
}"""


def test_a_screen_that_is_left_while_it_loads_never_shows(desktop):
    page = desktop.open().page
    board = desktop.states()
    page.evaluate(_KEYS_WHILE_LOADING)
    expect(page.locator("#palette")).to_be_attached()
    expect(page).to_have_url(desktop.url)
    assert desktop.states() == board, "the key for Expert did not reach the game"

    assert page.evaluate(_CHANGE_OF_MIND)
    expect(desktop.screen).to_have_attribute("data-screen", "daily")
    expect(page.locator("[data-screen=learn]")).to_be_attached()
    desktop.frames()
    expect(desktop.screen).to_have_attribute("data-screen", "daily")
    expect(desktop.go("#/learn").screen.locator(".chapter").first).to_be_visible()


def test_a_game_stays_paused_while_a_screen_from_the_menu_loads(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.expect_status("playing")
    desktop.page.evaluate(_LEAVE_BY_THE_MENU)
    expect(desktop.screen).to_have_attribute("data-screen", "settings")
    assert desktop.page.evaluate("[...statuses]") == ["paused"]


def test_a_short_game_is_shared_in_the_tap_and_a_long_one_once_and_later(desktop):
    layout, page = random_layout(EXPERT, 0, Random(0)), desktop.open().page

    def watch(clicks):
        moves = [Move(Action.OPEN, 0, at) for at in range(clicks)]
        desktop.drop(f"{clicks}.evf", write_evf(layout, moves))
        expect(page.locator("#replay")).to_contain_text(f"{clicks}.evf")

    watch(300)
    assert page.evaluate(_SHARE, 1) == 1
    watch(20_000)
    assert page.evaluate(_SHARE, 2) == 0
    desktop.until("shared.length > 0")

    page.locator("#game [data-action=export]").click()
    with page.expect_download() as download:
        page.locator("[data-action=write][value=evf]").click()
    assert len(read_evf(Path(download.value.path()).read_bytes()).moves) == 20_000
    assert page.evaluate("shared.length") == 1

    page.evaluate(f"({_SHARE})(1), document.querySelector('[href=\"#/help\"]').click()")
    expect(desktop.screen).to_have_attribute("data-screen", "help")
    expect(desktop.toast).not_to_contain_text("Preparing")
    assert page.evaluate("shared.length") == 0
