"""Liquid and balls. The origin is the middle of the vessel's bottom."""
from collections.abc import Callable
from random import randint, uniform

import cairo
import numpy as np

from scenes.chance import BLACK, WHITE, mix
from scenes.labels import Layer, Role, Slot
from scenes.pen import TURN, WORDS, Pen, linear, with_stops
from scenes.style import Style


def draw_mark(pen: Pen, style: Style, layer: Layer, y: float, size: float) -> None:
    marks = style.marks
    if layer is None:
        if marks.hidden_sign == "query":
            if edge := marks.query_edge:
                for across, down in np.array([(-1, 0), (1, 0), (0, -1), (0, 1)]) * size * .035:
                    pen.text("?", across, y + down, size * marks.query_size, edge, style.font)
            pen.text("?", 0, y, size * marks.query_size, marks.query_ink, style.font,
                     marks.query_alpha)
        elif marks.hidden_sign == "padlock":
            pen.padlock(0, y, size * marks.query_size * .7, marks.query_ink)
        elif marks.hidden_sign == "hatching":
            for at in np.array([-.3, 0, .3]) * size + y:
                pen.line([(-size * .35, at + size * .12), (size * .35, at - size * .12)])
            pen.trace(marks.query_ink, size * .08, .5)
        return
    if marks.bubbles:
        for _ in range(randint(0, 4)):
            radius = size * uniform(.02, .11)
            pen.oval(uniform(-.35, .35) * size, y + uniform(-.4, .4) * size, radius, radius)
        pen.flood(WHITE, .35)
    which = layer + marks.first
    if marks.badge == "symbol":
        pen.symbol(which, 0, y, size * marks.size * 1.2, marks.ink, .85)
    elif marks.badge == "letter":
        letter = "ABCDEFGHIJKLMNOPQR123456789"[which % 27]
        pen.text(letter, 0, y, size * marks.size * .8, marks.ink, style.font)
    elif marks.badge == "word":
        pen.text(WORDS[which % 22][:5], 0, y, size * .28, marks.ink, style.font)
    elif marks.badge == "emoji":
        pen.emoji(0x1F345 + which % 40, 0, y, size * marks.size * 1.2)


def draw_ball(pen: Pen, style: Style, layer: Layer, y: float, radius: float) -> None:
    ball, colour, (light_x, light_y) = style.ball, style.colour_of(layer), style.light
    pen.box(0, y, 2 * radius, 2 * radius, radius * ball.round)
    pen.set_source(with_stops(
        cairo.RadialGradient(light_x * radius, y + light_y * radius, 0, 0, y, radius * 1.1),
        [(0, mix(colour, WHITE, style.gloss), 1), (.5, colour, 1),
         (1, mix(colour, BLACK, style.gloss * .55), 1)]))
    pen.fill_preserve()
    if ball.edge != "none":
        edges = {"black": BLACK, "white": WHITE, "own": mix(colour, BLACK, .4)}
        pen.trace(edges[ball.edge], radius * .09)
    pen.new_path()
    if ball.pattern == "band":
        pen.oval(0, y, radius * .9, radius * .3, 0, TURN / 2)
    elif ball.pattern != "none":
        reach = radius * (.68 if ball.pattern == "ring" else .2)
        pen.oval(0, y, reach, reach)
    pen.trace(mix(colour, style.marks.ink, .6), radius * ball.pattern_width)
    if ball.spot:
        pen.oval(light_x * radius, y + light_y * radius * 1.2, radius * .25, radius * .18)
        pen.flood(WHITE, .75)
    draw_mark(pen, style, layer, y, 2 * radius)


