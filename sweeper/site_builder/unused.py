"""Cuts out of Pyodide's wasm the built-in modules and libraries that `unused.toml` names.

C calls a function by pointer through its slot in the wasm's table, and Binaryen must keep whatever
has a slot. So we find the slots of the unused code and point them at `abort`, and Binaryen then
drops that code. Binaryen never drops data, so we also zero the tables that only that code reads.

The wasm has no symbols. The search rests on its exports, on CPython's public structures, and on
the linker, which hands out slots and addresses one object file after another.
"""

import re
import struct
import tomllib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from sweeper.errors import CommandError
from sweeper.site_builder.wasm import Wasm

RECORD = Path(__file__).with_suffix(".toml")
_UNUSED = tomllib.loads(RECORD.read_text(encoding="utf-8"))
MODULES: frozenset[str] = frozenset(_UNUSED["modules"])
_LIBRARIES: tuple[str, ...] = tuple(_UNUSED["libraries"])

# These are structures of CPython's C API, with the fields that we do not need skipped.
_POINTER = struct.Struct("<I")
_INITTAB_ENTRY = struct.Struct("<II")  # name, initfunc
_MODULE_DEF = struct.Struct("<20xI8xIIIII")  # name, methods, slots, traverse, clear, free
_METHOD_DEF = struct.Struct("<II8x")  # name, function
_MODULE_DEF_SLOT = struct.Struct("<II")  # kind, value

_MARGIN = 1024
"""Code may name an address this far from the start of the table that it reads."""
_ENTRY_SIZE = 256
"""Dead code that shares a live table may name any field of its first entry."""
_SMALLEST_GAP = 16_384
"""Less is not worth the risk, and this keeps the cut away from the strings, which files share."""
_CHANCE_HITS = 3
"""This many numbers in dead code may fall inside a live table by chance. We have seen two."""


class _Module(NamedTuple):
    address: int
    """Of its `PyModuleDef`, which the compiler puts first in the module's data."""
    slots: list[int]
    """Those that the definition names, in order."""
    unused: bool


class Cut(NamedTuple):
    slots: set[int]
    memory: list[range]


def without_unused(module: bytes, kept_exports: Collection[str]) -> bytes:
    wasm = Wasm(module)
    cut = find_cut(wasm, kept_exports)
    _remove_from_inittab(wasm)
    for slot in cut.slots:
        wasm.table[slot] = wasm.exported_functions["abort"]
    for span in cut.memory:
        wasm.memory[span.start : span.stop] = bytes(len(span))
    return bytes(wasm)


def find_cut(wasm: Wasm, kept_exports: Collection[str]) -> Cut:
    exports = wasm.exported_functions
    # A function has one slot for all who point to it, so one that other files can name must stay.
    shared = {function for name, function in exports.items() if not name.startswith(_LIBRARIES)}
    entry_points = {exports[name] for name in kept_exports if name in exports}

    modules = sorted(_modules(wasm, shared))
    slots = _library_slots(wasm, shared, entry_points)
    unused_data = []
    for first, last, following in _unused_runs(modules):
        slots.update(range(first.slots[0], _last_slot(wasm, last, following) + 1))
        unused_data.append(range(first.address, following.address, _POINTER.size))
    slots = {slot for slot in slots if wasm.table[slot] not in shared}
    slots.update(_init_slots(wasm).values())

    in_table = (function for slot, function in enumerate(wasm.table) if slot not in slots)
    live = _reachable([*entry_points, *in_table], lambda caller: wasm.functions[caller].calls)
    named = {address for name, address in wasm.exported_addresses.items() if name in kept_exports}
    named.update(*(wasm.functions[function].constants for function in live))
    return Cut(slots, list(_dead_tables(wasm, named, modules[0].address, unused_data)))


def _modules(wasm: Wasm, shared: set[int]) -> Iterator[_Module]:
    """The built-in modules, less the unused ones whose definition names no function of theirs."""
    # Python's core is linked before its list of built-in modules, and the unused ones after it.
    floor = min(_init_slots(wasm).values())
    for export, init in wasm.exported_functions.items():
        if export.startswith("PyInit_") and init in wasm.table:
            name = export.removeprefix("PyInit_")
            address = _find_definition(wasm, name, wasm.functions[init].constants)
            _, methods, steps, *hooks = _MODULE_DEF.unpack_from(wasm.memory, address)
            listed = [*_array(wasm, _METHOD_DEF, methods), *_array(wasm, _MODULE_DEF_SLOT, steps)]
            slots = [*hooks, *(slot for _, slot in listed)]
            own = [s for s in slots if floor < s < len(wasm.table) and wasm.table[s] not in shared]
            if own or name not in MODULES:
                yield _Module(address, sorted(own), name in MODULES)


def _find_definition(wasm: Wasm, name: str, constants: set[int]) -> int:
    """Among the constants in a module's `PyInit_` function."""
    found = [each for each in constants if each < len(wasm.memory) - _MODULE_DEF.size]
    if len(found) > 1:
        names = {each: _MODULE_DEF.unpack_from(wasm.memory, each)[0] for each in found}
        found = [each for each in found if _is_text(wasm, names[each], name)]
    if len(found) != 1:
        raise CommandError(f"site_builder/unused.py cannot find the PyModuleDef of {name}")
    return found[0]


