"""Addresses and saved games, as they come from other sites and programs."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import borrowed
from tests.formats.makers import tatham_save


@pytest.fixture
def phone(lasting):
    with borrowed(lasting):
        yield lasting


def test_unknown_parameters_change_no_address(phone):
    phone.go("#/lesson?id=1-1&utm_source=x")
    expect(phone.page.locator("#class-head")).to_contain_text("1-1")
    phone.go("#/puzzle?ref=a&ref=b")
    expect(phone.status).to_contain_text("Open a safe cell")
    phone.go("#/boards?utm_source=x&import")
    expect(phone.screen.locator("input[type=file]")).to_be_focused()
    phone.pick("a.mine", b"2x2x1\n11\nHH\n")
    expect(phone.page.locator("#replay h2")).to_contain_text("a.mine")
    phone.go("#/boards").go("#/replay?utm_source=x")
    expect(phone.page.locator("#replay h2")).to_be_visible()
    expect(phone.alert).to_be_empty()


def test_a_saved_game_of_tathams_goes_on_from_where_it_stood(phone):
    phone.go("#/boards").pick("a.sav", tatham_save("O0,0", "F2,0", "O1,0", undone=1).encode())
    phone.expect_state(2, 0, "flag")
    phone.expect_status("playing")
    assert phone.having("open") == {(0, 0)}
    for at in ((1, 0), (1, 1), (2, 1)):
        phone.cell(*at).press("Enter")
    phone.expect_status("won")

    phone.go("#/boards").pick("b.sav", tatham_save("O0,0", "O2,0").encode())
    phone.expect_status("lost")
    phone.sheet.get_by_role("button", name="Undo").click()
    phone.expect_status("playing")
