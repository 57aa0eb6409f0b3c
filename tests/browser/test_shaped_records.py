from playwright.sync_api import expect

from game.formats.link import play_address
from game.rules.bitmap import from_token
from game.rules.levels import levels_of

BOARD = levels_of("hex")["Beginner"]


def test_a_game_on_hexagons_is_kept_counted_and_watched_but_not_exported(desktop):
    player, page, grid = desktop.open(play_address(BOARD) + "&seed=1"), desktop.page, BOARD.grid()
    player.click(4, 4)
    player.expect_status("playing")
    seen = player.states()
    player.reload().resume()
    player.expect_status("playing")
    assert player.states() == seen
    expect(player.caption).to_contain_text("Hexagons · Beginner")

    player.open_menu()
    player.menu.get_by_role("button", name="Analyse this").click()
    expect(player.alert).to_contain_text("only works on plain boards of squares")
    save = player.stored("saves")[player.stored("settings")["current"]["value"]]
    player.win(from_token(grid, save["layout"]))
    expect(page.locator("#milestone")).to_contain_text("First win on a new shape")

    tiles = player.go("#/stats").screen.locator(".level-bests a")
    expect(tiles).to_have_count(6)
    expect(tiles.first).to_contain_text("No best time yet")
    tiles.filter(has_text="Hexagons · Beginner").click()
    page.get_by_label("Timeline").press("End")
    player.expect_status("won")
    last = player.stored("replays")[save["id"]]["moves"].split()[-1]
    x, y = player.centre(*grid.xy(int(last[1:].partition(":")[0])))
    player.until(
        """([x, y]) => {
          const pointer = document.querySelector("[data-slot=pointer]");
          const plane = pointer.parentElement.getBoundingClientRect();
          const [left, top] = pointer.style.translate.split(" ").map(parseFloat);
          return Math.hypot(plane.x + left - x, plane.y + top - y) < 4;
        }""",
        [x, y],
    )
    player.button("Export").click()
    expect(page.locator("#export")).to_contain_text("can’t be exported")
    expect(page.locator("#export").get_by_role("button")).to_have_text(["Close"])
