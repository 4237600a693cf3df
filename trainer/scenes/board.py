"""Lays vessels out in rows, and draws them."""
from random import choice, choices, randint, randrange, uniform

from scenes.bottle import draw_bottle
from scenes.chance import BLACK, WHITE, any_colour, chance, log_uniform, mix, sometimes, weighted
from scenes.deal import Filling, deal
from scenes.labels import Box, Piece, Vessel
from scenes.obstacles import Obstacle, draw_spare
from scenes.peg import draw_peg
from scenes.pen import Pen
from scenes.style import Style


def choose_capacities(style: Style, count: int) -> list[int]:
    capacities = [style.capacity] * count
    if style.shape in ("tube", "necked") and count > 4:
        sizes = weighted(**style.size_weights)
        if sizes == "mixed":
            capacities[:-2] = [min(16, style.capacity + choice([-1, 0, 0, 1, 1, 2]))
                               for _ in capacities[2:]]
        elif sizes == "small":
            capacities[-1] = randint(1, style.capacity - 1)
        elif sizes == "tall":
            capacities[0] = min(max(12, style.capacity), style.capacity + randint(2, 4))
    return capacities


def moved(vessel: Vessel, x: float, y: float, scale: float) -> Vessel:
    """The vessel's labels, once its centre is at (x, y)."""
    def down(at: float) -> float:
        return float(y + (at - vessel.box.y) * scale)

    slots = [slot._replace(y=down(slot.y), height=float(slot.height * scale),
                           half_width=float(slot.half_width * scale)) for slot in vessel.slots]
    box = Box(x, y, vessel.box.width * scale, vessel.box.height * scale)
    return Vessel(box, vessel.kind, slots, (down(vessel.room[0]), down(vessel.room[1])),
                  vessel.capacity)


class Board:
    def __init__(self, style: Style) -> None:
        self.style = style
        self.rows = choices([1, 2, 3, 4], [3.5, 6, 1.3, .1])[0]
        self.across = choice([3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, {1: 12, 2: 2}.get(self.rows, 3)])
        self.across = min(self.across, 5) if self.rows > 2 else self.across
        self.count = self.rows * self.across - randint(0, min(self.across - 2, 2)) * (self.rows > 1)
        spares = choice([0] * 9 + [1, 1, 1, 2]) * (self.count > 4)
        self.fillings = deal(choose_capacities(style, self.count - spares),
                             style.marks.hidden_sign != "none")
        style.choose_colours(self.count)
        tallest = style.height_for(max(filling.capacity for filling in self.fillings))
        overhang = max(style.peg.foot - 1, 0) if style.piece == Piece.NUT else .1
        self.step_x = style.width * (overhang + choice(
            [uniform(1.05, 1.5), uniform(1.2, 1.8), uniform(1.4, 2.6), log_uniform(1, 3.4)]))
        self.step_y = tallest + style.height * uniform(.08, .7)
        self.width = self.step_x * (self.across - 1) + style.width
        self.height = self.step_y * (self.rows - 1) + tallest
        self.floor = tallest / 2  # below a row's middle
        self.left_aligned, self.stagger = chance(.2), sometimes(.05, .05, .25) * style.height
        self.tilt = sometimes(.15, -.09, .09)
        self.distance = sometimes(.9 if style.on_tray else .1, 0, .2) / max(1, self.rows - 1)
        self.splay = sometimes(.9 if style.on_tray else .08, -.1, .2)
        self.cards, self.stands = chance(.1), chance(.07)
        self.numbers = choice([0] * 9 + [1, 1, -1])  # under or over each vessel
        self.card_colour = mix(style.ground, choice([any_colour(), WHITE]), uniform(.05, .4))
        hindered = chance(style.obstacle_chance)
        self.obstacle = Obstacle(style) if self.count > 4 and hindered else None

    def count_in(self, row: int) -> int:
        return min(self.across, self.count - row * self.across)

    def place(self, row: int, column: float) -> tuple[float, float, float]:
        """Where a vessel's bottom stands from the board's centre, and its scale."""
        in_row = self.across if self.left_aligned else self.count_in(row)
        scale = 1 - self.distance * (self.rows - 1 - row)
        x = (column - (in_row - 1) / 2) * self.step_x * scale
        y = (row - (self.rows - 1) / 2) * self.step_y + self.floor - self.stagger * (column % 2)
        return x - y * self.tilt, y + x * self.tilt, scale

    def draw_setting(self, pen: Pen, number: int, height: float) -> None:
        """What a vessel stands on or in front of."""
        style, width = self.style, self.style.width
        if self.cards:
            pen.box(0, -height / 2, min(self.step_x * .94, width * 1.9), height * 1.18, width * .2)
            edge = mix(self.card_colour, style.glass.ink, .3) if style.ball.spot else None
            pen.flood(self.card_colour, .8, edge)
        if style.shadow:
            pen.oval(style.light[0] * width, 0, width * .65, width * .2)
            pen.flood(BLACK, .25)
        if self.stands:
            pen.box(0, width * .12, self.step_x * style.stopper_width, width * .25, 2)
            pen.flood(style.cork)
        if self.numbers:
            y = width * .4 if self.numbers > 0 else -height - width * .4
            pen.text(str(number + 1), 0, y, width * .4, style.glass.ink, style.font)

    def draw_vessel(self, pen: Pen, number: int, filling: Filling | None, height: float) -> Vessel:
        draw = draw_peg if self.style.piece == Piece.NUT else draw_bottle
        self.draw_setting(pen, number, height)
        if filling is None:
            return draw_spare(pen, self.style, draw, height)
        vessel = draw(pen, self.style, filling, height)
        if self.obstacle and number != 2 and filling.layers and not filling.lifted:
            if chance(.4) and not filling.finished:
                self.obstacle.lay_on(pen, vessel, randrange(max(2, len(self.fillings) - 3)))
            else:
                self.obstacle.scatter_key(pen, vessel)
        return vessel

    def draw(self, pen: Pen, x0: float, y0: float) -> list[Vessel]:
        style, vessels, picked = self.style, [], randint(0, self.count * 3)
        for number in range(self.count):
            filling = self.fillings[number] if number < len(self.fillings) else None
            height = style.height_for(filling.capacity) if filling else style.height
            x, y, scale = self.place(*divmod(number, self.across))
            if filling and filling.layers and number == picked:
                filling.lifted, filling.chosen = style.piece != Piece.LIQUID, chance(.4)
                y -= 0 if filling.lifted else style.height * uniform(0, .25)
            lean = self.tilt + self.splay * x / (self.across * self.step_x / 2)
            with pen.saved():
                pen.translate(x0 + x, y0 + y)
                pen.rotate(lean)
                pen.scale(scale, scale)
                vessel = self.draw_vessel(pen, number, filling, height)
            rise = vessel.box.height * scale / 2
            vessels.append(moved(vessel, x0 + x + rise * lean, y0 + y - rise, scale))
        return vessels

    def vacancies(self, x0: float, y0: float) -> list[Box]:
        """Where one more vessel might be looked for: at the ends of rows, and between two."""
        boxes = []
        for row in range(self.rows):
            in_row = self.count_in(row)
            for column in (-1, in_row, in_row, randrange(in_row - 1) + .5):
                x, y, scale = self.place(row, column)
                height = self.style.height * scale
                boxes.append(Box(x0 + x, y0 + y - height / 2, self.style.width * scale, height))
        return boxes
