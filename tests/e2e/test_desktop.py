"""Desktops unlike the usual one: other keyboards, a right-to-left locale, a screen reader."""

import contextlib
import re
import subprocess
from typing import Any

import pyatspi
from gi.repository import GLib

from driver import TOP, App, AppTest, Node, cli

THREE_MOVES = "# bottom first\nred blue\nblue red\n-\n"

# Keys by where they lie, since what they type depends on the layout.
KEY = {"1": "10", "3": "12", "6": "15", "r": "27", "a": "38", "s": "39", "d": "40", "b": "56",
       "comma": "59"}


class Keyboards(AppTest):
    def use_layouts(self, layouts: str) -> None:
        """The first is the active one."""
        self.addCleanup(subprocess.check_call, ["setxkbmap", "us"])
        subprocess.run(["setxkbmap", layouts], check=True)

    def test_colours_are_typed_in_russian(self) -> None:
        self.use_layouts("ru,us")
        app = self.start(self.write("level.txt", THREE_MOVES + "-\n"))
        app.find("Moves: 3")
        app.key("ctrl+57", KEY["r"], KEY["b"])  # Ctrl+N
        app.find("Bottle 1, from the top: Blue, Red.*")
        app.find("Bottle 2, empty.*")

    def test_the_joystick_needs_no_latin_layout(self) -> None:
        self.use_layouts("ru")
        program = cli("assemble", TOP / "data/examples/arcade/flask.asm")
        app = self.start(self.write("input.txt", program))
        app.find("Paused at frame 0 of .*")
        app.key("minus", "minus", "minus", KEY["d"], KEY["s"], KEY["a"], KEY["comma"])
        app.find(r"Paused at frame 2 of 3\..*")

    def test_digits_need_no_shift_on_azerty(self) -> None:
        self.use_layouts("fr")
        app = self.start(self.write("level.txt", THREE_MOVES + "-\n-\n-\n"))
        app.find("Moves: 3")
        app.key("ctrl+" + KEY["3"], KEY["1"], KEY["6"])
        app.find("Bottle 6, from the top: blue.*")


class Locales(AppTest):
    def test_hebrew_is_laid_out_from_the_left(self) -> None:
        subprocess.run(["localedef", "-i", "he_IL", "-f", "UTF-8", self.home / "he_IL.UTF-8"],
                       check=True)
        app = self.start(self.write("level.txt", THREE_MOVES),
                         LOCPATH=str(self.home), LC_ALL="he_IL.UTF-8")

        def left_edge(pattern: str) -> int:
            return int(app.find(pattern).queryComponent().getExtents(pyatspi.WINDOW_COORDS).x)

        app.find("Moves: 3")
        self.assertLess(left_edge("Undo"), left_edge("Main Menu"))
        self.assertLess(left_edge("Bottle 1,.*"), left_edge("Bottle 2,.*"))


class ScreenReader(AppTest):
    """Listens for what Orca says: an announcement, or a new description of what has the focus.

    Like Orca, it knows of the focus only from an event whose source can be read as it arrives.
    """

    def listen(self, name: str, text: str) -> App:
        self.heard: list[str] = []
        self.focus: Node = None
        for kind in ("object:announcement", "object:property-change:accessible-description",
                     "object:state-changed:focused"):
            pyatspi.Registry.registerEventListener(self.on_event, kind)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, self.on_event, kind)
        app = self.start(self.write(name, text))
        app.wait_title(f"{name} – .*")
        return app

    def on_event(self, event: Any) -> None:
        if event.type.startswith("object:state-changed"):
            with contextlib.suppress(GLib.Error):
                if event.detail1 and event.source.name:
                    self.focus = event.source
        elif event.type.startswith("object:announcement") or event.source == self.focus:
            self.heard.append(str(event.any_data))

    def hear(self, app: App, pattern: str) -> None:
        app.wait(f"“{pattern}” to be said", lambda: any(
            re.fullmatch(pattern, text, re.S) for text in self.heard
        ))
        self.heard.clear()

    def test_each_move_is_said(self) -> None:
        app = self.listen("level.txt", THREE_MOVES)
        app.find("Moves: 3")
        for key, step in (("Right", 2), ("Right", 3), ("Left", 2)):
            app.key(key)
            self.hear(app, rf"Step {step} of 3: Pour \d [^\n]*")

    def test_the_map_s_cursor_is_said(self) -> None:
        app = self.listen("map.txt", "123\n456\n789\n")
        for key, cell in (("Right", "1,0 loses 2"), ("Down", "1,1 loses 5")):
            app.key(key)
            self.hear(app, f"Cell {cell}(?!.*Cell|.*drag).*")

    def test_a_toast_is_said_each_time(self) -> None:
        """Nothing reads the page first: that would wake widgets that Orca never asks for."""
        app = self.listen("level.txt", THREE_MOVES)
        for _ in range(2):
            app.key("ctrl+c")
            self.hear(app, "Copied")
