"""What lies behind a board."""
from random import choice, randint, shuffle, uniform

import cairo
import numpy as np
from PIL import Image

from scenes.chance import BLACK, WHITE, Colour, against, any_colour, chance, mix, weighted
from scenes.pen import EMOJI, Pen, linear, photos, radial, surface_of


def draw_photo(pen: Pen, x: float, y: float, width: float, height: float, alpha: float = 1) -> None:
    """Part of a photograph, with its channels shuffled."""
    image, part = choice(photos()), uniform(.25, 1)
    across, down = int(image.width * part * uniform(.5, 1)), int(image.height * part)
    left, top = randint(0, image.width - across), randint(0, image.height - down)
    piece = image.resize((int(width) + 1, int(height) + 1),
                         Image.Resampling.NEAREST if across > width else Image.Resampling.BILINEAR,
                         (left, top, left + across, top + down))
    bands = list(piece.split())
    shuffle(bands)
    data = bytearray(Image.merge("RGB", bands).tobytes("raw", "BGRX"))
    surface = cairo.ImageSurface.create_for_data(data, cairo.FORMAT_RGB24, *piece.size)
    pen.set_source_surface(surface, int(x - width / 2), int(y - height / 2))
    pen.paint_with_alpha(alpha)


def draw_grain(pen: Pen, width: int, height: int) -> None:
    """Clouds, or the grain of wood."""
    across, down = choice([(randint(3, 14), randint(3, 14)), (randint(30, 120), randint(2, 6)),
                           (randint(2, 8), randint(10, 60))])
    tint = tuple(int(255 * value) for value in choice([WHITE, BLACK, any_colour()]))
    grain = Image.new("RGBA", (across, down), tint)
    opacity = np.random.rand(down, across) ** 2 * uniform(30, 170)
    grain.putalpha(Image.fromarray(opacity.astype("uint8")))
    pen.stamp(surface_of(grain), width / 2, height / 2, width * 1.3, height * 1.3)


def draw_pattern(pen: Pen, width: int, height: int, ground: Colour) -> None:
    ink, alpha = against(ground), uniform(.04, .25)
    pattern = weighted(none=8, doodles=1, grid=1.2, stars=1, hills=1, blobs=.7, town=1, cartoon=1)

    def anywhere() -> tuple[float, float]:
        return uniform(0, width), uniform(0, height)

    if pattern == "doodles":
        size = uniform(14, 44)
        for _ in range(randint(20, 90)):
            pen.symbol(randint(0, 99), *anywhere(), size, ink, alpha)
    elif pattern == "grid":
        step, lean = uniform(10, 60), choice([0, 0, uniform(-height, height)])
        level = not lean and chance(.7)
        for at in np.arange(-abs(lean), max(width, height * level) + abs(lean), step):
            pen.line([(at, 0), (at + lean, height)])
            if level:
                pen.line([(0, at), (width, at)])
        pen.trace(ink, choice([1, uniform(.5, step / 2)]), alpha)
    elif pattern == "stars":
        for _ in range(randint(20, 200)):
            size = uniform(.7, 3)
            pen.box(*anywhere(), size, size)
        pen.flood(WHITE, uniform(.4, 1))
    elif pattern == "hills":
        for y in sorted(uniform(0, height) for _ in range(randint(1, 4))):
            rough, places = choice([0, uniform(0, 40)]), np.linspace(0, width, randint(4, 40))
            ridge = [(x, y + uniform(-rough, rough)) for x in places]
            pen.polygon([(0, height), *ridge, (width, height)])
            pen.flood(mix(ground, any_colour(), uniform(.2, .8)), uniform(.4, 1))
    elif pattern in ("blobs", "town"):
        for _ in range(randint(4, 22)):
            size = uniform(10, 120)
            if pattern == "blobs":
                pen.box(*anywhere(), size, size, size)
            else:
                pen.box(*anywhere(), size, size * uniform(.4, 3))
            pen.flood(mix(ground, any_colour(), .6), uniform(.1, .6))
    elif pattern == "cartoon":
        for _ in range(randint(2, 7)):
            pen.emoji(choice(EMOJI), *anywhere(), uniform(60, 240), uniform(.2, .9))


def draw_backdrop(pen: Pen, width: int, height: int, ground: Colour) -> None:
    pen.set_source_rgb(*ground)
    if chance(.4):
        stops = [(0., mix(ground, any_colour(), uniform(.1, .7)), 1), (uniform(.3, .7), ground, 1),
                 (1., mix(ground, any_colour(), uniform(0, .6)), 1)]
        pen.set_source(linear(0, 0, choice([0, 0, 0, width]), height, *stops) if chance(.85)
                       else radial(width / 2, height / 2, height * .7, *stops))
    pen.paint()
    if chance(.2):
        draw_photo(pen, width / 2, height / 2, width, height, choice([1, uniform(.2, 1)]))
    if chance(.17):
        draw_grain(pen, width, height)
    draw_pattern(pen, width, height, ground)
