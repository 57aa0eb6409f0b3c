"""The styles keep to the oldest browsers that we support."""

import re

from tests.conftest import ROOT

SHEETS = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("static", "game")
    for path in (ROOT / folder).rglob("*.css")
}


def test_no_rule_needs_has():
    assert [name for name, css in SHEETS.items() if ":has(" in css] == []


def test_subgrid_follows_a_fallback():
    for name, css in SHEETS.items():
        for before, axis in re.findall(r"(.*)\n *(grid-template-\w+): subgrid", css):
            assert before.strip().startswith(f"{axis}:"), name


def test_newer_functions_are_used_only_where_supported():
    for name, css in SHEETS.items():
        unguarded = re.sub(r"(?ms)^@supports .*?^}", "", css)
        assert not re.findall(r"\b(?:round|mod|rem|abs|pow|sqrt|light-dark)\(", unguarded), name


def test_nothing_is_hidden_by_content_visibility():
    """Firefox may neither draw a board that was hidden this way nor take clicks on it."""
    assert [name for name, css in SHEETS.items() if "content-visibility: hidden" in css] == []


def test_ios_is_told_not_to_enlarge_text():
    assert "-webkit-text-size-adjust: 100%" in SHEETS["static/css/base.css"]
