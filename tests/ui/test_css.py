"""The styles keep to the oldest browsers that we support."""

from tests.conftest import ROOT

SHEETS = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("static", "game")
    for path in (ROOT / folder).rglob("*.css")
}


def test_no_rule_needs_has():
    assert [name for name, css in SHEETS.items() if ":has(" in css] == []


def test_ios_is_told_not_to_enlarge_text():
    assert "-webkit-text-size-adjust: 100%" in SHEETS["static/css/base.css"]
