"""Replaces Pyodide's typed bindings, which load `inspect`. All our calls share one signature."""

from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default


def _any_call(*_arguments: object, **_options: object) -> None:
    pass


no_default = object()
_CONSTRUCTS = False
_POSITIONAL = (0, (), (), py2js_default)
_BY_KEYWORD = ((), (), (), py2js_default)
default_signature = JsFuncSignature(
    _any_call, _CONSTRUCTS, *_POSITIONAL, *_BY_KEYWORD, js2py_default_call_result
)
