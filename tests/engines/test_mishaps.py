"""Export, failing storage and an update, in Firefox and WebKit."""

import pytest

from game.formats.files import read_file
from tests.boards import GARDEN, drawn, link
from tests.browser.faults import ABORT_EVERY_WRITE
from tools.second_version import second_version

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

_WATCH_DOWNLOADS = """const { createObjectURL } = URL;
URL.createObjectURL = (blob) => createObjectURL((window.handed = blob));"""
_LAST_DOWNLOAD = "handed.arrayBuffer().then((bytes) => arguments[0]([...new Uint8Array(bytes)]))"


@pytest.fixture(scope="module")
def second():
    return second_version()


def export_the_board(player):
    player.driver.execute_script(_WATCH_DOWNLOADS)
    player.press("Share")
    player.press("Export")
    player.shown('//dialog//button[@value="mbf"]').click()
    player.until(lambda: player.driver.execute_script("return 'handed' in window"), "a file")
    return read_file("a.mbf", bytes(player.driver.execute_async_script(_LAST_DOWNLOAD)))


def test_a_game_outlives_failing_writes_an_update_and_an_export(host, second, launch):
    player = launch().open(link(GARDEN))
    run = player.driver.execute_script
    player.click(0, 0)
    player.wait_for("html[data-offline-ready]")
    player.wait_until_saved()

    run(f"({ABORT_EVERY_WRITE})()")
    player.flag(4, 0)
    player.shown('//*[@role="alert"][contains(., "storage is unavailable")]')
    run("mend()")
    player.wait_until_saved()
    before = player.having("open"), {(4, 0)}

    host.deploy(second, "games/mines/")
    run("dispatchEvent(new Event('online'))")
    player.wait_for("html[data-update]")
    player.press("Menu")
    player.shown('//dialog//*[@data-action="update"]').click()
    player.wait_for("html[data-second][data-ready]")
    player.press("Resume")
    player.expect_status("playing")
    assert (player.having("open"), player.having("flag")) == before
    player.win(drawn(GARDEN))

    # WebKit drops the step back that closes the dialog, because a download follows it.
    assert export_the_board(player).layout == drawn(GARDEN)
    player.press("Menu")
    player.shown('//dialog//a[normalize-space()="Records"]').click()
    assert player.figure("Won") == "1"
    player.press("Back")
    player.wait_for("#screens[hidden]")
    assert player.errors() == []
