"""A whole picture: a level among a game's interface, a menu, or a dialog over a level."""
import random
from random import choice, randint, uniform

import cairo
import numpy as np

from scenes.backdrop import draw_backdrop
from scenes.board import Board
from scenes.camera import develop
from scenes.chance import (BLACK, against, any_colour, chance, ground_colour, log_uniform, mix,
                           vivid, weighted)
from scenes.clutter import draw_clutter
from scenes.hard import add_rarities, harden
from scenes.labels import Box, Kind, Scene, Stage, Vessel
from scenes.pen import EMOJI, Pen
from scenes.style import Style

# How often each capacity is drawn, by Stage.
CAPACITIES = [{3: 1.5, 4: 14, 5: 3, 6: 1.2, 7: .3, 8: .6, 10: .1},
              {3: 1.5, 4: 19, 5: 3, 6: 1.2, 7: .3, 8: .6, 10: .2, 12: .2, 16: .15},
              {3: 1.5, 4: 17, 5: 3, 6: 2, 7: 1, 8: 2.5, 9: .3, 10: .6, 12: .3}]


class Screen:
    """The picture around a board, whose centre is at (x, y)."""

    def __init__(self, board: Board, zoom: float, hard: bool) -> None:
        style, self.board, self.hard = board.style, board, hard
        self.unit, self.ground = style.height / 4, style.ground
        margin = style.height * choice([uniform(0, .3), uniform(.1, 1), uniform(.4, 2.2)])
        if chance(.07):  # the outer vessels are cut by the edge
            margin = -style.width * uniform(0, 1.4)
        self.width = max(int(board.width + margin), 64)
        self.height = int(board.height + style.height * uniform(.2, 2.2))
        self.x = self.width / 2 + uniform(-.3, .3) * max(0, self.width - board.width)
        self.y = self.height / 2 + uniform(-.3, .35) * (self.height - board.height)
        self.pen = Pen(cairo.ImageSurface(cairo.FORMAT_RGB24, int(self.width * zoom),
                                          int(self.height * zoom)))
        self.pen.scale(zoom, zoom)
        self.pen.set_line_join(cairo.LINE_JOIN_ROUND)
        self.pen.set_line_cap(cairo.LINE_CAP_ROUND)
        self.decoys: list[Box] = []

    def anywhere(self) -> tuple[float, float]:
        return uniform(0, self.width), uniform(0, self.height)

    def draw_ground(self) -> None:
        """The backdrop, and perhaps a window, a phone's frame or a tray on it."""
        pen, board, on_tray = self.pen, self.board, self.board.style.on_tray
        framed = on_tray or chance(.22)
        outer = choice([ground_colour(), mix(self.ground, any_colour(), .2)])
        draw_backdrop(pen, self.width, self.height, outer if framed else self.ground)
        if framed:
            width = board.width + self.unit * uniform(.5, 4)
            height = board.height + self.unit * uniform(1, 2 if on_tray else 7)
            pen.box(self.x, self.y + self.unit * 2.5 * on_tray, width, height,
                    self.unit * uniform(0, 1))
            pen.flood(self.ground, uniform(.7, 1), choice([None, against(self.ground)]),
                      uniform(1, 5))

    def add_clutter(self, x: float, y: float, largest: float) -> None:
        unit = self.unit * log_uniform(.7, largest * (1.3 if self.hard else 1))
        self.decoys.append(draw_clutter(self.pen, x, y, unit, self.ground, self.hard))

    def draw_level(self) -> list[Vessel]:
        pen, board = self.pen, self.board
        with pen.saved():
            for _ in range(randint(2, 20)):
                x, y = self.anywhere()
                beside = abs(x - self.x) > board.width / 2 + self.unit * 2
                if beside or abs(y - self.y) > board.height / 2 + self.unit * 1.2:
                    self.clip_to_side(x, y, beside)
                    self.add_clutter(x, y, 1.4)
        vessels = board.draw(pen, self.x, self.y)
        self.decoys += board.vacancies(self.x, self.y)
        return vessels

    def clip_to_side(self, x: float, y: float, beside: bool) -> None:
        """Keeps what is drawn at (x, y) off the board."""
        self.pen.reset_clip()
        if beside:
            edge = (self.board.width / 2 + 2) * (1 if x > self.x else -1)
            self.pen.rectangle(int(self.x + edge), 0, self.width * np.sign(edge), self.height)
        else:
            edge = (self.board.height / 2 + 2) * (1 if y > self.y else -1)
            self.pen.rectangle(0, int(self.y + edge), self.width, self.height * np.sign(edge))
        self.pen.clip()

    def draw_litter(self) -> None:
        """Confetti, a pointing hand and a guide line."""
        for _ in range(randint(1, 25)):
            self.pen.box(*self.anywhere(), uniform(1, 5), uniform(1, 5))
            self.pen.flood(vivid())
        self.pen.emoji(choice(EMOJI), *self.anywhere(), self.unit * uniform(.5, 1.1))
        self.pen.line([self.anywhere(), self.anywhere()])
        self.pen.trace(any_colour(), uniform(.5, 2), uniform(0, 1))

    def draw_dialog(self, vessels: list[Vessel]) -> list[Vessel]:
        """Dims the level. Returns the vessels that the dialog leaves in sight."""
        pen, board = self.pen, self.board
        pen.set_source_rgba(*BLACK, uniform(.62, .88))
        pen.paint()
        width, height = board.width * uniform(.25, .8), board.height * uniform(.3, .9)
        self.ground, self.decoys = ground_colour(), []
        pen.box(self.x, self.y, width, height, self.unit / 2)
        pen.flood(self.ground, 1, choice([None, vivid()]), 3)
        with pen.saved():
            pen.box(self.x, self.y, int(width), self.height)
            pen.clip()
            for _ in range(randint(2, 5)):
                self.add_clutter(self.x, self.y + uniform(-.6, .6) * board.height, 1.5)
        return [Vessel(vessel.box, Kind.DIMMED) for vessel in vessels
                if abs(vessel.box.x - self.x) > width / 2
                or abs(vessel.box.y - self.y) > height / 2]


def draw_scene(seed: int, stage: Stage = Stage.RARE, zoom: float = 1) -> Scene:
    """The labels are those of the picture at a zoom of 1."""
    random.seed(seed)
    np.random.seed(seed)
    pale, hard = stage == Stage.RARE and chance(.06), stage >= Stage.HARD
    ground = any_colour((0, .06), (.88, .97)) if pale else ground_colour()
    style = Style(ground, log_uniform(72, 135), CAPACITIES[stage])
    if hard:
        harden(style)
    if stage == Stage.RARE:
        add_rarities(style)
    screen = Screen(Board(style), zoom, hard)
    shows = weighted(level=81, menu=12, dialog=7) if hard else weighted(level=89, menu=7, dialog=4)
    screen.draw_ground()
    vessels = []
    if shows == "menu":
        for _ in range(randint(4, 14)):
            screen.add_clutter(*screen.anywhere(), 2)
    else:
        vessels = screen.draw_level()
    if shows == "dialog":
        vessels = screen.draw_dialog(vessels)
    elif chance(.1):
        screen.draw_litter()
    return Scene(develop(screen.pen, screen.width, screen.height), vessels, screen.decoys,
                 style.piece, style.marks.hidden_sign != "none", style.twins)
