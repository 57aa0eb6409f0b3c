"""Signals let one part announce something to several others without importing them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Generic, TypeVarTuple


class Erased:
    """Makes `Class[...]` return the class itself, so type arguments cost nothing at run time.

    It must come before `Generic` among the bases.
    """

    if not TYPE_CHECKING:

        def __class_getitem__(cls, _arguments: object) -> type:
            return cls


def call_each(functions: Iterable[Callable[..., object]], *args: object) -> None:
    """Call every function, even if some fail. Their errors are raised at the end."""
    errors = []
    for function in functions:
        try:
            function(*args)
        except Exception as error:  # noqa: BLE001 - raised below
            errors.append(error)
    if len(errors) > 1:
        raise ExceptionGroup("; ".join(map(repr, errors)), errors)
    if errors:
        raise errors[0]


Args = TypeVarTuple("Args")


class Signal(Erased, Generic[*Args]):
    """Lets an outer layer hear from an inner one that must not import it."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[*Args], object]] = []

    def connect(self, listener: Callable[[*Args], object]) -> None:
        self._listeners.append(listener)

    def emit(self, *args: *Args) -> None:
        call_each(self._listeners, *args)
