"""From a WebKit tab, which is erased after seven days away, to the installed app."""

import json

import pytest
from playwright.sync_api import expect

from game.schema.records import stamped
from tests.boards import GARDEN, drawn, link
from tests.browser.player import PHONE
from tests.browser.test_access import _AXE, _OUT_OF_REACH, _WCAG
from tests.conftest import ROOT

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {_WEBKIT}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT}"
_WARNING = "This browser deletes your games if you stay away for 7 days."
_DAY_MS = 24 * 60 * 60 * 1000
_SAFARI = """
navigator.storage.persist = async () => { window.asked = true; return navigator.standalone };
navigator.storage.persisted = async () => false;
navigator.canShare = () => true;
navigator.share = async () => { window.shared = true };
"""
_AGE_THE_OFFER = """(ms) => {
  const key = Object.keys(localStorage).find((key) => key.endsWith(":install"));
  const note = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...note, offered_at: note.offered_at - ms });
}"""


@pytest.fixture
def safari(new_player):
    def make(agent=IPHONE, *, installed=False, **options):
        device = {"device": PHONE} if agent == IPHONE else {}
        player = new_player(**device | options, user_agent=agent)
        player.page.add_init_script(f"navigator.standalone = {json.dumps(installed)};{_SAFARI}")
        return player

    return make


def offer(player):
    return player.page.locator("#toast").get_by_text(_WARNING)


def test_a_first_win_leads_to_a_backup_that_the_empty_app_imports(safari):
    tab = safari().open(link(GARDEN))
    html = tab.page.locator("html")
    expect(html).not_to_have_attribute("data-at-risk", "")
    tab.store("learning", {"lesson/mines": stamped(at=1, slips=0)})
    tab.win(drawn(GARDEN))
    expect(offer(tab)).to_be_visible()
    expect(html).to_have_attribute("data-at-risk", "")
    with tab.page.expect_download() as download:
        tab.button("Save a backup").click()
    name = download.value.suggested_filename
    expect(tab.screen.get_by_text(name)).to_be_visible()
    expect(tab.screen.get_by_text("Add to Home Screen")).to_be_visible()
    expect(tab.screen.get_by_text("Add to Dock")).to_be_hidden()
    expect(html).not_to_have_attribute("data-at-risk", "")
    tab.back()
    tab.button("Menu").click()
    tab.page.get_by_role("link", name="Keep your games safe").click()
    expect(tab.screen.get_by_text("The app starts empty")).to_be_visible()

    app = safari(installed=True).open()
    expect(app.screen.get_by_text("Played in your browser before?")).to_be_visible()
    app.open()  # The player went to fetch the backup, and iOS closed the app.
    with app.page.expect_file_chooser() as chooser:
        app.screen.get_by_label("Import backup").click()
    file = {"name": name, "mimeType": "application/json"}
    chooser.value.set_files(file | {"buffer": download.value.path().read_bytes()})
    expect(app.status).to_contain_text("Finished games: 1.")
    expect(app.status).to_contain_text("Lessons: 1.")
    expect(app.button("Play")).to_be_focused()
    app.page.keyboard.press("Enter")
    expect(app.page.locator("#screens")).to_be_hidden()
    expect(app.page.locator("#toast-text")).to_be_empty()
    assert app.stored("results") == tab.stored("results")
    app.until("() => window.asked")
    assert not tab.page.evaluate("window.asked")


def test_the_offer_keeps_off_a_board_in_play_and_comes_three_times_days_apart(safari):
    tab = safari().open("#/settings")
    expect(tab.screen.get_by_role("link", name="Keep your games safe")).to_be_visible()
    expect(tab.button("Ask the browser")).to_be_hidden()
    expect(offer(tab)).to_have_count(0)
    tab.go(link(GARDEN)).click(0, 0)
    tab.click(4, 2)
    tab.expect_status("lost")
    expect(tab.page.locator("html")).to_have_attribute("data-at-risk", "")
    expect(offer(tab)).to_have_count(0)

    shown = []
    for days in (2, 1, 3, 30, 30):
        tab.go("#/help")
        shown.append(offer(tab).count())
        tab.go(link(GARDEN))
        expect(offer(tab)).to_have_count(0)
        tab.page.evaluate(_AGE_THE_OFFER, days * _DAY_MS)
    assert shown == [1, 0, 1, 1, 0]


def test_a_mac_is_led_to_the_dock_and_its_app_downloads_a_backup(safari):
    tab = safari(MAC).open("#/install")
    expect(tab.screen.get_by_text("Add to Dock")).to_be_visible()
    expect(tab.screen.get_by_text("Add to Home Screen")).to_be_hidden()

    app = safari(MAC, installed=True).open()
    app.button("Play without a backup").click()
    expect(app.page.locator("#screens")).to_be_hidden()
    app.reload().stored("templates")  # By now the game has had its own answers.
    assert app.page.evaluate("location.hash") == ""
    app.go("#/settings")
    expect(app.button("Ask the browser")).to_be_visible()
    with app.page.expect_download() as download:
        app.button("Export backup").click()
    assert json.loads(download.value.path().read_bytes())["format"] == "minesweeper-backup"
    assert not app.page.evaluate("window.shared")


def test_the_steps_and_the_import_pass_axe_and_fit_at_twice_the_text_size(safari):
    player = safari(reduced_motion="reduce").open()
    page = player.page
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    for installed, words in ((False, "Install the game"), (True, "Play without a backup")):
        page.evaluate("(installed) => navigator.standalone = installed", installed)
        expect(player.go("#/install").screen.get_by_text(words, exact=True)).to_be_visible()
        assert page.evaluate(_AXE, _WCAG) == []
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(_OUT_OF_REACH) == []
        player.back()
