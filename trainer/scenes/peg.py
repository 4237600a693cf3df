"""A peg or bolt with its hoops or nuts. The origin is the middle of its bottom."""
import math
from random import uniform

import numpy as np

from scenes.chance import BLACK, WHITE, Colour, mix
from scenes.deal import Filling
from scenes.labels import Box, Kind, Layer, Role, Slot, Vessel
from scenes.pen import TURN, Pen, linear
from scenes.pieces import draw_mark
from scenes.style import Style


def draw_drum(pen: Pen, style: Style, colour: Colour, y: float, radius: float, tall: float) -> None:
    """An upright cylinder whose bottom face is centred on y."""
    slant = style.peg.slant
    pen.oval(0, y, radius, radius * slant)
    pen.box(0, y - tall / 2, 2 * radius, tall, 0 if slant else min(tall, radius) * .2)
    pen.shade(linear(-radius, 0, radius, 0, (0, mix(colour, BLACK, .3), 1),
                     (.5 + style.light[0] / 2, colour, 1), (1, mix(colour, BLACK, .35), 1)))
    pen.oval(0, y - tall, radius, radius * slant)
    pen.flood(mix(colour, WHITE, .2))


def draw_hexagon(pen: Pen, style: Style, colour: Colour, y: float, radius: float,
                 tall: float) -> None:
    peg = style.peg
    angles = [peg.turn + k * TURN / 6 for k in range(-1, 6)]
    ring = [(radius * math.cos(a), y + radius * peg.slant * math.sin(a)) for a in angles]
    low, high = tall * (.1 + peg.chamfer / 2), tall * (.9 - peg.chamfer / 2)
    if peg.chamfer:
        draw_drum(pen, style, colour, y, radius * .88, tall * .95)
    for (x0, y0), (x1, y1) in zip(ring, ring[1:]):
        if x1 < x0:
            pen.polygon([(x0, y0 - low), ((x0 + x1) / 2, (y0 + y1) / 2), (x1, y1 - low),
                         (x1, y1 - high), (x0, y0 - high)])
            unlit = abs((x0 + x1) / 2 / radius - style.light[0])
            pen.flood(mix(colour, BLACK, min(.5, unlit * peg.facet_shade)))
    if not peg.chamfer:
        pen.polygon([(x, at - high) for x, at in ring])
        pen.flood(mix(colour, WHITE, style.gloss * .3), 1, mix(colour, WHITE, style.gloss * .6),
                  radius * .05)


def draw_nut(pen: Pen, style: Style, layer: Layer, y: float) -> float:
    """One piece whose bottom face is centred on y. Returns the y of the middle of its front."""
    peg, colour, pitch = style.peg, style.colour_of(layer), style.peg.thickness * style.width
    radius, tall = style.width / 2 * (1 + max(-.25, peg.cone * y / pitch)), pitch * (1 - peg.gap)
    front = y - tall / 2 + radius * peg.slant * .8
    if peg.nut == "hoop":
        reach = radius - tall / 2
        tones = [(mix(colour, BLACK, .4), 1), (mix(colour, BLACK, .15), .85), (colour, .65),
                 (colour, .45), (mix(colour, WHITE, style.gloss * .6), .15)]
        for k, (tone, share) in enumerate(tones):
            pen.oval(0, y - tall / 2 - k * tall * .05, reach, reach * peg.slant)
            pen.trace(tone, tall * 1.08 * share)
        front = y - tall / 2 + reach * peg.slant
    elif peg.nut == "disc":
        draw_drum(pen, style, colour, y, radius, tall * .94)
    elif peg.nut == "flat":
        edge = None if style.ball.edge == "none" else mix(colour, BLACK, .7)
        pen.box(0, front, 2 * radius, tall * (.75 if peg.faceted else .95),
                tall * style.liquid.block_round * 1.6)
        pen.flood(mix(colour, BLACK, style.liquid.side_shade * .5), 1, edge, radius * .06)
        if peg.faceted:
            pen.box(0, front, radius * 1.2, tall * .96, tall * .15)
            pen.flood(colour, 1, edge, radius * .06)
    else:
        draw_hexagon(pen, style, colour, y, radius, tall)
    draw_mark(pen, style, layer, front, tall * 1.1)
    return front


def draw_rod(pen: Pen, style: Style, y: float, height: float) -> None:
    peg, radius = style.peg, style.width / 2 * style.peg.rod
    draw_drum(pen, style, peg.metal, y, radius, max(1, y + height))
    if peg.threaded:
        for at in np.arange(2 - height, y - 1, max(2.5, style.width * peg.thread_step)):
            pen.line([(-radius, at + style.width * peg.thread_lean), (radius, at)])
        pen.trace(BLACK, style.width * peg.thread_width, peg.thread_alpha)


def draw_peg(pen: Pen, style: Style, filling: Filling, height: float) -> Vessel:
    peg, layers, radius = style.peg, filling.layers, style.width / 2
    pitch, y = peg.thickness * style.width, -radius * peg.slant * max(peg.foot, 1)
    if style.shadow or style.glass.glows:
        reach = (len(layers) or filling.capacity) / filling.capacity * height * 1.5
        pen.line([(0, y), (style.light[0] * reach, y + style.light[1] * reach)])
        pen.trace(BLACK, style.width * (.9 if layers else peg.rod), .2)
    if peg.foot:
        draw_drum(pen, style, peg.metal, y, radius * peg.foot, peg.foot_height * style.width)
    y -= peg.foot_height * style.width
    floor = y + radius * peg.slant * .7
    draw_rod(pen, style, y, height)
    slots = []
    for layer in layers[:len(layers) - filling.lifted]:
        slots.append(Slot(draw_nut(pen, style, layer, y), pitch, radius * .85, Role.STACKED, layer))
        y -= pitch
    if slots and peg.slant:
        if peg.holed:
            hole = radius * (peg.rod + .15)
            pen.oval(0, y + pitch * .1, hole, hole * peg.slant)
            pen.flood(BLACK, .45)
        draw_rod(pen, style, y + pitch * .1, height)
    if peg.cap == "all" or peg.cap == "finished" and filling.finished:
        draw_drum(pen, style, peg.metal, pitch * .3 - height, radius * min(1, peg.rod * 1.6),
                  pitch * .3)
    if filling.lifted:
        front = draw_nut(pen, style, layers[-1], -height - pitch * uniform(0, .6))
        slots.append(Slot(front, pitch, radius * .85, Role.LIFTED, layers[-1]))
    return Vessel(Box(0, -height / 2, style.width, height), Kind.OPEN, slots,
                  (floor - pitch * filling.capacity, floor), filling.capacity)
