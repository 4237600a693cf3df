"""The Arcade page: play, rewind, the console and the inspector."""

import json

from driver import TOP, App, AppTest, cli, xdotool

EXAMPLES = TOP / "data/examples/arcade"


class ArcadeTest(AppTest):
    def open_source(self, source: str) -> App:
        return self.start(self.write("input.txt", cli("assemble", self.write("input.asm", source))))

    def open_flask(self) -> App:
        app = self.open_source((EXAMPLES / "flask.asm").read_text())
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
        app.find("Breakpoints: 6")
        app.click("Input", "text")
        app.key("2", "1", "Return")
        app.find("Stopped at the breakpoint at 6.")
        app.find("Address 21 holds 42, just written")
        app.key("F7")
        app.find(r"Next: 21 \* 2 = 42 -> \[21\]")
        app.key("F8", "F5")
        app.find("Fault at address 8: 77 has an unknown opcode")

        app.click("Address")
        app.key("8", "Tab", "9", "9", "Return", "F5")
        app.find("Halted after 4 instructions.")
        log = app.find("Input and Output", "text").queryText()
        self.assertEqual(log.getText(0, -1), "> 21\n42")
