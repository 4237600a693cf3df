"""Shapes, text and pictures on a Cairo surface. Places are those of a thing's centre."""
import functools
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import choice

import cairo
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scenes.chance import Colour, chance

TURN = 2 * math.pi
Font = tuple[str, bool]  # a family, and whether it is bold
Stop = tuple[float, Colour, float]  # a place in a gradient, its colour and its opacity

FAMILIES = ["DejaVu Sans", "Cantarell", "Nimbus Sans", "Nimbus Sans Narrow", "URW Gothic",
            "URW Bookman", "DejaVu Sans Mono", "Nimbus Roman"]
WORDS = ("LEVEL Level Undo Restart Hint Moves: PLAY Settings Skip Water Sort Puzzle Ball Next "
         "Score 0 1 11 100 Shop EASY HARD Solve Reset Tube Colors New Game 00:18 +1 Continue "
         "Step of the ? Illi 808 OOO UU").split()
SYMBOLS = "★♥◆●▲■♦♣♠☀☾✿❄✚✖⚡☂♪◎△◇☆↺↶⚙≡▶✓"
EMOJI_FONT = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
EMOJI = [*range(0x1F330, 0x1F394), *range(0x1F3A0, 0x1F3C4), *range(0x1F3E0, 0x1F3F1),
         *range(0x1F400, 0x1F440), *range(0x1F48E, 0x1F4B2), *range(0x1F500, 0x1F52F),
         *range(0x1F600, 0x1F610), 0x2B50]
PHOTOS = Path("/usr/share/backgrounds/mate/nature")


def any_font() -> Font:
    return choice(FAMILIES), chance(.6)


def surface_of(image: Image.Image) -> cairo.ImageSurface:
    pixels = np.asarray(image.convert("RGBA").convert("RGBa"))[..., [2, 1, 0, 3]].copy()
    return cairo.ImageSurface.create_for_data(pixels, cairo.FORMAT_ARGB32, *image.size)


@functools.cache
def emoji_surface(code: int, size: int) -> cairo.ImageSurface:
    image = Image.new("RGBA", (136, 128))
    font = ImageFont.truetype(EMOJI_FONT, 109)
    ImageDraw.Draw(image).text((0, 0), chr(code), font=font, embedded_color=True)
    return surface_of(image.resize((size, size), Image.Resampling.LANCZOS))


@functools.cache
def photos() -> list[Image.Image]:
    images = [Image.open(path) for path in sorted(PHOTOS.glob("*.jpg"))]
    for image in images:
        image.thumbnail((900, 900))
    return [image.convert("RGB") for image in images]


def with_stops(gradient: cairo.Gradient, stops: Iterable[Stop]) -> cairo.Gradient:
    for at, colour, alpha in stops:
        gradient.add_color_stop_rgba(at, *colour, alpha)
    return gradient


def linear(x0: float, y0: float, x1: float, y1: float, *stops: Stop) -> cairo.Gradient:
    return with_stops(cairo.LinearGradient(x0, y0, x1, y1), stops)


def radial(x: float, y: float, radius: float, *stops: Stop) -> cairo.Gradient:
    return with_stops(cairo.RadialGradient(x, y, 0, x, y, radius), stops)


class Pen(cairo.Context):
    @contextmanager
    def saved(self) -> Iterator[None]:
        self.save()
        yield
        self.restore()

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        self.push_group()
        yield
        self.pop_group_to_source()
        self.paint_with_alpha(alpha)

    def flood(self, colour: Colour, alpha: float = 1, edge: Colour | None = None,
              width: float = 1) -> None:
        """Fills the path, and outlines it if there is an edge."""
        self.set_source_rgba(*colour, alpha)
        self.fill_preserve()
        if edge:
            self.trace(edge, width)
        self.new_path()

    def shade(self, gradient: cairo.Gradient) -> None:
        self.set_source(gradient)
        self.fill()

    def trace(self, colour: Colour, width: float, alpha: float = 1) -> None:
        self.set_source_rgba(*colour, alpha)
        self.set_line_width(width)
        self.stroke()

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        radius = min(radius, width / 2, height / 2)
        if radius < .3:
            self.rectangle(x - width / 2, y - height / 2, width, height)
            return
        self.new_sub_path()
        for k, (right, down) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
            self.arc(x + right * (width / 2 - radius), y + down * (height / 2 - radius), radius,
                     k * TURN / 4, (k + 1) * TURN / 4)
        self.close_path()

    def oval(self, x: float, y: float, across: float, down: float, start: float = 0,
             end: float = TURN) -> None:
        self.save()
        self.translate(x, y)
        self.scale(max(across, .01), max(down, .01))
        self.new_sub_path()
        self.arc(0, 0, 1, start, end)
        self.restore()

    def line(self, points: Iterable[tuple[float, float]]) -> None:
        self.new_sub_path()
        for x, y in points:
            self.line_to(x, y)

    def polygon(self, points: Iterable[tuple[float, float]]) -> None:
        self.line(points)
        self.close_path()

    def text(self, words: str, x: float, y: float, size: float, colour: Colour, font: Font,
             alpha: float = 1) -> None:
        self.select_font_face(font[0], cairo.FONT_SLANT_NORMAL, cairo.FontWeight(font[1]))
        self.set_font_size(max(4, round(size)))
        ink = self.text_extents(words)
        self.move_to(x - ink.width / 2 - ink.x_bearing, y - ink.height / 2 - ink.y_bearing)
        self.set_source_rgba(*colour, alpha)
        self.show_text(words)
        self.new_path()

    def symbol(self, which: int, x: float, y: float, size: float, colour: Colour,
               alpha: float = 1) -> None:
        self.text(SYMBOLS[which % len(SYMBOLS)], x, y, size, colour, ("DejaVu Sans", False), alpha)

    def stamp(self, source: cairo.ImageSurface, x: float, y: float, width: float, height: float,
              alpha: float = 1) -> None:
        with self.saved():
            self.translate(x - width / 2, y - height / 2)
            self.scale(width / source.get_width(), height / source.get_height())
            self.set_source_surface(source)
            self.get_source().set_filter(cairo.FILTER_BILINEAR)
            self.paint_with_alpha(alpha)

    def emoji(self, code: int, x: float, y: float, size: float, alpha: float = 1) -> None:
        self.stamp(emoji_surface(code, 40 if size < 40 else 128), x, y, size, size, alpha)

    def padlock(self, x: float, y: float, size: float, colour: Colour) -> None:
        self.box(x, y + size * .15, size * .8, size * .6, size * .1)
        self.flood(colour)
        self.oval(x, y - size * .15, size * .25, size * .35, TURN / 2, TURN)
        self.trace(colour, size * .12)
