"""The build reads HTML as a browser would, and leaves what it does not change as it was written."""

import json
import tomllib

import pytest

from sweeper.errors import CommandError
from sweeper.site_builder import languages, markup
from sweeper.site_builder.html_tokens import join, tokenize
from tests.conftest import ROOT
from tools.lint_javascript import type_errors


def test_tokens_join_up_to_their_source():
    html = '<!doctype html>\r\n<svg viewBox="0 1"><g/></svg>\n<!-- a -->1 < 2 &amp; é<BR>\n'
    assert join(tokenize(html)) == html
    assert [token.source for token in tokenize("<p\n>a\n</p>")] == ["<p\n>", "a\n", "</p>"]


@pytest.mark.parametrize(
    ("html", "marks"),
    [
        ('<a title="More > less">Go\n on</a>', {"data-label": "More > less", "data-text": "Go on"}),
        ("<a title='Open'>", {"data-label": "Open"}),
        ('<p>Press "Dig" &amp; wait</p>', {"data-text": 'Press "Dig" & wait'}),
        ('<input placeholder="Name"/>after', {"data-label": "Name"}),
        ("<p translate=no>Name</p>", {}),
        ("<p>&nbsp;</p>", {}),
    ],
)
def test_messages_are_marked_however_the_html_is_written(html, marks):
    attributes = tokenize(languages.marked(html))[0].attributes
    assert {name: text for name, text in attributes.items() if name.startswith("data-")} == marks


def test_only_real_comments_and_links_are_changed():
    kept = '<p title="<!-- a -->">See "static/a.png"</p>'
    html = markup.without_comments(f"{kept}<!-- b --><img src='static/a.png'>")
    assert markup.with_links(html, str.upper) == f"{kept}<img src='STATIC/A.PNG'>"


def test_an_icon_that_would_lose_something_stops_the_build(tmp_path):
    with pytest.raises(CommandError, match="flag"):
        markup.prepared('<i data-icon="flag" class="big"></i>', tmp_path)


def test_the_page_carries_pyscript_toml_with_addresses_for_names(site):
    written = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    tags = (token.attributes for token in tokenize(site["index.html"].decode()))
    (built,) = (json.loads(tag["config"]) for tag in tags if tag.get("type") == "py")
    assert built["plugins"] == written["plugins"]
    assert built["interpreter"].removeprefix("./") in site
    assert list(built["files"].values()) == list(written["files"].values())
    assert built["files"].keys() - site.keys() == {"game.zip"}


def test_type_errors_are_dropped_only_for_excluded_files():
    report = "old.js(1,2): error A\n  more\nnew.js(3,4): error B\n  more\nerror TS5023: C\n"
    assert type_errors(report, ["old.js"]) == ["new.js(3,4): error B\n  more", "error TS5023: C"]
