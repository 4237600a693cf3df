"""History: all work is kept by itself, and reopens where it was left."""

import hashlib
import json
import shutil
import subprocess
import uuid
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
        app.wait_title("Map of 2 × 2 – Crucible")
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
        self.reopen(app, r"3 Colours, 5 Bottles; Water Sort.*; Moves made: 2 of \d+")
        app.wait_title("3 Colours, 5 Bottles – Water Sort")
        app.quit()
        self.assertEqual(json.loads(self.state_file("water").read_text())["step"], 2)
        app = self.start()
        app.find("Proved shortest")
        app.key("ctrl+1")
        app.find("Show the Screenshot")

    def test_an_entry_is_renamed_and_found(self) -> None:
        app = self.edit_map_and_replace_it()
        app.key("ctrl+h")
        app.find("2 of 200 entries.*")
        app.key("F2", "x", "Escape", "F2")
        app.type("Tiny <b>\r")
        app.find("Tiny <b>; .*Open now.*", "list item")
        app.wait_title("Tiny <b> – Crucible")
        app.type("TXT 58")
        app.key("Return")
        app.wait_title("• map.txt – Crucible")
        self.reopen(app, "Tiny <b>; .*")
        app.wait_title("Tiny <b> – Crucible")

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
        app.key("ctrl+h")
        app.find("Map of 2 × 2; .*Open now.*", "list item")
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
        app.wait_title("• Map of 2 × 2 – Crucible")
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

    def fill_history(self, count: int, modified: bool) -> list[Path]:
        """With maps, oldest first."""
        work = json.loads((TOP / "tests/fixtures/v1-kept-crucible.json").read_text())
        entries = []
        for _ in range(count):
            age = len(self.entries())
            entries.append(self.home / "state/solvent/history" / str(uuid.uuid4()))
            entries[-1].mkdir(parents=True)
            session = {"name": f"Map {age}", "modified": modified}
            (entries[-1] / "work.json").write_text(json.dumps({**work, "session": session}))
            card = {**session, "puzzle": "crucible", "date": 1000 + age}
            (entries[-1] / "card.json").write_text(json.dumps(card))
        return entries

    def test_own_work_outlasts_what_was_looked_at(self) -> None:
        (own,) = self.fill_history(1, modified=True)
        seen = self.fill_history(199, modified=False)
        app = self.start(self.write("map.txt", MAP))
        app.wait("the oldest that was only looked at to go", lambda: not seen[0].exists())
        app.quit()
        self.assertTrue(own.exists())
        self.assertEqual(len(self.entries()), 200)

    def test_own_work_that_fills_history_is_asked_about(self) -> None:
        own = self.fill_history(200, modified=True)
        app = self.edit_map_and_replace_it()
        app.find(".*Remove the oldest 51 entries.*")
        self.assertTrue(all(entry.exists() for entry in own))
        app.click("(_Remove )?Remove", "push button")
        app.wait("the oldest to go", lambda: not any(entry.exists() for entry in own[:51]))
        app.quit()
        self.assertTrue(all(entry.exists() for entry in own[51:]))

    def letter(self) -> bytes:
        """A picture with no level."""
        command = ["convert", "-size", "300x200", "gradient:white-gray80", "png:-"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    def test_a_picture_with_no_level_is_kept_only_once_it_is_worked_on(self) -> None:
        app = self.start()
        self.paste(app, self.letter(), "image/png")
        app.find("No level found in the picture")
        app.key("ctrl+n")
        app.wait_title("New Level.*")
        app.quit()
        self.assertEqual(self.entries(), [])

        app = self.start()
        self.paste(app, self.letter(), "image/png")
        app.click("Turn Right", "push button")
        app.wait_title("• Picture.*")
        app.quit()
        (entry,) = self.entries()
        (screenshot,) = entry.glob("screenshot-*")
        kept = json.loads(self.state_file("water").read_text())["session"]["picture"]
        self.assertEqual(kept["steps"], [{"turn": [90]}])
        for file in (screenshot, entry / "work.json", self.state_file("water")):
            self.assertEqual(file.stat().st_mode & 0o777, 0o600)
        self.start().find("No level found in the picture")

    def store_letter(self) -> Path:
        """As the release that kept every picture did."""
        entry = self.home / "state/solvent/history" / str(uuid.uuid4())
        entry.mkdir(parents=True)
        work = json.loads((TOP / "tests/fixtures/v1-kept-no-level.json").read_text())
        letter = self.letter()
        checksum = work["session"]["picture"]["checksum"] = hashlib.sha1(letter).hexdigest()
        (entry / "work.json").write_text(json.dumps(work))
        (entry / f"screenshot-{checksum}").write_bytes(letter)
        return entry

    def test_stored_pictures_with_no_level_are_shown_and_offered_once(self) -> None:
        entry = self.store_letter()
        app = self.start()
        app.click("(_Show History )?Show History", "push button")
        app.find(".*; A picture in which no level could be read", "list item")
        app.key("Escape")
        app.quit()

        app = self.start()
        self.reopen(app, ".*A picture in which no level could be read")
        app.find("No level found in the picture")
        self.assertIsNone(app.peek("History holds.*"))
        app.quit()
        (screenshot,) = entry.glob("screenshot-*")
        self.assertEqual(screenshot.stat().st_mode & 0o777, 0o600)

    def test_stored_pictures_with_no_level_are_removed(self) -> None:
        others = self.fill_history(1, modified=False)
        entry = self.store_letter()
        app = self.start()
        app.find("History holds 1 picture.*")
        app.click("(_Remove )?Remove", "push button")
        app.wait("the picture to go", lambda: not entry.exists())
        self.assertEqual(self.entries(), others)

    def test_the_leftovers_of_a_kill_are_removed(self) -> None:
        (entry,) = self.fill_history(1, modified=False)
        leftovers = [folder / ".solvent-a1B2c3" for folder in (entry, entry.parent.parent)]
        for leftover in leftovers:
            leftover.write_text("half")
        app = self.start()
        app.wait("them to go", lambda: not any(leftover.exists() for leftover in leftovers))

        leftovers[1].write_text("half")
        app.key("ctrl+h")
        app.click("(_?Clear All… ?)+", "push button")
        app.click("(_Remove )?Remove", "push button")
        app.find("Nothing Here Yet")
        self.assertFalse(leftovers[1].exists())

    def test_a_step_whose_position_is_not_known_is_given_up(self) -> None:
        self.state_file("water").parent.mkdir(parents=True)
        level = {"rule": "ball", "bottles": [["Red", "Blue"], ["Blue", "Red"], ["Empty", "Empty"]]}
        saved = {"format": "solvent", "version": 1, "puzzle": "water", **level, "step": 2}
        session = {"name": "Balls", "modified": False}
        self.state_file("water").write_text(json.dumps({**saved, "session": session}))
        app = self.start()
        app.key("alt+3")
        app.find("Back at the first move.*")
        app.find("Step 1 of.*")
