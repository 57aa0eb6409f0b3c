"""What the build does to HTML and CSS."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from sweeper.errors import CommandError
from sweeper.site_builder.html_tokens import join, tokenize

_PUBLISHED_FOLDERS = ("static/", "node_modules/")
_FILE = re.compile(r'(?<=["(])(?:\.\./)*((?:static|node_modules)/[\w@./-]+)')
_PLACEHOLDER = re.compile(r"\{\{ ([\w-]+) \}\}")


def whole_page(root: Path) -> str:
    """index.html, with each `<!-- slot: NAME -->` filled from the features' page.html files.

    In those, a part begins with `<!-- into: NAME -->`. A number after the name sets its order.
    """
    parts: list[tuple[str, int, str]] = []
    for path in sorted(root.glob("game/**/page.html")):
        parts += _parts(path.read_text(encoding="utf-8"))
    page = []
    unused = {slot for slot, _order, _html in parts}
    for token in tokenize((root / "index.html").read_text(encoding="utf-8")):
        if token.kind == "comment" and token.value.startswith("slot: "):
            name = token.value.removeprefix("slot: ")
            page += [html for slot, _order, html in sorted(parts) if slot == name]
            unused.discard(name)
        page.append(token.source)
    if unused:
        raise CommandError(f"index.html has no slot named {min(unused)}")
    return "".join(page)


def _parts(html: str) -> Iterator[tuple[str, int, str]]:
    """The slot, the order and the HTML of each part of a feature's page.html."""
    tokens = tokenize(html)
    starts = [
        index
        for index, token in enumerate(tokens)
        if token.kind == "comment" and token.value.startswith("into: ")
    ]
    for start, end in pairwise([*starts, len(tokens)]):
        slot, _space, order = tokens[start].value.removeprefix("into: ").partition(" ")
        yield slot, int(order or 0), join(tokens[start + 1 : end])


def without_comments(html: str) -> str:
    return join(token for token in tokenize(html) if token.kind != "comment")


def prepared(html: str, icons: Path) -> str:
    """Drop comments and indentation, and replace each `<i data-icon></i>` with its drawing."""
    output = []
    tokens = iter(tokenize(without_comments(html)))
    for token in tokens:
        if token.opens("i") and (name := token.attributes.get("data-icon")):
            if len(token.attributes) > 1 or next(tokens, token).source != "</i>":
                raise CommandError(f'write the icon as <i data-icon="{name}"></i>')
            output.append(_icon(icons / f"{name}.svg"))
        else:
            output.append(token.source)
    return re.sub(r"\s*\n\s*", "\n", "".join(output))


def _icon(path: Path) -> str:
    tokens = tokenize(without_comments(path.read_text(encoding="utf-8")))
    start, end = (at for at, tag in enumerate(tokens) if tag.kind != "text" and tag.value == "svg")
    shapes = join(tokens[start + 1 : end]).strip()
    return f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>'


def with_links(html: str, publish: Callable[[str], str]) -> str:
    """Replace each attribute that is a path into `static/` or `node_modules/` with its address."""
    output = []
    for token in tokenize(html):
        source = token.source
        for value in set(token.attributes.values()):
            if value.startswith(_PUBLISHED_FOLDERS):
                source = source.replace(value, publish(value))
        output.append(source)
    return "".join(output)


def with_addresses(text: str, publish: Callable[[str], str]) -> str:
    """Do what `with_links` does, for the quoted paths in CSS or JSON."""
    return _FILE.sub(lambda match: publish(match[1]), text)


def python_scripts(html: str) -> list[str]:
    """The code in each `<script type="py">`."""
    return [
        text.source
        for tag, text in pairwise(tokenize(html))
        if tag.opens("script") and tag.attributes.get("type") == "py"
    ]


def filled(html: str, parts: dict[str, str]) -> str:
    if unknown := set(_PLACEHOLDER.findall(html)) - set(parts):
        raise CommandError(f"the build has nothing to put in place of {{{{ {min(unknown)} }}}}")
    return _PLACEHOLDER.sub(lambda match: parts[match[1]], html)


def integrity(content: bytes) -> str:
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def security_policy(scripts: Iterable[str], styles: Iterable[str]) -> str:
    def allowed(inline: Iterable[str]) -> str:
        return " ".join(f"'{integrity(text.encode())}'" for text in inline)

    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' 'wasm-unsafe-eval' {allowed(scripts)}",
            f"style-src 'self' {allowed(styles)}",
            "img-src 'self' data:",
            "font-src 'self'",
            "connect-src 'self'",
            "manifest-src 'self'",
            "worker-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
