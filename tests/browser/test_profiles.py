"""A profile that tests take turns with must carry nothing from one to the next."""

from tests.boards import GARDEN, link
from tests.browser.player import DESKTOP, Player

_STORED = "async () => [await indexedDB.databases(), await caches.keys(), localStorage.length]"


def test_a_profile_comes_back_empty_though_its_tab_was_in_mid_write(profiles, shared_host):
    context = profiles.borrow(DESKTOP)
    player = Player(context.new_page(), shared_host.url).open(link(GARDEN)).set(theme="dark")
    player.click(0, 0)
    profiles.give_back(context)

    assert profiles.borrow(DESKTOP) is context
    (blank,) = context.pages
    assert blank.evaluate(_STORED) == [[], [], 0]
    profiles.give_back(context)


def test_a_profile_with_a_false_clock_is_not_lent_again(profiles):
    context = profiles.borrow(DESKTOP)
    context.clock.install()
    profiles.give_back(context)

    following = profiles.borrow(DESKTOP)
    assert following is not context
    profiles.give_back(following)
