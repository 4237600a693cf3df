"""Each puzzle opens, is answered and is drawn under Wayland, on a screen of scale 2."""

import os
import shutil
import subprocess
import time
import unittest
from pathlib import Path

from driver import PATIENCE, PROGRAMS, AppTest, Reader
from probe import environment_for, with_probe
from test_window import LEVEL, LEVEL_ANSWER, MAP, MAP_ANSWERS, PROGRAM

SOCKET = "wayland-solvent"
# A plain backdrop, so that only a window brings many colours to the screen.
CONFIG = """
[shell]
background-color=0xff404040
panel-position=none
startup-animation=none
"""


@unittest.skipUnless(shutil.which("weston"), "weston is not installed")
class Wayland(AppTest):
    def setUp(self) -> None:
        super().setUp()
        self.environment = environment_for(self.home, {})
        self.environment.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=SOCKET)
        del self.environment["DISPLAY"]

        weston = self.run_until_cleanup(
            "weston", "--backend=headless-backend.so", "--use-pixman", "--debug", "--idle-time=0",
            "--width=1280", "--height=900", "--scale=2", f"--socket={SOCKET}",
            f"--config={self.write('weston.ini', CONFIG)}", f"--log={self.home / 'weston.log'}",
        )
        deadline = time.monotonic() + PATIENCE
        while not Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists():
            self.assertTrue(weston.poll() is None and time.monotonic() < deadline, "no compositor")
            time.sleep(0.02)

    def run_until_cleanup(self, *command: object, **more: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(list(map(str, command)), env={**self.environment, **more})
        self.addCleanup(process.wait, PATIENCE)
        self.addCleanup(process.terminate)
        return process

    def screenshot(self) -> Path:
        subprocess.run(["weston-screenshooter"], env=self.environment, cwd=self.home, check=True)
        return next(self.home.glob("wayland-screenshot*.png")).rename(self.home / "screen.png")

    def count_colours(self) -> int:
        return int(subprocess.check_output(["identify", "-format", "%k", self.screenshot()]))

    def check(self, text: str, *answers: str) -> None:
        command = PROGRAMS / "solvent", self.write("input.txt", text)
        app = Reader(self.run_until_cleanup(*command, **with_probe(self.environment)))
        app.connect()
        for answer in answers:
            app.find(answer)
        app.wait("the window to be on the screen", lambda: self.count_colours() > 200)
        app.process.terminate()
        self.assertEqual(app.process.wait(PATIENCE), 0)

    def test_crucible(self) -> None:
        self.check(MAP, *MAP_ANSWERS)

    def test_arcade(self) -> None:
        self.check(PROGRAM, "Part 1.*: 2")

    def test_water(self) -> None:
        self.check(LEVEL, LEVEL_ANSWER)
