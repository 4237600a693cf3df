"""Getting a level out of a picture that was refused or misread, and correcting it there."""

import subprocess
from pathlib import Path

from driver import App, AppTest, Node, xdotool
from test_water import BUTTON, draw_board

LEVEL = ["rgbr", "gbrg", "brgb", "", ""]
SIZE = (670, 900)  # of draw_board's picture


def extents(node: Node) -> tuple[int, ...]:
    return tuple(node.queryComponent().getExtents(1))


def point(app: App, x: float, y: float) -> None:
    """At a pixel of the picture, while all of it is shown."""
    view = app.find("The screenshot")
    across, down = SIZE
    width, height = extents(view)[2:]
    scale = min(width / across, height / down)
    app.point(view, 0.5 + (x - across / 2) * scale / width, 0.5 + (y - down / 2) * scale / height)


def drag(app: App, start: tuple[int, int], end: tuple[int, int]) -> None:
    point(app, *start)
    xdotool("mousedown", 1)
    point(app, *end)
    xdotool("mouseup", 1)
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

    def open_to_compare(self) -> App:
        app = self.start(self.picture(LEVEL))
        app.find("Step 1 of.*")
        self.assertIsNone(app.peek("The screenshot"))
        app.key("ctrl+1")
        app.click("Show the Screenshot")
        return app


class Refused(CorrectionTest):
    def test_one_bottle(self) -> None:
        app = self.open_refused()
        drag(app, (55, 240), (135, 505))
        app.find("Check the reading")
        self.assertIsNone(app.peek("Step 1 of.*"))
        app.click("Looks Right", BUTTON)
        app.click("The Whole Run", BUTTON)
        app.find("Step 1 of.*")
        app.find("Bottle 5.*")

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
    def test_a_layer_is_corrected_by_its_key(self) -> None:
        app = self.open_to_compare()
        point(app, 215, 470)
        xdotool("click", "--repeat", 3, 4)  # The wheel zooms in on what is under the pointer.
        app.click_here()
        app.find("Bottle 2, layer 1: Green")
        app.key("r")
        app.find("Red has 5 layers and Green has 3.*")
        app.click("Correct a Layer", BUTTON)
        app.find("Bottle 2, layer 1: Red")
        app.key("g")
        app.find("The level is ready")

    def test_a_missed_bottle_is_added_with_its_layers(self) -> None:
        app = self.open_to_compare()
        contents = app.find("Bottle 2,.*").name.split(".")[0]
        point(app, 215, 530)
        app.click_here()
        app.press("Delete the Bottle")
        app.find("A bottle is missing")
        point(app, 215, 400)
        app.click_here()
        app.find("Is this read right\\?")
        app.click("Looks Right", BUTTON)
        app.find("Step 1 of.*")
        app.find(contents + ".*")

    def test_a_cover_is_asked_about(self) -> None:
        app = self.open_to_compare()
        app.key("Right", "Menu")
        app.press("Covered")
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
