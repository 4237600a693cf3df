"""A game's look: everything that the vessels of one scene share."""
from random import choice, choices, randint, uniform

import numpy as np

from scenes.chance import (BLACK, WHITE, Colour, against, any_colour, chance, log_uniform, mix,
                           palette, sometimes, vivid, weighted)
from scenes.labels import Layer, Piece
from scenes.pen import EMOJI, any_font


def shape_widths(shape: str) -> np.ndarray:
    """A vessel's widths, at even steps from its bottom to its top. The greatest is 1."""
    neck, shoulder = uniform(.3, .8), uniform(.55, .88)
    shapes: dict[str, list[tuple[float, float]]] = {
        "tube": [(0, 1), (1, 1)],
        "necked": [(0, choice([1, 1, uniform(.75, 1)])), (shoulder, 1),
                   (min(.96, shoulder + uniform(.04, .18)), neck), (1, neck)],
        "vase": [(0, uniform(.4, 1)), (uniform(.12, .4), 1), (uniform(.6, .88), uniform(.3, .55)),
                 (1, uniform(.3, .85))],
        "flared": [(0, uniform(.55, .9)), (1, 1)],
        "tapered": [(0, 1), (1, uniform(.45, .8))],
        "free": [(at, uniform(.45, 1)) for at in np.linspace(0, 1, randint(3, 7))],
        "stemmed": [(0, uniform(.2, .6)), (uniform(.15, .4), 1), (1, uniform(.6, 1))]}
    blur = choice([1, 3]) if shape == "necked" else choice([3, 5, 7])
    widths = np.pad(np.interp(np.linspace(0, 1, 60), *zip(*shapes[shape])), blur, "edge")
    widths = np.convolve(widths, np.ones(2 * blur + 1), "valid")
    return widths / widths.max()


class Glass:
    """The walls of a bottle. Lengths are shares of its width."""

    def __init__(self, ground: Colour) -> None:
        self.ink = against(ground) if chance(.75) else choice([vivid(), WHITE, (.5, .5, .5)])
        self.line = log_uniform(.018, .11)
        self.line_alpha = choice([1, 1, uniform(.45, 1), uniform(.2, .6)])
        self.tint = choice([self.ink, self.ink, WHITE, BLACK, any_colour((0, .5))])
        self.alpha = choice([0, 0, uniform(.03, .15), uniform(.05, .3), uniform(.1, .5)])
        self.foot_round = choice([1, 1, uniform(.5, 1), uniform(.1, .6), uniform(0, .3)])
        self.top_round = choice([0, 0, 0, uniform(0, .4), uniform(0, 1)])
        self.open, self.glows, self.ticks = chance(.35), chance(.15), chance(.1)
        self.rim = weighted(none=2, lip=2, solid=1, oval=1.3, cap=1)
        self.rim_width, self.rim_height = uniform(1, 1.4), uniform(.08, .3)
        self.rim_colour = choice([self.ink, self.ink, any_colour()])
        self.frost, self.veil = sometimes(.25, .1, .5), sometimes(.15, .05, .35)
        self.frost_across = chance(.67)
        # Each: its place across, its width, where it starts and ends, and its opacity.
        self.streaks = [(uniform(-.38, .38), uniform(.03, .2), uniform(0, .4), uniform(.6, .97),
                         uniform(.1, .7)) for _ in range(choice([0, 0, 1, 1, 2, 3]))]
        self.build = weighted(plain=80, opaque=6, unlined=7, faint=6, typed=1.2)
        if self.build == "opaque":
            self.alpha = 1
            self.tint = choice([WHITE, any_colour((0, .15), (.75, 1)),
                                any_colour((0, .4), (.05, .25))])
        elif self.build == "unlined":
            self.line_alpha, self.tint, self.alpha = 0, against(ground), uniform(.08, .4)
        elif self.build == "faint":
            self.ink = self.tint = self.rim_colour = against(ground)
            self.line_alpha, self.alpha = uniform(.03, .18), uniform(.04, .1)
            self.frost = self.veil = 0
            self.streaks = [(*streak[:4], streak[4] / 4) for streak in self.streaks]
        elif self.build == "typed":  # in a terminal, as two columns of bars
            self.ink, self.line_alpha, self.rim, self.streaks = against(ground), 1, "none", []
            self.alpha = self.frost = self.foot_round = self.top_round = 0


