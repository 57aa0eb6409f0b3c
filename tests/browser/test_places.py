"""The header and the screens of each place, with a few months of results on them."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from game.rules import EXPERT
from game.schema.results import result_record
from game.schema.settings import THEMES
from game.text import LANGUAGES
from tests.browser.gestures import borrowed, lasting_player
from tests.browser.player import SMALL_PHONE
from tests.conftest import ROOT
from tests.fixtures import FOLDER, VERSIONS
from tests.records import result

_STREAK = 123
_FILLED = {
    "stats": ".ranking > :nth-child(10)",
    "history": "li[data-outcome=abandoned]",
    "daily": "td [data-mark=clean]",
    "boards": "[data-action=continue]",
    "learn": "a",
    "practice": "a",
    "puzzle-history": "li a",
}
"""For each screen that shows data, something that is there once it has been drawn."""

# By default axe passes over text of one character, such as a rank or a day of the month.
_FAINT = """async (themes) => {
  const root = document.documentElement, before = root.dataset.theme, found = [];
  const { options } = axe._audit.checks["color-contrast"];
  for (const theme of themes) {
    root.dataset.theme = theme;
    const { violations, passes } = await axe.run("#places, #screens", {
      runOnly: ["color-contrast"],
      resultTypes: ["violations"],
      checks: { "color-contrast": { options: { ...options, ignoreLength: true } } },
    });
    if (!passes.length) throw new Error("axe checked nothing");
    found.push(...violations.flatMap(({ nodes }) =>
      nodes.map((node) => `${theme} ${node.target} ${node.any[0].data.contrastRatio}`)));
  }
  root.dataset.theme = before;
  return found;
}"""

_CUT_DROPDOWNS = """(selects) => selects.filter((select) => {
  const width = select.offsetWidth;
  select.style.cssText = "width: max-content; max-width: none";
  const needed = select.offsetWidth;
  select.removeAttribute("style");
  return needed > width + 1;
}).map((select) => select.ariaLabel)"""

_CROWDED_TABS = """() => {
  const nav = places.querySelector("nav");
  return [nav, ...nav.children].filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.innerText);
}"""


def months_of_games():
    days = [(date.today() - timedelta(back)).isoformat() for back in range(_STREAK, -1, -1)]
    dailies = [result(daily=day, day=day) for day in days]
    wins = [result(time_ms=90_000 + n, board=EXPERT, bbbv=150) for n in range(12)]
    others = [result(outcome, board=EXPERT) for outcome in ("abandoned", "lost")]
    return [*dailies, *wins, *others]


@pytest.fixture(scope="module")
def lasting(shared_host):
    with lasting_player(shared_host, SMALL_PHONE, reduced_motion="reduce") as player:
        player.go("#/boards").pick("b.json", (FOLDER / VERSIONS[-1] / "backup.json").read_bytes())
        expect(player.status).to_contain_text("Backup imported")
        player.wait_until_saved()
        player.store("results", {game.id: result_record(game) for game in months_of_games()})
        player.reload().go("#/stats")
        expect(player.page.locator("#today [data-slot=streak]")).to_have_text(str(_STREAK + 1))
        player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        yield player


@pytest.fixture
def player(lasting):
    with borrowed(lasting):
        yield lasting


def visit(player, name):
    screen = player.go(f"#/{name}").screen
    if name == "stats":
        screen.locator("[name=category][value=classic]").check()
        screen.locator("[data-slot=board]").select_option(index=0)
    expect(screen.locator(_FILLED[name]).first).to_be_attached()
    return screen


@pytest.mark.parametrize("name", _FILLED)
def test_data_can_be_read_in_every_theme(player, name):
    visit(player, name)
    faint = player.page.evaluate(_FAINT, THEMES[1:])
    assert not faint, "\n".join(faint)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_header_and_the_filters_fit_a_phone(player, language):
    page = player.set(language=language).page
    for name in ("history", "stats"):
        assert visit(player, name).locator("select").evaluate_all(_CUT_DROPDOWNS) == []
    for width in (520, 385, 320):
        page.set_viewport_size({"width": width, "height": 568})
        assert page.evaluate(_CROWDED_TABS) == [], width
    player.set(language="")


def test_tabs_add_no_step_to_back(player):
    page = player.page
    for _ in range(2):
        page.locator("#today").click()
    player.screen.locator("[data-action=back]").click()
    player.expect_game_screen()

    page.locator("[data-action=menu]").click()
    player.menu.get_by_role("link", name="Records").click()
    page.get_by_role("tab", name="History").click()
    expect(page).to_have_url(f"{player.url}#/history")
    expect(page.get_by_role("tabpanel", name="History")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("tab", name="Statistics", selected=True)).to_be_focused()
    page.go_back()
    player.expect_game_screen()


def test_records_leads_with_the_best_time_on_each_level(player):
    tiles = player.go("#/stats").screen.locator("section").first.get_by_role("link")
    expect(tiles).to_contain_text(["Beginner", "No best time yet", "90.00 s"])
    tiles.nth(1).click()
    expect(player.caption).to_contain_text("Intermediate")
