"""Finds what the game imports, and refuses what the trimmed runtime cannot give it."""

import ast
import sys
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache

from sweeper.errors import CommandError
from sweeper.site_builder import stand_ins

_SHIPPED = ("game", "js", "charset_normalizer")

_ADVICE = "See docs/build.md, under Guards."


def standard_modules(sources: Mapping[str, str], library: Container[str]) -> dict[str, str]:
    """Each standard module that the sources import, and the first place that does.

    `library` holds the stock library's modules, to tell `from a import module` from other names.
    """
    found: dict[str, str] = {}
    for path, source in sources.items():
        for line, module, names in _imports(path, source):
            inner = [f"{module}.{name}" for name in names if f"{module}.{name}" in library]
            for name in inner or [module]:
                if _is_standard(name, f"{path}:{line}"):
                    found.setdefault(name, f"{path}:{line}")
    return found


def page_globals(sources: Mapping[str, str]) -> list[str]:
    """The names that the sources import from `js`."""
    found = (each for path, source in sources.items() for each in _imports(path, source))
    return sorted({name for _line, module, names in found if module == "js" for name in names})


def refusal(place: str, module: str, reason: str) -> CommandError:
    return CommandError(f"{place} imports {module}, which {reason}. {_ADVICE}")


def _is_standard(module: str, place: str) -> bool:
    package = module.partition(".")[0]
    if stand_ins.REPLACED & {module, package}:
        reason = (
            "the build replaces by a stand-in: do without it, or recheck site_builder/stand_ins"
        )
        raise refusal(place, module, reason)
    if package in _SHIPPED or module == "pyodide.ffi":
        return False
    if package not in sys.stdlib_module_names:
        reason = "is cut from the page's runtime: do without it, or have the build ship it"
        raise refusal(place, module, reason)
    return True


@lru_cache(maxsize=1024)
def _imports(path: str, source: str) -> list[tuple[int, str, list[str]]]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise syntax_error(path, error) from None
    return list(_walk(tree))


def syntax_error(path: str, error: SyntaxError) -> CommandError:
    return CommandError(f"{path}:{error.lineno}: {type(error).__name__}: {error.msg}")


def _walk(node: ast.AST) -> Iterator[tuple[int, str, list[str]]]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import():
            yield from ((node.lineno, alias.name, []) for alias in node.names)
        case ast.ImportFrom(module=str(module), level=0):
            yield node.lineno, module, [alias.name for alias in node.names]
        case ast.Call(
            func=ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
            args=[ast.Constant(str(module))],
        ):
            yield node.lineno, module, []
        case ast.Attribute(attr="strptime"):  # Its C code imports this when it is called.
            yield node.lineno, "_strptime", []
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            children = list(node.orelse)
    for child in children:
        yield from _walk(child)
