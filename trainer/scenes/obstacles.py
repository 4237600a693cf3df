"""What keeps a vessel out of play. The origin is the middle of its bottom."""
from collections.abc import Callable
from random import choice, randint, uniform

import numpy as np

from scenes.chance import BLACK, WHITE, against, any_colour, chance, mix, vivid, weighted
from scenes.deal import Filling
from scenes.labels import Kind, Piece, Role, Slot, Vessel
from scenes.pen import Pen, linear
from scenes.style import Style

Draw = Callable[[Pen, Style, Filling, float], Vessel]
KEY, PADLOCK = 0x1F511, 0x1F512


class Obstacle:
    """The look of a scene's obstacles."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.sort = weighted(curtain=5, crate=2, bag=1.5, ice=1.3, stone=1.3)
        self.sign = weighted(tag=8 if self.sort == "curtain" else 2, none=1, number=1, keyhole=1)
        self.cloth = any_colour((.2, 1), (.3, .9))
        self.trim = choice([mix((1, .8, .2), any_colour(), .15), WHITE, any_colour()])
        self.width, self.short = style.width * uniform(1, 1.4), uniform(0, .14)
        self.pleats = [uniform(.1, .45) * (k % 2) for k in range(choice([2, 7, 11, 15]))]
        self.flare, self.sign_height = uniform(0, .08), uniform(.4, .68)
        self.tag_width, self.tag_stretch = uniform(.22, .5), choice([1, uniform(1, 2.4)])
        self.tag_round, self.tag_border = choice([.5, uniform(0, .4)]), uniform(.05, .14)
        self.reach = uniform(.15, .45) if self.sort == "stone" else choice([1.03, uniform(.4, 1)])
        self.planks = 0
        if style.plain_covers and self.sort in ("crate", "bag"):  # a slab, with a dot for a tag
            self.sort, self.sign = "crate", weighted(tag=3, none=1)
            self.pleats, self.short, self.planks = [0, 0], 0, choice([0, randint(3, 7)])
            self.width = style.width * uniform(1, 1.25)
            self.tag_width, self.tag_stretch = uniform(.2, .4), 1
            self.tag_border = uniform(.02, .07)

    def draw_cloth(self, pen: Pen, height: float) -> None:
        width, hem = self.width, -height * self.short
        if self.sort == "curtain":
            top, across = width * (.5 - self.flare), np.linspace(1, -1, 7) * (.5 + self.flare)
            pen.polygon([(-top, -height), (top, -height),
                         *[(x * width, hem + uniform(-.015, .015) * height) for x in across]])
        elif self.sort == "bag":
            pen.box(0, -height * .42, width * 1.05, height * .86, width * .35)
            pen.polygon([(-width * .45, -height * 1.03), (width * .45, -height * 1.03),
                         (width * .25, -height * .8), (-width * .25, -height * .8)])
        else:
            pen.box(0, -height / 2, width, height * 1.03, self.flare * 2 * width)
        stops = [(k / (len(self.pleats) - 1), mix(self.cloth, BLACK, depth), 1)
                 for k, depth in enumerate(self.pleats)]
        pen.shade(linear(0, -height, width * self.flare * 9, 0, *stops) if self.sort == "crate"
                  else linear(-width / 2, 0, width / 2, 0, *stops))
        if self.sort == "curtain":
            pen.box(0, -height, width * 1.05, height * .03, 2)
            pen.box(0, -height * .8, width * .04, height * .4)
        elif self.sort == "bag":
            pen.box(0, -height * .84, width * .65, height * .04, 2)
        else:
            for y in (.08, .92):
                pen.box(0, -height * y, width, height * self.short * .7)
        pen.flood(self.trim)
        for plank in range(1, self.planks):
            pen.box(0, -height * plank / self.planks, width, height * .012)
            pen.flood(BLACK, .25)

    def draw_sign(self, pen: Pen, height: float, colour: int) -> list[Slot]:
        y, width = -height * self.sign_height, self.style.width
        if self.sign == "tag":
            across, border = width * self.tag_width, width * self.tag_border
            tall = min(across * self.tag_stretch, height * .3)
            pen.box(0, y, across + 2 * border, tall + 2 * border,
                    (across + border) * self.tag_round)
            pen.flood(self.trim, 1, mix(self.trim, BLACK, .5), border / 4)
            pen.box(0, y, across, tall, across * self.tag_round)
            pen.flood(self.style.colours[colour], 1, choice([None, WHITE]), border / 3)
            return [Slot(y, max(tall, height * .12), across / 2, Role.TAG, colour)]
        if self.sign == "number":
            pen.text(str(randint(1, 9)), 0, y, width * .7, against(self.cloth), self.style.font)
        elif self.sign == "keyhole":
            pen.padlock(0, y, width * .7, self.trim)
            pen.box(0, y + width * .1, width * .1, width * .22, 2)
            pen.flood(BLACK, .8)
        return []

    def draw_hold(self, pen: Pen, height: float) -> None:
        """Ice around the vessel, or stone at its foot."""
        width, top = self.width * 1.12, height * self.reach
        if self.sort == "stone":
            top = min(top, height * .55 / self.style.capacity + self.style.stem)
        ridge = [(x * width, -top * uniform(.85, 1.05)) for x in np.linspace(-.5, .5, 6)]
        pen.polygon([*ridge, (width * .58, height * .06), (-width * .58, height * .06)])
        if self.sort == "ice":
            pen.flood(mix((.65, .88, 1), WHITE, self.short * 4), .3 + self.flare * 2, WHITE, 1.2)
        else:
            stone = mix(choice([(.5, .5, .5), (.6, .4, .28)]), self.cloth, .12)
            pen.flood(stone, 1, mix(stone, BLACK, .4), 1.2)
        for _ in range(randint(3, 7)):
            x, y = uniform(-.35, .35) * width, -uniform(0, .8) * top
            pen.line([(x, y), (x + uniform(-.2, .2) * width, y - uniform(0, .2) * top)])
        pen.trace(WHITE if self.sort == "ice" else BLACK, 1, .55)

    def lay_on(self, pen: Pen, vessel: Vessel, colour: int) -> None:
        if self.sort in ("ice", "stone"):
            self.draw_hold(pen, vessel.box.height)
            vessel.kind = Kind.HELD
        else:
            self.draw_cloth(pen, vessel.box.height)
            vessel.slots = self.draw_sign(pen, vessel.box.height, colour)
            vessel.kind = Kind.TAGGED if vessel.slots else Kind.COVERED

    def scatter_key(self, pen: Pen, vessel: Vessel) -> None:
        if self.sign == "keyhole" and vessel.slots and chance(.3):
            slot = choice(vessel.slots)
            pen.emoji(KEY, 0, slot.y, min(slot.height, 2 * slot.half_width) * .8)


def draw_spare(pen: Pen, style: Style, draw: Draw, height: float) -> Vessel:
    """A vessel that is offered for a price."""
    is_peg, width = style.piece == Piece.NUT, style.width
    look = "short" if is_peg and chance(.8) else weighted(locked=1, plus=1, short=1, dashed=2)
    if look == "short":
        height = max(height * uniform(.3, .55), style.stem + width * .7)
    with pen.saved():
        pen.box(0, -height / 2, width * 3, height + width * 2)
        pen.clip()
        with pen.faded(uniform(.15, .55) if look in ("short", "dashed") else uniform(.3, 1)):
            if look == "dashed":
                pen.set_dash([width * .15, width * uniform(.15, .4)])
            vessel = draw(pen, style, Filling(style.capacity), height)
    y, ink = -height * choice([.5, uniform(.1, .7)]), choice([against(style.ground), vivid()])
    if look == "dashed" and not is_peg and chance(.5):  # only its foot is drawn in full
        y, ink = -height / style.capacity / 2, style.glass.ink
        with pen.saved():
            pen.box(0, 0, 2 * width, -4 * y)
            pen.clip()
            draw(pen, style, Filling(style.capacity), height)
        pen.line([(-width / 2, 2 * y), (width / 2, 2 * y)])
        pen.trace(ink, style.glass.line * width, style.glass.line_alpha)
    if look == "plus" or look == "short" and chance(.3 if is_peg else .7):
        pen.text(choice(["+", "+", "+1", "AD", "▶"]), 0, y, width * uniform(.45, .9), ink,
                 ("DejaVu Sans", True))
    elif look != "short" and chance(.7):
        pen.padlock(0, y, width * uniform(.4, .8), ink)
    elif look != "short":
        pen.emoji(PADLOCK, 0, y, width * .8)
    return Vessel(vessel.box, Kind.SPARE)
