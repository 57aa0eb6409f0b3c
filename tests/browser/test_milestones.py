from playwright.sync_api import expect

from game.rules import EXPERT
from game.schema.results import result_record
from tests.boards import drawn, link
from tests.records import result


def test_a_strict_guess_loses_and_a_strict_win_is_a_milestone_once(desktop):
    page = desktop.open().page
    old = result(board=EXPERT, time_ms=104_000, bbbv=120, solved_bbbv=60, clicks=400)
    desktop.store("results", {old.id: result_record(old)})
    desktop.reload()

    desktop.go("#/boards").unfold()
    switch = page.get_by_role("switch", name="Strict")
    switch.check()
    page.get_by_role("radio", name="Hard").check()
    expect(switch).to_be_checked()
    expect(desktop.caption).to_contain_text("Hard, Strict")
    page.get_by_role("radio", name="Classic").check()
    expect(switch).to_be_hidden()

    desktop.go(link(drawn("*.. ... ... ... .*. *.."), "&strict=1"))
    desktop.click(2, 0)
    desktop.click(2, 5)
    expect(page.locator("[data-verdict=needless]")).to_be_visible()
    desktop.wait_until_saved()
    desktop.reload()
    expect(desktop.status).to_contain_text("That cell was safe, but nothing proved it")
    expect(desktop.cell(2, 4)).to_have_attribute("data-hint", "safe")
    desktop.button("Undo").click()
    desktop.expect_status("playing")

    line = page.locator("#milestone")
    for picture, is_new in ("... ... ... .*.", True), ("... ... ... ... .*.", False):
        layout = drawn(picture)
        desktop.go(link(layout, "&strict=1"))
        desktop.click(0, 0)
        desktop.win(layout)
        expect(desktop.status).to_contain_text("New best time")
        expect(line).to_have_text("Milestone: First Strict win" if is_new else "")
        expect(line).to_be_visible(visible=is_new)

    desktop.go("#/stats")
    expect(page.get_by_role("radio", name="Strict", exact=True)).to_be_checked()
    expect(page.get_by_role("radio", name="Evil, Strict")).to_have_count(0)
    page.get_by_role("tab", name="Milestones").click()
    expect(desktop.screen.locator("[data-reached] b")).to_have_text(
        ["First Expert win", "Expert under 200 s", "Expert with Classic rules", "First Strict win"]
    )
    nearest = desktop.screen.locator(".nearest")
    expect(nearest).to_contain_text("Expert under 100 s Best: 104.00 s")
    nearest.get_by_role("link", name="Play").click()
    expect(desktop.caption).to_contain_text("Expert")
