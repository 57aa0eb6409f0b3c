"""WCAG 2.2 AA, large text, screen readers and languages."""

import pytest
from playwright.sync_api import expect

from game.schema.settings import THEMES
from game.text import LANGUAGES
from tests.boards import GARDEN, link
from tests.browser.course import skip_slides, translator
from tests.browser.gestures import LARGE, borrowed, lasting_player
from tests.browser.levels import FIRST, clear, open_level, slip
from tests.browser.player import PHONE, SMALL_PHONE
from tests.browser.screens import screens
from tests.conftest import ROOT
from tests.features.learn.test_puzzles import PINNED_ID

SMALL = "...* .... .*.. ...."
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_SHAPE_RULES = ["target-size", "scrollable-region-focusable"]
_RULES = dict.fromkeys(THEMES[1:], _COLOUR_RULES) | {
    "classic": _COLOUR_RULES + _SHAPE_RULES,
    "light": _WCAG,
}
"""One theme gets every rule. The others get the rules that their styles could break."""
_AXE = """async (runOnly) => {
  const { violations, passes } = await axe.run({ runOnly, resultTypes: ["violations"] });
  if (!passes.length) throw new Error("axe checked nothing");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target} ${node.any[0]?.message ?? ""}`));
}"""
_OUT_OF_REACH = """() => {
  const shown = (element) => element.checkVisibility({ visibilityProperty: true })
    && !element.closest("#scroller, .unseen, [data-kind='']");
  const within = document.querySelector("dialog[open], .screen:not([hidden])") ?? game;
  const wide = [document.documentElement, within, ...within.querySelectorAll(
    ".screen-body, .bar, .card, #sheet, button:not(.cell), a")]
    .filter((element) => shown(element) && element.scrollWidth > element.clientWidth + 1);
  const lost = [...within.querySelectorAll("button, a, input, select")].filter((control) => {
    if (!shown(control)) return false;
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getClientRects()[0];
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < -1 || right > innerWidth + 1
      || !(control.closest("label") ?? control).contains(found);
  });
  return [...wide, ...lost].map((element) => element.outerHTML.slice(0, 140));
}"""


@pytest.fixture(scope="module")
def lasting(shared_host):
    with lasting_player(shared_host, SMALL_PHONE, reduced_motion="reduce") as player:
        player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        yield player


@pytest.fixture
def player(lasting):
    with borrowed(lasting):
        yield lasting


def tour(player):
    """Visits every state of the game and every screen, and names each when it is there."""
    page = player.page
    player.go(link(SMALL)).click(0, 0)
    player.click(3, 0, "right")
    player.expect_state(3, 0, "flag")
    yield "playing"
    page.locator("#hint").click()
    player.agree_to_help()
    page.locator("#hint").click()
    expect(page.locator("[data-hint]:not([data-hint=evidence])").first).to_be_visible()
    yield "hint"
    page.locator("[data-action=close-sheet]").click()
    page.keyboard.press("o")
    expect(page.locator("[data-probability]").first).to_be_visible()
    yield "overlay"
    page.keyboard.press("o")
    player.click(1, 2)
    expect(page.locator("#sheet[data-kind=lost] [data-slot=detail]")).not_to_be_empty()
    expect(page.locator("[data-arriving]")).to_have_count(0)
    yield "lost"
    if page.locator("#fold[aria-expanded=false]").is_visible():
        page.locator("#fold").click()
    if page.locator("#details[aria-expanded=false]").count():  # It stays open between games.
        page.locator("#details").click()
    page.locator("#figures[aria-busy=false] button").click()
    yield "figures"
    page.locator("#figures button").click()
    page.locator("#review").click()
    player.expect_status("lost")
    expect(page.locator("#replay [data-running]")).to_have_count(0)
    page.locator("[data-action=next-guess]").click()
    yield "replay"
    page.locator("#bottom-bar [data-action=export]").click()
    yield "export"
    page.keyboard.press("Escape")
    player.until("() => history.state === 1")
    page.locator("[data-action=leave-stage]").click()
    page.locator("[data-action=menu]").click()
    expect(page.locator("#menu")).to_be_visible()
    yield "menu"
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_hidden()
    for part in (puzzle_tour, tour_of_a_lesson, level_tour, analysis_tour):
        yield from part(player)
    for name in screens():
        player.go(f"#/{name}").unfold()
        player.frames()
        yield name
        player.screen.locator("[data-action=back]").click()
        expect(page.locator("#screens")).to_be_hidden()


def puzzle_tour(player):
    page = player.page
    player.go(f"#/puzzle?id={PINNED_ID}")
    expect(page.locator("#class-head p")).not_to_be_empty()
    yield "puzzle"
    player.cell(3, 0).press("Enter")
    expect(page.locator("#choices .primary")).to_be_focused()
    yield "puzzle solved"
    page.locator("[data-action=leave-stage]").click()


def level_tour(player):
    page = player.page
    open_level(player, FIRST)
    yield "level"
    slip(player, FIRST)
    yield "a slip in a level"
    clear(player, FIRST)
    yield "level cleared"
    page.locator("[data-action=leave-stage]").press("Enter")
    expect(page.locator("#class-head")).to_be_hidden()


def analysis_tour(player):
    page = player.page
    player.go("#/analyse?w=5&h=3&mines=2&cells=E11211e")
    expect(page.locator("[data-answer=safe]")).to_be_visible()
    player.cell(0, 0).press("Enter")
    yield "analysis"
    page.locator("#analyse-size").press("Enter")
    yield "size and mines"
    depth = page.evaluate("history.state")
    page.keyboard.press("Escape")
    player.until("(depth) => history.state !== depth", depth)
    page.locator("#places [data-action=go-play]").press("Enter")
    expect(page.locator("#palette")).to_be_hidden()