class Liquid:
    def __init__(self) -> None:
        self.side_shade, self.layer_shade = sometimes(.5, .1, .55), sometimes(.25, .1, .55)
        self.depth_shade, self.depth_tint = sometimes(.25, .1, .45), choice([BLACK, BLACK, WHITE])
        self.shade_floor, self.shade_middle = chance(.45), uniform(.2, .7)
        self.shades_runs, self.lids = chance(.4), chance(.25)
        self.wave, self.waves_within = sometimes(.15, .02, .08), chance(.4)
        self.opacity, self.top_fade = 1 - sometimes(.12, .05, .3), sometimes(.1, .3, .7)
        self.sag = sometimes(.3, .04, .3)  # of surfaces, which are seen from above
        self.surface = choice([self.sag, self.sag, sometimes(.3, .08, .3)])
        self.surface_tint = uniform(-.25, .45)
        self.gap, self.block_round = sometimes(.15, .03, .16), sometimes(.5, 0, .3)
        self.rule, self.rule_colour = sometimes(.2, .15, 1), choice([BLACK, WHITE])
        self.first = choice([1, 1, 1, uniform(.8, 1.3)])  # the bottom layer's height, by the rest
        self.growth = sometimes(.25, 0, .18)  # of each layer, in a vessel that narrows


class Ball:
    def __init__(self) -> None:
        self.spacing = choice([1, uniform(1, 1.08), uniform(1, 1.08), uniform(1, 1.3),
                               uniform(.8, 1.05), uniform(.62, 1.1)])
        self.pattern = weighted(none=6, ring=1, band=1, core=1)
        self.pattern_width = uniform(.1, .28)
        self.edge = weighted(none=2, black=1, white=1, own=1)
        self.round, self.spot = 1 if chance(.9) else uniform(.3, .6), chance(.45)


class Peg:
    """Lengths are shares of a nut's width."""

    def __init__(self, ground: Colour) -> None:
        self.nut = weighted(hoop=2, hexagon=2.5, flat=1, disc=1)
        self.slant = choice([0, uniform(.15, .6), uniform(.25, .7)]) * (self.nut != "flat")
        self.thickness, self.gap = uniform(.27, .6), sometimes(.25, 0, .2)
        self.rod = uniform(.14, .62 if self.nut in ("flat", "hexagon") else .3)
        self.foot = choice([0, uniform(1, 1.6), uniform(1, 1.3)])
        self.foot_height = uniform(.08, .25) * bool(self.foot)
        self.tip, self.cone = choice([uniform(.05, .3), uniform(.05, .7)]), sometimes(.12, 0, .06)
        self.metal = choice([any_colour((0, .1), (.6, 1)), mix((.7, .5, .3), any_colour(), .2),
                             against(ground), mix(ground, BLACK, uniform(.2, .5))])
        self.threaded, self.holed, self.faceted = chance(.5), chance(.3), chance(.5)
        self.thread_step, self.thread_width = .11, .035
        self.thread_lean, self.thread_alpha = .05, .3
        self.facet_shade, self.chamfer = .35, 0.
        self.turn, self.cap = choice([0, .52, uniform(0, 1)]), weighted(none=5, all=1, finished=2)


class Marks:
    """What pieces bear: the badge of a colour, or the sign that it is hidden."""

    def __init__(self, ground: Colour) -> None:
        self.badge = weighted(none=15, symbol=2.6, letter=1.2, word=.5, emoji=.8)
        self.size, self.ink = uniform(.35, .75), choice([WHITE, WHITE, BLACK])
        self.first, self.bubbles = randint(0, 99), chance(.13)
        self.hidden_colour = choice([any_colour((0, .15), (.1, .35)), mix(ground, BLACK, .4),
                                     any_colour((0, .2), (.1, .5)), any_colour((0, .2), (.3, .85))])
        self.hidden_sign = weighted(query=8, none=1.3, hatching=.4, padlock=.3)
        if self.hidden_sign == "none":
            self.hidden_colour = any_colour((0, .12), (.28, .65))
        self.query_ink, self.query_size = against(self.hidden_colour), uniform(.45, .95)
        self.query_alpha = choice([1, 1, uniform(.4, 1)])
        self.query_edge: Colour | None = None