def _unused_runs(modules: list[_Module]) -> Iterator[tuple[_Module, _Module, _Module]]:
    """The first and the last of each run of unused modules, and the module that follows."""
    runs = [list(run) for _, run in groupby(modules, lambda module: module.unused)]
    return ((run[0], run[-1], after[0]) for run, after in pairwise(runs) if run[0].unused)


def _last_slot(wasm: Wasm, module: _Module, following: _Module) -> int:
    """After its definition come its types, whose methods take the next slots one by one.

    The highest number in its data would not do: the address of a string can look like a slot.
    """
    last = module.slots[-1]
    for word in _words(wasm, range(module.address, following.address, _POINTER.size)):
        if word == last + 1:
            last = word
    return last


def _library_slots(wasm: Wasm, shared: set[int], entry_points: set[int]) -> set[int]:
    """Nothing that we keep uses the libraries, so whatever calls into one is unused too."""
    callers = defaultdict(list)
    for index, function in enumerate(wasm.functions):
        for callee in function.calls:
            callers[callee].append(index)
    # Pyodide's optimiser merges equal functions, so a trivial one may be Python's as well.
    exported = set(wasm.exported_functions.values()) - shared
    libraries = (each for each in exported if len(wasm.functions[each].calls) > 1)
    users = _reachable(libraries, callers.__getitem__)
    if users & entry_points:
        raise CommandError("Pyodide itself now calls a library in site_builder/unused.toml")
    return {slot for slot, function in enumerate(wasm.table) if function in users}


def _dead_tables(
    wasm: Wasm, named_by_live_code: set[int], first_module: int, unused_data: list[range]
) -> Iterator[range]:
    """Long stretches of constant data that dead code points into often, and live code never.

    A live table is a long stretch without pointers too, since only its start is named. It is the
    pointers from dead code that tell the two apart.
    """
    # Constant data holds no pointers, and ends a little before the first module's definition.
    end = first_module - 4 * _MARGIN
    variables = range(end, len(wasm.memory) - _POINTER.size, _POINTER.size)
    live = named_by_live_code.union(_words(wasm, set(variables).difference(*unused_data)))
    everything = set(_words(wasm, variables)).union(*(each.constants for each in wasm.functions))
    dead = sorted(everything - live)
    for start, stop in pairwise(sorted(address for address in live | {end} if address <= end)):
        if stop - start >= _SMALLEST_GAP:
            hits = dead[bisect_left(dead, start + _ENTRY_SIZE) : bisect_left(dead, stop)]
            if len(hits) > _CHANCE_HITS:
                yield range(max(hits[_CHANCE_HITS], start + _MARGIN), min(hits[-1], stop - _MARGIN))


def _remove_from_inittab(wasm: Wasm) -> None:
    """Close up Python's list of built-in modules, so that importing one of ours fails cleanly."""
    slots = _init_slots(wasm)
    start = min(_find_inittab_entry(wasm, name, slot) for name, slot in slots.items())
    entries = list(_array(wasm, _INITTAB_ENTRY, start))
    kept = b"".join(_INITTAB_ENTRY.pack(*each) for each in entries if each[1] not in slots.values())
    size = len(entries) * _INITTAB_ENTRY.size
    wasm.memory[start : start + size] = kept.ljust(size, b"\0")


def _find_inittab_entry(wasm: Wasm, name: str, slot: int) -> int:
    for found in re.finditer(re.escape(_POINTER.pack(slot)), wasm.memory):
        entry = found.start() - _POINTER.size
        if _is_text(wasm, _POINTER.unpack_from(wasm.memory, entry)[0], name):
            return entry
    raise CommandError(f"site_builder/unused.py cannot find {name} among the built-in modules")


def _init_slots(wasm: Wasm) -> dict[str, int]:
    """The slot of each unused module's `PyInit_` function. A version of Pyodide may lack some."""
    inits = {name: wasm.exported_functions.get(f"PyInit_{name}") for name in MODULES}
    return {name: wasm.table.index(init) for name, init in inits.items() if init}


def _reachable(roots: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    found: set[int] = set()
    waiting = list(roots)
    while waiting:
        if (node := waiting.pop()) not in found:
            found.add(node)
            waiting += neighbours(node)
    return found


def _array(wasm: Wasm, entry: struct.Struct, address: int) -> Iterator[tuple[int, ...]]:
    """A C array that ends with an entry of zeros. The address may be null."""
    while 0 < address <= len(wasm.memory) - entry.size:
        if not (fields := entry.unpack_from(wasm.memory, address))[0]:
            return
        yield fields
        address += entry.size


def _words(wasm: Wasm, addresses: Iterable[int]) -> Iterator[int]:
    return (_POINTER.unpack_from(wasm.memory, address)[0] for address in addresses)


def _is_text(wasm: Wasm, address: int, text: str) -> bool:
    return wasm.memory.startswith(text.encode() + b"\0", address)
