"""The game's code for `serve --dev`, which has no time to start a compiler for each edit."""

from collections.abc import Mapping
from pathlib import Path

from sweeper.site_builder import bytecode
from sweeper.site_builder.imports import syntax_error
from sweeper.site_builder.node import Node


class Drafts:
    """Compiles the game once. A file edited since then goes as source, for the page to compile."""

    def __init__(self) -> None:
        self._sources: Mapping[str, str] = {}
        self._bytecode: dict[str, bytes] = {}

    def code(self, node: Node, sources: Mapping[str, str], stdlib: Path) -> dict[str, bytes]:
        if not self._bytecode:
            self._bytecode = bytecode.compiled(node, sources, stdlib, lines=True)
            self._sources = sources
        files = {}
        for name, source in sources.items():
            if source == self._sources.get(name):
                files[f"{name}c"] = self._bytecode[f"{name}c"]
                continue
            try:
                compile(source, name, "exec", dont_inherit=True)
            except SyntaxError as error:
                raise syntax_error(name, error) from None
            files[name] = source.encode()
        return files
