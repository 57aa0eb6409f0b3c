"""Rewrites the picture reader's weights. It needs numpy, which nothing else in the project does.

    python -m tools.shapes FOLDER_OF_FONTS...

docs/pictures.md names the fonts that were used.
"""

import sys
from base64 import b85encode
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from game.features.analyse.picture import weights
from game.features.analyse.picture.ink import look_at
from game.features.analyse.picture.shapes import INPUTS, SHAPES, STROKES, features
from game.rules.position import FLAG, MINE
from tools.shapes.drawing import example

_EXAMPLES = 90_000
_EPOCHS = 30
_BATCH = 200
_SYMBOL_FONTS = ("D050000L", "StandardSymbols", "Z003", "Math", "Thin", "ExtraLight")
_MODULE = '''"""The weights of `shapes`, a byte each. `python -m tools.shapes` writes this file."""

OUTPUT_SCALE = {scale:.4e}
WEIGHTS = """
{lines}
"""
'''


def main(folders: list[str]) -> None:
    found = sorted(font for folder in folders for font in Path(folder).rglob("*.[ot]tf"))
    fonts = [font for font in found if not any(name in font.name for name in _SYMBOL_FONTS)]
    layers = fit(*examples(fonts))
    steps = [np.abs(layer).max() / 127 for layer in layers]
    stored = b"".join(
        (np.round(layer / step) + 128).astype(np.uint8).tobytes()
        for layer, step in zip(layers, steps, strict=True)
    )
    text = b85encode(stored).decode()
    lines = "\n".join(text[at : at + 100] for at in range(0, len(text), 100))
    module = _MODULE.format(scale=steps[0] * steps[1] / 255, lines=lines)
    Path(weights.__file__).write_text(module)


def examples(fonts: list[Path]) -> tuple[Any, Any]:
    random, inputs, labels = Random(1), bytearray(), list[int]()
    while len(labels) < _EXAMPLES:
        shape = random.choice([*SHAPES, FLAG, FLAG, MINE, 1])
        if ink := look_at(example(shape, fonts, random)).ink:
            inputs += features(ink)
            labels.append(SHAPES.index(shape))
    return np.frombuffer(inputs, np.uint8).reshape(-1, INPUTS) / np.float32(255), np.array(labels)


def fit(inputs: Any, labels: Any) -> list[Any]:
    """Minimise cross-entropy with AdamW. Dropout keeps the network from being too sure."""
    random = np.random.default_rng(1)
    sizes = ((INPUTS, STROKES), (STROKES, len(SHAPES)))
    layers = [random.normal(0, 0.08, size).astype(np.float32) for size in sizes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    targets = np.eye(len(SHAPES), dtype=np.float32)[labels]
    for epoch in range(_EPOCHS):
        rate = 0.006 * (1 - epoch / _EPOCHS)
        for batch in random.permutation(len(labels)).reshape(-1, _BATCH):
            seen = inputs[batch]
            sums = seen @ layers[0]
            kept = ((sums > 0) & (random.random(sums.shape) > 0.1)) / np.float32(0.9)
            scores = (strokes := sums * kept) @ layers[1]
            odds = np.exp(scores - scores.max(1, keepdims=True))
            error = (odds / odds.sum(1, keepdims=True) - targets[batch]) / _BATCH
            slopes = (seen.T @ (error @ layers[1].T * kept), strokes.T @ error)
            for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
                mean[:] = 0.9 * mean + 0.1 * slope
                square[:] = 0.99 * square + 0.01 * slope**2
                layer[:] -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.05 * layer)
    right = (np.maximum(inputs @ layers[0], 0) @ layers[1]).argmax(1) == labels
    print(f"{right.mean():.1%} of the examples are named rightly.")
    return layers


if __name__ == "__main__":
    main(sys.argv[1:])
