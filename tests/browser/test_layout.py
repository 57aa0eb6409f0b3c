"""The board is never covered, and nothing on the page is cut off.

No card, notice, tip or control lies over a cell in the board's view. When one appears, the board
keeps its size. It moves only to show the cells that are spoken of, and those are then wholly in
view. `layout_faults.js` checks this, and also finds cut text, cut rings and controls that overlap.

To add a message, bring it up in `messages`. To add any other state, reach it in `states`. Screens
are found by their HTML files.
"""

from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules import Grid, Layout
from game.text import LANGUAGES
from game.ui.board.framing import MARGIN
from tests.boards import GARDEN, link
from tests.browser.course import skip_slides
from tests.browser.gestures import LARGE, box, lasting_player
from tests.browser.levels import FIRST, LAST, clear, open_level, slip
from tests.browser.player import SMALL_PHONE
from tests.browser.screens import screens
from tests.features.learn.test_puzzles import PINNED_ID

NARROWEST = ((320, 568), (568, 320), (1000, 640))
"""The least room that each arrangement of the page has. Every language is tried in these."""
SIZES = (*NARROWEST, (375, 553), (360, 560), (390, 844), (844, 390), (1280, 800), (1440, 900))
_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


@pytest.fixture(scope="module")
def player(shared_host):
    with lasting_player(shared_host, SMALL_PHONE, reduced_motion="reduce") as player:
        press(dig(player, (0, 0)), "#hint")
        player.button("Use help").dispatch_event("click")
        wait_for(player, "[data-hint]")
        yield player
        assert player.errors == []


def press(player, *selectors):
    """Bare clicks: whether a finger could reach the control is what the sweep is there to say."""
    for selector in selectors:
        player.page.locator(selector).first.dispatch_event("click")
    return player


def dig(player, *cells):
    return press(player, *(f'#board [data-x="{x}"][data-y="{y}"]' for x, y in cells))


def wait_for(player, selector):
    player.page.wait_for_selector(selector, state="attached")


def close_dialog(player):
    depth = player.page.evaluate("history.state")
    player.page.keyboard.press("Escape")
    player.until("(depth) => history.state !== depth", depth)


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    return player


def faults(player, before=None):
    """`before` is the box that the board had before the message came."""
    return player.page.evaluate(_FAULTS, before and before | {"margin": MARGIN})


def messages(player):
    """Brings up each message, and yields its name and where the board was before it."""

    def start(address, *cells):
        player.go(address).frames()
        dig(player, *cells).expect_status("playing")
        player.frames()
        return box(player, "#board")

    before = start("#/play?w=9&h=9&mines=10&seed=1", (4, 4))
    wait_for(dig(player, (1, 7), (2, 7)), "#sheet[data-verdict]")
    yield "a loss on Beginner", before
    before = box(player, "#board")
    wait_for(press(player, "[data-action=what-went-wrong]"), "#sheet[data-kind=study]")
    yield "what went wrong", before

    before = start("#/play?w=16&h=16&mines=40&noguess=0&seed=1", (8, 8))
    player.page.keyboard.press("F2")
    wait_for(player, "#toast-action:not([hidden])")
    yield "the offer to undo a new game", before

    grid = Grid(30, 16)
    for x, y in (0, 0), (29, 13):
        mines = [grid.cell(x, y), grid.cell(x, y + 2)]
        start(link(Layout.from_mines(grid, mines)), (15, 8))
        player.cell(x, y).focus()
        player.frames()
        before = box(player, "#board")
        wait_for(press(player, "#hint"), "[data-hint]")
        yield f"a hint at {x},{y} of Expert", before
        before = box(player, "#board")
        wait_for(press(player, "#hint"), "[data-hint]:not([data-hint=evidence])")
        yield f"its answer at {x},{y}", before
        press(player, "[data-action=close-sheet]").frames(3)
        before = box(player, "#board")
        wait_for(dig(player, (x, y)), "#sheet[data-verdict]")
        yield f"a loss at {x},{y} of Expert", before

    before = start(link(GARDEN), (0, 0))
    wait_for(press(player, "#odds"), "#legend:not([hidden])")
    yield "probabilities", before
    press(player, "#odds").drop("empty.mine", b"")
    expect(player.alert).not_to_be_empty()
    yield "an alert", before
    press(player, "[data-action=dismiss]")

    before = start(link("*. .."), (1, 0))
    wait_for(dig(player, (0, 1), (1, 1)), "#sheet[data-kind=won]")
    yield "a win", before

    open_level(player, LAST).frames()
    before = box(player, "#board")
    slip(player, LAST)
    yield "a slip in the last level", before


