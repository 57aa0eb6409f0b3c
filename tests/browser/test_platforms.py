"""What other browsers do differently, acted out in Chromium."""

from playwright.sync_api import expect

from tests.browser.gestures import borrowed
from tests.browser.levels import FIRST, clear, open_level

_DROP_ONE_TRAVERSAL = "() => { history.go = () => delete history.go }"
_COUNT_ASKING = """
navigator.storage.persist = async () => { window.asked = (window.asked ?? 0) + 1; return false };
navigator.storage.persisted = async () => false;
"""
_FIREFOX_FOR_ANDROID = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"


def test_a_step_back_that_never_comes_wedges_nothing(lasting):
    with borrowed(lasting) as player:
        page, menu = player.page, player.page.locator("#menu")
        player.button("Menu").click()
        page.evaluate(_DROP_ONE_TRAVERSAL)
        page.keyboard.press("Escape")
        expect(menu).to_be_hidden()
        player.button("Menu").click()
        menu.get_by_role("link", name="Help").click()
        expect(player.screen).to_be_visible()
        assert page.evaluate("history.state") == 1  # The dialog's step was used, not left behind.

        page.evaluate(_DROP_ONE_TRAVERSAL)
        player.button("Back").click()
        player.until("() => !Object.hasOwn(history, 'go')")
        page.keyboard.press("Escape")
        expect(page.locator("#screens")).to_be_hidden()
        assert page.evaluate("history.state") == 0


def test_persistence_is_asked_for_after_a_level_and_again_after_installing(desktop):
    desktop.page.add_init_script(_COUNT_ASKING)
    clear(open_level(desktop.open(), FIRST), FIRST)
    assert desktop.until("() => window.asked") == 1
    desktop.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    desktop.until("() => window.asked === 2")
    desktop.wait_until_saved()
    assert desktop.stored("settings")["asked_to_persist"]["value"] == "installed"


def test_firefox_for_android_is_not_offered_vibration(new_player):
    player = new_player(user_agent=_FIREFOX_FOR_ANDROID).open("#/settings")
    expect(player.screen.locator("[name=sound]")).to_be_visible()
    assert player.page.evaluate("'vibrate' in navigator")
    expect(player.screen.locator("[data-slot=vibration]")).to_be_hidden()


def test_an_installed_copy_is_known_by_its_own_address(host, new_player):
    player = new_player(url=host.url).open()
    assert player.devtools.send("Page.getAppManifest")["manifest"]["id"] == host.url