def tour_of_a_lesson(player):
    page = player.page
    player.go("#/lesson?id=between")
    yield "slide"
    skip_slides(player, "between")
    page.locator("#hint").press("Enter")
    player.agree_to_help()
    page.locator("#hint").press("Enter")
    expect(page.locator("[data-action=show-why]")).to_be_visible()
    yield "lesson"
    page.locator("[data-action=leave-stage]").press("Enter")
    expect(page.locator("#class-head")).to_be_hidden()


def axe_faults(player, theme):
    """The theme is switched on the hidden Settings screen, so that the tour keeps its place."""
    player.page.locator(f"[name=theme][value={theme}]").evaluate("(radio) => radio.click()")
    expect(player.page.locator("html")).to_have_attribute("data-theme", theme)
    player.frames()
    return player.page.evaluate(_AXE, _RULES[theme])


def test_axe_finds_nothing_anywhere(player):
    faults = [
        f"{place}, {theme}: {fault}"
        for place in tour(player.set(theme="light"))
        for theme in reversed(_RULES)
        for fault in axe_faults(player, theme)
    ]
    player.set(theme="system")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["en", "de"])
def test_text_at_twice_the_size_loses_nothing(player, language):
    player.set(language=language).page.evaluate("document.documentElement.style.fontSize = '200%'")
    faults = []
    for place in tour(player):
        # A control that has just appeared under the finger cannot be hit for a moment.
        player.frames()
        expect(player.page.locator("[data-arriving]")).to_have_count(0)
        faults += [f"{place}: {fault}" for fault in player.page.evaluate(_OUT_OF_REACH)]
    player.page.evaluate("document.documentElement.style.fontSize = ''")
    player.set(language="")
    assert not faults, "\n".join(faults)


def test_each_move_and_each_hint_is_announced(player):
    narration = player.go(link(GARDEN)).page.locator("#narration[aria-live=polite]")
    for place, key, words in (
        ((0, 0), "Enter", "Opened 20 cells."),
        ((4, 0), "f", "Flagged. Mines left: 4."),
        ((4, 0), "Enter", "Nothing changed."),
        ((4, 0), "f", "Mark removed. Mines left: 5."),
        ((4, 1), "Space", "Opened. Row 5, column 2: 2."),  # As turned on the screen.
    ):
        player.cell(*place).press(key)
        expect(narration).to_have_text(words)
    player.page.keyboard.press("h")
    if player.button("Use help").is_visible():
        player.button("Use help").press("Enter")
    player.page.keyboard.press("h")
    expect(player.status).to_contain_text("(row 6, column 1) is safe. Press Enter to open it.")
    player.cell(4, 0).press("Enter")
    expect(player.status).to_contain_text("You lost")
    expect(narration).to_be_empty()


def test_r_reads_out_the_neighbours_each_time(player):
    narration = player.go(link(GARDEN)).page.locator("#narration")
    player.cell(0, 0).press("Enter")
    player.cell(4, 0).press("f")
    player.cell(3, 0).press("r")
    expect(narration).to_have_text(
        "Row 4, column 1: 1. Up: empty. Up right: empty. Right: 2. Down: flag. Down right: covered"
    )
    said = narration.text_content()
    player.page.keyboard.press("r")
    assert narration.text_content() != said, "the same text again would go unspoken"


def test_a_large_board_is_played_by_keys_and_bare_clicks(player):
    focused = player.go(LARGE).page.locator("#board :focus")
    expect(player.page.locator("#board")).to_have_attribute("aria-rowcount", "100")
    player.cell(50, 50).evaluate("(cell) => cell.click()")
    player.expect_state(50, 50, "open")
    player.cell(50, 50).focus()
    for key, label in (
        ("End", "Row 51, column 100"),
        ("Home", "Row 51, column 1"),
        ("Control+End", "Row 100, column 100"),
        ("PageUp", "Row 89, column 100"),
        ("Control+Home", "Row 1, column 1"),
        ("PageDown", "Row 12, column 1"),
    ):
        player.page.keyboard.press(key)
        expect(focused).to_have_accessible_name(f"{label}: covered")
        expect(focused).to_be_in_viewport(ratio=1)
    player.button("Flag mode").evaluate("(button) => button.click()")
    focused.evaluate("(cell) => cell.click()")
    player.button("Flag mode").evaluate("(button) => button.click()")
    player.expect_state(0, 11, "flag")


def test_the_language_follows_the_browser_switches_at_once_and_lasts(new_player):
    def expect_game_in(tag):
        say = translator(tag)
        expect(player.page.locator("html")).to_have_attribute("lang", tag)
        expect(player.button(say("Hint"))).to_be_visible()
        label = say("Row {row}, column {column}: {content}")
        expect(player.cell(1, 0)).to_have_accessible_name(
            label.format(row=1, column=2, content=say("covered"))
        )

    player = new_player(PHONE, locale="pt-PT").open(link(SMALL))
    expect_game_in("pt-BR")
    player.go("#/settings")
    for tag in LANGUAGES:
        player.screen.locator("[name=language]").select_option(tag)
        expect(player.screen.locator("h1")).to_have_text(translator(tag)("Settings"))
        expect(player.screen.locator("h2").first).to_have_text(translator(tag)("Theme"))
    player.page.keyboard.press("Escape")
    expect_game_in(LANGUAGES[-1])
    player.reload()
    expect_game_in(LANGUAGES[-1])
