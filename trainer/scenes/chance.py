"""Random numbers and colours. All come from the random module, which each scene seeds."""
import colorsys
import math
from random import choice, choices, random, uniform

Colour = tuple[float, float, float]
Span = tuple[float, float]
WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)


def chance(probability: float) -> bool:
    return random() < probability


def sometimes(probability: float, low: float, high: float) -> float:
    """A number between the bounds, or else 0."""
    return uniform(low, high) if chance(probability) else 0


def log_uniform(low: float, high: float) -> float:
    return math.exp(uniform(math.log(low), math.log(high)))


def weighted(**weights: float) -> str:
    """One of the names."""
    return choices(list(weights), list(weights.values()))[0]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def any_colour(saturation: Span = (0, 1), value: Span = (0, 1)) -> Colour:
    return colorsys.hsv_to_rgb(random(), uniform(*saturation), uniform(*value))


def vivid() -> Colour:
    return any_colour((.45, 1), (.65, 1))


def ground_colour() -> Colour:
    return choice([any_colour((0, .8), (.03, .25)), any_colour((.2, .9), (.08, .4)),
                   any_colour((0, .15), (.85, 1)), any_colour(), any_colour((.2, .7), (.6, 1)),
                   choice([WHITE, BLACK, (.12, .12, .12)])])


def against(colour: Colour) -> Colour:
    """A colour that shows on the given one."""
    dark = .3 * colour[0] + .6 * colour[1] + .1 * colour[2] + uniform(-.1, .1) < .62
    return mix(WHITE if dark else BLACK, any_colour(), choice([0, uniform(0, .3), uniform(0, .7)]))


def palette(count: int, taken: list[Colour]) -> list[Colour]:
    """Colours that a player can tell from each other, and from those already taken."""
    colours: list[Colour] = []
    pastel, apart = chance(.15), choice([.12, .17, .25]) if count < 16 else .14
    families: list[tuple[Span, Span]] = [
        ((.2, .6), (.8, 1)) if pastel else ((.45, 1), (.65, 1)), ((.4, 1), (.3, .7)),
        ((0, .08), (.3, 1)), ((.15, .5), (.8, 1)), ((0, .4), (.12, .25))]
    while len(colours) < count:
        colour = any_colour(*choices(families, [12, 3, 1.6, 1.8, .3])[0])
        if all(math.dist(colour, other) > apart for other in colours + taken):
            colours.append(colour)
    return colours
