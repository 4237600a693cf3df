"""The Water Sort page: editing, following, playing, hidden layers and screenshots."""

import json
import subprocess
from pathlib import Path

import pyatspi

from driver import App, AppTest, clipboard

BUTTON = "push button"
THREE_MOVES = "red blue\nblue red\n-\n"


def draw_board(path: Path, bottles: list[str]) -> None:
    colours = {"r": "#d03030", "g": "#30b050", "b": "#3070e0"}
    shapes = []
    for number, layers in enumerate(bottles):
        x = 60 + 120 * number
        for height, layer in enumerate(layers):
            y = 500 - 60 * height
            shapes.append(f"stroke none fill '{colours[layer]}'")
            shapes.append(f"rectangle {x},{y - 60} {x + 70},{y}")
        shapes.append(f"stroke white stroke-width 4 fill none rectangle {x},230 {x + 70},500")
    command = ["convert", "-size", "670x900", "xc:#181828", "-draw", " ".join(shapes), str(path)]
    subprocess.run(command, check=True)


class WaterTest(AppTest):
    def open(self, text: str, **environment: str) -> App:
        app = self.start(self.write_level(text), **environment)
        app.wait_title(".*level.txt.*")
        return app

    def test_a_level_is_typed_saved_and_reopened(self) -> None:
        app = self.open(THREE_MOVES + "-\n")
        app.key("ctrl+n")
        app.type("rbr")
        app.find("Blue: 1 left. Key b", BUTTON)
        app.type("r")
        app.find("Red has 3 layers and Blue has 1.*bottles 1, 2")

        saved = self.home / "half-done.json"
        app.key("ctrl+s")
        app.choose_file(saved)
        app.wait("the file", saved.exists)
        self.assertEqual(json.loads(saved.read_text())["bottles"][1], ["Red", "Red"])
        app.quit()

        app = self.start(saved)
        app.click("Blue: .*", BUTTON)
        app.point(app.find("Bottle 2,.*"), down=0.6)
        app.click_here()
        app.click("Solve", BUTTON)
        app.find("Moves: 3")

    def test_the_solution_is_followed(self) -> None:
        app = self.open(THREE_MOVES, ANIMATE="1")
        app.find("Step 1 of 3: Pour . onto 3 .*")
        app.find("Bottle 3, empty.*Pour into here")
        app.key("space", "Right", "Left")
        app.find("Step 2 of 3: .*")
        app.key("p")
        app.find("In 3 moves. It cannot be done in fewer")

    def test_an_unsolvable_level_gets_its_bottle(self) -> None:
        app = self.open("red blue\nblue red\n")
        app.click("Add 1 Bottle", BUTTON)
        app.find("Moves: 3")
        app.key("ctrl+z")
        app.find("No empty bottle")

    def test_play_warns_of_a_dead_end(self) -> None:
        app = self.open("abc;aca;bbc;")
        app.key("ctrl+3")
        app.type("12")
        app.find("Bottle 2 is full")
        app.key("h")
        app.find("Hint: Pour .*")
        app.key("Return", "Right", "Right", "space")
        app.find("It could be won 1 move ago.*")
        app.click("Go Back", BUTTON)
        app.find("Move 1")

    def test_hidden_layers_are_learned_and_kept(self) -> None:
        app = self.open("??a;??b;;")
        app.key("ctrl+3")
        app.type("13")
        app.click("It Poured Along", BUTTON)
        app.find("Bottle 3, from the top: 2 a.*")
        app.find("What showed in bottle 1\\?")
        app.click("b", BUTTON)
        app.key("ctrl+r")
        app.find("Bottle 1, from the top: 2 a, b. Layer 1 is known, though still hidden.*")
        app.find("Bottle 2, from the top: b, 2 Hidden")

        app.type("13")
        app.click("Looks Different", BUTTON)
        app.find(".*The game has dealt again.*")
        app.find("Bottle 1, from the top: 2 Hidden.*")

    def test_answers_stand_beside_their_bottle(self) -> None:
        app = self.open("??a;??b;??c;;", ANIMATE="0")
        app.find("Step 1 of about .*")
        app.type("24")
        for width in 370, 900:
            app.resize(width, 640)
            card, bottle = (app.find(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                            for name in ("Answers", "Bottle 2,.*"))
            gap = max(card.x - bottle.x - bottle.width, bottle.x - card.x - card.width,
                      card.y - bottle.y - bottle.height, bottle.y - card.y - card.height)
            self.assertIn(gap, range(20))
        app.click("c", BUTTON)
        app.find("Step 2 of about .*: Pour.*")
        app.key("Left")
        app.find("Step 1 of about .*: Pour 2 onto 4.*")

    def test_the_board_is_one_tab_stop(self) -> None:
        def has_focus(pattern: str) -> bool:
            return bool(app.find(pattern).getState().contains(pyatspi.STATE_FOCUSED))

        app = self.open(THREE_MOVES + "-\n", ANIMATE="0")
        app.find("Step 1 of 3: .*")
        app.key("shift+Right", "shift+Right", "Return", "shift+Left", "shift+Left", "Return")
        app.find("Bottle 4, from the top: red.*")
        app.key("Tab")
        self.assertTrue(has_focus("Previous Step"))
        app.key("shift+Tab", "ctrl+3", "Home", "Tab")
        self.assertTrue(has_focus("Hint"))

    def test_undos_are_planned_with(self) -> None:
        app = self.open("???b;??gy;???g;???r;")
        app.find("Step 1 of .*")
        app.type("25")
        app.key("F9")
        app.point(app.find("Undos left in your game", "spin button"), across=0.9)
        for _ in range(3):
            app.click_here()
        app.find("Undo 1 move")
        app.click("Go Back", BUTTON)
        app.find("Bottle 5, empty.*")

    def test_undo_brings_back_a_replaced_level(self) -> None:
        app = self.open(THREE_MOVES)
        app.find("Step 1 of 3: .*")
        app.key("Right")
        with clipboard(b"# bottom first\nabc;bca;cab;;"):
            app.key("ctrl+v")
            app.find("Bottle 5, empty.*")
        app.key("ctrl+n")
        app.wait_title("New Level.*")
        app.key("ctrl+shift+n")
        app.click("Deal", BUTTON)
        app.find("Bottle 11, empty.*")
        app.wait_for_focus()
        app.key("ctrl+z", "ctrl+z", "ctrl+z")
        app.wait_title("level.txt.*")
        app.find("Step 2 of 3: .*")

    def test_typing_belongs_to_the_board(self) -> None:
        app = self.open(THREE_MOVES)
        app.key("ctrl+n")
        field = app.find("Bottles", "spin button")
        app.point(field, across=0.9)
        app.click_here()
        app.find("Bottle 4, empty.*")
        app.type("rb")
        app.find("Bottle 1, from the top: Blue, Red")

        app.key("ctrl+z", "Down")
        app.type("r")
        app.key("ctrl+shift+z")
        app.find("Bottle 1, from the top: Blue, Red.*")

        app.point(field, across=0.15)
        app.click_here()
        app.key("ctrl+a", "BackSpace", "Return", "End")
        app.find("Bottle 4, empty.*Cursor.*")

        # The field gives up its number as the focus goes to a bottle that this number removes.
        app.click_here()
        app.key("ctrl+a", "2")
        app.point(app.find("Bottle 4,.*"))
        app.click_here(button=3)
        app.wait_gone("Bottle 3,.*")
        app.key("Escape")
        app.type("b")
        app.find("Bottle 2, from the top: Blue.*")

    def test_a_screenshot_that_does_not_add_up_is_corrected(self) -> None:
        picture = self.home / "picture.png"
        draw_board(picture, ["rgbr", "gbrg", "bbgb", "", ""])
        app = self.start(picture)
        app.find("The screenshot")
        app.find("Blue has 5 layers and Red has 3.*")
        app.click("Show the Screenshot")
        app.point(app.find("Bottle 3,.*"), down=0.3)
        app.click_here(button=3)
        app.find("Red: 1 left.*", BUTTON)
        app.key("r")
        app.find("The level is ready")
