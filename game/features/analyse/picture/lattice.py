"""Guess the lattices on which a picture's edges repeat: their pitch, and where their lines fall."""

from itertools import accumulate, pairwise
from math import ceil, floor, sqrt
from operator import mul
from typing import NamedTuple

from game.features.analyse.picture.edges import View, edges
from game.steps import Steps

_MIN_PITCH = 10
_MAX_PITCH = 260
_SPACING = 3
"""Only every third line is searched, which still puts several in the smallest cell."""
_BINARY = bytes.maketrans(b"\0\1", b"01")
_LINES_PER_STEP = 40


class Ruler(NamedTuple):
    """Evenly spaced lines in one direction, and the stretch where they were seen."""

    pitch: float
    offset: float
    start: int
    stop: int
    contrast: float
    """How much the edges favour some places in a cell over others, from 0 to 1."""


class Strokes(NamedTuple):
    """The straight edges that cross a view's lines, a byte for each pixel and also a bit."""

    length: int
    as_bytes: list[int]
    as_bits: list[int]
    repeats: list[float]
    """For each distance, how much more often edges lie just that far apart than nearly so."""


def find_strokes(view: View, progress: float) -> Steps[Strokes]:
    marks = []
    for index in range(0, view.lines, _SPACING):
        marks.append(edges(view.line(index)))
        if len(marks) % _LINES_PER_STEP == 0:
            yield progress
    as_bytes = [a & b for a, b in pairwise(marks)]
    as_bits = []
    for line in as_bytes:
        as_bits.append(int(line.to_bytes(view.length).translate(_BINARY), 2) if line else 0)
        if len(as_bits) % (4 * _LINES_PER_STEP) == 0:
            yield progress
    reach = min(2 * _MAX_PITCH, view.length // 2)
    size = (view.length + reach) // 8 + 2
    merged = (a | b for a, b in zip(as_bits[::2], as_bits[1::2], strict=False))
    packed = int.from_bytes(b"".join(line.to_bytes(size) for line in merged if line))
    pairs = []
    for distance in range(reach + 8):
        pairs.append((packed & packed >> distance).bit_count())
        if distance % _LINES_PER_STEP == 0:
            yield progress
    repeats = [0.0] * (reach + 1)
    for at in range(_MIN_PITCH - 1, reach + 1):
        repeats[at] = pairs[at] - sum(pairs[at - 5 : at + 6]) / 11
    return Strokes(view.length, as_bytes, as_bits, repeats)


def _strength(strokes: Strokes, pitch: float) -> float:
    """A true pitch also repeats at its multiples, as the inner edges of a tile do not."""
    total = 0.0
    for multiple in (1, 2, 3):
        at, part = divmod(pitch * multiple, 1)
        if at + 1 < len(strokes.repeats):
            total += strokes.repeats[int(at)] * (1 - part) + strokes.repeats[int(at) + 1] * part
    return max(total, 0.0)


def likely_pitches(across: Strokes, down: Strokes) -> list[tuple[float, float]]:
    """Return pitches across and down, likeliest first. Most cells are square."""
    pitches = [third / 3 for third in range(3 * _MIN_PITCH, 3 * _MAX_PITCH)]
    wide, tall = ([_strength(strokes, pitch) for pitch in pitches] for strokes in (across, down))
    wide_peaks, tall_peaks = (
        [
            (value, pitches[at])
            for at, value in enumerate(values)
            if value and value == max(values[max(0, at - 4) : at + 5])
        ]
        for values in (wide, tall)
    )
    ranked = sorted(
        (
            (sqrt(a * b) * (1 if abs(x - y) < 1 else 0.6 if 0.8 < y / x < 1.25 else 0.3), x, y)
            for a, x in sorted(wide_peaks)[-12:]
            for b, y in sorted(tall_peaks)[-12:]
            if 0.55 < y / x < 1.8
        ),
        reverse=True,
    )
    pairs = [(x, y) for _, x, y in ranked]
    # On a sparse board the pitch may stand out in one direction only.
    squares = [(max(peaks)[1], max(peaks)[1]) for peaks in (wide_peaks, tall_peaks) if peaks]
    # A multiple of the pitch can stand out more than the pitch itself.
    halves = [(x / 2, y / 2) for x, y in pairs[:1] if min(x, y) >= 2 * _MIN_PITCH]
    return list(dict.fromkeys([*pairs[:3], *halves, *squares, *pairs[3:]]))


def best_run(values: list[float]) -> tuple[float, int, int]:
    """Return the largest sum of neighbouring values, with its start and its stop."""
    best, lowest, start = (0.0, 0, 0), 0.0, 0
    for stop, total in enumerate(accumulate(values), 1):
        if total <= lowest:
            lowest, start = total, stop
        elif total - lowest > best[0]:
            best = (total - lowest, start, stop)
    return best


def busy_lines(strokes: Strokes, pitch: float) -> tuple[int, int]:
    """Return the stretch of lines, in pixels, in which most edges repeat at this pitch."""
    near, far = floor(pitch), ceil(pitch)
    runs = strokes.as_bits
    # Long runs are the surest sign, but a board that shows only its numbers may have none.
    for _ in range(3):
        longer = [
            line & (run >> near | run >> far)
            for line, run in zip(strokes.as_bits, runs, strict=True)
        ]
        if runs is not strokes.as_bits and sum(map(bool, longer)) * _SPACING < 2 * pitch:
            break
        runs = longer
    counts = [sqrt(run.bit_count()) for run in runs]
    span = max(1, round(2 * pitch / _SPACING))
    sums = [0, *accumulate(counts)]
    usual = max((b - a for a, b in zip(sums, sums[span:], strict=False)), default=0) / span
    _, start, stop = best_run([count - 0.3 * usual for count in counts])
    return start * _SPACING, (stop + 1) * _SPACING


def fit_ruler(
    strokes: Strokes, pitch: float, along: tuple[int, int], lines: tuple[int, int]
) -> Ruler:
    """Measure the pitch finely, and find the cells' borders, in this part of the picture."""
    chosen = strokes.as_bytes[lines[0] // _SPACING : lines[1] // _SPACING]
    chosen = chosen[:: len(chosen) // 255 + 1]
    start, stop = max(0, along[0] - round(pitch / 2)), along[1] + round(pitch / 2)
    profile = sum(chosen).to_bytes(strokes.length)[start:stop]
    pitch = _refine(profile, pitch)
    folded = _fold(profile, pitch)
    offset = (start + _mirror(folded) * pitch / len(folded) + 0.5) % pitch
    return Ruler(pitch, offset, *along, 1 - min(folded) / max(*folded, 1e-9))


def _refine(profile: bytes, pitch: float) -> float:
    """Match the profile with itself ever more cells along, which divides the error each time."""
    most = int(0.7 * len(profile) / pitch)
    for cells in sorted({min(most, 2**power) for power in range(1, 7)} - {0, 1, 2}):
        guess = round(cells * pitch)
        fits = [sum(map(mul, profile, profile[guess + shift :])) for shift in range(-2, 3)]
        at = max((2, 1, 3), key=fits.__getitem__)
        before, peak, after = fits[at - 1 : at + 2]
        if peak >= max(before, after) and 2 * peak > before + after:
            nudge = (after - before) / (2 * (2 * peak - before - after))
            pitch = (guess + at - 2 + nudge) / cells
    return pitch


def _fold(profile: bytes, pitch: float) -> list[float]:
    """Lay all cells over each other."""
    size = round(pitch)
    bins: list[list[int]] = [[] for _ in range(size)]
    for at, count in enumerate(profile):
        bins[round(at % pitch * size / pitch) % size].append(count)
    return [sum(counts) / max(1, len(counts)) for counts in bins]


def _mirror(folded: list[float]) -> float:
    """Return the place about which the cells' shared edges mirror each other."""
    size = len(folded)
    heights = [value - min(folded) for value in folded]
    peak, reach = heights.index(max(heights)), round(0.32 * size)

    def symmetry(twice: int) -> float:
        places = range(twice // 2 - reach, (twice + 1) // 2 + reach + 1)
        return sum(heights[at % size] * heights[(twice - at) % size] for at in places)

    return max(range(2 * (peak - reach), 2 * (peak + reach) + 1), key=symmetry) / 2
