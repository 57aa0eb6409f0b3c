from playwright.sync_api import expect

from tests.boards import GARDEN, drawn, link


def test_it_installs_and_relaunches_whole_with_the_server_stopped(host, launch):
    player = launch(host.url)
    asked = []
    player.page.context.on("request", lambda request: asked.append(request.url))
    player.open(link(GARDEN)).win(drawn(GARDEN), player.tap)
    player.set(theme="dark", cell_size=44, question_marks=True)
    player.go("#/play?w=16&h=16&mines=40&seed=1").tap(8, 8)
    player.expect_status("playing")
    opened = player.having("open")
    player.wait_until_stored_offline()
    assert player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert [url for url in asked if not url.startswith((host.url, "data:"))] == []
    player.wait_until_saved()
    player.page.context.close()
    host.stop()

    player = launch(host.url).open("?from=home")
    player.button("Resume").click()
    assert player.having("open") == opened
    assert player.cell(8, 8).bounding_box()["width"] == 44
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.go("#/stats")
    expect(player.figure("Won")).to_have_text("1")
    player.go("#/help")
    expect(player.screen).to_contain_text("Nothing leaves this device")
    assert player.errors == []


def test_the_install_button_passes_on_the_browsers_offer(phone):
    phone.open().button("Menu").click()
    expect(phone.button("Install")).to_be_hidden()
    phone.page.evaluate(
        """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
          prompt() { window.prompted = true; },
        }))"""
    )
    phone.button("Install").click()
    assert phone.page.evaluate("window.prompted")


def test_an_iphone_is_told_how_to_install(new_player):
    player = new_player(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)").open()
    player.button("Menu").click()
    expect(player.page.get_by_text("Add to Home Screen")).to_be_visible()


def test_a_first_visit_fetches_nothing_twice_and_index_html_works_offline_too(host, launch):
    player = launch(host.url).open()
    player.wait_until_stored_offline()
    assert len(host.sent) == len(set(host.sent)) > 10
    assert not any(path.endswith("index.html") for path in host.sent)
    host.stop()
    player.open("index.html").expect_status("ready")
