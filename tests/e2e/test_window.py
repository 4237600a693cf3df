"""What the window does for every puzzle: open, paste, save, restore, cancel."""

import fcntl
import json
import random
import shutil
import subprocess
import time
from pathlib import Path

import pyatspi

from driver import TOP, App, AppTest, Node, cli, clipboard, xdotool
from probe import SETTINGS
from test_water import draw_board

MAP = "111111111111\n" + "999999999991\n" * 4
SAVED_MAP = dict(format="solvent", version=1, puzzle="crucible", rows=MAP.split())
MAP_ANSWERS = ("Part 1.*: 59", "Part 2.*: 71")
LEVEL = '[["Red", "Blue"], ["Blue", "Red"], ["Empty", "Empty"]]'
LEVEL_ANSWER = "Moves: 3"
# Draws two blocks and halts.
PROGRAM = "1,0,0,0,104,0,104,0,104,2,104,1,104,0,104,2,99"


class WindowTest(AppTest):
    def paste(self, app: App, data: bytes, target: str = "UTF8_STRING") -> None:
        self.enterContext(clipboard(data, target))
        app.key("ctrl+v")

    def state_file(self, puzzle: str) -> Path:
        return self.home / "state/solvent" / f"{puzzle}.json"


class Opening(WindowTest):
    def test_file_on_the_command_line(self) -> None:
        app = self.start(self.write("map.txt", MAP))
        for answer in MAP_ANSWERS:
            app.find(answer)
        app.quit()

    def test_file_menu_opens_each_puzzle(self) -> None:
        app = self.start()
        for name, text, page, answer in (
            ("level", LEVEL, "Water Sort", LEVEL_ANSWER),
            ("program", PROGRAM, "Arcade", "Part 1.*: 2"),
            ("map", MAP, "Crucible", MAP_ANSWERS[0]),
        ):
            app.wait_for_focus()
            app.key("alt+f")
            app.find(".*", "menu item")
            app.key("o")
            app.choose_file(self.write(name, text))
            app.wait_title(f"{name} – {page}")
            app.find(answer)
        app.quit()

    def test_second_launch_hands_its_file_over(self) -> None:
        app = self.start()
        self.assertEqual(app.launch(self.write("level.json", LEVEL)).wait(60), 0)
        app.wait_title("level.json – Water Sort")

    def test_failed_open_leaves_the_work(self) -> None:
        app = self.start(self.write("map.txt", MAP))
        app.wait_title("map.txt – Crucible")
        app.launch(self.write("<b>.txt", MAP[:-5])).wait(60)
        app.find("Could Not Open “<b>.txt”")
        app.find(".*Line 5.*")
        app.key("Escape")
        app.find(MAP_ANSWERS[0])
        self.assertEqual(app.title(), "map.txt – Crucible")

    def test_pasted_input_with_two_readings(self) -> None:
        app = self.start()
        self.paste(app, b"```\r\n2,4,1\r\n3,2,1\r\n```")
        app.find("Part 1.*: 6")
        app.click("Open in Arcade", "push button")
        app.wait_title(r"Program of \d+ Words – Arcade")

    def test_pasted_picture(self) -> None:
        picture = self.home / "board.png"
        draw_board(picture, ["rgbr", "gbrg", "brgb", "", ""])
        app = self.start()
        self.paste(app, picture.read_bytes(), "image/png")
        app.wait_title(r"\d Colours?, \d Bottles.* – Water Sort")
        app.find("Bottle 2, from the top: Green, Red, Blue, Green.*")


