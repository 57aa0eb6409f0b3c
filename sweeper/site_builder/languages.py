"""Finds the messages in Python, HTML and the loader, and compiles their translations."""

import html
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.text import LANGUAGES
from sweeper.site_builder.markup import whole_page

TRANSLATED = LANGUAGES[1:]

# An element's text is a message if it comes first in it. Its labels must all say the same.
_ELEMENT = re.compile(r"<(?!script|style|title)(\w+[^<>]*)>([^<]*)")
_LABEL = re.compile(r' (?:aria-label|title|placeholder)="([^"]+)"')
_MARK = re.compile(r' data-(?:text|label)="([^"]+)"')
_EARLY = re.compile(r' data-early data-text="([^"]+)"')
_WORD = re.compile(r"[A-Za-z]{2}")


def marked(markup: str) -> str:
    """With each message repeated in an attribute, from which the page translates it."""

    def mark(match: re.Match[str]) -> str:
        tag, text = match.groups()
        if 'translate="no"' in tag:
            return match[0]
        if label := _LABEL.search(tag):
            tag += f' data-label="{label[1]}"'
        if _WORD.search(text) and "{{" not in text:
            tag += f' data-text="{" ".join(text.split())}"'
        return f"<{tag}>{text}"

    return _ELEMENT.sub(mark, markup)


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


def compiled(root: Path) -> dict[str, bytes]:
    files = {}
    for tag in TRANSLATED:
        write_mo(buffer := BytesIO(), read_catalog(root, tag))
        files[f"game/locale/{tag}.mo"] = buffer.getvalue()
    return files


def loader_words(root: Path) -> dict[str, dict[str, object]]:
    """For each language, the few messages that are needed before Python runs.

    They are the loader's own, and those of the elements whose last attribute is `data-early`.
    """
    paths = sorted(root.glob("static/loader/*.js"))
    wanted = {message for path in paths for message in _messages(path)}
    wanted.update(_EARLY.findall(marked(whole_page(root))))
    return {"en": {}} | {
        tag: {str(each.id): each.string for each in read_catalog(root, tag) if each.id in wanted}
        for tag in TRANSLATED
    }


def _messages(path: Path) -> Iterator[str | tuple[str, ...]]:
    if path.suffix == ".html":
        markup = re.sub(r"<!--.*?-->", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        yield from map(html.unescape, _MARK.findall(marked(markup)))
    else:
        method = "python" if path.suffix == ".py" else "javascript"
        yield from (found[1] for found in extract_from_file(method, path, DEFAULT_KEYWORDS))
