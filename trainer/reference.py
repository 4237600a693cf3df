"""Records what the nets make of one scene, for the test that holds the C code to it."""
import io
import json
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from cutting import cut
from inspector_loss import region_about
from nets import CROP_HEIGHT, CROP_WIDTH, ROWS, as_input, piece_colours
from scenes.labels import Stage
from scenes.scene import draw_scene

SEED, KEPT, VESSELS = 3, (0, 0, 170, 180), 3
REGION, SIZE = (-10., 5., 160., 192.), (96, 128)  # what the locator sees
CENTRE, PITCH = 50.5, 9.  # of the piece whose colour is recorded, in rows


def rounded(values: Tensor) -> list[float]:
    return [round(value, 3) for value in values.flatten().tolist()]


def write_reference(nets: nn.Module, stem: Path) -> None:
    """Writes the picture as a PNG file, and the rest as JSON."""
    scene = draw_scene(SEED, Stage.PLAIN)
    image = Image.open(io.BytesIO(scene.jpeg)).crop(KEPT)
    boxes = [vessel.box for vessel in scene.vessels[:VESSELS]]
    tile = torch.tensor(np.array(cut(image, REGION, SIZE)))[None]
    crops = torch.tensor(np.stack([cut(image, region_about(box), (CROP_WIDTH, CROP_HEIGHT))
                                   for box in boxes])).transpose(1, 2)
    with torch.no_grad():
        cells = nets.eval()[0](as_input(tile).float())[0]
        rows, whole, attention = nets[1](as_input(crops).float(), torch.zeros(VESSELS))
        colours = piece_colours(as_input(crops), rows, attention,
                                torch.tensor([[k, CENTRE, PITCH] for k in range(VESSELS)]))
    left, top, width, height = REGION
    record = {"region": [left + width / 2, top + height / 2, width, height], "size": SIZE,
              "cells": rounded(cells.permute(1, 2, 0)), "piece": [CENTRE, PITCH],
              "boxes": rounded(torch.tensor(boxes)), "colours": rounded(colours),
              "peaks": rounded(rows[:, 0, :ROWS].sigmoid()), "upside_down": rounded(whole[:, -1])}
    image.save(stem.with_suffix(".png"), optimize=True)
    stem.with_suffix(".json").write_text(json.dumps(record, separators=(",", ":")) + "\n")
