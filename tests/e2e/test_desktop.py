"""Desktops unlike the usual one: other keyboard layouts, and a right-to-left locale."""

import subprocess

import pyatspi

from driver import TOP, AppTest, cli

THREE_MOVES = "red blue\nblue red\n-\n"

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
        self.assertLess(left_edge("Undo"), left_edge("Redo"))
        self.assertLess(left_edge("Bottle 1,.*"), left_edge("Bottle 2,.*"))