class Style:
    def __init__(self, ground: Colour, height: float, capacities: dict[int, float]) -> None:
        """Each capacity has a weight."""
        self.ground, self.height, self.font = ground, height, any_font()
        self.piece = choices(list(Piece), [6.2, 2.5, 1.6])[0]
        self.capacity = choices(list(capacities), list(capacities.values()))[0]
        self.glass, self.liquid, self.ball = Glass(ground), Liquid(), Ball()
        self.peg, self.marks = Peg(ground), Marks(ground)
        self.gloss = sometimes(.67, .2, .9)
        self.light = uniform(-.45, .45), uniform(-.5, -.1)
        self.shadow, self.placeholders = chance(.2), sometimes(.08, .06, .2)
        self.stopper = weighted(none=1.5, cork=3, emoji=2, tick=1, glow=.7)
        self.stopper_emoji = choice([randint(0x1F331, 0x1F344), choice(EMOJI)])
        self.stopper_width, self.stopper_height = uniform(.8, 1.3), uniform(.2, .55)
        self.cork = choice([mix((.78, .55, .32), any_colour(), uniform(0, .3)), any_colour()])
        self.all_corked = chance(.06)
        self.on_tray = self.piece == Piece.BALL and chance(.12)  # in 3D, and seen from above
        self.choose_proportions()
        self.twins = self.marks.badge != "none" and chance(.25)
        self.colours: list[Colour] = []
        self.first_colour: Colour | None = None
        self.size_weights = {"equal": 86, "mixed": 7, "small": 5, "tall": 2}
        self.obstacle_chance, self.plain_covers = .13, False

    def choose_proportions(self) -> None:
        self.shape = weighted(tube=11, necked=5, vase=2.6, flared=.7, tapered=.7, free=1.2,
                              stemmed=.5)
        if self.glass.build == "typed" or self.piece != Piece.LIQUID and (
                self.shape != "necked" or chance(.7)):
            self.shape = "tube"
        self.widths, tube = shape_widths(self.shape), self.shape == "tube"
        slender = choice([log_uniform(2.5, 5), log_uniform(1.7, 7)])
        self.width = self.height / (slender if tube else log_uniform(1.9, 4.4))
        self.stem = self.height * uniform(.15, .3) * (self.shape == "stemmed")
        # The space around the contents: a share of the width, and two of the height.
        self.inset = choice([0, 0, uniform(0, .06), uniform(.04, .18)])
        self.floor = choice([0, 0, 0, uniform(0, .04), uniform(0, .12)])
        self.head = (choice([uniform(0, .04), uniform(.04, .16), uniform(.08, .26)]) if tube
                     else uniform(.08, .33))
        if self.piece == Piece.BALL:
            self.inset = choice([uniform(.02, .15), uniform(.02, .26)])
            self.head = (uniform(.02, .2) if chance(.88) else uniform(.2, .35)) + .08 * (not tube)
            if self.on_tray:
                self.ball.spacing, self.widths = uniform(.55, .95), np.linspace(uniform(.75, 1), 1)
                self.glass.rim, self.glass.rim_height = "oval", uniform(.3, .8)
            stack = self.capacity * self.ball.spacing * (1 - 2 * self.inset) + self.inset
            self.width = self.height * (1 - self.head - self.floor) / stack
        elif self.piece == Piece.NUT:
            peg = self.peg
            self.width = self.height / (self.capacity * peg.thickness + peg.foot_height + peg.tip
                                        + peg.slant * max(peg.foot, 1) / 2)
        self.plug = min(uniform(.04, .2), self.head + .02) * self.height

    def choose_colours(self, count: int) -> None:
        given = [self.first_colour] if self.first_colour else []
        unmarked = [self.marks.hidden_colour] * (self.marks.hidden_sign == "none")
        self.colours = given + palette(count - len(given), given + unmarked)
        if self.twins:
            self.colours[1] = self.colours[0]
        elif chance(.2):  # one that is hard to tell from the ground
            near = mix(self.ground, choice([self.colours[0], WHITE]), uniform(.25, .5))
            if all(np.linalg.norm(np.subtract(near, other)) > .12 for other in self.colours[1:]):
                self.colours[0] = near

    def colour_of(self, layer: Layer) -> Colour:
        return self.marks.hidden_colour if layer is None else self.colours[layer]

    def height_for(self, capacity: int) -> float:
        if self.piece == Piece.NUT:
            layer = self.peg.thickness * self.width
        else:
            layer = (self.height * (1 - self.head - self.floor) - self.inset * self.width)
            layer /= self.capacity
        return self.height + (capacity - self.capacity) * layer
