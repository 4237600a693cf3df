"""What the locator learns from: tiles of scenes, with a peak at the centre of each vessel."""
from random import sample, uniform

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from cutting import cut, open_scene
from nets import CELL, Locator, as_input
from scenes.chance import chance, log_uniform
from scenes.labels import Scene

TILE, SCENES, TILES_PER_SCENE = 192, 5, 2
CENTRES = ((np.arange(TILE // CELL) + .5) * CELL).astype("float32")
HEAT, BOX, BOX_WEIGHT, HEAT_WEIGHT = 0, slice(1, 5), 5, 6


def target_for(boxes: np.ndarray) -> np.ndarray:
    """From rows of x, y, width and height in the tile."""
    target = np.zeros((7, len(CENTRES), len(CENTRES)), "float32")
    x, y, width, height = boxes.T[:, :, None, None]
    across, down = x - CENTRES, y - CENTRES[:, None]
    judged = (np.minimum(y, TILE - y) > height * .36) & (np.minimum(x, TILE - x) > -width * .1)
    target[HEAT_WEIGHT] = ~((abs(across) < width * .7) & (abs(down) < height * .6) & ~judged).any(0)
    if judged.any():
        def peak(away: np.ndarray, spread: np.ndarray, axis: int) -> np.ndarray:
            steps = np.minimum((away / spread) ** 2, 60)
            return np.exp((steps.min(axis, keepdims=True) - steps) / 2)

        heats = (peak(across, np.maximum(width * .25, 4), 2) * judged
                 * peak(down, np.maximum(height * .09, 5), 1))
        heat, nearest = heats.max(0), boxes[heats.argmax(0)]
        target[HEAT], target[BOX_WEIGHT] = heat * (heat > .02), heat * (heat > .25)
        target[BOX] = [(nearest[..., 0] - CENTRES) / CELL,
                       (nearest[..., 1] - CENTRES[:, None]) / CELL / 2,
                       np.log(nearest[..., 2] / 20), np.log(nearest[..., 3] / 80)]
    return target


def cut_tile(image: Image.Image, scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """A tile in which vessels are 26 to 160 pixels high, and its target."""
    boxes = np.array([vessel.box for vessel in scene.vessels], "float32").reshape(-1, 4)
    wanted = uniform(60, 100) if chance(.5) else log_uniform(26, 160)
    down = min(2, wanted / scene.vessels[0].box.height if len(boxes) else log_uniform(.4, 1.5))
    across = down * log_uniform(.88, 1.14)
    width, height = TILE / across, TILE / down
    left = uniform(-.15 * width, image.width - .85 * width)
    top = uniform(-.1 * height, image.height - .9 * height)
    tile = cut(image, (left, top, width, height), (TILE, TILE))
    boxes = ((boxes - [left, top, 0, 0]) * [across, down, across, down]).astype("float32")
    if chance(.03):  # a picture on its side shows no vessels, and so is tried turned
        tile, boxes = tile.transpose(Image.Transpose.TRANSPOSE), boxes[:0]
    elif chance(.03):  # but the inspector is to tell when one is upside down
        tile, boxes[:, 1] = tile.transpose(Image.Transpose.FLIP_TOP_BOTTOM), TILE - boxes[:, 1]
    return np.asarray(tile), target_for(boxes)


def locator_losses(net: Locator, pool: list[Scene]) -> Tensor:
    tiles = []
    for scene in sample(pool, SCENES):
        image = open_scene(scene)
        tiles += [cut_tile(image, scene) for _ in range(TILES_PER_SCENE)]
    pixels, target = (torch.from_numpy(np.stack(part)) for part in zip(*tiles))
    out, total = net(as_input(pixels)), target[:, BOX_WEIGHT].sum() + 10
    miss = functional.binary_cross_entropy_with_logits(out[:, HEAT], target[:, HEAT],
                                                       reduction="none")
    focus = (out[:, HEAT].sigmoid() - target[:, HEAT]) ** 2 * target[:, HEAT_WEIGHT]
    error = (out[:, BOX] - target[:, BOX]).abs() * torch.tensor([1, 1, 2, 4.])[:, None, None]
    misplaced = (error.sum(1) * target[:, BOX_WEIGHT]).sum()
    return torch.stack([4 * (miss * focus).sum(), misplaced]) / total
