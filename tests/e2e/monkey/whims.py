"""Chooses what the monkey does next, from dice and from what the window shows."""

import math
import random
import string
from collections import Counter
from pathlib import Path
from typing import Callable, Iterator

from monkey import inputs
from portal import Request
from probe import Window

# Each is a line of the log. Those of one step are sent together, faster than the app can draw.
Step = list[str]

MOVING = "Left Right Up Down Left Right Home End space Return comma period plus minus"
PAGE_KEYS = {
    "Crucible": f"{MOVING} shift+Left shift+Right shift+Down ctrl+Left ctrl+Down 0 1 5 9 s g p p f"
    " o t ctrl+k ctrl+j",
    "Arcade": f"{MOVING} a d s r BackSpace p n F5 F7 F8 F8 F9 F12 F4 shift+F5 e",
    "Water Sort": f"{MOVING} ctrl+1 ctrl+2 ctrl+3 1 2 3 4 5 r g b y o a question equal h p Delete"
    " BackSpace Escape ctrl+r",
}
COMMON_KEYS = "ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+y Tab Tab shift+Tab Escape ctrl+c"
RARE_KEYS = (
    "ctrl+s ctrl+s ctrl+s ctrl+shift+s ctrl+o ctrl+o ctrl+e ctrl+n ctrl+n ctrl+shift+n ctrl+v"
    " ctrl+shift+c ctrl+a Page_Up Page_Down Menu F1 F10 alt+f ctrl+comma ctrl+question"
    " ctrl+shift+l F2"
)
DIALOG_KEYS = "Tab Tab Down Down Up Right Left space Return"
FIELD_KEYS = "BackSpace ctrl+a ctrl+z Home Up Down minus comma space R D 0 1 2 3 7 9"
SIZES = [(360, 480), (360, 720), (600, 500), (720, 600), (900, 640), (1100, 700)]


def place(window: Window) -> str:
    """Where events go: a page's name, "dialog" or "popover"."""
    if window.has_popover:
        return "popover"
    return "dialog" if window.parent else (window.title or "").rpartition(" – ")[2]


class Whims:
    """Each method gives the steps of one thing that a person might do."""

    def __init__(self, dice: random.Random, window: Window) -> None:
        self._dice = dice
        self._window = window

    def any(self) -> Iterator[Step]:
        weights: dict[Callable[[], Iterator[Step]], float]
        if place(self._window) not in PAGE_KEYS:
            # Short visits, or dialogs would swallow most of the events.
            weights = {self.click: 35, self.keys: 20, self.escape: 35, self.scroll: 4, self.open: 1}
        else:
            weights = {
                self.keys: 34, self.click: 30, self.drag: 7, self.scroll: 4, self.repeat: 4,
                self.hold: 2, self.rare_key: 5, self.page: 5, self.paste: 3, self.open: 3,
                self.resize: 1, self.wait: 1, self.restart: 0.5,
            }
        return self._dice.choices(list(weights), list(weights.values()))[0]()

    def choose(self, request: Request) -> Iterator[Step]:
        if self._dice.random() < 0.2:
            yield [f"choose {self._dice.choice(['cancel', 'nowhere'])}"]
        elif request.suggested_name is None:
            yield [f"choose input {inputs.pick(self._dice)}"]
        else:
            stem = self._dice.choice(["one", "two", "<b>&_ü", "long" * 50])
            suffix = self._dice.choice([Path(request.suggested_name).suffix] * 3 + [".svg", ""])
            yield [f"choose name {stem}{suffix}"]

    def _one_of(self, words: str) -> str:
        return self._dice.choice(words.split())

    def _key(self) -> str:
        roll = self._dice.random()
        if roll < 0.03:
            return self._dice.choice(string.ascii_letters + string.digits)
        if self._window.typed is not None:
            return self._one_of(FIELD_KEYS if roll < 0.8 else "Return Tab")
        if place(self._window) not in PAGE_KEYS:
            return self._one_of(DIALOG_KEYS)
        return self._one_of(PAGE_KEYS[place(self._window)] if roll < 0.85 else COMMON_KEYS)

    def _target(self, least_length: int = 0) -> Callable[[], str]:
        """Gives places in one widget. A large one is likelier, and one of many alike less so."""
        targets = [t for t in self._window.targets if max(t[3:]) >= least_length]
        targets = targets or [("", 100, 100, 100, 100)]
        alike = Counter(target[0] for target in targets)
        weights = [(1 + (w * h) ** 0.25) / math.sqrt(alike[kind]) for kind, _, _, w, h in targets]
        _, x, y, width, height = self._dice.choices(targets, weights)[0]
        return lambda: f"{x + self._dice.randint(0, width)} {y + self._dice.randint(0, height)}"

    def keys(self) -> Iterator[Step]:
        yield [f"key {self._key()}" for _ in range(self._dice.randint(1, 10))]

    def repeat(self) -> Iterator[Step]:
        """As a key that is held down does."""
        key = self._dice.choice([self._key(), self._key(), self._one_of("ctrl+z ctrl+c ctrl+s")])
        for _ in range(self._dice.randint(1, 3)):
            yield [f"key {key}"] * self._dice.randint(1, 8)

    def hold(self) -> Iterator[Step]:
        key = self._key()
        yield [f"keydown {key}"]
        yield from self._dice.choice([self.wait, self.click, self.page])()
        yield [f"keyup {key}"]

    def rare_key(self) -> Iterator[Step]:
        yield [f"key {self._one_of(RARE_KEYS)}"]

    def escape(self) -> Iterator[Step]:
        yield ["key Escape"]

    def page(self) -> Iterator[Step]:
        """Arcade most, since fewest of the inputs lead there."""
        yield [f"key alt+{self._one_of('1 2 2 3')}"]

    def click(self) -> Iterator[Step]:
        button = self._dice.choices([1, 2, 3], [88, 2, 10])[0]
        yield [f"click {button} {self._target()()}"] * self._dice.choice([1, 1, 1, 1, 2])

    def scroll(self) -> Iterator[Step]:
        turns = [f"click {self._one_of('4 5 5 6 7')} {self._target()()}"] * self._dice.randint(1, 8)
        yield ["keydown ctrl", *turns, "keyup ctrl"] if self._dice.random() < 0.3 else turns

    def drag(self) -> Iterator[Step]:
        """Sometimes with a key, or another document, in the middle of it."""
        somewhere = self._target(least_length=150)
        button = self._one_of("1 1 1 1 2 3")
        yield [f"press {button} {somewhere()}", f"move {somewhere()}"]
        if self._dice.random() < 0.3:
            yield from self._dice.choice([self.keys, self.keys, self.page, self.open])()
        yield [f"move {somewhere()}"]
        yield [f"move {self._dice.choice([somewhere, self._target()])()}", f"release {button}"]

    def paste(self) -> Iterator[Step]:
        yield [f"paste {self._one_of('data data data file')} {inputs.pick(self._dice)}"]

    def open(self) -> Iterator[Step]:
        yield [f"open {inputs.pick(self._dice)}"]

    def resize(self) -> Iterator[Step]:
        yield ["resize {} {}".format(*self._dice.choice(SIZES))]

    def wait(self) -> Iterator[Step]:
        """For timers, animations and solvers to get on."""
        yield [f"wait {self._one_of('0.05 0.1 0.3')}"]

    def restart(self) -> Iterator[Step]:
        yield ["restart"]
