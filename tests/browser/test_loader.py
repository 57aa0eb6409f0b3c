import re

import pytest
from playwright.sync_api import expect

from tests.boards import GARDEN, drawn, link
from tests.browser.course import translator
from tests.browser.player import PHONE
from tests.wasm_gc import COUNT_HELPERS


def named(host, part):
    return next(name for name in host.resources if part in name)


def test_a_browser_without_webassembly_is_told_so(desktop):
    desktop.page.add_init_script("delete window.WebAssembly")
    desktop.page.goto(desktop.url)
    expect(desktop.alert).to_contain_text("needs WebAssembly")
    expect(desktop.button("Retry")).to_be_visible()
    expect(desktop.page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize("part", [".wasm", "stdlib-", "game-", "asm.mjs", "core-", "error-"])
def test_a_failed_download_offers_a_retry_that_works(part, host, new_player):
    name = named(host, part)
    resource = host.resources.pop(name)
    player = new_player(url=host.url)
    player.page.goto(host.url)
    expect(player.alert).to_contain_text("could not be downloaded")
    host.resources[name] = resource
    player.button("Retry").click()
    player.wait_until_ready()
    player.errors.clear()


def test_a_start_waits_for_the_players_language_and_for_no_other(host, new_player):
    words = {name: host.resources.pop(name) for name in list(host.resources) if "words-" in name}
    player = new_player(url=host.url, locale="de-AT")
    player.page.goto(host.url)
    say = translator("de")
    failure = say("The game could not be downloaded. Check your connection.")
    expect(player.alert).to_have_text(failure)
    host.resources |= {name: file for name, file in words.items() if "words-de-" in name}
    player.button(say("Retry")).click()
    expect(player.wait_until_ready().page.locator("html")).to_have_attribute("lang", "de")
    player.errors.clear()


@pytest.mark.parametrize("part", [".wasm", "stdlib-"])
def test_a_download_cut_half_way_offers_a_retry_that_works(part, host, new_player):
    host.cut = {named(host, part)}
    player = new_player(url=host.url)
    player.page.goto(host.url)
    expect(player.alert).to_contain_text("could not be downloaded")
    expect(player.page.get_by_role("progressbar")).to_be_hidden()
    host.cut = set()
    player.button("Retry").click()
    player.wait_until_ready()
    player.errors.clear()


def test_wasm_of_the_wrong_type_is_mentioned_and_played_anyway(host, new_player):
    host.send_header("Content-Type", "text/plain", suffix=".wasm")
    player = new_player(url=host.url).open(link(GARDEN))
    expect(player.alert).to_contain_text("wrong file type")
    player.button("Dismiss").click()
    player.win(drawn(GARDEN))


def test_wasm_that_will_not_compile_is_no_endless_wait(host, site, new_player):
    name = next(name for name in site if name.endswith(".wasm"))
    host.deploy(site | {name: bytes(len(site[name]))}, "games/mines/")
    player = new_player(url=host.url)
    player.page.goto(host.url)
    expect(player.alert).to_contain_text("could not start")
    expect(player.button("Retry")).to_be_visible()
    player.errors.clear()


def test_a_python_exception_gives_a_plain_message_and_the_game_goes_on(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.page.evaluate("() => { HTMLDialogElement.prototype.showModal = null }")
    desktop.button("Menu").click()
    expect(desktop.alert).to_have_text(re.compile("^Something went wrong"))
    expect(desktop.page.locator("body")).not_to_contain_text("Traceback")
    assert "Traceback" in desktop.errors.pop()
    with desktop.page.expect_event("load"):
        desktop.button("Reload").click()
    desktop.wait_until_ready().button("Resume").click()
    desktop.win(drawn(GARDEN))


def test_a_game_that_stops_the_start_is_stepped_round_and_kept(desktop):
    desktop.open(link(GARDEN)).click(0, 0)
    desktop.wait_until_saved()
    desktop.page.add_init_script(
        """const tell = BroadcastChannel.prototype.postMessage;
        BroadcastChannel.prototype.postMessage = function (message) {
          if (message.startsWith("taken")) throw new Error("only when a game is restored");
          tell.call(this, message);
        };"""
    )
    desktop.page.reload()
    with desktop.page.expect_event("load"):
        desktop.button("Reload").click()
    desktop.wait_until_ready().expect_status("ready")
    assert len(desktop.stored("saves")) == 2
    desktop.errors.clear()


@pytest.mark.parametrize(
    ("agent", "helpers"), [("iPhone; CPU iPhone OS 18_3", 0), ("iPad", 0), ("Linux; Android 16", 2)]
)
def test_only_ios_goes_without_the_wasm_gc_helpers(agent, helpers, new_player):
    player = new_player(PHONE, user_agent=f"Mozilla/5.0 ({agent})")
    player.page.add_init_script(COUNT_HELPERS)
    player.open(link(GARDEN)).win(drawn(GARDEN), player.tap)
    expect(player.go("#/stats").figure("Won")).to_have_text("1")
    assert player.page.evaluate("window.helpers") == helpers


def test_the_policy_is_strict_and_in_force(desktop):
    desktop.open()
    policy = desktop.page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute(
        "content"
    )
    assert policy.startswith("default-src 'none'")
    assert not re.search("'unsafe-|https?:|blob:|\\*", policy)
    refused = desktop.page.evaluate(
        """() => new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
          const script = document.createElement("script");
          document.body.append(Object.assign(script, { text: "window.ran = true" }));
        })"""
    )
    assert (refused, desktop.page.evaluate("window.ran")) == ("inline", None)
    desktop.errors.clear()


_WATCH_PYSCRIPT = """window.seen = [];
for (const name of ["py:ready", "py:done"]) addEventListener(name, () => seen.push(name), true);
const { observe } = MutationObserver.prototype;
MutationObserver.prototype.observe = function (target, options) {
  if (target === document && options.attributes) seen.push("observer");
  observe.call(this, target, options);
};"""


def test_pyscript_runs_the_script_and_then_leaves_the_page_alone(new_player):
    player = new_player()
    player.page.add_init_script(_WATCH_PYSCRIPT)
    player.open()
    assert player.page.evaluate("seen") == ["py:ready", "py:done"]


def test_an_exception_in_the_starting_script_is_explained(host, site, new_player):
    page = site["index.html"].replace(b"game.main.run()", b"game.main.missing()")
    host.deploy(site | {"index.html": page}, "games/mines/")
    player = new_player(url=host.url)
    player.page.goto(host.url)
    expect(player.alert).to_contain_text("could not start")
    assert any("AttributeError" in error for error in player.errors)
    player.errors.clear()
