import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.gestures import lasting_player
from tests.browser.player import DESKTOP, PATIENCE_MS, PHONE, Player
from tests.browser.profiles import Profiles
from tests.browser.warm_host import WarmHost
from tools.browsers import thrifty_launch_options
from tools.host import Host

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    browser = playwright.chromium.launch(**thrifty_launch_options())
    yield browser
    browser.close()


@pytest.fixture(scope="package")
def shared_host(site, browser):
    with WarmHost(site, browser) as host:
        yield host


@pytest.fixture(scope="package")
def profiles(shared_host):
    return Profiles(shared_host)


@pytest.fixture
def host(site):
    """A server of the test's own, to stop or to spoil. The site is under a sub-path."""
    with Host(site, "games/mines/") as host:
        yield host


@pytest.fixture
def new_player(shared_host, profiles):
    """Makes players. An error in any of their pages fails the test, unless it clears the list.

    Storing the site costs a copy of it, so the shared host's players have no service worker unless
    they pass `service_workers="allow"`. A player with no options borrows a used profile, emptied.
    """
    players = []

    def make(device=DESKTOP, url=shared_host.url, beside=None, **options):
        shared = url == shared_host.url
        if beside:
            context = beside.page.context
        elif shared and not options and device in (DESKTOP, PHONE):
            context = profiles.borrow(device)
        else:
            options.setdefault("service_workers", "block" if shared else "allow")
            context = shared_host.new_context(**device, **options)
        players.append(Player(context.new_page(), url))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.errors]
    for context in {player.page.context for player in players}:
        profiles.give_back(context)
    assert errors == []


@pytest.fixture
def desktop(new_player):
    return new_player(DESKTOP)


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)


@pytest.fixture(scope="module")
def lasting(shared_host):
    with lasting_player(shared_host, PHONE) as player:
        yield player


@pytest.fixture
def launch(playwright, tmp_path):
    """Starts a whole browser on a profile that lasts for the test."""
    contexts = []

    def start(url, device=PHONE):
        profile = tmp_path / "profile"
        options = thrifty_launch_options(whole=True) | device
        contexts.append(playwright.chromium.launch_persistent_context(profile, **options))
        return Player(contexts[-1].pages[0], url)

    yield start
    for context in contexts:
        context.close()
