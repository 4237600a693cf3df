"""Getting a level out of a picture that was refused or misread, and correcting it there."""

import subprocess
from pathlib import Path

from driver import App, AppTest, Node, xdotool
from test_water import BUTTON, draw_board

LEVEL = ["rgbr", "gbrg", "brgb", "", ""]
# Parts of draw_board's picture, as left, top, width and height: all of it, and what is shown of it
# once it has been read.
WHOLE = (0, 0, 670, 900)
BOTTLES = (0, 140, 670, 480)

Part = tuple[int, int, int, int]


def extents(node: Node) -> tuple[int, ...]:
    return tuple(node.queryComponent().getExtents(1))


def point(app: App, part: Part, x: float, y: float) -> None:
    """At a pixel of the picture, while that part of it is shown."""
    view = app.find("The screenshot")
    left, top, across, down = part
    width, height = extents(view)[2:]
    scale = min(width / across, height / down)
    app.point(
        view,
        0.5 + (x - left - across / 2) * scale / width,
        0.5 + (y - top - down / 2) * scale / height,
    )


def drag(app: App, start: tuple[int, int], end: tuple[int, int], part: Part = WHOLE) -> None:
    point(app, part, *start)
    xdotool("mousedown", 1)
    point(app, part, *end)
    xdotool("mouseup", 1)
    app.settle()


def press_in_popover(app: App, name: str) -> None:
    """GTK 4.8 does not tell where a popover lies, so the pointer cannot be sent there."""
    app.find(name, BUTTON).queryAction().doAction(0)
    app.settle()


class CorrectionTest(AppTest):
    def picture(self, bottles: list[str], *changes: str) -> Path:
        path = self.home / "picture.png"
        draw_board(path, bottles)
        subprocess.run(["convert", str(path), *changes, str(path)], check=True)
        return path

    def open_refused(self) -> App:
        """So dark that it is taken for a level behind a dialog."""
        app = self.start(self.picture(LEVEL, "-evaluate", "multiply", "0.4"))
        app.find("No level found in the picture")
        return app

    def check_and_follow(self, app: App) -> None:
        app.find("Check the reading")
        self.assertIsNone(app.peek("Step 1 of.*"))
        app.click("Looks Right", BUTTON)
        app.click("The Whole Run", BUTTON)
        app.find("Step 1 of.*")
        app.find("Bottle 5.*")


class Refused(CorrectionTest):
    def test_one_bottle(self) -> None:
        app = self.open_refused()
        drag(app, (55, 240), (135, 505))
        self.check_and_follow(app)

    def test_rows(self) -> None:
        app = self.open_refused()
        app.click("Rows")
        drag(app, (55, 255), (135, 505))
        app.find("Now click the last bottle.*")
        point(app, WHOLE, 575, 390)
        app.click_here()
        app.find("Mark the rows")
        app.click("Done", BUTTON)
        self.check_and_follow(app)

    def test_typing_beside_it(self) -> None:
        app = self.open_refused()
        app.click("Type It In", BUTTON)
        app.type("rg")
        app.find("Bottle 1, from the top: Green, Red.*")
        left, _, width, _ = extents(app.find("The screenshot"))
        self.assertLessEqual(left + width, extents(app.find("Bottle 1,.*"))[0])
        app.key("ctrl+z", "ctrl+z", "ctrl+z")
        app.find("No level found in the picture")

    def test_no_typed_key_is_dropped(self) -> None:
        app = self.open_refused()
        app.click("Type It In", BUTTON)
        app.type("rh")
        app.find("Bottle 1, from the top: Light Green, Red.*")
        for key in "z,":
            app.type(key)
            app.find_toast(f"No colour has the key “{key}”.*")
        app.type("g")
        app.find("Bottle 1, from the top: Green, Light Green, Red.*")
        app.key("ctrl+z", "ctrl+z")
        app.find("Bottle 1, from the top: Red.*")


class OnThePicture(CorrectionTest):
    def test_the_board_keeps_its_size(self) -> None:
        app = self.start(self.picture(LEVEL))
        app.find("Step 1 of.*")
        app.find("The screenshot")
        before = extents(app.find("Bottle 1,.*"))
        app.key("space")
        app.wait_gone("The screenshot")
        self.assertEqual(extents(app.find("Bottle 1,.*")), before)

    def test_a_layer_is_corrected_by_its_key(self) -> None:
        app = self.start(self.picture(LEVEL))
        app.find("Step 1 of.*")
        point(app, BOTTLES, 215, 470)
        app.click_here()
        app.find("Bottle 2, layer 1: Green")
        app.key("r")
        app.find("Red has 5 layers and Green has 3.*")

    def test_a_missed_bottle_is_added_with_its_layers(self) -> None:
        app = self.start(self.picture(LEVEL))
        app.find("Step 1 of.*")
        contents = app.find("Bottle 2,.*").name.split(".")[0]
        point(app, BOTTLES, 215, 470)
        app.click_here()
        press_in_popover(app, "Delete the Bottle")
        app.find("The colours do not add up")
        point(app, BOTTLES, 215, 400)
        app.click_here()
        press_in_popover(app, "Add a Bottle Here")
        app.find("Is this read right\\?")
        app.click("Looks Right", BUTTON)
        app.find("Step 1 of.*")
        app.find(contents + ".*")

    def test_a_cover_is_asked_about(self) -> None:
        app = self.start(self.picture(LEVEL))
        app.find("Step 1 of.*")
        point(app, BOTTLES, 215, 470)
        app.click_here()
        press_in_popover(app, "Covered")
        app.find(r"What covers bottle 2\?")
        app.click("Curtain", BUTTON)
        app.find(r"Which colour is its tag\?")
        app.type("r")
        app.find("Bottle 2.*Closed until Red is finished.*")


class Arranging(AppTest):
    def test_by_key_and_by_dragging(self) -> None:
        app = self.start(self.write_level("red red\nblue blue\n-\n"))
        app.find("Sorted!")
        app.key("ctrl+1", "Insert")
        app.find("Bottle 2, from the top: 2 red.*")
        app.key("ctrl+Delete", "ctrl+Right")
        app.find("Bottle 1, from the top: 2 blue.*")
        app.point(app.find("Bottle 1,.*"), down=0.93)
        xdotool("mousedown", 1)
        app.point(app.find("Bottle 3.*", BUTTON))
        xdotool("mouseup", 1)
        app.find("Bottle 3, from the top: 2 blue.*")
