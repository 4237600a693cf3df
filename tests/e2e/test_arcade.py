"""The Arcade page: play, rewind, the console and the inspector."""

import json
import re
import subprocess
import time

import pyatspi

from driver import TOP, App, AppTest, cli, clipboard, xdotool

EXAMPLES = TOP / "data/examples/arcade"


class ArcadeTest(AppTest):
    def open_source(self, source: str, **environment: str) -> App:
        program = cli("assemble", self.write("input.asm", source))
        return self.start(self.write("input.txt", program), **environment)

    def open_flask(self, **environment: str) -> App:
        app = self.open_source((EXAMPLES / "flask.asm").read_text(), **environment)
        self.answers = json.loads(cli("arcade", "--json", self.home / "input.txt"))
        app.find(f"Paused at frame 0 of {self.answers['frames']}\\..*")
        return app

    def test_answers_and_timeline(self) -> None:
        app = self.open_flask()
        app.find(f"Part 1.*: {self.answers['blocks']}")
        app.find(f"Part 2.*: {self.answers['score']}")
        app.key("End")
        app.find(f"Won at .* Score {self.answers['score']}, 0 blocks left.")
        xdotool("keydown", "r")
        app.find(r"(Rewinding|Paused).* [1-9]\d* blocks? left.")
        xdotool("keyup", "r")
        app.find(r"Paused at frame \d+ .* [1-9]\d* blocks? left.")

    def test_play_undo_and_restore(self) -> None:
        app = self.open_flask()
        app.key("minus", "minus", "minus", "Right", "d", "Down", "a")
        app.find(r"Paused at frame 4 of 4\..*")
        app.key("ctrl+z")
        app.find(r"Paused at frame 3 of 3\..*")
        app.key("ctrl+shift+z", "comma", "comma")
        app.find(r"Paused at frame 2 of 4\..*")

        state = self.home / "state/solvent/arcade.json"
        app.wait("the state", lambda: state.exists() and '"frame": 2' in state.read_text())
        app.kill()
        saved = self.write("saved.json", state.read_text())
        self.assertEqual(json.loads(saved.read_text())["joystick"], "RR.L")
        self.start(saved).find(r"Paused at frame 2 of 4\..*")

    def test_stuck_game_offers_rewind(self) -> None:
        app = self.open_source(
            "add [0], [0], [99]\nout 0\nout 0\nout 2\njnz [99], a\nhlt\na: in [99]\nb: jmp b"
        )
        app.find(r"Paused at frame 0 of 1\..*")
        app.key("space")
        app.find("Stuck at address.*")
        app.find("The program spins.*")
        app.click("Rewind", "push button")
        app.find(r"Paused at frame 0 of 1\..*")

    def test_console_and_inspector(self) -> None:
        app = self.open_source("in [20]\nmul [20], 2, [21]\nout [21]\ndata 77")
        app.find("Waiting for input.")
        app.key("F12")
        app.click(r"6: out \[21\].*")
        app.key("Return")
        app.find("Breakpoints: 6")
        app.click("Input", "text")
        app.key("2", "1", "Return")
        app.find("Stopped at the breakpoint at 6.")
        app.key("ctrl+z")
        app.find("Waiting for input.")
        app.key("ctrl+shift+z")
        app.find("Address 21 holds 42, just written")
        app.key("F7")
        app.find(r"Next: 21 \* 2 = 42 -> \[21\]")
        app.key("F8", "F5")
        app.find("Fault at address 8: 77 has an unknown opcode")

        app.click("Address")
        app.key("ctrl+a", "8", "Tab", "9", "9", "Return", "F5")
        app.find("Halted after 4 instructions.")
        log = app.find("Input and Output", "text").queryText()
        self.assertEqual(log.getText(0, -1), "> 21\n42")

    def test_inspector_grows_with_the_window(self) -> None:
        app = self.start(EXAMPLES / "flask.asm", G_DEBUG="fatal-warnings")
        app.find(r"Paused at frame 0 of [1-9].*")
        app.key("F12")

        def count(pattern: str) -> int:
            return sum(re.fullmatch(pattern, node.name or "") is not None for node in app.nodes())

        app.resize(1000, 640)
        lines, words = count(r"\d+: .*"), count("Address .* holds .*")
        app.resize(1270, 900)
        self.assertGreater(count(r"\d+: .*"), lines + 3)
        self.assertGreater(count("Address .* holds .*"), words * 1.5)
        app.resize(360, 640)
        self.assertEqual(app.size()[0], 360)

    def test_looking_back(self) -> None:
        source = "a: add [n], 3, [n]\nlt [n], 9, [t]\njnz [t], a\nhlt\nn: data 0\nt: data 0"
        app = self.start(self.write("count.asm", source), G_DEBUG="fatal-warnings")
        app.find("Halted after 10 instructions.")
        app.key("F12")
        app.click(r"Address 12 \(n\) holds 9.*")
        app.click(r"Who Wrote This\?", "push button")
        app.find(r"The instruction at 0 \(a\) is about to write 9 to 12 \(n\).")
        app.click("Watchpoint")
        app.key("shift+F5")
        app.find(r"Ran back to just after the instruction at 0 \(a\) wrote 6 to 12 \(n\).")
        app.click("Return", "push button")
        app.find("Halted after 10 instructions.")

        app.click("Name")
        app.key("ctrl+a")
        app.type("total\r")
        app.find(r"0: add \[total\], 3, \[total\].*")
        app.click("Address")
        app.key("ctrl+a")
        app.type("total+8..22\t-77\r")
        app.find("Address 22 holds -77.*")
        app.click("Find in Memory")
        app.type("-77\r")
        app.find("2 of 3")

    def test_who_drew_a_tile(self) -> None:
        app = self.open_flask(G_DEBUG="fatal-warnings")
        app.key("F12")
        app.click("Cabinet")
        app.find(r"The instruction at \d+ is about to draw tile \d at \d+, \d+.")
        app.find(r"Next: output \d")

    def test_console_works_by_lines(self) -> None:
        app = self.start(EXAMPLES / "mirror.asm", G_DEBUG="fatal-warnings")
        app.find("Waiting for input.")
        log = app.find("Input and Output", "text").queryText()
        app.type("one\r")
        after_one = log.getText(0, -1)
        app.type("two\r")
        self.assertIn("owt", log.getText(0, -1))
        self.assertIn("weight:700", log.getAttributeRun(len(after_one))[0])
        self.assertNotIn("weight:700", log.getAttributeRun(len(after_one) + 4)[0])

        app.click("Rewind", "push button")
        self.assertEqual(log.getText(0, -1), after_one)
        entry = app.find("Input", "text").queryText()
        app.type("thr")
        for key, text in ("Up", "two"), ("Up", "one"), ("Down", "two"), ("Down", "thr"):
            app.key(key)
            self.assertEqual(entry.getText(0, entry.characterCount), text)
        app.key("F12")
        app.find("Pointer .*")
        self.assertEqual(len({n.path for n in app.nodes() if n.name == "Input and Output"}), 1)

    def test_explain_and_replay(self) -> None:
        app = self.open_flask(G_DEBUG="fatal-warnings")
        app.key("e")
        app.type(str(self.answers["blocks"]))
        app.find(r"Part 1: \d+ is right.")
        with clipboard(b"0\n" * 30):
            app.click("Paste Log", "push button")
            app.find(r"Read 30 joystick moves. Frame \d+ is the first that differs.*")
        app.find("Never moving the joystick")
        app.find(r"Paused at frame \d+ of 17\..*")
        app.key("ctrl+z")
        app.find(f"Paused at frame 0 of {self.answers['frames']}\\..*")

        app.click("Open Log…", "push button")
        app.choose_file(self.write("log.txt", "0, 0, 1\n77, 0, 1\n"))
        app.find("Read 6 outputs. .* your output number 4 is 77.*")

    def test_inspector_reopens_without_a_warning(self) -> None:
        app = self.open_flask(G_DEBUG="fatal-warnings")
        app.key("F12", "F12", "End", "F12", "F12", "Home", "F12")
        app.find("Pointer .*")

    def test_value_field_gives_up_the_keyboard_to_a_run(self) -> None:
        app = self.open_flask(G_DEBUG="fatal-warnings")
        app.key("F12")
        app.click("Address")
        app.key("8", "Tab", "End", "F5")
        app.find("(Playing|Running).*")
        app.key("space")
        app.find("Paused at frame .*")

    def test_long_output_gets_no_hyphens(self) -> None:
        app = self.open_source("a: out 'H'\nadd [n], -1, [n]\njnz [n], a\nhlt\nn: data 9000")
        app.find("Halted after .*")
        log = app.find("Input and Output", "text")
        self.assertEqual(log.queryText().getText(0, -1), "…" + "H" * 2000)

        # A hyphen is only drawn, never in the text. Rows of nothing but H end as they begin.
        box = log.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        app.screenshot(self.home / "window.png")
        rows = f"{box.width - 10}x100+{box.x + 8}+{box.y + 50}"

        def ink(side: str) -> float:
            return float(subprocess.check_output([
                "convert", self.home / "window.png", "-crop", rows, "+repage", "-threshold", "70%",
                "-trim", "+repage", "-gravity", side, "-crop", "7x0+0+0",
                "-format", "%[fx:1-mean]", "info:",
            ]))

        self.assertGreater(ink("West"), 0.1)
        self.assertGreater(ink("East"), ink("West") * 0.7)

    def test_play_does_not_keep_rewriting_a_large_program(self) -> None:
        program = cli("assemble", EXAMPLES / "flask.asm").strip() + ",1234567" * 500_000
        app = self.start(self.write("input.txt", program))
        state = self.home / "state/solvent/arcade.json"
        app.find(r"Paused at frame 0 of [1-9]\d*\..*")
        app.wait("the state", lambda: state.exists() and state.stat().st_size > len(program))

        # At 256 KiB a second, these 4 MB are due once in 15 s.
        versions = set()
        app.key("space")
        for _ in range(80):
            versions.add(state.stat().st_mtime_ns)
            time.sleep(0.05)
        app.find(r"Playing frame [1-9]\d+\..*")
        self.assertLessEqual(len(versions), 2)
