"""Cuts the nets' inputs out of scenes."""
import io
import math
from itertools import permutations
from random import choice

from PIL import Image

from scenes.chance import chance
from scenes.labels import Scene

Region = tuple[float, float, float, float]  # left, top, width, height


def open_scene(scene: Scene) -> Image.Image:
    """Half of the time, with its channels swapped."""
    image = Image.open(io.BytesIO(scene.jpeg))
    if chance(.5):
        return Image.merge("RGB", choice(list(permutations(image.split()))))
    return image


def cut(image: Image.Image, region: Region, size: tuple[int, int]) -> Image.Image:
    """Beyond the picture it is black."""
    left, top, width, height = region
    x, y = math.floor(left), math.floor(top)
    piece = image.crop((x, y, int(left + width) + 2, int(top + height) + 2))
    return piece.resize(size, Image.Resampling.BILINEAR,
                        (left - x, top - y, left - x + width, top - y + height))