def states(player):
    yield from endings(player)
    yield from analysis(player)
    yield from other_states(player)


def endings(player):
    dig(player.go(link("*. ..")), (1, 0), (0, 1), (1, 1))
    wait_for(player, "#sheet[data-kind=won] #review:not([hidden])")
    yield "won"
    wait_for(press(player, "#details"), "#figures[aria-busy=false]")
    yield "won, with details"
    press(player, "#figures button")
    yield "won, with details explained"
    press(player, "#figures button", "#details", "#splits-switch")
    yield "won, with splits"
    press(player, "#splits-switch", "#fold")
    yield "won, as a strip"
    dig(player.go(link(GARDEN)), (0, 0), (4, 0))
    wait_for(player, "#sheet[data-kind=lost][data-verdict] #review:not([hidden])")
    yield "lost"
    wait_for(press(player, "#review"), "#replay [data-action=next-guess]:enabled")
    press(player, "[data-action=next-guess]")
    yield "replay"
    wait_for(player, "#findings .chart:not([hidden])")
    press(player, "[data-action=unfold-review]")
    yield "review"
    press(player, "#bottom-bar [data-action=export]")
    yield "export"
    close_dialog(player)


def analysis(player):
    press(player.go("#/analyse"), "[data-action=choose-source]")
    yield "what to analyse"
    depth = player.page.evaluate("history.state")
    press(player, "[data-action=empty-board]").until("(depth) => history.state !== depth", depth)
    yield "an empty analysis board"
    wait_for(player.go("#/analyse?w=5&h=3&mines=2&cells=E11211e"), "[data-answer=safe]")
    yield "an answer"
    press(player, "[data-action=next-hint]", "[data-action=next-hint]")
    yield "its safe cell"
    wait_for(press(player, "#palette [value='8']"), "[data-answer=impossible]")
    yield "numbers that disagree"
    press(player, "#analyse-size")
    yield "size and mines"
    close_dialog(player)


def other_states(player):
    dig(player.go(LARGE), (50, 50)).expect_status("playing")
    yield "a large board"
    press(player, "#pause")
    yield "paused"
    wait_for(press(player, "#resume", "#odds"), "#legend:not([hidden])")
    yield "probabilities"
    wait_for(press(player, "#odds", "#hint"), "#sheet[data-kind=hint]")
    wait_for(press(player, "#hint"), "[data-hint]:not([data-hint=evidence])")
    yield "hint on a large board"
    press(player, "[data-action=menu]")
    yield "menu"
    close_dialog(player)
    player.go("#/play?w=100&h=100&mines=2000&mode=fair&seed=1").page.keyboard.press("j")
    expect(player.toast).not_to_be_empty()
    yield "a long name and a notice"
    wait_for(player.go(f"#/puzzle?id={PINNED_ID}"), "#class-head p:not(:empty)")
    yield "puzzle"
    wait_for(dig(player, (3, 0)), "#choices .primary:focus")
    yield "puzzle solved"
    player.go("#/lesson?id=between")
    yield "slide"
    skip_slides(player, "between")
    yield "lesson"
    open_level(player, FIRST)
    yield "level"
    slip(player, FIRST)
    yield "a slip in a level"
    clear(player, FIRST)
    yield "level cleared"
    for name in screens():
        player.go(f"#/{name}").unfold()
        yield name
    player.go("#/boards").screen.locator("[name=outline]").select_option("island", force=True)
    press(player, "[name=shape][value=wrap]")
    yield "a shape with an outline"
    press(player, "[data-slot=paste] button")
    expect(player.alert).not_to_be_empty()
    yield "a notice on a screen"


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_a_message_leaves_the_board_clear_and_still(player, size):
    found = [
        f"{message}: {fault}"
        for message, before in messages(resize(player, *size))
        for fault in faults(player, before)
    ]
    assert not found, "\n".join(found)


