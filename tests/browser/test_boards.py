"""The New game sheet: its choices, Continue, templates, sharing, and files in and out."""

import re
from functools import partial

from playwright.sync_api import expect

from game.formats.files import read_file, read_pasted
from game.formats.mbf import write_mbf
from game.geometry import TILINGS
from game.modes import NO_GUESS, grades_of, rule_sets
from game.rules.board import LEVELS, grid_for
from game.rules.levels import levels_of
from game.rules.metrics import work
from tests.boards import GARDEN, drawn, link
from tests.browser.player import DESKTOP, PHONE, SMALL_PHONE

CATCH_SHARES = "navigator.share = async (shared) => { window.shared = shared; }"


def test_each_choice_is_explained_first_and_only_a_level_starts_the_game(new_player):
    player = new_player(PHONE | {"viewport": {"width": 375, "height": 553}}).open()
    player.caption.tap()
    screen = player.screen
    expect(screen.get_by_role("heading", level=1)).to_have_text("New game")
    expect(screen.get_by_role("button", name="New game", exact=True)).to_have_count(0)
    for name in LEVELS:
        expect(screen.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(screen.get_by_label("Width")).to_be_hidden()
    screen.get_by_text("Grade", exact=True).tap()
    for mode in (*rule_sets(), *grades_of(NO_GUESS)):
        expect(screen.get_by_text(mode.meaning)).to_be_visible()

    screen.get_by_text("Medium", exact=True).tap()
    expect(screen.locator("summary").first).to_contain_text("Medium")
    screen.get_by_role("button", name="Expert").tap()
    expect(player.mines_left).to_have_text("99")
    expect(player.caption).to_contain_text("Medium")

    player.go(link(GARDEN)).tap(0, 0)
    player.expect_status("playing")
    player.caption.tap()
    expect(screen.get_by_text("Outline", exact=True)).to_be_in_viewport(ratio=1)
    player.button("Continue (1)").tap()
    expect(screen.locator("[data-slot=games] .entry")).to_be_in_viewport(ratio=1)
    expect(screen.locator("[data-slot=games] .entry")).to_be_focused()


def test_settings_saves_a_backup_and_opens_any_file(desktop):
    player = desktop.open(link(GARDEN))
    player.click(0, 0)
    with player.go("#/settings").page.expect_download() as download:
        player.button("Export backup").click()
    player.pick("backup.json", download.value.path().read_bytes())
    expect(player.page.get_by_text("here already")).to_be_visible()
    player.pick("garden.mbf", write_mbf(drawn(GARDEN)))
    expect(player.caption).to_contain_text("garden.mbf")

    player.go("#/boards?import")
    expect(player.page.locator("input[type=file]")).to_be_focused()
    expect(player.page.locator("input[type=file]")).to_be_in_viewport(ratio=1)
    expect(player.go("#/settings").screen.get_by_label("Import backup")).to_be_enabled()


def test_unfinished_games_are_listed_continued_and_discarded(desktop):
    player = desktop.open(link(GARDEN))
    player.click(0, 0)
    player.click(4, 0, "right")
    left_as = player.states()
    for seed in (1, 2):
        player.go(f"#/play?w=16&h=16&mines=40&noguess=0&seed={seed}").click(8, 8)
        player.expect_status("playing")

    rows = player.go("#/boards").screen.locator("[data-slot=games] li")
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("Intermediate")
    expect(rows.last).to_contain_text("67% cleared")
    rows.last.locator(".entry").click()
    player.expect_status("playing")
    assert player.states() == left_as

    player.go("#/boards")
    expect(rows.first).to_contain_text("7×5")
    rows.first.get_by_role("button", name="Discard").click()
    player.button("Cancel").click()
    expect(rows).to_have_count(3)
    rows.first.get_by_role("button", name="Discard").click()
    player.page.locator("#question").get_by_role("button", name="Discard").click()
    expect(rows).to_have_count(2)
    player.button("Discard all").click()
    player.page.locator("#question").get_by_role("button", name="Discard").click()
    expect(player.button("Discard all")).to_be_hidden()
    player.back()
    player.expect_status("ready")
    player.wait_until_saved()
    assert [each["outcome"] for each in player.stored("results").values()] == ["abandoned"] * 3
    assert player.stored("saves") == {}


def test_a_template_is_made_edited_deleted_brought_back_and_played(new_player):
    player = new_player(SMALL_PHONE).open("#/boards").unfold()
    screen, name = player.screen, "<img src=x> =1+1"
    rows = screen.locator("[data-slot=templates] li")
    player.button("Save template").click()
    expect(player.alert).to_contain_text("Give the template a name")
    screen.get_by_label("Width").fill("12")
    screen.get_by_label("Template name").fill(name)
    player.button("Save template").click()
    expect(rows).to_contain_text([f"{name} 12×9 · 10 mines"])

    # Scrolling can bring the next button under the last click, and that would be a double tap.
    player.button("Edit").press("Enter")
    expect(screen.get_by_label("Template name")).to_be_focused()
    screen.get_by_label("Mines", exact=True).fill("20")
    player.button("Save template").press("Enter")
    expect(rows).to_contain_text([f"{name} 12×9 · 20 mines"])
    player.button("Delete").press("Enter")
    expect(rows).to_have_count(0)
    player.button("Undo").press("Enter")
    expect(rows).to_contain_text([f"{name} 12×9 · 20 mines"])
    player.reload().unfold()
    rows.locator(".entry").click()
    expect(player.mines_left).to_have_text("20")
    expect(player.caption).to_contain_text(name)

    player.go("#/boards").unfold().screen.get_by_role("button", name="Fit my screen").click()
    player.expect_game_screen()
    board, stage = (player.page.locator(part).bounding_box() for part in ("#board", "#stage"))
    for side in ("width", "height"):
        assert stage[side] - 44 < board[side] <= stage[side]


def test_a_shared_link_carries_the_board_its_start_and_the_time(new_player):
    sender = new_player(DESKTOP).open(link(GARDEN))
    sender.page.evaluate(f"() => {{ {CATCH_SHARES} }}")
    sender.win(drawn(GARDEN))
    expect(sender.card_figure("3BV")).to_have_text(str(work(drawn(GARDEN)).bbbv))
    sender.button("Share").click()
    shared = sender.until("() => window.shared")
    (result,) = sender.stored("results").values()
    sent = read_pasted(shared["url"])
    assert (sent.layout, sent.start, sent.target_ms) == (drawn(GARDEN), 0, result["time_ms"])

    friend = new_player(DESKTOP, permissions=["clipboard-read", "clipboard-write"]).open("#/boards")
    field = friend.screen.get_by_label("Paste a shared link")
    field.fill("no link here")
    field.press("Enter")
    expect(friend.alert).to_contain_text("no board in that text")
    field.fill(f"{shared['text']} ({shared['url']}).")
    field.press("Enter")
    expect(friend.page.locator("#target")).to_contain_text("To beat")
    expect(friend.cell(0, 0)).to_contain_class("start")
    friend.page.evaluate("navigator.share = undefined")
    friend.button("Share").click()
    expect(friend.toast).to_contain_text("Copied")
    assert read_pasted(friend.page.evaluate("navigator.clipboard.readText()")) == sent


def exported(player, choice):
    player.button("Export").click()
    with player.page.expect_download() as download:
        player.page.locator("#export").get_by_role("button", name=choice).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_files_go_out_and_come_back_and_never_enter_the_records(desktop):
    player, layout = desktop.open("#/boards"), drawn(GARDEN)
    player.pick("garden.mbf", write_mbf(layout)[:-1])
    expect(player.alert).not_to_be_empty()
    player.pick("garden.mbf", write_mbf(layout))
    expect(player.caption).to_contain_text("garden.mbf")
    player.click(0, 0)
    player.button("Share").click()
    position = exported(player, "Position")
    assert read_file(*position).layout is None, "a game in progress keeps its mines to itself"
    seen = player.states()
    player.win(layout)
    expect(player.status).to_contain_text("don’t count for your records")
    player.button("Share").click()
    replay = exported(player, "Replay")

    player.drop(*replay)
    expect(player.page.locator("#game")).to_have_attribute("data-phase", "watching")
    player.expect_status("won")
    assert read_file(*exported(player, "Board")).layout == layout

    player.drop(*position)
    player.expect_status("playing")
    assert player.states() == seen
    player.toggle_odds()
    expect(player.cell(4, 0)).to_have_attribute("data-probability", "1.0")
    player.press_hint()
    expect(player.page.locator("[data-hint=evidence]").first).to_be_visible()
    player.drop("wrong.mine", b"2x2x1\n3H\nHH\n")
    expect(player.alert).to_contain_text("do not fit")

    player.go("#/boards").screen.get_by_label("Paste").fill("9x9n35:0,0,me0691ca8a278f3c371688")
    player.button("Open").click()
    expect(player.mines_left).to_have_text("35")
    player.wait_until_saved()
    assert player.stored("results") == player.stored("replays") == {}


def test_real_replays_of_each_format_play_to_their_end(desktop, samples):
    player = desktop.open()
    for kind in ("avf", "evf", "rmv", "rawvf"):
        path = min(samples.glob(f"*.{kind}"))
        recording = read_file(path.name, path.read_bytes())
        player.go("#/boards").pick(path.name, path.read_bytes())
        expect(player.page.locator("#replay h2")).to_contain_text(path.name)
        player.page.get_by_label("Timeline").press("End")
        mines = player.having("flag") | player.having("mine") | player.having("exploded")
        assert mines == set(map(recording.layout.grid.xy, recording.layout.mines))


def cells_matching(page, grid, selector):
    nodes = page.locator(f"#board [role=gridcell]{selector}")
    found = nodes.evaluate_all("(all) => all.map(({ dataset }) => [dataset.x, dataset.y])")
    return {grid.cell(int(x), int(y)) for x, y in found}


def test_a_shape_is_chosen_explained_and_played_by_touch_mouse_and_keys(new_player):
    player = new_player(PHONE | {"viewport": {"width": 320, "height": 568}}).open("#/boards")
    screen, page = player.screen, player.page
    expect(screen.get_by_role("radio", name="Squares")).to_be_checked()
    for tiling in TILINGS.values():
        screen.get_by_role("radio", name=tiling.name).tap()
        expect(screen.get_by_text(tiling.meaning)).to_be_visible()
        expect(screen.get_by_role("button", name="Expert")).to_be_in_viewport(ratio=1)
    screen.get_by_role("radio", name="Hexagons").tap()
    screen.get_by_label("Outline").select_option("Ring")
    screen.get_by_role("button", name="Intermediate").tap()
    levels = levels_of("hex", "ring")
    expect(player.mines_left).to_have_text(str(levels["Intermediate"].mines))
    expect(player.toast).to_contain_text("Each cell touches 6 others")
    expect(page.get_by_role("grid")).to_have_accessible_name(re.compile("Hexagons.*Ring"))
    page.keyboard.press("1")
    expect(player.mines_left).to_have_text(str(levels["Beginner"].mines))
    expect(player.caption).to_contain_text("Hexagons · Ring · Beginner")
    expect(player.toast).to_be_empty()

    grid = grid_for(8, 10, "hex", "ring")
    places = partial(cells_matching, page, grid)
    player.go("#/play?w=8&h=10&mines=14&noguess=0&shape=hex&outline=ring&seed=1")
    expect(player.mines_left).to_have_text("14")
    (cursor,) = places("[tabindex='0']")
    assert cursor not in grid.holes
    page.keyboard.press("Control+Home")
    page.keyboard.press("Enter")
    player.expect_status("playing")
    numbers = sorted(places("[data-state=open]:is(.n1, .n2, .n3)"))
    first, last = numbers[0], numbers[-1]
    player.cell(*grid.xy(first)).focus()
    assert places("[data-near]") == set(grid.neighbours(first))
    page.keyboard.press("r")
    expect(page.locator("#narration")).to_contain_text("(press ")
    player.cell(*grid.xy(last)).hover()
    assert places("[data-near]") == set(grid.neighbours(last))
    page.mouse.move(0, 0)
    assert places("[data-near]") == set()
    player.cell(*grid.xy(first)).tap()
    assert places("[data-near]") == set(grid.neighbours(first))

    player.go("#/boards").unfold()
    expect(screen.get_by_role("radio", name="Hexagons")).to_be_checked()
    expect(screen.locator("[data-slot=games]")).to_contain_text("Hexagons · Ring")
    screen.get_by_label("Width").fill("6")
    expect(screen.locator("[data-slot=summary]")).to_contain_text("from 7 to 50")
    screen.get_by_label("Width").fill("12")
    screen.get_by_label("Template name").fill("Wreath")
    player.button("Save template").click()
    expect(screen.locator("[data-slot=templates]")).to_contain_text("Wreath Hexagons · Ring · 12×")
    screen.get_by_role("button", name="Original 8×8").click()
    expect(player.caption).to_contain_text("Original 8×8")
