"""Whatever a link, a file or a backup calls something, it is shown as written."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from game.formats.mbf import write_mbf
from tests.boards import GARDEN, drawn
from tests.fixtures import fixture
from tests.formats import makers

MARKUP = "\"'><u q>{0}&lt;%s"
"""Short enough to be quoted whole. It would also upset a format string."""

_NOTE_ANY_MARKUP = """new MutationObserver(() => {
  if (document.querySelector("u, [q]")) console.error("text became markup");
}).observe(document, { childList: true, subtree: true, attributes: true })"""


def expect_text(player, selector):
    expect(player.page.locator(selector).first).to_contain_text(MARKUP)


def test_names_and_quoted_input_stay_text_on_every_screen(desktop):
    player = desktop
    player.page.add_init_script(_NOTE_ANY_MARKUP)
    player.open(f"#/play?{quote(MARKUP)}=1&w={quote(MARKUP)}")  # No error quotes a link.
    expect(player.alert).to_contain_text("whole number")

    backup = fixture("v1", "backup")
    for store in ("templates", "saves", "results", "replays"):
        for record in backup[store].values():
            record["name"] = f"{MARKUP}\ud83d"  # Half a character, which only JSON can carry.
    player.go("#/boards").pick(f"{MARKUP}.json", json.dumps(backup).encode())
    expect_text(player, "[data-slot=games] li")
    expect_text(player, "[data-slot=templates] li")
    player.screen.get_by_text("More boards").click()
    player.button("Edit").click()
    assert player.screen.get_by_label("Template name").input_value().startswith(MARKUP)
    player.button("Delete").click()
    expect_text(player, "#toast")
    player.button("Undo").click()
    for action in ("continue", "play-template"):
        player.go("#/stats").go("#/boards").screen.locator(f"[data-action={action}]").first.click()
        player.expect_game_screen()
        expect_text(player, "#caption")
    expect(player.go("#/stats").figure("Played")).to_be_visible()
    expect(player.go("#/daily").figure("Streak")).to_be_visible()
    with player.go("#/history").page.expect_download() as download:
        player.button("Export CSV").click()
    assert "<u q>" in download.value.path().read_text("utf-8")
    player.screen.locator("a.entry").filter(has_text=MARKUP).first.click()
    expect_text(player, "#replay h2")

    replay = makers.rawvf().replace("Ann", MARKUP).encode()
    for name, content in (("1.rawvf", replay), ("2.avf", makers.avf(MARKUP.encode()))):
        player.drop(name, content)
        expect(player.page.locator("#replay h2")).to_have_text(f"{MARKUP} · {name}")
    player.drop(f"{MARKUP}.mine", b"3x2x1\n1HH\nHHH\n")
    expect(player.page.locator("#replay h2")).to_have_text(f"{MARKUP}.mine")
    player.drop(f"{MARKUP}.mbf", write_mbf(drawn(GARDEN)))
    expect(player.caption).to_contain_text(f"{MARKUP}.mbf")