class Saving(WindowTest):
    def edit_map(self) -> App:
        app = self.start(self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.key("Right", "0")
        app.wait_title("• map.txt – Crucible")
        return app

    def test_edits_to_a_file_are_asked_about(self) -> None:
        app, path = self.open_saved()
        app.key("Right", "0")
        other = self.write("other.txt", "12\n34\n")
        app.launch(other).wait(60)
        app.find(r"Save Changes\?")
        app.wait("the dialog to stand still", lambda: is_idle(app))
        app.key("Escape")
        app.wait_gone(r"Save Changes\?")
        app.find("Part 1: 58")

        app.launch(other).wait(60)
        app.click("(_Save )?Save", "push button")
        app.wait_title("other.txt – Crucible")
        self.assertIn("Part 1: 58", cli("crucible", path))

    def test_save_asks_again_where_the_file_is_out_of_reach(self) -> None:
        app = self.edit_map()
        (self.home / "folder").mkdir()
        app.key("ctrl+s")
        app.choose_file(self.home / "folder/map.solvent")
        app.wait_title("map.solvent – Crucible")
        shutil.rmtree(self.home / "folder")
        app.key("1", "ctrl+s")
        app.choose_file(self.home / "again.solvent")
        app.wait_title("again.solvent – Crucible")
        self.assertIn("Part 1: 59", cli("crucible", self.home / "again.solvent"))
        self.assertEqual((self.home / "map.txt").read_text(), MAP)

    def test_failed_save_says_why(self) -> None:
        (self.home / "folder").mkdir()
        app = self.start(self.write("folder/map.solvent", json.dumps(SAVED_MAP)))
        app.wait_title("map.solvent – Crucible")
        shutil.rmtree(self.home / "folder")
        self.write("folder", "")
        app.key("1", "Right", "0", "ctrl+s")
        app.click("(_Overwrite )?Overwrite", "push button")
        app.find("Could Not Save “map.solvent”")
        app.find("Not a directory")
        self.assertEqual(app.title(), "• map.solvent – Crucible")

    def open_saved(self) -> tuple[App, Path]:
        path = self.write("map.solvent", json.dumps(SAVED_MAP))
        app = self.start(path)
        app.wait_title("map.solvent – Crucible")
        return app, path

    def test_holding_save_down(self) -> None:
        """Each save brings a toast, while the one before is still sliding in."""
        app, path = self.open_saved()
        for digit in "1234567890":
            xdotool("key", "--delay", 30, digit, *["ctrl+s"] * 4, "ctrl+c")
        app.settle()
        app.wait_title("map.solvent – Crucible")
        self.assertEqual(json.loads(path.read_text())["rows"][0][0], "0")
        app.quit()

    def test_file_changed_on_disk(self) -> None:
        app, path = self.open_saved()
        path.write_text("somebody else's work")
        app.key("Right", "0", "ctrl+s")
        app.find("File Changed on Disk")
        app.key("Escape")
        app.wait_gone("File Changed on Disk")
        self.assertEqual(path.read_text(), "somebody else's work")

        app.wait_for_focus()
        app.key("ctrl+s")
        app.click("(_Overwrite )?Overwrite", "push button")
        app.wait_title("map.solvent – Crucible")
        self.assertIn("Part 1: 58", cli("crucible", path))

    def test_undo_brings_back_name_and_file(self) -> None:
        app, path = self.open_saved()
        self.paste(app, b"12\n34\n")
        app.wait_title("Map of .* – Crucible")
        app.key("ctrl+z")
        app.wait_title("map.solvent – Crucible")
        app.key("Right", "0", "ctrl+s")
        app.find_toast("Saved “map.solvent”")
        self.assertIn("Part 1: 58", cli("crucible", path))


class Keeping(WindowTest):
    def edit_map_with_nowhere_to_keep_it(self) -> App:
        app = self.start(self.write("map.txt", MAP))
        app.wait("the state file", self.state_file("crucible").exists)
        self.state_file("crucible").unlink()
        self.state_file("crucible").mkdir()
        app.key("Right", "0")
        return app

    def test_quitting_at_once_asks(self) -> None:
        app = self.edit_map_with_nowhere_to_keep_it()
        app.key("ctrl+q")
        app.find("“map.txt” cannot be kept.*")
        app.key("Escape")
        app.wait_gone(r"Save Changes\?")
        app.find("Part 1: 58")
        app.quit_and_discard()

    def test_a_failed_write_is_tried_again(self) -> None:
        app = self.edit_map_with_nowhere_to_keep_it()
        app.find_toast("Your work will not be restored.*")
        self.state_file("crucible").rmdir()
        app.wait("the state file", self.state_file("crucible").exists)
        self.assertIn("Part 1: 58", cli("crucible", self.state_file("crucible")))

    def test_a_second_instance_leaves_the_first_one_s_work(self) -> None:
        """The lock stands for a Solvent that this one cannot reach, for want of a session bus."""
        kept = self.state_file("crucible")
        kept.parent.mkdir(parents=True)
        kept.write_text(json.dumps({**SAVED_MAP, "session": {"name": "first"}}))
        before = kept.read_text()
        fcntl.flock(self.enterContext(kept.with_suffix(".lock").open("w")), fcntl.LOCK_EX)

        app = self.start()
        app.wait_title("first – Crucible")
        app.key("Right", "0")
        app.find(".*another Solvent is running")
        app.quit_and_discard()
        self.assertEqual(kept.read_text(), before)


class Chrome(WindowTest):
    def test_tab_passes_the_sidebar_by(self) -> None:
        app = self.start(self.write("map.txt", MAP))
        app.wait_title("map.txt – Crucible")
        first, second = (app.find(name, "list item") for name in ("Crucible", "Arcade"))
        for _ in range(30):
            if not first.getState().contains(pyatspi.STATE_FOCUSED):
                app.key("shift+Tab")
        app.key("Tab")
        self.assertTrue(second.getState().contains(pyatspi.STATE_FOCUSED))
        self.assertEqual(app.title(), "map.txt – Crucible")
        app.key("Return")
        app.wait_title(".* – Arcade")

    def test_rules_are_shown_whole(self) -> None:
        app = self.start()
        app.key("alt+3", "F1")
        text = app.find(".*full of one colour.*", "label")
        app.wait("the text to fit", lambda: 0 < height(text) <= height(text.parent.parent) - 30)

    def test_a_long_recent_name_is_shortened(self) -> None:
        app = self.start(self.write("a" * 200 + "z.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.key("alt+f")
        app.find(".*", "menu item")
        app.key("r")
        items = [node for node in app.nodes() if node.getRoleName() == "menu item"]
        self.assertLess(max(map(width, items)), 500)

    def test_tabs_take_the_sidebar_s_place(self) -> None:
        app = self.start()
        app.resize(360, 720)
        app.click("Water Sort")
        app.wait_title(".* – Water Sort")
        app.key("alt+2")
        app.wait_title(".* – Arcade")
        tabs = app.find("Water Sort").parent
        pressed = [tab.name for tab in tabs if tab.getState().contains(pyatspi.STATE_PRESSED)]
        self.assertEqual(pressed, ["Arcade"])


class Restarting(WindowTest):
    def test_preference(self) -> None:
        app = self.start(self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.key("ctrl+comma")
        app.point(app.find("Symbols on Colours", "label"))
        xdotool("click", "--repeat", 12, "--delay", 10, 5)  # The wheel, to the foot.
        app.point(app.find("Minimum Run.*", "spin button"), across=0.15)
        app.click_here()
        app.key("ctrl+a", "5", "Tab")
        app.find("Heat Loss: No route")
        app.key("Escape")
        app.quit()

        app = self.start()
        app.find("Heat Loss: No route")
        app.key("ctrl+comma")
        for name in ("Minimum Run.*", "Maximum Run.*"):
            self.assertEqual(app.find(name, "spin button").queryValue().currentValue, 5)

    def test_work_page_and_size_survive_a_kill(self) -> None:
        settings = self.home / "config/glib-2.0/settings/keyfile"
        app = self.start(self.write("map.txt", MAP), self.write("level.json", LEVEL))
        app.wait_title("level.json – Water Sort")
        app.resize(700, 640)
        app.wait("the size", lambda: app.size() == (700, 640) and "height=" in settings.read_text())
        for puzzle in ("crucible", "water"):
            app.wait("the state file", self.state_file(puzzle).exists)
        app.kill()

        app = self.start()
        app.wait_title("level.json – Water Sort")
        app.find("Step 1 of 3.*")
        self.assertEqual(app.size(), (700, 640))
        app.key("alt+1")
        app.find(MAP_ANSWERS[1])

    def test_damaged_state_is_set_aside(self) -> None:
        damaged = '{"format": "solvent", "vers'
        self.state_file("crucible").parent.mkdir(parents=True)
        self.state_file("crucible").write_text(damaged)
        app = self.start(self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.quit()
        kept = self.state_file("crucible").with_suffix(".json.damaged-1")
        self.assertEqual(kept.read_text(), damaged)
        self.assertEqual(json.loads(self.state_file("crucible").read_text())["puzzle"], "crucible")


class Tour(WindowTest):
    def test_tour(self) -> None:
        """Through every page and dialog. Under AddressSanitizer, a leak fails the exit."""
        app = self.start(ASAN_OPTIONS="fast_unwind_on_malloc=0:malloc_context_size=6")
        for page, answer, keys in (
            ("alt+1", r"Part 2: \d+", "Right 9 period o ctrl+z"),
            ("alt+2", r"Part 2.*: \d+", "period period F12 F8 comma"),
            ("alt+3", r"Moves: \d+", "Right ctrl+3 h ctrl+1 Delete ctrl+z"),
        ):
            app.key(page)
            app.find(answer)
            app.key(*keys.split())
        for key, shown in (("F1", ".*full of one colour.*"), ("ctrl+comma", "Minimum Run")):
            app.key(key)
            app.find(shown, "label")
            app.key("Escape")
            app.wait_gone(shown, "label")
            app.wait_for_focus()
        app.wait("the app to fall idle", lambda: is_idle(app))
        app.quit()


class Quitting(WindowTest):
    """From every page and mode, with something begun there. Each starts afresh."""

    def quit_after(self, text: str, answer: str, *cases: tuple[str, str]) -> None:
        for keys, shown in cases:
            shutil.rmtree(self.home / "state", ignore_errors=True)
            app = self.start(self.write("input.txt", text))
            app.find(answer)
            app.key(*keys.split())
            app.find(shown)
            app.quit()

    def test_welcome(self) -> None:
        (self.home / SETTINGS).parent.mkdir(parents=True)
        self.write(SETTINGS, "")
        app = self.start()
        app.find("Stuck on a level.*")
        app.quit()

    def test_crucible(self) -> None:
        self.quit_after(
            MAP, MAP_ANSWERS[0],
            ("Right", "Cell 1,0.*"),
            ("Right 0", "Part 1: 58"),
            ("period", "Step 1.*"),
        )

    def test_arcade(self) -> None:
        program = cli("assemble", TOP / "data/examples/arcade/flask.asm")
        self.quit_after(
            program, "Paused at frame 0.*",
            ("period", "Paused at frame 1 .*"),
            ("space", "Pause"),
            ("F12 F8", "Memory"),
        )

    def test_arcade_console(self) -> None:
        program = cli("assemble", TOP / "data/examples/arcade/mirror.asm")
        self.quit_after(program, "Waiting for input.", ("a Return b", "Waiting for input."))

    def test_water(self) -> None:
        self.quit_after(
            LEVEL, LEVEL_ANSWER,
            ("Right", "Step 2 of 3.*"),
            ("End", "Sorted!.*"),
            ("ctrl+1 g", "Bottle 1, from the top: Blue, Green.*"),
            ("ctrl+1 alt+c", ".*[Ww]hich colour.*"),
            ("ctrl+3 1 3", "Bottle 3, from the top: Blue.*"),
        )

    def test_water_question(self) -> None:
        self.quit_after("? red\n? blue\n-\n", "Step 1 of.*", ("End", "What showed in bottle.*"))

    def test_water_picture(self) -> None:
        draw_board(self.home / "board.png", ["rgbr", "gbrg", "brgb", "", ""])
        app = self.start(self.home / "board.png")
        app.find("Step 1 of.*")
        app.quit()

        subprocess.run(["convert", "-size", "300x500", "xc:gray", self.home / "no.png"], check=True)
        app = self.start(self.home / "no.png")
        app.find("No level found in the picture")
        app.quit()

    def test_with_a_dialog_open(self) -> None:
        """Ctrl+Q would go to the dialog."""
        for key in ("ctrl+p", "ctrl+o", "ctrl+h", "ctrl+k", "ctrl+shift+n", "F1"):
            with self.subTest(key=key):
                app = self.start(self.write("level.json", LEVEL))
                app.find(LEVEL_ANSWER)
                app.key("Right", key)
                app.wait("the dialog", lambda: has_dialog(app))
                app.finish()


class LongSolve(WindowTest):
    def start_solving(self) -> App:
        """The largest deal there is, under the rule with the weakest bound: far beyond proof."""
        layers = [f"c{colour}" for colour in range(48) for _ in range(16)]
        random.Random(1).shuffle(layers)
        bottles = [layers[i:i + 16] for i in range(0, len(layers), 16)] + [["Empty"] * 16] * 16
        level = dict(format="solvent", version=1, puzzle="water", rule="drain", bottles=bottles)
        app = self.start(self.write("huge.solvent", json.dumps(level)))
        app.find("Cancel", "push button")
        return app

    def test_cancel(self) -> None:
        app = self.start_solving()
        app.click("Cancel", "push button")
        app.wait_gone("Cancel", "push button")
        app.wait("the work to stop", lambda: is_idle(app))

    def test_new_file(self) -> None:
        app = self.start_solving()
        app.launch(self.write("level.json", LEVEL)).wait(60)
        app.find(LEVEL_ANSWER)
        app.wait("the work to stop", lambda: is_idle(app))
        app.find(LEVEL_ANSWER)

    def test_close(self) -> None:
        self.start_solving().quit()


def has_dialog(app: App) -> bool:
    """From libadwaita 1.5, most are no window of their own."""
    return len(app.probe.ask().windows) > 1 or app.peek(".*", "dialog") is not None


def is_idle(app: App) -> bool:
    """Whether the app uses no processor time over a second."""

    def ticks() -> list[str]:
        return Path(f"/proc/{app.process.pid}/stat").read_text().split()[13:15]

    before = ticks()
    time.sleep(1)
    return ticks() == before


def width(node: Node) -> int:
    return int(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width)


def height(node: Node) -> int:
    return int(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).height)