def test_a_newcomer_has_tips_and_the_whole_board_at_every_size(new_player):
    player, found = new_player(SMALL_PHONE).open(), []
    for words in ("Open every cell", "means that"):
        expect(player.page.locator(".tip")).to_contain_text(words)
        for size in SIZES:
            found += [f"{words} at {size}: {fault}" for fault in faults(resize(player, *size))]
            for part in (".tip", "#board"):
                expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
        dig(player, (4, 4))
    assert not found, "\n".join(found)


def test_a_long_hint_still_fits_when_the_window_shrinks(player):
    resize(player, *SIZES[-1]).set(language="de")
    dig(player.go(LARGE), (50, 50)).expect_status("playing")
    wait_for(press(player, "#hint"), "#sheet[data-kind=hint]")
    wait_for(press(player, "#hint"), "[data-hint]:not([data-hint=evidence])")
    found = [fault for size in NARROWEST[::-1] for fault in faults(resize(player, *size))]
    player.set(language="")
    assert found == []


def test_a_card_has_its_usual_place_after_a_replay(player):
    dig(resize(player, *SIZES[0]).go(link(GARDEN)), (0, 0), (4, 0))
    wait_for(player, "#sheet[data-kind=lost][data-verdict] #review:not([hidden])")
    wait_for(press(player, "#review"), "#replay [data-action=next-guess]:enabled")
    wait_for(player.go(f"#/puzzle?id={PINNED_ID}"), "#class-head p:not(:empty)")
    stage, side = box(player, "#stage"), box(player, "#side")
    assert side["y"] == pytest.approx(stage["y"] + stage["height"], abs=1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_covered_or_cut_in_any_state(player, language):
    resize(player, *SIZES[0]).set(language=language)
    sizes = SIZES if language == "en" else NARROWEST
    found = [
        f"{state} at {width}×{height}: {fault}"
        # There and back, so that each state begins at the size where the last one ended.
        for state, turn in zip(states(player), cycle([sizes, sizes[::-1]]))
        for width, height in turn
        for fault in faults(resize(player, width, height))
    ]
    player.set(language="")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("#face span", "max-width: 12px; white-space: nowrap", "spills"),
        ("#caption", "height: 12px; overflow: hidden", "cut off"),
        ("#hint", "translate: 40px", "overlaps"),
        ("#side", "translate: 0 -300px", "#sheet covers the board"),
        ("[data-hint]", "box-shadow: 0 0 0 300px red", "ring"),
        ("[data-hint]", "translate: 0 900px", "out of view"),
        ("#plane", "translate: 0 3px", "moved"),
        ("#plane", "scale: 0.9", "changed size"),
    ],
)
def test_the_sweep_sees_each_kind_of_fault(player, selector, style, fault):
    resize(player, 390, 844).go(link(GARDEN))
    wait_for(press(dig(player, (0, 0)), "#hint"), "[data-hint]")
    assert faults(player) == []
    before, spoilt = box(player, "#board"), player.page.locator(selector).first
    spoilt.evaluate("(element, style) => { element.style.cssText = style }", style)
    found = faults(player, before)
    spoilt.evaluate("(element) => element.removeAttribute('style')")
    assert any(fault in each for each in found)
