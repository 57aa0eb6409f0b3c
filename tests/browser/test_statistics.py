import re

from playwright.sync_api import expect

from game.modes import TOUGH
from game.rules import EXPERT, Action, Board, Move
from game.schema.results import result_record
from game.schema.saves import SavedGame, Setup, whole_record
from game.schema.settings import DEFAULTS
from tests.boards import GARDEN, drawn
from tests.records import result


def stock(player, results):
    player.store("results", {each.id: result_record(each) for each in results})
    player.reload()  # The game screen has read the results already.


def expect_figures(player, figures):
    for name, value in figures.items():
        expect(player.figure(name)).to_have_text(value)


def choose(player, name):
    player.screen.get_by_role("radio", name=name, exact=True).check()


def test_each_kind_has_its_own_figures_and_charts(phone):
    phone.open("#/play?w=30&h=16&mines=99&noguess=0&seed=2")
    others = [result(time_ms=4000), result(mode=TOUGH, assisted=True)]
    slow = result(time_ms=20_000, board=EXPERT, bbbv=100)
    fast = result(board=Board(16, 30, 99), bbbv=100)
    unfair = [result("lost", 1000, board=EXPERT), result(time_ms=1000, board=EXPERT, repeat=True)]
    stock(phone, [*others, slow, fast, *unfair])
    phone.click(3, 3)
    phone.expect_status("playing")
    screen = phone.go("#/stats").screen

    board = screen.get_by_role("combobox", name="Board")
    expect(board).to_have_value("Expert")
    expect_figures(phone, {"Won": "2", "Lost": "1", "In progress": "1", "Win rate": "67%"})
    expect_figures(phone, {"Best time": "10.00 s", "Total time": "31.00 s", "3BV/s": "1.50"})
    best_times = screen.locator("ol").get_by_role("link")
    expect(best_times).to_contain_text(["10.00 s", "20.00 s"])
    expect(best_times.first).to_have_attribute("href", f"#/replay?id={fast.id}")
    expect(screen.get_by_role("img", name=re.compile(r"\d"))).to_have_count(4)
    expect(screen.get_by_text("Best: 10.00 s")).to_be_visible()
    screen.get_by_text("Show as a table").first.click()
    expect(screen.get_by_role("row")).to_contain_text(["Average", "20.00 s", "10.00 s"])

    records = screen.get_by_role("table", name="Records")
    rows = ["Board", "Classic", "Beginner4.00 s", "Intermediate–", "Expert10.00 s", "With help"]
    expect(records.get_by_role("row")).to_contain_text([*rows, "Beginner–"])
    best = records.get_by_role("link", name="10.00 s")
    expect(best).to_have_attribute("href", f"#/replay?id={fast.id}")
    records.get_by_role("button", name="Beginner").first.click()
    expect_figures(phone, {"Played": "1", "Best time": "4.00 s"})
    expect(screen.locator(".chart:visible, .ring svg:visible")).to_have_count(0)

    board.select_option("All boards")
    expect_figures(phone, {"Played": "4", "Best time": "4.00 s"})
    choose(phone, "With help")
    expect_figures(phone, {"Played": "1", "Best time": "–", "In progress": "0"})
    expect(best_times).to_have_count(0)
    expect(screen.get_by_text("Best:").first).to_be_hidden()
    offered = screen.locator("[data-slot=categories] label:visible")
    expect(offered).to_have_text(["Classic", "With help"])

    phone.go("#/boards")
    cards = screen.get_by_role("group", name="Levels").get_by_role("button")
    choose(phone, "Classic")
    expect(cards).to_contain_text(["4.00 s", "–", "10.00 s"])
    choose(phone, "No-guess")
    expect(cards).to_contain_text(["–"] * 3)
    expect(screen.get_by_label("Width")).to_be_hidden()
    expect(phone.go("#/settings").button("Export backup")).to_be_visible()


