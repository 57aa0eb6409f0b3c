"""The catalogues are whole and in step with the source. `python -m tools.messages` updates them."""

import re
from html.parser import HTMLParser
from string import Formatter

import pytest
from babel.messages.plurals import get_plural

from game.text import Catalogue, best_language, regional
from sweeper.site_builder import languages
from sweeper.site_builder.markup import without_comments
from tests.conftest import ROOT

every_language = pytest.mark.parametrize("tag", languages.TRANSLATED)
PAGES = [ROOT / "index.html", *sorted(ROOT.glob("game/**/*.html"))]


@pytest.fixture(scope="module")
def wanted():
    return {message.id for message in languages.template(ROOT) if message.id}


def messages(tag):
    return [message for message in languages.read_catalog(ROOT, tag) if message.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


@every_language
def test_no_string_is_missing_stale_or_fuzzy(tag, wanted):
    found = messages(tag)
    assert wanted - {each.id for each in found if all(forms(each.string))} == set(), "missing"
    assert {each.id for each in found} - wanted == set(), "stale"
    assert not languages.read_catalog(ROOT, tag).obsolete
    assert [each.id for each in found if each.fuzzy] == []


@every_language
def test_translations_keep_their_placeholders(tag):
    def keeps_them(message):
        sources, strings = forms(message.id), forms(message.string)
        *singulars, general = map(placeholders, strings)
        # Where English spells out "one", so may a translation.
        least, most = placeholders(sources[0]), placeholders(sources[-1])
        return general == most and all(least & most <= each <= least | most for each in singulars)

    assert [each.id for each in messages(tag) if not keeps_them(each)] == []


@every_language
def test_plurals_have_the_forms_of_their_language(tag):
    rule, catalog = get_plural(tag.replace("-", "_")), languages.read_catalog(ROOT, tag)
    assert (catalog.num_plurals, catalog.plural_expr) == (rule.num_plurals, rule.plural_expr)
    # Counted in the file, because Babel pads or trims the forms as it reads them.
    text = languages.catalog_path(ROOT, tag).read_text(encoding="utf-8")
    plurals = [entry for entry in text.split("\n\n") if "\nmsgid_plural " in entry]
    assert {entry.count("\nmsgstr[") for entry in plurals} == {rule.num_plurals}


def test_a_message_inside_an_f_string_is_found():
    source = """print(f"{_('Won')} · {ngettext('One day', '{count} days', 3)}", _(name))"""
    assert set(languages.python_messages(source)) == {"Won", ("One day", "{count} days")}


def test_what_is_compiled_says_what_the_catalogues_say():
    """This also shows that no two messages have the same key."""
    for tag in languages.TRANSLATED:
        translations = Catalogue(languages.compiled(ROOT, tag))
        assert translations.gettext("Not a message") == "Not a message"
        assert translations.ngettext("No message", "No messages", 5) == "No messages"
        for message in messages(tag):
            if message.pluralizable:
                assert translations.ngettext(*message.id, 5) == message.string[-1]
                assert translations.ngettext(*message.id, 1) == message.string[0]
            else:
                assert translations.gettext(message.id) == message.string


class _Unmarked(HTMLParser):
    """Collects the words that the page could not translate, as in game/ui/kit/language.py."""

    def __init__(self):
        super().__init__()
        self.found = []
        self._opened = None

    def handle_starttag(self, tag, attrs):
        self._opened = attributes = dict(attrs)
        if tag in ("script", "style", "title"):  # Python sets the title.
            attributes["translate"] = "no"
        for name in ("aria-label", "aria-description", "title", "placeholder", "alt", "label"):
            translated = name in ("aria-label", "title", "placeholder")
            self._check(attributes.get(name) or "", "data-label" if translated else None)

    def handle_endtag(self, tag):
        self._opened = None

    def handle_comment(self, data):
        self._opened = None

    def handle_data(self, data):
        self._check(re.sub(r"\s+", " ", data, flags=re.ASCII).strip(" "), "data-text")

    def _check(self, text, mark):
        attributes = self._opened or {}
        has_words = re.search(r"[A-Za-z]{2}", re.sub(r"\{\{.*?\}\}", "", text))
        if has_words and attributes.get("translate") != "no" and attributes.get(mark) != text:
            self.found.append(text)


def untranslatable(markup):
    parser = _Unmarked()
    parser.feed(languages.marked(without_comments(markup)))
    parser.close()
    return parser.found


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_all_english_in_a_page_can_be_translated(page):
    assert untranslatable(page.read_text(encoding="utf-8")) == []


def test_the_check_notices_text_after_a_child_and_labels_that_differ():
    markup = '<p>Fine <b>too</b> lost</p><a title="Kept" aria-label="Other"></a><img alt="Alt">'
    assert untranslatable(markup) == ["lost", "Other", "Alt"]


@pytest.mark.parametrize(
    ("tags", "ours"),
    [(["de-AT"], "de"), (["nl", "FR", "en"], "fr"), (["zh-CN"], "zh-Hans"), (["nl"], "en")],
)
def test_the_first_of_the_browsers_languages_that_we_have_is_chosen(tags, ours):
    assert best_language(tags) == ours


@pytest.mark.parametrize(
    ("language", "wanted", "expected"),
    [
        ("en", ["en-GB", "en-US"], "en-GB"),
        ("de", ["en-GB", "de", "de-CH"], "de-CH"),
        ("zh-Hans", ["zh-Hans-SG"], "zh-Hans-SG"),
        ("pt-BR", ["pt-PT"], "pt-PT"),
        ("fr", ["en-GB"], "fr"),
        ("en", ["en-US@posix", "C"], "en"),
    ],
)
def test_dates_go_by_the_browser_s_region(language, wanted, expected):
    assert regional(language, wanted) == expected
