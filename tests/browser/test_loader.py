import pytest
from playwright.sync_api import expect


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