def test_the_history_is_filtered_sorted_starred_and_pictured(desktop):
    quick, lost = result(time_ms=3000, board=EXPERT), result("lost", board=EXPERT, name="Close")
    games = [quick, lost, *(result() for _ in range(40))]
    stock(desktop.open(), games)
    setup = Setup("a", drawn(GARDEN).board, layout=drawn(GARDEN), started_at=1)
    replay = whole_record(SavedGame(setup, [Move(Action.OPEN, 0, 0)]))
    desktop.store("replays", {game.id: replay | {"id": game.id} for game in games})
    screen = desktop.go("#/history").screen
    rows, pictures = screen.get_by_role("listitem"), screen.locator("canvas")

    expect(pictures.first).to_have_attribute("width", "7")
    expect(pictures.last).to_have_attribute("width", "1")
    pictures.last.scroll_into_view_if_needed()
    expect(pictures.last).to_have_attribute("width", "7")

    screen.get_by_label("Sort").select_option("Fastest")
    expect(rows.first).to_contain_text("3.00 s")
    screen.get_by_label("Level").select_option("Expert")
    expect(rows).to_contain_text(["3.00 s", "25% cleared"])
    desktop.button("Favourites").click()
    expect(screen.get_by_text("Press the star")).to_be_visible()
    desktop.button("Show all games").click()
    expect(rows).to_have_count(42)
    rows.filter(has_text="Close").get_by_role("button", name="Favourite").click()

    desktop.reload().button("Favourites").click()
    expect(rows).to_have_count(1)
    expect(desktop.button("Favourite")).to_have_attribute("aria-pressed", "true")
    with desktop.page.expect_download() as download:
        desktop.button("Export CSV").click()
    _head, line = download.value.path().read_text("utf-8").splitlines()
    assert "Close" in line


def test_the_history_lists_every_game_until_a_reset(desktop):
    games = [result("lost" if n % 10 else "won", day="2025-10-08") for n in range(300)]
    games += [result("abandoned", name="<b>Mine</b>"), result(daily="2025-10-09")]
    stock(desktop.open(), games)
    screen = desktop.go("#/history").screen
    expect(screen.get_by_text("Games 1–50 of 302")).to_be_visible()
    assert "figures" in desktop.stored("summary")
    desktop.reload()  # From here on, the pages come from the index.

    rows = screen.get_by_role("link")
    expect(rows).to_have_count(50)
    expect(screen.locator("h2")).to_contain_text(["October 9", "October 8"])
    expect(rows.nth(0)).to_contain_text(
        re.compile(r"Daily board.*Won.*10\.00\ss.*2\.00", re.DOTALL)
    )
    expect(rows.nth(1)).to_contain_text(re.compile("<b>Mine</b>.*Abandoned", re.DOTALL))
    desktop.button("Older").click()
    expect(rows.first).to_have_attribute("href", f"#/replay?id={games[-51].id}")
    desktop.button("Oldest").click()
    expect(screen.get_by_text("Games 301–302 of 302")).to_be_focused()
    expect(desktop.button("Older")).to_be_disabled()
    choose(desktop, "Won")
    expect(rows).to_have_count(31)
    with desktop.page.expect_download() as download:
        desktop.button("Export CSV").click()
    assert download.value.suggested_filename.endswith(".csv")
    assert len(download.value.path().read_text("utf-8").splitlines()) == 1 + 31

    desktop.store("results", {"later": {"version": 99}})
    desktop.go("#/stats").button("Reset statistics").click()
    expect(desktop.page.get_by_role("dialog")).to_contain_text("daily streak")
    desktop.page.keyboard.press("Escape")
    desktop.until("() => !history.state")
    assert len(desktop.stored("results")) == 303
    desktop.button("Reset statistics").click()
    desktop.button("Reset").click()
    expect(screen.get_by_text("Finish a game")).to_be_visible()
    assert desktop.stored("results") == {"later": {"version": 99}}
    expect(desktop.go("#/history").screen.get_by_text("Finish a game")).to_be_visible()


def test_a_long_history_opens_from_its_summary_which_notices_what_is_written_past_it(phone):
    early, *games = (result(mode=DEFAULTS.mode) for _ in range(201))
    stock(phone.open("#/stats"), games)
    expect_figures(phone, {"Played": "200", "Best time": "10.00 s"})
    # Only the summary can still say 10 s. Opening Statistics checks it against every result.
    stock(phone.go("#/boards"), [games[0]._replace(time_ms=5000)])
    expect(phone.screen.locator("[data-best=true]")).to_contain_text("10.00 s")
    phone.go("#/stats")
    expect_figures(phone, {"Best time": "5.00 s"})
    stock(phone, [early._replace(time_ms=2000)])
    expect_figures(phone, {"Played": "201", "Best time": "2.00 s"})