def outline_layer(pen: Pen, style: Style, low: float, high: float, is_bottom: bool) -> None:
    liquid, width = style.liquid, style.width
    if liquid.gap:
        pen.box(0, -(low + high) / 2, width * (1 - 2 * style.inset),
                (high - low) * (1 - liquid.gap), liquid.block_round * width)
    elif liquid.sag:
        across = np.linspace(-1, 1, 9)
        sag = liquid.sag * width / 2 * (np.sqrt(1 - across ** 2) - .6)
        pen.polygon([*zip(across * width / 2, sag - high),
                     *zip(-across * width / 2, sag - low + (width if is_bottom else 1))])
    else:
        pen.rectangle(-width, -high, 2 * width, high - low + .7)


def layer_source(style: Style, layers: list[Layer], levels: np.ndarray, k: int) -> cairo.Pattern:
    colour, shade, first, last = style.colour_of(layers[k]), style.liquid.layer_shade, k, k
    if not shade:
        return cairo.SolidPattern(*colour)
    while style.liquid.shades_runs and first and layers[first - 1] == layers[k]:
        first -= 1
    while style.liquid.shades_runs and layers[last + 1:last + 2] == [layers[k]]:
        last += 1
    return linear(0, -levels[last + 1], 0, -levels[first],
                  (0, mix(colour, WHITE, shade * .5), 1), (1, mix(colour, BLACK, shade * .6), 1))


def draw_surface(pen: Pen, style: Style, layer: Layer, y: float, half: float, is_top: bool) -> None:
    liquid, width, colour = style.liquid, style.width, style.colour_of(layer)
    if is_top and liquid.surface:
        pen.oval(0, y - liquid.sag * width * .3, half, liquid.surface * width / 2)
        tint = liquid.surface_tint
        pen.flood(mix(colour, WHITE if tint > 0 else BLACK, abs(tint)))
    elif liquid.wave and not liquid.sag and (is_top or liquid.waves_within):
        across = np.linspace(-.5, .5, 9)
        crest = y - liquid.wave * width * (1 + np.sin(uniform(0, TURN) + across * 6))
        pen.polygon([*zip(across * width, crest), (width, y + 1), (-width, y + 1)])
        pen.flood(colour)
    elif liquid.lids and liquid.surface:
        pen.oval(0, y, half, liquid.surface * width * .4)
        pen.flood(mix(colour, WHITE, .3), .6)


def shade_liquid(pen: Pen, style: Style, top: float) -> None:
    liquid, width = style.liquid, style.width
    if side := liquid.side_shade:
        pen.rectangle(-width, -top, 2 * width, top)
        pen.shade(linear(-width / 2, 0, width / 2, 0, (0, BLACK, side), (.7, BLACK, 0),
                         (.45 + style.light[0] / 2, WHITE, side / 3), (1, BLACK, side)))
    if depth := liquid.depth_shade:
        tint = liquid.depth_tint
        pen.rectangle(-width, -top, 2 * width, top)
        pen.shade(linear(0, 0, 0, -style.height, (0, tint, depth * liquid.shade_floor),
                         (liquid.shade_middle, tint, 0),
                         (1, tint, depth * (not liquid.shade_floor))))


def draw_liquid(pen: Pen, style: Style, layers: list[Layer], levels: np.ndarray,
                half_at: Callable[[float], float]) -> list[Slot]:
    """The levels are the heights between layers. The caller clips to the glass."""
    slots = []
    for k in reversed(range(len(layers))):
        low, high = levels[k], levels[k + 1]
        middle = (low + high) / 2
        slot = Slot(-middle, high - low, half_at(middle), Role.STACKED, layers[k])
        slots.append(slot)
        outline_layer(pen, style, low, high, k == 0)
        pen.set_source(layer_source(style, layers, levels, k))
        pen.fill_preserve()
        if style.liquid.rule:
            pen.trace(style.liquid.rule_colour, max(.6, style.width * .03), style.liquid.rule)
        pen.new_path()
        if not style.liquid.gap:
            draw_surface(pen, style, layers[k], -high, half_at(high), k + 1 == len(layers))
        draw_mark(pen, style, layers[k], slot.y, min(slot.height, 2.2 * slot.half_width))
    if layers:
        shade_liquid(pen, style, levels[len(layers)])
    return slots[::-1]
