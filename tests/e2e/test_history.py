"""History: all work is kept by itself, and reopens where it was left."""

import json
import shutil
from pathlib import Path

from driver import TOP, App
from test_water import draw_board
from test_window import LEVEL, LEVEL_ANSWER, MAP, MAP_ANSWERS, WindowTest

BOARD = ["rgbr", "gbrg", "brgb", "", ""]


class History(WindowTest):
    def entries(self) -> list[Path]:
        return sorted(self.home.glob("state/solvent/history/*"))

    def reopen(self, app: App, row: str) -> None:
        app.wait_for_focus()
        app.key("ctrl+h")
        app.click(row, "list item")
        app.wait_gone("(_?Clear All… ?)+")
        app.wait_for_focus()

    def edit_map_and_replace_it(self) -> App:
        app = self.start(self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.key("Right", "0")
        app.find("Part 2: 70")
        self.paste(app, b"12\n34\n")
        app.wait_title("Pasted input – Crucible")
        return app

    def test_replaced_edits_come_back_after_a_restart(self) -> None:
        self.edit_map_and_replace_it().quit()
        app = self.start()
        self.reopen(app, "map.txt; Crucible · Today.*; 12 by 5 cells · Part 1: 58 · Part 2: 70")
        app.wait_title("• map.txt – Crucible")
        app.find("Part 1: 58")
        self.assertEqual(len(self.entries()), 2)
        self.assertTrue(all((entry / "thumbnail.png").exists() for entry in self.entries()))

    def test_a_pasted_level_keeps_its_step_and_its_screenshot(self) -> None:
        picture = self.home / "board.png"
        draw_board(picture, BOARD)
        app = self.start()
        self.paste(app, picture.read_bytes(), "image/png")
        app.find("Proved shortest")
        app.key("Right", "Right")
        app.launch(self.write("level.json", LEVEL)).wait(60)
        app.find(LEVEL_ANSWER)
        app.quit()

        app = self.start()
        self.reopen(app, r"Pasted input; Water Sort.*; Moves made: 2 of \d+")
        app.wait_title("Pasted input – Water Sort")
        app.quit()
        self.assertEqual(json.loads(self.state_file("water").read_text())["step"], 2)
        app = self.start()
        app.find("Proved shortest")
        app.key("Home")
        app.find("Show the Screenshot")

    def test_released_state_comes_in(self) -> None:
        self.state_file("water").parent.mkdir(parents=True)
        released = TOP / "tests/fixtures/v1-kept-crucible.json"
        shutil.copy(released, self.state_file("crucible"))
        for _ in range(2):
            self.start().quit()
        (entry,) = self.entries()
        kept, before = (json.loads(path.read_text()) for path in (entry / "work.json", released))
        self.assertEqual(kept.pop("session")["uri"], before.pop("session")["uri"])
        self.assertEqual({key: kept[key] for key in before}, before)

    def test_a_damaged_entry_harms_no_other(self) -> None:
        self.edit_map_and_replace_it().quit()
        for entry in self.entries():
            if "map.txt" in (entry / "card.json").read_text():
                for file in entry.iterdir():
                    file.write_text("{")
        app = self.start()
        app.click("History", "push button")
        app.find("Pasted input; .*Open now.*", "list item")
        row = app.find("Damaged Entry; .*", "list item")
        app.point(next(node for node in app.nodes(row) if node.name == "Remove from History"))
        app.click_here()
        app.find("1 of 200 entries.*")
        self.assertEqual(len(self.entries()), 1)

    def test_what_was_cleared_stays_out_and_is_asked_about(self) -> None:
        app = self.edit_map_and_replace_it()
        app.key("Right", "0", "ctrl+h")
        app.find("2 of 200 entries.*")
        app.click("(_?Clear All… ?)+", "push button")
        app.click("(_Remove )?Remove", "push button")
        app.find("Nothing Here Yet")
        app.key("Escape")
        app.quit()

        app = self.start()
        app.wait_title("• Pasted input – Crucible")
        app.launch(self.home / "map.txt").wait(60)
        app.find(".*will be lost unless you save them.")
        self.assertEqual(self.entries(), [])

    def test_edits_that_cannot_be_kept_are_asked_about(self) -> None:
        self.state_file("water").parent.mkdir(parents=True)
        self.write("state/solvent/history", "")
        app = self.start(self.write("map.txt", MAP))
        app.wait("the first write", self.state_file("crucible").exists)
        app.key("Right", "0")
        self.paste(app, b"12\n34\n")
        app.find(".*will be lost unless you save them.")
        app.key("Escape")
        app.quit_and_discard()
