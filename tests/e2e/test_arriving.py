"""Getting in: the first launch, the banner, Capture from Screen and Watch a Folder."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from gi.repository import GLib

from driver import PATIENCE, TOP, App, xdotool
from portal import CANCELLED, DONE, FAILED, Request
from probe import SETTINGS
from test_portals import PortalTest
from test_water import draw_board
from test_window import WindowTest

BOARD = ["rgbr", "gbrg", "brgb", "", ""]
SECOND_BOTTLE = "Bottle 2, from the top: Green, Red, Blue, Green.*"
BANNER = r"Stuck on a level\? Open a screenshot.*"
SEVERAL_LOOKS = 3  # seconds
POURED = ["rgb", "gbrg", "brgb", "r", ""]
ANOTHER = ["rrgg", "ggrr", ""]
OFFER = "A new screenshot has arrived: “board.png”"
UNREADABLE = "The watched folder “phone” cannot be read.*"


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

    def test_the_welcome_comes_once_and_the_banner_until_dismissed(self) -> None:
        app = self.start()
        app.click(".*the shortest solution from a screenshot", "label")
        app.find(BANNER)
        app.quit()

        app = self.start()
        app.wait_title("Ten Colours – Water Sort")
        app.dismiss("Do Not Show Again")
        app.wait_gone(BANNER)
        app.quit()

        app = self.start()
        app.find("Proved shortest")
        self.assertIsNone(app.peek(BANNER))


class Formats(WindowTest):
    def convert(self, ending: str) -> Path:
        path = self.home / f"level.{ending}"
        subprocess.run(["convert", str(screenshot(self.home)), str(path)], check=True)
        return path

    def test_a_bitmap_is_pasted(self) -> None:
        app = self.start()
        self.paste(app, self.convert("bmp").read_bytes(), "image/bmp")
        app.find(SECOND_BOTTLE)

    def test_a_tiff_is_dropped(self) -> None:
        app = self.start()
        script = Path(__file__).with_name("drag_source.py")
        command = [sys.executable, str(script), str(self.convert("tiff")), "image/tiff"]
        source = subprocess.Popen(command, env=app.environment)
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        app.wait("the source", lambda: xdotool("getactivewindow", "getwindowname") == "Source")
        held = xdotool("getactivewindow")

        def drag_over(window: object, x: int, y: int, title: str) -> bool:
            """Either end hears of a drag only as it moves."""
            for step in (20, 0):
                xdotool("sleep", 0.1, "mousemove", "--window", window, x + step, y)
            return xdotool("getwindowname", held) == title

        xdotool("mousemove", "--window", held, 40, 60, "mousedown", 1)
        app.wait("the drag", lambda: not drag_over(held, 40, 60, "Source"))
        app.wait("the target", lambda: drag_over(app.window, 440, 300, "Accepted"))
        xdotool("mouseup", 1)
        app.wait_title(r"\d Colours, \d Bottles – Water Sort")
        app.find(SECOND_BOTTLE)
        source.kill()


class NoPortal(WindowTest):
    def test_capture_explains_itself(self) -> None:
        app = self.start()
        app.key("ctrl+shift+o")
        app.find(".*xdg-desktop-portal, which is missing.*paste it.*")


class Capturing(PortalTest):
    def capture(self, app: App) -> Request:
        app.wait_for_focus()
        app.key("ctrl+shift+o")
        request = self.expect("Screenshot")
        self.assertEqual(xdotool("search", "--all", "--onlyvisible", "--pid", app.process.pid), "")
        return request

    def test_the_window_is_away_until_any_answer(self) -> None:
        app = self.start()
        for status in (CANCELLED, FAILED):
            self.portal.respond(self.capture(app), status)
        self.assertIsNone(app.peek("Could Not.*"))

        request = self.capture(app)
        self.assertTrue(request.options["interactive"])
        picture = screenshot(self.home)
        self.portal.respond(request, DONE, uri=GLib.Variant("s", picture.as_uri()))
        app.wait_title(r"\d Colours, \d Bottles.* – Water Sort")
        app.find(SECOND_BOTTLE)
        app.quit()
        self.assertTrue(picture.exists())

    def test_a_picture_in_the_temporary_folder_is_removed(self) -> None:
        app = self.start(TMPDIR=str(self.home))
        picture = screenshot(self.home)
        self.portal.respond(self.capture(app), DONE, uri=GLib.Variant("s", picture.as_uri()))
        app.find(SECOND_BOTTLE)
        self.assertFalse(picture.exists())

    def test_the_window_comes_back_when_the_portal_dies(self) -> None:
        app = self.start()
        self.capture(app)
        self.portal.close()
        app.wait_for_focus()

    def test_sigterm_while_the_window_is_away(self) -> None:
        app = self.start()
        self.capture(app)
        app.process.terminate()
        self.assertEqual(app.process.wait(PATIENCE), 0)


class Watching(PortalTest):
    def watch(self) -> tuple[App, Path]:
        folder = self.home / "phone"
        folder.mkdir()
        screenshot(folder, ["bbgg", "ggbb", ""])
        app = self.start()
        app.key("ctrl+comma")
        app.find("Watched Folder")
        app.key("alt+w")
        self.assertTrue(self.choose("OpenFile", folder).options["directory"])
        app.find("phone", "label")
        app.key("Escape")
        time.sleep(SEVERAL_LOOKS)
        return app, folder

    def test_only_a_new_and_whole_level_opens(self) -> None:
        app, folder = self.watch()
        whole = screenshot(self.home).read_bytes()
        subprocess.run(["convert", "rose:", "-resize", "600", str(folder / "rose.jpg")], check=True)
        shutil.copy(TOP / "docs/pictures/arcade.png", folder)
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
        screenshot(folder, ANOTHER)
        app.wait_title("board.png – Water Sort")

        app.key("alt+1", "ctrl+comma")
        app.find("phone", "label")
        app.key("alt+w")
        app.wait_gone("phone", "label")
        app.key("Escape")
        screenshot(folder)
        time.sleep(SEVERAL_LOOKS)
        self.assertEqual(app.title(), "Full-Size Map – Crucible")

    def test_a_level_under_way_takes_only_a_later_view(self) -> None:
        app, folder = self.watch()
        screenshot(folder)
        app.find("Step 1 of .*")
        app.key("Right", "Right", "Right")
        app.find("Step 4 of .*")
        os.utime(folder / "board.png")
        time.sleep(SEVERAL_LOOKS)
        self.assertIsNotNone(app.peek("Step 4 of .*"))

        screenshot(folder, POURED)
        app.find("Other Level")
        screenshot(folder, ANOTHER)
        app.find(OFFER)
        self.assertIsNotNone(app.peek("Bottle 5.*"))
        app.click("Open It.*", "push button")
        app.wait_gone("Bottle 5.*")
        self.assertIsNone(app.peek(OFFER))
        app.quit()

    def test_typing_and_other_pages_are_left_alone(self) -> None:
        app, folder = self.watch()
        app.key("alt+2")
        title = app.title()
        screenshot(folder)
        app.find(OFFER)
        self.assertEqual(app.title(), title)
        app.dismiss("Dismiss")
        app.wait_gone(OFFER)

        app.key("alt+3", "ctrl+n", "r")
        title = app.title()
        screenshot(folder, ANOTHER)
        app.find(OFFER)
        self.assertEqual(app.title(), title)
        app.quit()

    def test_a_game_begun_on_the_first_page_is_left_alone(self) -> None:
        (self.home / SETTINGS).parent.mkdir(parents=True)
        self.write(SETTINGS, "[app/solvent/Solvent]\npage='arcade'\n")
        app, folder = self.watch()
        app.key("space")
        screenshot(folder)
        app.wait("the offer", lambda: any(node.name == OFFER for node in app.nodes(pages=False)))
        self.assertEqual(app.title(), "Flask – Arcade")

    def test_a_lost_folder_is_chosen_again(self) -> None:
        """In a sandbox it comes back at another path."""
        app, folder = self.watch()
        (self.home / "granted").mkdir()
        folder = folder.rename(self.home / "granted/phone")
        app.find(UNREADABLE)
        screenshot(folder)
        app.click("Choose Again….*", "push button")
        self.choose("OpenFile", folder)
        app.wait_title("board.png – Water Sort")
        self.assertIsNone(app.peek(UNREADABLE))
        app.quit()

    def test_preferences_name_the_folder_and_stop_it(self) -> None:
        app, _ = self.watch()
        app.key("ctrl+comma")
        app.find("phone", "label")
        app.click("Stop Watching.*", "push button")
        app.find("Choose….*", "push button")
