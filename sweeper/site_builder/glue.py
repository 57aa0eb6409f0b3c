"""Pyodide's JavaScript, less what only compiled extension packages could call, such as WebGL."""

import re
from collections.abc import Collection

from sweeper.site_builder.node import Node

WORD = re.compile(r"[\w$]+")

_BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
_IMPORTS = re.compile(r"(?<=var wasmImports=\{)[^}]*")
_OFFERED = re.compile(r'(?<=[;}])Module\["([\w$]+)"\]=\1;')
_SIGNATURE = re.compile(r'(?<=[;}])([\w$]+)\.sig="\w*";')
_MEMBER = re.compile(r'(?:\.|\[")([\w$]+)')
_FACTORY = re.compile(
    r"(async function \w+\(moduleArg=\{\}\)\{)(.*)return (\w+)(\}export default.*)", re.DOTALL
)


def without_unused_bindings(glue: str, loader: str) -> str:
    """The glue gives every export a variable, which would make all of them look used."""
    before, variables, bindings, after = _BINDINGS.split(glue)
    used = set(WORD.findall(before + after + loader))
    variables = ",".join(name for name in variables.split(",") if name in used)
    bindings = ";".join(
        binding for binding in bindings.split(";") if used & set(re.findall(r"([\w$]+)=", binding))
    )
    return f"{before}var {variables};function assignWasmExports(wasmExports){{{bindings}}}{after}"


def without_unused_library(node: Node, glue: str, callers: str, imports: Collection[str]) -> str:
    """Emscripten names each function of its library as an import, a member and a signature.

    Once those three lists name only the functions in use, esbuild can drop the rest.
    """
    members = set(_MEMBER.findall(_OFFERED.sub("", glue))).union(WORD.findall(callers))
    offered = (entry.partition(":") for entry in _IMPORTS.findall(glue)[0].split(","))
    kept = {name: function or name for name, _, function in offered if name in imports}
    glue = _IMPORTS.sub(",".join(map(":".join, kept.items())), glue)
    glue = _OFFERED.sub(lambda offer: offer[0] if offer[1] in members else "", glue)
    glue = _SIGNATURE.sub(lambda given: given[0] if given[1] in kept.values() else "", glue)
    # Before it adds a function to the table, it would wrap all 8,000 there to look for that one.
    glue = glue.replace("updateTableMap(0,wasmTable.length)", "")
    # esbuild drops code only at the top level of a module, and none near a direct `eval`. Our
    # security policy forbids `eval` anyway, so making the calls indirect changes nothing.
    _, head, body, result, foot, _ = _FACTORY.split(glue.replace("eval(", "globalThis.eval("))
    shaken = node.shaken(f"{body}globalThis.result({result})")
    return head + shaken.replace("globalThis.result(", "return(") + foot
