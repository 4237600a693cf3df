"""Finds the locator's own mistakes, so that the inspector learns to overrule them."""
import io

import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from cutting import cut
from nets import CELL, Locator, as_input
from scenes.labels import Box, Scene

MOST, LEAST_SCORE = 5, .2


def find_mistakes(locator: Locator, scene: Scene) -> list[Box]:
    image = Image.open(io.BytesIO(scene.jpeg))
    size = 256 if scene.vessels else 192  # one shape is much faster than many
    scale = size * 1.25 / max(image.size)
    left, top = (image.width - size / scale) / 2, (image.height - size * 1.25 / scale) / 2
    tile = cut(image, (left, top, size / scale, size * 1.25 / scale), (size, size * 5 // 4))
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        cells = locator.eval()(as_input(torch.from_numpy(np.array(tile))[None]))[0]
    scores = cells[:1].sigmoid()
    peaks = (scores == functional.max_pool2d(scores, 3, 1, 1)) & (scores > LEAST_SCORE)
    boxes = []
    for row, column in torch.nonzero(peaks[0]).tolist():
        _, right, down, wide, high = cells[:, row, column].tolist()
        box = Box(left + (column + .5 + right) * CELL / scale,
                  top + (row + .5 + 2 * down) * CELL / scale,
                  float(np.exp(wide)) * 20 / scale, float(np.exp(high)) * 80 / scale)
        if 0 < box.x < image.width and not any(other.box.overlaps(box) for other in scene.vessels):
            boxes.append(box)
    return boxes[:MOST]


def add_mistakes(locator: Locator, scenes: list[Scene]) -> None:
    """They become decoys, several times over, since most others are easy."""
    for scene in scenes:
        if mistakes := find_mistakes(locator, scene):
            scene.decoys = scene.decoys + mistakes * (1 + 2 * len(scene.decoys) // len(mistakes))
