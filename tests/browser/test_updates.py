"""A second version is deployed under a running game."""

import pytest
from playwright.sync_api import expect

from tests.boards import GARDEN, drawn, link
from tools.second_version import second_version

FOLDER = "games/mines/"
_LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def second():
    return second_version()


def is_second(player):
    return player.page.locator("html[data-second]").count() == 1


def in_mid_game(player):
    player.open(link(GARDEN)).click(0, 0)
    player.wait_until_stored_offline()
    player.wait_until_saved()
    return player


def accept(player):
    with player.page.expect_event("load"):
        player.button("Update").click()
    player.wait_until_ready()


def test_an_update_is_offered_not_forced_and_the_game_survives_it(host, second, new_player):
    player = in_mid_game(new_player(url=host.url))
    host.deploy(second, FOLDER)
    player.hide(False)  # Coming back to the game is when it looks.
    player.page.wait_for_selector("html[data-update]", state="attached")
    player.click(3, 0)
    player.expect_state(3, 0, "open")
    expect(player.button("Update")).to_be_hidden()
    before = player.states()

    assert not is_second(player.reload())
    expect(player.page.get_by_text("A new version is ready.")).to_be_visible()
    host.stop()
    accept(player)
    assert is_second(player)
    expect(player.page.locator("html[data-update]")).to_have_count(0)
    player.button("Resume").click()
    assert player.states() == before
    player.win(drawn(GARDEN))
    player.errors.clear()  # The look for a third version found no server.


def test_behind_a_ten_minute_cache_a_page_is_all_of_one_version(host, site, second, new_player):
    host.send_header("Cache-Control", "max-age=600")
    player = in_mid_game(new_player(url=host.url))
    other = new_player(url=host.url, beside=player).open(link("..* *.."))
    host.deploy(second, FOLDER)
    host.send_header("Cache-Control", "max-age=600")
    assert player.page.evaluate(_LOOK_FOR_UPDATE) == "installed"

    def loaded(player):
        script = "performance.getEntriesByType('resource').map(({ name }) => name)"
        urls = player.page.evaluate(script)
        return {url.removeprefix(host.url) for url in urls if url.startswith(host.url)}

    assert loaded(player.reload()) <= site.keys()
    player.page.get_by_role("button", name="Menu").click()
    with player.page.expect_event("load"):
        player.page.get_by_role("dialog").get_by_role("button", name="Update").click()
    assert is_second(player.wait_until_ready())
    assert loaded(player) <= second.keys()
    assert loaded(player) - site.keys()

    other.page.bring_to_front()
    expect(other.go("#/help").screen).to_contain_text("Nothing leaves this device")
    assert not is_second(other)
    other.back()
    other.button("Menu").click()
    expect(other.page.get_by_role("dialog").get_by_role("button", name="Update")).to_be_visible()


@pytest.mark.parametrize("fault", ["cut", "corrupt", "old page"])
def test_a_bad_download_leaves_the_old_version_working(fault, host, site, second, new_player):
    player = in_mid_game(new_player(url=host.url))
    code = next(name for name in second if name not in site)
    spoilt = {
        "cut": {},
        "corrupt": {code: second[code][::-1]},
        "old page": {"index.html": site["index.html"]},
    }
    host.deploy(second | spoilt[fault], FOLDER)
    host.cut = {FOLDER + code} if fault == "cut" else set()
    assert player.page.evaluate(_LOOK_FOR_UPDATE) == "redundant"

    host.resources = {}
    assert not is_second(player.reload())
    player.button("Resume").click()
    player.expect_state(0, 0, "open")

    host.deploy(second, FOLDER)
    host.cut = set()
    player.until(f"async () => await ({_LOOK_FOR_UPDATE})().catch(() => '') === 'installed'")
    player.button("Pause").click()
    accept(player)
    assert is_second(player)
    player.errors.clear()


def test_an_update_waits_while_anything_is_unsaved(host, second, new_player):
    player = in_mid_game(new_player(url=host.url))
    host.deploy(second, FOLDER)
    player.page.evaluate(_LOOK_FOR_UPDATE)
    player.page.evaluate(
        "() => { IDBTransaction.prototype.commit = IDBTransaction.prototype.abort }"
    )
    player.button("Pause").click()
    player.button("Update").click()
    expect(player.page.get_by_text("will wait until everything is saved")).to_be_visible()
    assert not is_second(player)


@pytest.mark.parametrize("folder", ["games/other/", FOLDER + "beta/"])
def test_two_copies_on_one_origin_keep_to_themselves(folder, host, site, second, new_player):
    first = in_mid_game(new_player(url=host.url)).set(theme="black")
    host.deploy(site, folder)
    other = new_player(url=f"{host.origin}/{folder}", beside=first).open()
    other.expect_status("ready")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "light")
    other.wait_until_stored_offline()
    host.deploy(second, folder)
    other.page.evaluate(_LOOK_FOR_UPDATE)
    accept(other)

    host.stop()
    assert is_second(other.reload())
    first.page.bring_to_front()
    assert not is_second(first.reload())
    first.expect_status("paused")
    expect(first.page.locator("html")).to_have_attribute("data-theme", "black")
    first.errors.clear()
    other.errors.clear()
