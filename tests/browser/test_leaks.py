"""Going round the game again leaves no more nodes behind, in the page or out of it."""

from tests.boards import GARDEN, link
from tests.browser.levels import FIRST, open_level
from tests.browser.screens import screens

_DRAWN = {
    "history": "a.entry",
    "stats": "[data-slot=calendar] tbody tr",
}
"""These screens fill in after they are shown."""
_SHAPES = ("hex", "wrap")


def wait_for(player, selector):
    # `wait_for_selector` would return a handle, and that keeps the element and its parents alive.
    player.page.locator(selector).first.wait_for(state="attached")


def tour(player):
    """It finishes no game, because Statistics and History rightly grow until they are full."""
    for name in screens():
        wait_for(player.go(f"#/{name}"), f".screen:not([hidden]) {_DRAWN.get(name, '*')}")
    wait_for(player.go("#/analyse?w=5&h=3&mines=2&cells=E11211e"), "[data-answer=safe]")
    open_level(player, FIRST)
    for shape in _SHAPES:
        player.go(f"#/play?w=8&h=8&mines=9&shape={shape}")
    player.go(link(GARDEN)).wait_until_saved()


def nodes(player, devtools):
    player.frames()
    devtools.send("HeapProfiler.collectGarbage")
    return devtools.send("Memory.getDOMCounters")["nodes"]


def test_another_tour_of_every_screen_adds_no_nodes(phone):
    devtools = phone.open().page.context.new_cdp_session(phone.page)
    for picture in "*. ..", ".* ..":
        phone.go(link(picture))
        for y in 1, 0:
            for x in 0, 1:
                if picture.split()[y][x] == ".":
                    phone.cell(x, y).dispatch_event("click")
        phone.expect_status("won")
    counts = []
    for _lap in range(3):
        tour(phone)
        counts.append(nodes(phone, devtools))
    assert counts[-1] == counts[-2], counts
