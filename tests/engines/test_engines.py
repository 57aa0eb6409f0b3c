"""Firefox and WebKit. Everything in tests/browser runs in Chromium."""

import pytest

from game.features.learn.path.levels import LEVELS
from game.rules.position import HIDDEN
from tests.boards import GARDEN, drawn, link
from tests.engines.player import PHONE
from tests.features.analyse.drawn import draw
from tests.features.learn.levels import proven_digs
from tests.wasm_gc import COUNT_HELPERS

# Selenium's WebKitGTK driver makes a call that Selenium itself has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
LINUX = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 Safari/605.1.15"


def move_on_a_shape_and_in_a_level(player):
    player.go(link(drawn(GARDEN, "triangle")))
    player.shown('//*[@id="board"][@data-tiling="triangle"]')
    player.click(5, 2)
    assert player.having("open") == {(5, 2)}
    assert player.cell(5, 2).get_property("textContent") == "3"

    level = LEVELS["hexagons-1"]
    player.go(level.address)
    player.wait_for("#game[data-level=playing]")
    player.click(*(place := level.layout.grid.xy(proven_digs(level)[0])))
    assert place in player.having("open")
    player.wait_until_saved()


def analyse_a_picture(player, path):
    screenshot = draw(54, lost=False, cut=False)
    screenshot.picture.save(path)
    player.go("#/analyse")
    player.wait_for("#analyse-tools input[type=file]").send_keys(str(path))
    player.wait_for("#game[data-picture-read] [data-answer]")
    columns = screenshot.frame.columns
    numbers = [cell for cell, look in enumerate(screenshot.cells) if look < HIDDEN]
    assert player.having("open") == {(cell % columns, cell // columns) for cell in numbers}


def test_it_starts_plays_reloads_and_relaunches_with_the_server_stopped(host, launch, tmp_path):
    player = launch().open(link(GARDEN))
    player.click(0, 0)
    player.flag(4, 0)
    opened = player.having("open")
    assert opened == {(x, y) for x in range(4) for y in range(5)}
    player.wait_for("html[data-offline-ready]")

    player.reload()
    player.wait_for("html[data-woken]")
    player.press("Resume")
    player.expect_status("playing")
    assert (player.having("open"), player.having("flag")) == (opened, {(4, 0)})
    player.win(drawn(GARDEN))

    player.go("#/settings")
    player.shown('//label[.//*[@name="theme"][@value="classic"]]').click()
    player.wait_for("html[data-theme=classic]")
    player.go("#/play?w=16&h=16&mines=40&seed=1&noguess=1")
    player.click(8, 8)
    player.expect_status("playing")
    opened = player.having("open")
    player.wait_until_saved()
    player.close()
    host.stop()

    player = launch(PHONE).open("?from=home")
    player.press("Resume")
    player.expect_status("playing")
    assert player.having("open") == opened
    player.wait_for("html[data-theme=classic]")
    player.press("Hint")
    player.press("Use help")
    player.press("Hint")
    player.wait_for("[data-hint=safe], [data-hint=mine]")
    player.go("#/stats")
    assert player.figure("Won") == "1"
    move_on_a_shape_and_in_a_level(player)
    analyse_a_picture(player, tmp_path / "screenshot.png")
    assert player.errors() == []

    # An empty list means something only if errors do reach it.
    player.driver.execute_script("setTimeout(() => console.error('on purpose'))")
    player.until(player.errors, "the error that was made on purpose")


@pytest.mark.parametrize("engine", ["WebKit"])
@pytest.mark.parametrize(("agent", "helpers"), [(IPHONE, 0), (LINUX, 2)], ids=["iPhone", "Linux"])
def test_webkit_plays_with_and_without_the_wasm_gc_helpers(agent, helpers, launch):
    player = launch(PHONE, agent=agent, first_script=COUNT_HELPERS).open(link(GARDEN))
    player.win(drawn(GARDEN))
    player.go("#/stats")
    assert player.figure("Won") == "1"
    assert player.driver.execute_script("return window.helpers") == helpers
    assert player.errors() == []


def test_every_screen_opens_and_fits_a_phone(launch):
    player = launch(PHONE).open(link(GARDEN))
    player.win(drawn(GARDEN))
    in_the_menu = ("stats", "settings", "help")
    for name in ("boards", "daily", "learn", *in_the_menu):
        if name in in_the_menu:
            player.press("Menu")
        within = "//dialog" if name in in_the_menu else '//*[@id="places" or @id="game"]'
        player.shown(f'{within}//a[@href="#/{name}"]').click()
        body = player.wait_for(f"[data-screen={name}]:not([hidden]) .screen-body:not(:empty)")
        assert body.get_property("scrollWidth") <= body.get_property("clientWidth"), name
        player.press("Back")
        player.until(player.cell(0, 0).is_displayed, "the board")
    assert player.errors() == []
