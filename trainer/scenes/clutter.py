"""The user interface around a board, and in pictures that show none."""
from random import choice, choices, randint, uniform

import cairo

from scenes.backdrop import draw_photo
from scenes.chance import (WHITE, Colour, against, any_colour, chance, ground_colour, log_uniform,
                           mix, vivid)
from scenes.labels import Box
from scenes.pen import EMOJI, WORDS, Pen, any_font, linear, radial


class Clutter:
    """One piece of interface, or a row of like pieces. Each method draws one sort about the
    origin, and returns the box in it that is most like a vessel."""

    def __init__(self, pen: Pen, unit: float, ground: Colour) -> None:
        self.pen, self.unit, self.size = pen, unit, unit * uniform(.6, 1.6)
        self.colour, self.ink = choice([vivid(), vivid(), ground_colour()]), against(ground)
        self.edge = choice([None, None, self.ink, any_colour()])
        self.font, self.varied, self.count = any_font(), chance(.35), randint(1, 5)

    def next_colour(self) -> Colour:
        return vivid() if self.varied else self.colour

    def face(self, x: float, y: float, ink: Colour) -> None:
        pen, size = self.pen, self.size
        if chance(.25):  # the button for one more tube
            pen.box(x + size * .12, y, size * .22, size * .62, size * .08)
            pen.flood(ink, choice([0, 1]), ink, size * .05)
            pen.text("+", x - size * .2, y, size * .45, ink, self.font)
        elif chance(.3):
            pen.emoji(choice(EMOJI), x, y, size * .75)
        else:
            pen.symbol(randint(0, 99), x, y, size * .65, ink)

    def buttons(self) -> Box:
        pen, height, worded = self.pen, self.size, chance(.45)
        width = height * (uniform(1.3, 4.5) if worded else 1)
        column, radius = chance(.3), height * choice([0, uniform(.1, .3), .5])
        gap, shiny = uniform(1.05, 1.6), chance(.4)
        for k in range(self.count):
            at, colour = (k - (self.count - 1) / 2) * gap, self.next_colour()
            x, y = (0., at * height) if column else (at * width, 0.)
            pen.box(x, y, width, height, radius)
            pen.flood(colour, 1, self.edge, self.unit * .05)
            if shiny:
                pen.box(x, y - height * .2, width * .86, height * .4, radius)
                pen.flood(WHITE, .25)
            if worded:
                size = min(height * .55, width * .24)
                pen.text(choice(WORDS), x, y, size, against(colour), self.font)
            else:
                self.face(x, y, against(colour))
            if chance(.2):
                pen.oval(x + width * .42, y - height * .42, height * .2, height * .2)
                pen.flood(vivid())
        return Box(x, 0, width, height * (self.count * gap if column else 1))

    def title(self) -> Box:
        size, colour = self.unit * log_uniform(.4, 2.2), choice([self.ink, self.ink, self.colour])
        self.pen.text(f"{choice(WORDS)} {randint(1, 300)}", 0, 0, size, colour, self.font)
        return Box(0, 0, size, size)

    def logo(self) -> Box:
        pen, hollow = self.pen, chance(.25)
        width, height = self.unit * choice([1, 1.4, 2]), self.unit * choice([1.5, 2.5, 4])
        pen.select_font_face(self.font[0], cairo.FONT_SLANT_NORMAL, cairo.FONT_WEIGHT_BOLD)
        pen.set_font_matrix(cairo.Matrix(width * 1.3, 0, 0, height * 1.35))
        for k, letter in enumerate(choices("ABDEGHIJLMNOPRSTUVWY0128+!", k=self.count + 1)):
            pen.move_to((k - self.count / 2 - .5) * width, height / 2)
            pen.text_path(letter)
            colour = self.next_colour()
            pen.set_source(linear(0, -height / 2, 0, height / 2,
                                  (0, mix(colour, WHITE, .5), 1), (1, colour, 1)))
            if not hollow:
                pen.fill_preserve()
            pen.trace(self.edge or self.ink, self.unit * .08, bool(self.edge or hollow))
        return Box(-width * self.count / 2, 0, width, height)

    def lines(self) -> Box:
        for k in range(self.count):
            words, y = " ".join(choices(WORDS, k=randint(2, 8))), (k - self.count / 2) * self.size
            self.pen.text(words, 0, y / 2, self.size * .35, self.ink, self.font)
        return Box(0, 0, self.size, self.size)

    def emoji(self) -> Box:
        size, code = self.unit * log_uniform(.7, 4), choice(EMOJI)
        for k in range(self.count if size < self.unit * 2 else 1):
            self.pen.emoji(choice(EMOJI) if self.varied else code, k * size * 1.1, 0, size)
        return Box(0, 0, size, size)

    def bars(self) -> Box:
        width, height = self.unit * uniform(3, 12), self.unit * uniform(.2, 1.2)
        radius, track = choice([0, height]), ground_colour()
        for k in range(choice([1, 1, self.count])):
            for share, colour in [(1, track), (uniform(.1, .9), self.next_colour())]:
                x = -width * (1 - share) / 2
                self.pen.box(x, k * height * 2, width * share, height, radius)
                self.pen.flood(colour, 1, self.edge)
        return Box(0, 0, height, height)

    def picture(self) -> Box:
        width, height = self.unit * uniform(1.5, 8), self.unit * uniform(1.5, 4)
        draw_photo(self.pen, 0, 0, width, height)
        return Box(0, 0, width, height)

    def grid(self) -> Box:
        """Swatches, the balls in a shop, or a chooser of levels."""
        size, rows, gap, numbered = self.size * .8, randint(1, 4), uniform(1.1, 1.6), chance(.4)
        radius = choice([0, size * .2, size])
        if chance(.4):
            self.pen.box(0, 0, (self.count + 1.3) * size * gap, (rows + .3) * size * gap, size / 4)
            self.pen.flood(ground_colour(), .7, self.ink)
        for column in range(self.count + 1):
            for row in range(rows):
                x, y = (column - self.count / 2) * size * gap, (row - (rows - 1) / 2) * size * gap
                self.pen.box(x, y, size, size, radius)
                self.pen.flood(self.next_colour() if numbered else vivid(), 1, self.edge)
                if numbered:
                    self.pen.text(str(randint(1, 60)), x, y, size / 2, self.ink, self.font)
        return Box(x, 0, size, size * gap * rows)

    def wares(self) -> Box:
        """Cards in a shop, each with a few balls or trinkets, and some locked."""
        pen, size, rows, ground = self.pen, self.size * .7, randint(1, 3), ground_colour()
        for x in (-2.3 * size, 2.3 * size)[:self.count]:
            pen.box(x, 0, size * 4, size * (rows * 1.15 + 1), size / 3)
            pen.flood(ground, .8, self.edge)
            code, alpha = choice([0, 0, choice(EMOJI)]), choice([1, uniform(.3, .7)])
            for k in range(3 * rows):
                at = x + (k % 3 - 1) * size * 1.15, (k // 3 - (rows - 1) / 2) * size * 1.15
                if code:
                    pen.emoji(choice(EMOJI) if self.varied else code, *at, size, alpha)
                else:
                    pen.oval(*at, size / 2, size / 2)
                    pen.shade(radial(at[0] - size / 8, at[1] - size / 6, size * .4,
                                     (0, WHITE, alpha), (1, vivid(), alpha)))
            if alpha < 1:
                pen.padlock(x, 0, size * 1.2, self.ink)
        return Box(x, 0, size, size * rows)

    def stars(self) -> Box:
        """The reward for a level."""
        size, which = self.unit * choice([2, 3, 4]), choice([0, 0, randint(0, 99)])
        for k in (-1, 0, 1):
            x, y = k * size * .85, size * .25 * abs(k) * self.varied
            self.pen.symbol(which, x, y, size * 1.3, self.edge or self.colour)
            self.pen.symbol(which, x, y - size * .03, size * 1.1, mix(self.colour, WHITE, .3))
        return Box(0, 0, size, size)

    def chart(self) -> Box:
        for k in range(self.count + 2):
            height = self.unit * uniform(.3, 2.5)
            self.pen.box((k - 2) * self.size * .7, self.unit - height / 2, self.size / 2, height)
            self.pen.flood(self.colour)
        return Box(0, 0, self.size / 2, height)

    def scroll_bar(self) -> Box:
        width, height = self.unit * uniform(.1, .35), self.unit * uniform(2, 6)
        self.pen.box(0, 0, width, height, width)
        self.pen.flood(choice([self.ink, self.colour]), uniform(.3, 1))
        return Box(0, 0, width, height)


SORTS = {Clutter.buttons: 9, Clutter.title: 4, Clutter.logo: 1.8, Clutter.lines: 2.5,
         Clutter.emoji: 3, Clutter.bars: 1.5, Clutter.picture: 1, Clutter.grid: 1.6,
         Clutter.chart: .4, Clutter.scroll_bar: .5}
HARD_SORTS = SORTS | {Clutter.logo: 3.5, Clutter.wares: 2, Clutter.stars: 1.2}


def draw_clutter(pen: Pen, x: float, y: float, unit: float, ground: Colour, hard: bool) -> Box:
    """Returns a decoy. A unit is about the height of a layer."""
    sorts = HARD_SORTS if hard else SORTS
    with pen.saved():
        pen.translate(int(x), int(y))
        box = choices(list(sorts), list(sorts.values()))[0](Clutter(pen, round(unit), ground))
    return Box(x + box.x, y + box.y, min(box.width, unit * 2), max(box.height, unit * 2))
