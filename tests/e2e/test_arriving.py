"""Getting in: the first launch, the invitation, Capture from Screen and Watch a Folder."""

import subprocess
import time
from pathlib import Path

from gi.repository import GLib

from driver import App
from portal import CANCELLED, DONE, FAILED
from probe import SETTINGS
from test_portals import PortalTest
from test_water import draw_board
from test_window import WindowTest

BOARD = ["rgbr", "gbrg", "brgb", "", ""]
SECOND_BOTTLE = "Bottle 2, from the top: Green, Red, Blue, Green.*"
INVITATION = r"Stuck on a level\? Open a screenshot.*"
SEVERAL_LOOKS = 3  # seconds


def screenshot(folder: Path, board: list[str] = BOARD) -> Path:
    draw_board(folder / "board.png", board)
    return folder / "board.png"


class FirstLaunch(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        (self.home / SETTINGS).parent.mkdir(parents=True)
        self.write(SETTINGS, "")

    def test_one_paste_leads_to_the_first_move(self) -> None:
        app = self.start()
        app.find("Welcome to Solvent")
        app.key("ctrl+s", "ctrl+p", "ctrl+z", "F1")  # There is no page for these to work on.
        self.paste(app, screenshot(self.home).read_bytes(), "image/png")
        app.find(r"\d → \d.*")
        self.assertIsNone(app.peek("Welcome to Solvent"))

    def test_the_welcome_comes_once_and_the_invitation_until_dismissed(self) -> None:
        app = self.start()
        app.click(".*the shortest solution from a screenshot", "label")
        app.find(INVITATION)
        app.quit()

        app = self.start()
        app.wait_title("Ten Colours – Water Sort")
        app.dismiss("Do Not Show Again")
        app.wait_gone(INVITATION)
        app.quit()

        app = self.start()
        app.find("Proved shortest")
        self.assertIsNone(app.peek(INVITATION))


class NoPortal(WindowTest):
    def test_capture_explains_itself(self) -> None:
        app = self.start()
        app.key("ctrl+shift+o")
        app.find(".*xdg-desktop-portal, which is missing.*paste it.*")


class Capturing(PortalTest):
    def test_capture(self) -> None:
        app = self.start()
        for status in (CANCELLED, FAILED):
            app.key("ctrl+shift+o")
            self.portal.respond(self.expect("Screenshot"), status)
        self.assertIsNone(app.peek("Could Not.*"))

        app.key("ctrl+shift+o")
        request = self.expect("Screenshot")
        self.assertTrue(request.options["interactive"])
        self.portal.respond(request, DONE, uri=GLib.Variant("s", screenshot(self.home).as_uri()))
        app.wait_title("Screen capture – Water Sort")
        app.find(SECOND_BOTTLE)
        app.quit()


class Watching(PortalTest):
    def watch(self) -> tuple[App, Path]:
        folder = self.home / "phone"
        folder.mkdir()
        screenshot(folder)
        app = self.start()
        app.key("alt+f")
        app.find(".*", "menu item")
        app.key("w")
        self.assertTrue(self.choose("OpenFile", folder).options["directory"])
        time.sleep(SEVERAL_LOOKS)
        return app, folder

    def test_only_a_new_and_whole_level_opens(self) -> None:
        app, folder = self.watch()
        whole = (folder / "board.png").read_bytes()
        subprocess.run(["convert", "rose:", "-resize", "600", str(folder / "rose.jpg")], check=True)
        (folder / "text.png").write_text("12\n34\n")
        (folder / "new.png").write_bytes(whole[:len(whole) // 2])
        time.sleep(SEVERAL_LOOKS)
        self.assertEqual(app.title(), "Full-Size Map – Crucible")
        self.assertEqual(len(app.probe.ask().windows), 1)
        self.assertIsNone(app.peek("Could Not.*"))

        (folder / "new.png").write_bytes(whole)
        before = {file: file.stat().st_mtime_ns for file in (folder, *folder.iterdir())}
        app.wait_title("new.png – Water Sort")
        app.find(SECOND_BOTTLE)
        app.quit()
        self.assertEqual({file: file.stat().st_mtime_ns for file in before}, before)

    def test_it_is_chosen_once_and_can_be_stopped(self) -> None:
        app, folder = self.watch()
        app.quit()
        folder.rename(self.home / "away")
        app = self.start()
        (self.home / "away").rename(folder)
        time.sleep(SEVERAL_LOOKS)
        screenshot(folder, ["rrgg", "ggrr", ""])
        app.wait_title("board.png – Water Sort")

        app.key("alt+1", "alt+f")
        app.find(".*", "menu item")
        app.key("w")
        screenshot(folder)
        time.sleep(SEVERAL_LOOKS)
        self.assertEqual(app.title(), "Full-Size Map – Crucible")

    def test_preferences_name_the_folder_and_stop_it(self) -> None:
        app, _ = self.watch()
        app.key("ctrl+comma")
        app.find("phone", "label")
        app.click("Stop Watching.*", "push button")
        app.find("Choose….*", "push button")
