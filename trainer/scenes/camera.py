"""What happens to a picture on its way: glare, blur, noise and compression."""
import functools
import io
from random import choice, randint, uniform

import cairo
import numpy as np
from PIL import Image, ImageFilter

from scenes.chance import BLACK, WHITE, any_colour, chance
from scenes.pen import Pen, linear, radial, surface_of


@functools.cache
def noise() -> cairo.SurfacePattern:
    grains = np.random.default_rng(0).integers(0, 256, (97, 101, 3), "uint8")
    pattern = cairo.SurfacePattern(surface_of(Image.fromarray(grains)))
    pattern.set_extend(cairo.EXTEND_REPEAT)
    return pattern


def add_glare(pen: Pen, width: int, height: int) -> None:
    x, y, tint = uniform(0, width), uniform(0, height), choice([WHITE, WHITE, BLACK])
    stops = (0., tint, uniform(.1, .4)), (1., tint, 0)
    pen.set_source(radial(x, y, height * uniform(.4, 1), *stops) if chance(.6)
                   else linear(x, y, width - x, height - y + 1, *stops))
    pen.paint()


def add_camera_faults(pen: Pen) -> None:
    """A colour cast that washes the picture out, and noise."""
    pen.set_source_rgba(*any_colour((0, .4), (.3, 1)), uniform(0, .25))
    pen.paint()
    pen.set_source(noise())
    pen.paint_with_alpha(uniform(0, .09))


def develop(pen: Pen, width: int, height: int) -> bytes:
    """The pen's surface as a JPEG file."""
    is_photo, surface, file = chance(.12), pen.get_target(), io.BytesIO()
    if chance(.8 if is_photo else .04):
        add_glare(pen, width, height)
    if is_photo:
        add_camera_faults(pen)
    image = Image.frombuffer("RGB", (surface.get_width(), surface.get_height()), surface.get_data(),
                             "raw", "BGRX", surface.get_stride())
    if chance(.7 if is_photo else .1):
        image = image.filter(ImageFilter.BoxBlur(uniform(.2, 1.1)))
    image.save(file, "JPEG", quality=choice([93, 93, randint(45, 90)]),
               subsampling=choice([0, 0, 2]))
    return file.getvalue()
