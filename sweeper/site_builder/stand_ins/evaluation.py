"""Replaces the code behind `runPython`, which loads `ast` and `tokenize` to rewrite source."""

import _ast
from functools import lru_cache
from types import CodeType
from typing import Any


def eval_code(source: str, globals: dict[str, Any] | None = None, **_options: object) -> object:  # noqa: A002
    """Run the code, and give the value of its last line if that is an expression."""
    names = {} if globals is None else globals
    body, last = compiled(source)
    exec(body, names)
    return last and eval(last, names)


@lru_cache
def compiled(source: str) -> tuple[CodeType, CodeType | None]:
    """The snapshot keeps this cache, so that a start from it does not need the compiler."""
    module: Any = compile(source, "<exec>", "exec", _ast.PyCF_ONLY_AST)
    last = module.body.pop() if module.body and isinstance(module.body[-1], _ast.Expr) else None
    body = compile(module, "<exec>", "exec")
    return body, last and compile(_ast.Expression(last.value), "<exec>", "eval")
