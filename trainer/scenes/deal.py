"""What the vessels hold."""
from dataclasses import dataclass, field
from random import choice, randint, random, shuffle

from scenes.chance import chance
from scenes.labels import Layer


@dataclass
class Filling:
    capacity: int
    layers: list[Layer] = field(default_factory=list)
    lifted: bool = False  # its top piece hangs above it
    chosen: bool = False  # it is lit up

    @property
    def finished(self) -> bool:
        return (len(self.layers) == self.capacity and len(set(self.layers)) == 1
                and None not in self.layers)


def play(fillings: list[Filling], pieces: list[int], colours: int) -> None:
    """Fills the vessels as they might be in the middle of a game."""
    done, tidiness = randint(0, colours) if chance(.7) else 0, random()
    for colour in range(done):
        fillings[colour].layers = [colour] * fillings[colour].capacity
    left = [piece for piece in pieces if piece >= done]
    while left:
        layers = choice([f.layers for f in fillings if len(f.layers) < f.capacity])
        top = layers[-1] if layers else None
        follows = top is not None and top in left and chance(tidiness)
        layers.append(left.pop(left.index(top) if top is not None and follows else 0))


def hide(fillings: list[Filling], with_gaps: bool) -> None:
    all_but_top = chance(.45)
    for layers in (filling.layers for filling in fillings if len(set(filling.layers)) > 1):
        depth = len(layers) - 1 if all_but_top else randint(0, len(layers) - 1)
        start = min(depth, with_gaps and chance(.2))
        layers[start:depth] = [None] * (depth - start)


def deal(capacities: list[int], marks_hidden: bool) -> list[Filling]:
    """A level whose colours add up. The last few vessels get no colour of their own."""
    colours = max(2, len(capacities) - choice([1, 2, 2, 2, 2, 2, 3]))
    fillings = [Filling(capacity) for capacity in capacities]
    pieces = [colour for colour in range(colours) for _ in range(capacities[colour])]
    shuffle(pieces)
    if chance(.55):
        play(fillings, pieces, colours)
        shuffle(fillings)
    else:
        for filling in fillings[:colours]:
            filling.layers = [pieces.pop() for _ in range(filling.capacity)]
    if chance(.24):
        hide(fillings, marks_hidden)
    return fillings
