"""A bottle of liquid or balls. The origin is the middle of its bottom."""
from random import uniform

import numpy as np

from scenes.chance import BLACK, WHITE, Colour, mix, vivid
from scenes.deal import Filling
from scenes.labels import Box, Kind, Piece, Role, Slot, Vessel
from scenes.pen import SYMBOLS, TURN, Pen, linear
from scenes.pieces import draw_ball, draw_liquid
from scenes.style import Style


class Bottle:
    def __init__(self, pen: Pen, style: Style, filling: Filling, height: float) -> None:
        self.pen, self.style, self.filling, self.height = pen, style, filling, height
        self.find_profile()
        self.find_levels()
        pen.line([*zip(-self.halves[::-1], -self.ys[::-1]), *zip(self.halves, -self.ys)])
        if not style.glass.open or style.glass.top_round:
            pen.close_path()
        self.outline = pen.copy_path()
        pen.new_path()

    def find_profile(self) -> None:
        """The half widths at some heights above the bottom."""
        style, glass = self.style, self.style.glass
        radius, body = style.width / 2, self.height - style.stem
        ends = 1 - np.cos(np.linspace(0, TURN / 4, 7))
        ys = np.unique(np.concatenate([ends * min(radius, body / 2),
                                       np.linspace(0, body, 2 if style.shape == "tube" else 30),
                                       body - ends[::2] * glass.top_round * radius]))
        halves = np.interp(ys / body, np.linspace(0, 1, len(style.widths)), style.widths) * radius
        for depth, bend in [(ys, glass.foot_round * halves[0]),
                            (body - ys, glass.top_round * halves[-1])]:
            halves = halves - bend + np.sqrt(np.maximum(
                bend ** 2 - np.maximum(bend - depth, 0) ** 2, 0))
        self.ys, self.halves = ys + style.stem, np.maximum(halves, .2)
        self.mouth = max(self.halves[-1], self.halves[-4] * .8 * bool(glass.top_round))

    def find_levels(self) -> None:
        """The heights between layers, from the floor to the brim."""
        style, steps = self.style, np.ones(self.filling.capacity + 1)
        floor = style.stem + style.inset * style.width + style.floor * style.height
        brim = self.height - style.head * (style.height - style.stem)
        if style.piece == Piece.LIQUID:
            if style.shape in ("vase", "necked", "tapered"):
                steps[1:] += style.liquid.growth * np.arange(self.filling.capacity)
            steps[1] = style.liquid.first
        steps[0] = 0
        self.levels = floor + (brim - floor) * np.cumsum(steps) / steps.sum()

    def half_at(self, height: float) -> float:
        return float(np.interp(height, self.ys, self.halves)) * (1 - 2 * self.style.inset)

    def draw_back(self, ink: Colour) -> None:
        pen, style, glass, width = self.pen, self.style, self.style.glass, self.style.width
        pen.append_path(self.outline)
        for reach in (.3, .16) if glass.glows or self.filling.chosen else ():
            pen.set_source_rgba(*ink, .12)
            pen.set_line_width(width * reach)
            pen.stroke_preserve()
        if frost := glass.frost:
            stops = (0., ink, frost), (.3, ink, frost / 5), (.75, ink, 0), (1., ink, frost)
            pen.set_source(linear(-width / 2, 0, width / 2, 0, *stops) if glass.frost_across
                           else linear(0, -self.height, 0, self.height / 2, *stops))
            pen.fill_preserve()
        pen.flood(glass.tint, glass.alpha)
        if stem := style.stem:
            side = [(width * .4, 0.), (width * .05, -stem * .2), (width * .05, -stem)]
            pen.polygon(side + [(-x, y) for x, y in reversed(side)])
            pen.flood(glass.tint, glass.alpha, glass.ink, glass.line * width * .7)
        if style.placeholders:
            for low, high in list(zip(self.levels, self.levels[1:]))[len(self.filling.layers):]:
                pen.box(0, -(low + high) / 2, 1.9 * self.half_at((low + high) / 2),
                        (high - low) * .92,
                        width * (style.piece == Piece.BALL or style.liquid.block_round))
            if glass.open:
                pen.trace(glass.ink, width * .025, .3)
            pen.flood(glass.ink, style.placeholders)

    def pour(self) -> list[Slot]:
        pen, style, liquid = self.pen, self.style, self.style.liquid
        with pen.saved():
            with pen.saved():
                pen.translate(0, style.stem - self.levels[0])
                pen.scale(1 - 2 * style.inset, 1)
                pen.append_path(self.outline)
            pen.clip()
            pen.push_group()
            slots = draw_liquid(pen, style, self.filling.layers, self.levels, self.half_at)
            pen.pop_group_to_source()
            pen.mask(linear(0, -self.levels[0], 0, -self.levels[-1], (.65, BLACK, liquid.opacity),
                            (1, BLACK, liquid.opacity * (1 - liquid.top_fade))))
        return slots

    def stack_balls(self) -> list[Slot]:
        slots = []
        for k, layer in enumerate(self.filling.layers):
            y, role = -(self.levels[k] + self.levels[k + 1]) / 2, Role.STACKED
            radius = self.style.width * (.5 - self.style.inset)
            if self.style.on_tray:
                radius = max(self.half_at(-y), radius * .75)
            if self.filling.lifted and k + 1 == len(self.filling.layers):
                y, role = -self.height - radius * uniform(-.2, 2.2), Role.LIFTED
            draw_ball(self.pen, self.style, layer, y, radius)
            slots.append(Slot(y, self.levels[1] - self.levels[0], radius, role, layer))
        return slots

    def draw_front(self, ink: Colour) -> None:
        pen, style, glass, width = self.pen, self.style, self.style.glass, self.style.width
        if glass.veil:
            pen.append_path(self.outline)
            pen.flood(glass.ink, glass.veil)
        for x, breadth, low, high, alpha in glass.streaks:
            start = style.stem + width * .2 + low * self.height * .8
            at = np.linspace(start, high * self.height, 6)
            pen.line(zip(2 * x * np.interp(at, self.ys, self.halves), -at))
            pen.trace(WHITE, breadth * width, alpha * (1 - 3 * breadth))
        if glass.ticks:
            for y in np.linspace(self.levels[0], self.levels[-1], style.marks.first % 7 + 5)[1:]:
                pen.line([(self.half_at(y) / 2, -y), (self.half_at(y), -y)])
            pen.trace(glass.ink, width * .025, .6)
        if glass.build == "typed":
            for low, high in zip(self.levels, self.levels[1:]):
                for x in (-width / 2, width / 2):
                    pen.line([(x, -low - (high - low) * .12), (x, -high + (high - low) * .12)])
        else:
            pen.append_path(self.outline)
        pen.trace(ink, glass.line * width, glass.line_alpha)

    def draw_rim(self, ink: Colour) -> None:
        pen, glass = self.pen, self.style.glass
        width, tall = 2 * self.mouth * glass.rim_width, self.style.width * glass.rim_height
        if glass.rim == "oval":
            pen.oval(0, -self.height, self.mouth * (1 + glass.rim_width) / 2, tall * .6)
        elif glass.rim == "cap":
            pen.box(0, tall * .5 - self.height, width, tall * 1.5, tall * .4)
        elif glass.rim != "none":
            pen.box(0, tall * .2 - self.height, width, tall * .8, tall * .4)
        if glass.rim in ("solid", "cap"):
            pen.flood(glass.rim_colour, max(.3, glass.line_alpha))
        pen.trace(ink, glass.line * self.style.width, glass.line_alpha)

    def draw_stopper(self) -> None:
        pen, style, width, top = self.pen, self.style, self.style.width, -self.height
        if style.stopper == "cork" or style.all_corked:
            across, tall = 2 * self.mouth * style.stopper_width, width * style.stopper_height
            pen.box(0, top + style.plug * .35, self.mouth * 1.6, style.plug * .9, tall * .2)
            pen.flood(mix(style.cork, style.marks.ink, .2))
            pen.box(0, top - tall * .35, across, tall * .8, tall * .25)
            pen.flood(style.cork)
            pen.oval(0, top - tall * .65, across / 2, tall * .22)
            pen.flood(mix(style.cork, WHITE, .25))
        elif style.stopper == "emoji":
            pen.line([(0, top - width * .3), (0, top + style.plug * 1.3)])
            pen.trace((.15, .5, .15), width * .06)
            pen.emoji(style.stopper_emoji, style.light[0] * width * .3,
                      top - width * style.stopper_height * .8, width * style.stopper_width)
        elif style.stopper == "tick":
            pen.oval(0, top - width * .2, width * .28, width * .28)
            pen.flood(style.cork)
            pen.symbol(SYMBOLS.index("✓"), 0, top - width * .2, width * .45, WHITE)


def draw_bottle(pen: Pen, style: Style, filling: Filling, height: float) -> Vessel:
    bottle = Bottle(pen, style, filling, height)
    lit = filling.chosen or filling.finished and style.stopper == "glow"
    ink = vivid() if lit else style.glass.ink
    bottle.draw_back(ink)
    slots = bottle.pour() if style.piece == Piece.LIQUID else bottle.stack_balls()
    bottle.draw_front(ink)
    bottle.draw_rim(ink)
    if (filling.finished or style.all_corked) and not filling.lifted:
        bottle.draw_stopper()
    return Vessel(Box(0, -height / 2, style.width, height), Kind.OPEN, slots,
                  (-bottle.levels[-1], -bottle.levels[0]), filling.capacity)
