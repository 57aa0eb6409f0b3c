"""Watching a finished game."""

from playwright.sync_api import expect

from tests.boards import GARDEN, link


def step_by_keys(player, seen):
    page = player.page
    page.locator("#replay h2").focus()
    for key, move in ("End", 4), ("ArrowLeft", 3), ("Home", 0), ("ArrowRight", 1):
        page.keyboard.press(key)
        assert player.states() == seen[move]
    page.keyboard.press("Space")
    player.expect_status("lost")
    # A focused button keeps Space for itself.
    player.button("Previous move").press("Space")
    assert player.states() == seen[3]


def analyse_and_come_back(player):
    """Back returns to the move that was left."""
    page, states = player.page, player.states()
    player.button("Analyse this").click()
    expect(page.locator("[data-answer]")).to_be_visible()
    expect(page.locator("#board :focus")).to_have_count(1)
    expect(page.locator("#figures")).to_be_hidden()
    expect(player.button("Share").locator("visible=true")).to_have_count(1)
    page.go_back()
    expect(page.locator("#replay h2")).to_be_focused()
    expect(player.button("Play the replay")).to_be_visible()
    assert player.states() == states


def test_a_game_is_watched_stepped_reviewed_and_played_on(desktop):
    player, page = desktop.open(link(GARDEN)), desktop.page
    seen = [player.states()]
    for move in ((0, 0), (4, 0, "right"), (6, 0), (6, 3)):
        player.click(*move)
        seen.append(player.states())
    player.expect_status("lost")
    player.button("Details").click()
    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()
    player.go("#/play?w=9&h=9&mines=10&noguess=0&seed=1").click(4, 4)
    waiting = player.states()

    player.go("#/history").screen.locator("a.entry").click()
    player.expect_status("lost")
    expect(player.button("Play the replay")).to_be_visible()
    for states in reversed(seen):
        assert player.states() == states
        player.button("Previous move").click()
    step_by_keys(player, seen)
    page.get_by_label("Timeline").fill("2")
    assert player.states() == seen[2]
    expect(page.locator("#mines-left")).to_have_text("4")
    player.click(4, 1)
    assert player.states() == seen[2], "a replay takes no moves"

    player.toggle_odds()
    expect(player.cell(6, 0)).to_have_attribute("data-probability", "0.1")
    player.button("Next move").click()
    expect(player.cell(6, 3)).not_to_have_attribute("data-probability", "0.1")
    player.toggle_odds()

    expect(page.locator("#replay")).to_contain_text("1 forced guess1 needless guess")
    expect(page.locator(".timeline :is(.forced, .needless)")).to_have_count(2)
    player.button("Next guess").click()
    expect(player.status).to_contain_text("Forced guess")
    expect(player.cell(6, 3)).to_have_attribute("data-hint", "guess")
    analyse_and_come_back(player)

    page.go_back()
    player.back()
    player.resume()
    assert player.states() == waiting
    assert not any(save.get("assisted") for save in player.stored("saves").values())

    player.go("#/history").screen.locator("a.entry").click()
    player.expect_status("lost")
    player.reload().expect_status("lost")
    player.button("Play from here").click()
    expect(page.locator("#caption")).to_contain_text("With help")
    assert player.states() == seen[3]
    player.click(4, 1)
    player.expect_state(4, 1, "open")

    player.go("#/replay?id=unknown")
    expect(player.alert).to_contain_text("not on this device")
