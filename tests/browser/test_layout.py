"""The sweep: in every state, language and tight size, no text is clipped and no controls overlap.

To add a state, reach it in `states` and yield its name. Screens are found by their HTML files.
"""

from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.text import LANGUAGES
from tests.boards import GARDEN, link
from tests.browser.gestures import LARGE, lasting_player
from tests.browser.player import SMALL_PHONE
from tests.conftest import ROOT

SIZES = ((320, 568), (360, 640), (568, 320), (740, 360), (844, 390), (1000, 640))
SCREENS = sorted(path.stem.removesuffix("_screen") for path in ROOT.glob("game/**/*_screen.html"))
_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


@pytest.fixture(scope="module")
def player(shared_host):
    with lasting_player(shared_host, SMALL_PHONE, reduced_motion="reduce") as player:
        yield player
        assert player.errors == []


def press(player, *selectors):
    """Bare clicks: whether a finger could reach the control is what the sweep is there to say."""
    for selector in selectors:
        player.page.locator(selector).first.dispatch_event("click")


def dig(player, *cells):
    press(player, *(f'#board [data-x="{x}"][data-y="{y}"]' for x, y in cells))


def close_dialog(player):
    depth = player.page.evaluate("history.state")
    player.page.keyboard.press("Escape")
    player.until("(depth) => history.state !== depth", depth)


def states(player):
    def wait_for(selector):
        player.page.wait_for_selector(selector, state="attached")

    dig(player.go(link("*. ..")), (1, 0), (0, 1), (1, 1))
    wait_for("#sheet[data-kind=won] #review:not([hidden])")
    yield "won"
    press(player, "#details")
    wait_for("#figures[aria-busy=false]")
    yield "won, with details"
    press(player, "#figures button")
    yield "won, with details explained"
    press(player, "#figures button", "#details", "#fold")
    yield "won, as a strip"
    dig(player.go(link(GARDEN)), (0, 0), (4, 0))
    wait_for("#sheet[data-kind=lost] #review:not([hidden])")
    wait_for("[data-hint]")
    yield "lost"
    press(player, "#review")
    wait_for("#replay [data-action=next-guess]:enabled")
    press(player, "[data-action=next-guess]")
    yield "replay"
    wait_for("#findings .chart:not([hidden])")
    press(player, "[data-action=unfold-review]")
    yield "review"
    press(player, "#bottom-bar [data-action=export]")
    yield "export"
    close_dialog(player)
    dig(player.go(LARGE), (50, 50))
    player.expect_status("playing")
    press(player, "#pause")
    yield "paused"
    press(player, "#resume", "#odds")
    player.agree_to_help()
    wait_for("#legend:not([hidden])")
    yield "probabilities"
    press(player, "#odds", "#hint")
    wait_for("#sheet[data-kind=hint]")
    press(player, "#hint")
    wait_for("[data-hint]:not([data-hint=evidence])")
    yield "hint on a large board"
    press(player, "[data-action=menu]")
    yield "menu"
    close_dialog(player)
    for name in SCREENS:
        player.go(f"#/{name}").unfold()
        yield name
    press(player.go("#/boards"), "[data-slot=paste] button")
    expect(player.alert).not_to_be_empty()
    yield "a notice on a screen"


def faults_at(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    return player.page.evaluate(_FAULTS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_and_no_controls_overlap(player, language):
    player.set(language=language)
    faults = [
        f"{state} at {width}×{height}: {fault}"
        # There and back, so that each state begins at the size where the last one ended.
        for state, sizes in zip(states(player), cycle([SIZES, SIZES[::-1]]))
        for width, height in sizes
        for fault in faults_at(player, width, height)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".segments span", "max-width: 12px; padding: 0; white-space: nowrap", "spills"),
        (".card", "height: 20px; overflow: hidden", "cut off"),
        (".tile", "translate: 0 40px", "overlaps"),
    ],
)
def test_the_sweep_sees_each_kind_of_fault(player, selector, style, fault):
    spoilt = player.go("#/boards").screen.locator(f"{selector}:visible").first
    spoilt.evaluate("(element, style) => { element.style.cssText = style }", style)
    found = faults_at(player, *SIZES[0])
    spoilt.evaluate("(element) => element.removeAttribute('style')")
    assert any(fault in each for each in found)
