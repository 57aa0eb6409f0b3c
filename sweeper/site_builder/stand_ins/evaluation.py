"""For `runPython`, without the rewriting of source that needs `ast` and `tokenize`."""

import _ast
from typing import Any


def eval_code(source: str, globals: dict[str, Any] | None = None, **_options: object) -> object:  # noqa: A002
    """Run the code, and give the value of its last line if that is an expression."""
    names = {} if globals is None else globals
    module: Any = compile(source, "<exec>", "exec", _ast.PyCF_ONLY_AST)
    last = module.body.pop() if module.body and isinstance(module.body[-1], _ast.Expr) else None
    exec(compile(module, "<exec>", "exec"), names)
    return last and eval(compile(_ast.Expression(last.value), "<exec>", "eval"), names)
