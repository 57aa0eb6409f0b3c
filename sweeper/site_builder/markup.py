"""What the build does to HTML and CSS."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from sweeper.errors import CommandError

_ICON = re.compile(r'<i data-icon="([\w-]+)"></i>')
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_FILE = re.compile(r'(?<=["(])(?:\.\./)*((?:static|node_modules)/[\w@./-]+)')
_PLACEHOLDER = re.compile(r"\{\{ ([\w-]+) \}\}")


def whole_page(root: Path) -> str:
    """index.html, with each `<!-- slot: NAME -->` filled from the features' page.html files.

    In those, a part begins with `<!-- into: NAME -->`. A number after the name sets its order.
    """
    parts = []
    for path in sorted(root.glob("game/features/*/page.html")):
        for part in path.read_text(encoding="utf-8").split("<!-- into: ")[1:]:
            label, _end, html = part.partition(" -->")
            name, _space, order = label.partition(" ")
            parts.append((name, int(order or 0), html))
    page = (root / "index.html").read_text(encoding="utf-8")
    for name, _order, html in sorted(parts):
        if (slot := f"<!-- slot: {name} -->") not in page:
            raise CommandError(f"index.html has no slot named {name}")
        page = page.replace(slot, html + slot)
    return page


def prepared(html: str, icons: Path) -> str:
    """Without comments or indentation, and with each `<i data-icon>` replaced by its drawing."""

    def drawing(match: re.Match[str]) -> str:
        source = (icons / f"{match[1]}.svg").read_text(encoding="utf-8")
        shapes = source[source.index(">", source.index("<svg")) + 1 : source.index("</svg>")]
        return f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes.strip()}</svg>'

    return re.sub(r"\s*\n\s*", "\n", _ICON.sub(drawing, _COMMENT.sub("", html)))


def with_addresses(text: str, publish: Callable[[str], str]) -> str:
    """Replace each quoted path into `static/` or `node_modules/` by its address on the site."""
    return _FILE.sub(lambda match: publish(match[1]), text)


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
