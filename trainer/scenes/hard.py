"""The looks that the nets are slowest to learn, and some rare ones, for later rounds."""
from random import choice, uniform

from scenes.chance import BLACK, WHITE, any_colour, chance, mix
from scenes.labels import Piece
from scenes.style import Style


def harden_pegs(style: Style) -> None:
    peg = style.peg
    peg.facet_shade, peg.chamfer = uniform(.15, .7), choice([0, uniform(0, .3)])
    if chance(.5):  # a bare bolt that looks like a stack
        peg.threaded, peg.thread_alpha = True, uniform(.2, .7)
        peg.thread_step, peg.thread_lean = uniform(.1, .25), uniform(0, .2)
        peg.thread_width = peg.thread_step * uniform(.2, .5)
    if peg.nut in ("flat", "hexagon") and chance(.5):
        peg.rod = uniform(.4, .72)
    if chance(.4):
        peg.metal = any_colour((0, .08), (.75, 1))


def harden_bottles(style: Style) -> None:
    if style.piece == Piece.LIQUID and style.shape != "tube" and chance(.4):
        style.head = uniform(.05, .16)  # filled into the neck
    elif style.piece == Piece.LIQUID and chance(.1):  # thick glass, in shadow towards its top
        style.inset, style.floor = uniform(.06, .2), uniform(.03, .14)
        style.liquid.top_fade, style.liquid.rule = uniform(.4, .85), choice([0, uniform(.5, 1)])
        style.glass.tint, style.glass.alpha = choice([BLACK, style.glass.tint]), uniform(0, .7)
        style.head = uniform(.1, .3)
    elif style.piece == Piece.LIQUID and chance(.2):  # as flat as can be
        style.inset = style.floor = style.liquid.side_shade = style.liquid.sag = 0
        style.liquid.surface = style.liquid.layer_shade = style.liquid.depth_shade = 0
        style.glass.frost = style.glass.veil = style.liquid.gap = style.liquid.rule = 0
        style.glass.streaks = []


def harden(style: Style) -> None:
    marks = style.marks
    if style.piece == Piece.NUT:
        harden_pegs(style)
    else:
        harden_bottles(style)
    if marks.hidden_sign == "hatching" and style.piece == Piece.NUT:
        marks.hidden_sign = "query"  # or it could not be told from a thread
    if marks.hidden_sign == "query" and chance(.3):
        marks.hidden_colour, marks.query_ink = any_colour((0, .12), (.45, .85)), WHITE
        marks.query_edge = choice([None, mix(marks.hidden_colour, BLACK, uniform(.2, .8))])
    if marks.hidden_sign != "none" and chance(.4):  # a colour that might be air, or hidden
        style.first_colour = choice([
            any_colour((0, .05), (.3, .55)), any_colour((0, .05), (.3, 1)),
            mix(style.ground, choice([WHITE, (.5, .5, .5)]), uniform(.3, .6))])
    style.size_weights = {"equal": 76, "mixed": 16, "small": 5, "tall": 3}
    style.obstacle_chance = .17


def add_rarities(style: Style) -> None:
    style.plain_covers = chance(.5)
    if min(style.ground) > .8 and style.marks.hidden_sign != "none" and chance(.5):
        style.first_colour = WHITE
