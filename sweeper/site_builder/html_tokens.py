"""Splits HTML into tags, text and comments, so that the build can change some and keep the rest."""

from collections.abc import Iterable
from html.parser import HTMLParser
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

Kind = Literal["start", "self-closing", "end", "text", "comment", "doctype"]


class Token(NamedTuple):
    kind: Kind
    value: str
    """The name of a tag, or what a text or a comment says."""
    attributes: dict[str, str]
    source: str
    """The token exactly as it was written. The parser would put SVG's names in lower case."""

    def opens(self, *tags: str) -> bool:
        return self.kind == "start" and self.value in tags


def tokenize(html: str) -> list[Token]:
    parser = _Parser(html)
    parser.feed(html)
    parser.close()
    spans = pairwise([*parser.offsets, len(html)])
    return [
        token._replace(source=html[start:end])
        for token, (start, end) in zip(parser.tokens, spans, strict=True)
    ]


def join(tokens: Iterable[Token]) -> str:
    return "".join(token.source for token in tokens)


class _Parser(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tokens: list[Token] = []
        self.offsets: list[int] = []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("start", tag, attrs)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("self-closing", tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._add("end", tag)

    def handle_data(self, data: str) -> None:
        self._add("text", data)

    def handle_comment(self, data: str) -> None:
        self._add("comment", data.strip())

    def handle_decl(self, decl: str) -> None:
        self._add("doctype", decl)

    def _add(self, kind: Kind, value: str, attrs: Iterable[tuple[str, str | None]] = ()) -> None:
        line, column = self.getpos()
        self.offsets.append(self._line_starts[line - 1] + column)
        self.tokens.append(Token(kind, value, {name: text or "" for name, text in attrs}, ""))
