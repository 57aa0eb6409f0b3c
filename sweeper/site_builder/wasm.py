"""Reads a WebAssembly module, and writes it back with another function table and memory."""

import re
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

from sweeper.errors import CommandError

_HEADER_SIZE = 8
_EXPORTS, _ELEMENTS, _CODE, _DATA, _DATA_COUNT = 7, 9, 10, 11, 12
_IMPORTS, _GLOBALS = 2, 6
_FUNCTION, _TABLE, _MEMORY, _GLOBAL = range(4)
_BEFORE_ADDRESS, _AFTER_ADDRESS = b"\x00\x41", b"\x0b"
_SEGMENT = re.compile(rb"[^\0]+(?:\0{1,15}[^\0]+)*")
"""Memory starts as zeros, so a long run of them is cheaper to leave out."""

_INSTRUCTIONS = re.compile(
    rb"""
    (?: [\x00\x01\x05\x0a\x0b\x0f\x19\x1a\x1b\x45-\xc4\xd1]        # These have no operand.
      | [\x02-\x04\x06-\x09\x0c\x0d\x18\x20-\x26\x3f\x40\x42\xd0] N
      | [\x11\x13\x1c] N N
      | [\x28-\x3e] N [\x80-\xff]?[\x00-\x7f]                       # A small offset is no address.
      | \x43 .{4} | \x44 .{8}
      | \xfc (?: [\x00-\x07] | [\x09\x0b\x0d\x0f-\x11] N | [\x08\x0a\x0c\x0e] N N )
    )*+
    (?: (?: \x41 | [\x28-\x3e] N ) (?P<constant> N )
      | [\x10\x12\xd2] (?P<call> N )
      | \x0e (?P<branches> N )
      | \x1f N (?P<catches> N )
      | \Z
    )
    """.replace(b"N", rb"(?:[\x80-\xff]*+[\x00-\x7f])"),
    re.VERBOSE | re.DOTALL,
)
"""Skips to the next instruction that matters here, or whose length a pattern cannot tell.

N is a number. The opcodes are listed at webassembly.github.io/spec/core/binary/instructions.html.
"""


class Function(NamedTuple):
    calls: set[int]
    constants: set[int]
    """The wasm does not say which are addresses, which are slots, and which are only numbers."""


class Wasm:
    """A module with one run of table slots from 1, and data at fixed addresses."""

    def __init__(self, module: bytes) -> None:
        self._header, source = module[:_HEADER_SIZE], BytesIO(module[_HEADER_SIZE:])
        self._sections: dict[int, bytes] = {}
        while kind := source.read(1):
            self._sections[kind[0]] = source.read(_read(source))
        self.table = self._read_table()
        """The function in each slot. Slot 0 is the null pointer."""
        self.memory = self._read_memory()

    @cached_property
    def exported_functions(self) -> dict[str, int]:
        return self._exports(_FUNCTION)

    @cached_property
    def exported_addresses(self) -> dict[str, int]:
        """Where each exported C variable is."""
        first = self._count_imports(_GLOBAL)
        values = {}
        for index, source in enumerate(self._entries(_GLOBALS), first):
            values[index] = _read_address(source, skipping=3)  # Type, mutability and opcode.
        exports = self._exports(_GLOBAL).items()
        return {name: values[index] for name, index in exports if index in values}

    @cached_property
    def functions(self) -> list[Function]:
        """By index. The imported ones come first, and have no code."""
        imported = [Function(set(), set())] * self._count_imports(_FUNCTION)
        return imported + [_decode(body.read(_read(body))) for body in self._entries(_CODE)]

    def __bytes__(self) -> bytes:
        slots = b"".join(map(_number, (len(self.table) - 1, *self.table[1:])))
        segments = [
            _address(segment.start()) + _sized(segment[0])
            for segment in _SEGMENT.finditer(self.memory)
        ]
        sections = self._sections | {
            _ELEMENTS: _number(1) + _address(1) + slots,
            _DATA_COUNT: _number(len(segments)),
            _DATA: _number(len(segments)) + b"".join(segments),
        }
        return self._header + b"".join(bytes([k]) + _sized(body) for k, body in sections.items())

    def _entries(self, section: int) -> Iterator[BytesIO]:
        """The section, once at the start of each entry. The caller must read the entry whole."""
        source = BytesIO(self._sections[section])
        for _ in range(_read(source)):
            yield source

    def _exports(self, wanted: int) -> dict[str, int]:
        exports = {}
        for source in self._entries(_EXPORTS):
            name, kind, index = source.read(_read(source)), _read(source), _read(source)
            if kind == wanted:
                exports[name.decode()] = index
        return exports

    def _count_imports(self, wanted: int) -> int:
        count = 0
        for source in self._entries(_IMPORTS):
            _module, _name = source.read(_read(source)), source.read(_read(source))
            kind = _read(source)
            count += kind == wanted
            if kind not in (_FUNCTION, _MEMORY):
                source.read(1)  # A table, a global and a tag each begin with a type.
            has_maximum = _read(source) & 1
            if kind in (_TABLE, _MEMORY):
                for _limit in range(1 + has_maximum):
                    _read(source)
        return count

    def _read_table(self) -> list[int]:
        source = next(self._entries(_ELEMENTS))
        _read_address(source)
        return [0, *(_read(source) for _ in range(_read(source)))]

    def _read_memory(self) -> bytearray:
        memory = bytearray()
        for source in self._entries(_DATA):
            memory += bytes(_read_address(source) - len(memory))
            memory += source.read(_read(source))
        return memory


def _decode(body: bytes) -> Function:
    function, source = Function(set(), set()), BytesIO(body)
    for _ in range(2 * _read(source)):  # Each group of local variables has a count and a type.
        _read(source)
    while found := _INSTRUCTIONS.match(body, source.tell()):
        if not found.lastgroup:
            return function
        source.seek(found.start(found.lastgroup))
        number = _read(source)
        if found.lastgroup == "constant":
            function.constants.add(number)
        elif found.lastgroup == "call":
            function.calls.add(number)
        elif found.lastgroup == "branches":
            for _ in range(number + 1):
                _read(source)
        else:
            for _ in range(number):
                names_a_tag = _read(source) < 2
                for _ in range(1 + names_a_tag):
                    _read(source)
    raise CommandError("Pyodide uses a new wasm instruction: add it to site_builder/wasm.py")


def _read(source: BytesIO) -> int:
    """A number in LEB128."""
    (byte,) = source.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_read(source) << 7)


def _read_address(source: BytesIO, skipping: int = len(_BEFORE_ADDRESS)) -> int:
    source.read(skipping)
    address = _read(source)
    source.read(len(_AFTER_ADDRESS))
    return address


def _number(value: int, limit: int = 0x80) -> bytes:
    return (
        bytes([value])
        if value < limit
        else bytes([value & 0x7F | 0x80]) + _number(value >> 7, limit)
    )


def _address(address: int) -> bytes:
    return _BEFORE_ADDRESS + _number(address, limit=0x40) + _AFTER_ADDRESS  # It is signed.


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
