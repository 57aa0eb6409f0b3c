"""Finds the messages in Python, HTML and the loader, and compiles their translations."""

import ast
import json
import re
from collections.abc import Iterator
from html import escape
from itertools import zip_longest
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po

from game.text import LANGUAGES, message_key
from sweeper.site_builder.html_tokens import Token, tokenize
from sweeper.site_builder.markup import whole_page, without_comments

TRANSLATED = LANGUAGES[1:]

_LABELS = ("aria-label", "title", "placeholder")
_NOT_TRANSLATED = ("script", "style", "title")
_WORD = re.compile(r"[A-Za-z]{2}")


def marked(markup: str) -> str:
    """Repeat each message in an attribute, from which the page translates it.

    An element's text is a message if it comes before any child. Its labels must all be the same.
    """
    tokens = tokenize(markup)
    return "".join(_mark(token, following) for token, following in zip_longest(tokens, tokens[1:]))


def _mark(tag: Token, following: Token | None) -> str:
    if tag.value in _NOT_TRANSLATED or tag.attributes.get("translate") == "no":
        return tag.source
    marks = {}
    if labels := [text for name, text in tag.attributes.items() if name in _LABELS and text]:
        marks["data-label"] = labels[0]
    text = following.value if tag.kind == "start" and following and following.kind == "text" else ""
    if _WORD.search(text) and "{{" not in text:
        marks["data-text"] = re.sub(r"\s+", " ", text, flags=re.ASCII).strip(" ")
    end = "/>" if tag.kind == "self-closing" else ">"
    added = "".join(f' {name}="{escape(message)}"' for name, message in marks.items())
    return tag.source.removesuffix(end) + added + end if marks else tag.source


def template(root: Path) -> Catalog:
    """Every message, with the files that use it."""
    catalog = Catalog()
    for pattern in ("game/**/*.py", "index.html", "game/**/*.html", "static/loader/*.js"):
        for path in sorted(root.glob(pattern)):
            for message in _messages(path):
                catalog.add(message, locations=[(path.relative_to(root).as_posix(), 0)])
    return catalog


def catalog_path(root: Path, tag: str) -> Path:
    return root / "game/locale" / f"{tag}.po"


def read_catalog(root: Path, tag: str) -> Catalog:
    with catalog_path(root, tag).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(root: Path, tag: str) -> str:
    """What `game.text.Catalogue` reads. A message that is not translated yet stays in English."""
    catalog, forms = read_catalog(root, tag), {}
    for message in catalog:
        strings = message.string if message.pluralizable else [message.string]
        if message.id and strings and all(strings) and not message.fuzzy:
            forms[message_key("".join(message.id))] = strings
    return json.dumps([catalog.plural_expr, forms], ensure_ascii=False, separators=(",", ":"))


def loader_words(root: Path) -> dict[str, dict[str, object]]:
    """For each language, the few messages that are needed before Python runs.

    They are the loader's own, and those of the elements that have `data-early`.
    """
    paths = sorted(root.glob("static/loader/*.js"))
    wanted = {message for path in paths for message in _messages(path)}
    for token in tokenize(marked(whole_page(root))):
        if "data-early" in token.attributes and "data-text" in token.attributes:
            wanted.add(token.attributes["data-text"])
    return {"en": {}} | {
        tag: {str(each.id): each.string for each in read_catalog(root, tag) if each.id in wanted}
        for tag in TRANSLATED
    }


def _messages(path: Path) -> Iterator[str | tuple[str, ...]]:
    if path.suffix == ".html":
        for token in tokenize(marked(without_comments(path.read_text(encoding="utf-8")))):
            yield from filter(None, map(token.attributes.get, ("data-label", "data-text")))
    elif path.suffix == ".py":
        yield from python_messages(path.read_text(encoding="utf-8"))
    else:
        yield from (found[1] for found in extract_from_file("javascript", path, DEFAULT_KEYWORDS))


def python_messages(source: str) -> Iterator[str | tuple[str, ...]]:
    """Babel's own reader misses a message inside an f-string on Python 3.11."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        match call:
            case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(text))]):
                yield text
            case ast.Call(
                ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), _]
            ):
                yield one, many
