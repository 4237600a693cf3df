"""Drives the real window with real keys and clicks, and reads it through AT-SPI.

Run a script that uses it as: tests/e2e/headless /usr/bin/python3 SCRIPT
"""

import contextlib
import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import warnings
from pathlib import Path
from typing import Any, Callable, Iterator, Optional

import pyatspi
from gi.repository import GLib

TOP = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("SOLVENT_PROGRAMS", TOP / "build/src"))
PATIENCE = float(os.environ.get("SOLVENT_PATIENCE", 60))
GNOME_LOOK = "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"

Node = Any  # an Atspi.Accessible


class Timeout(AssertionError):
    """The app is still running, but what was waited for did not come."""


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def cli(*arguments: object) -> str:
    """What solvent-cli prints."""
    command = [str(PROGRAMS / "solvent-cli"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@contextlib.contextmanager
def clipboard(data: bytes, target: str = "UTF8_STRING") -> Iterator[None]:
    """Offers data on the clipboard, as another program would."""
    xclip = ["xclip", "-selection", "clipboard", "-target", target]
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        with subprocess.Popen([*xclip, "-quiet", file.name], stderr=subprocess.DEVNULL) as owner:
            try:
                while subprocess.run([*xclip, "-out"], capture_output=True).stdout != data:
                    assert owner.poll() is None
                time.sleep(0.3)  # for GTK to ask the new owner what it offers
                yield
            finally:
                owner.kill()


class App:
    """One running Solvent. Apps that are given the same home share their state and settings."""

    def __init__(self, home: Path, *arguments: object, **environment: str) -> None:
        """Animations are off, so that a click cannot miss, unless ANIMATE is given."""
        self.environment = {
            **os.environ,
            "ASAN_OPTIONS": "detect_leaks=0",  # GTK's file chooser leaks; see test_tour
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",
            "G_DEBUG": "fatal-criticals",
            "G_SLICE": "always-malloc",
            "GSETTINGS_BACKEND": "keyfile",
            "LANGUAGE": "",
            "LC_ALL": "C.UTF-8",
            "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_DATA_HOME": str(home / "data"),
            "XDG_STATE_HOME": str(home / "state"),
            **environment,
        }
        (home / "config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        animations = f"gtk-enable-animations={int('ANIMATE' in environment)}\n"
        (home / "config/gtk-4.0/settings.ini").write_text(GNOME_LOOK + animations)
        self.process = self.launch(*arguments)
        self.window: str = self.wait("the window", self.active_window)
        self.root = self.wait("the accessible tree", self._find_root)

    def launch(self, *arguments: object) -> "subprocess.Popen[bytes]":
        command = [str(PROGRAMS / "solvent"), *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment)

    def active_window(self) -> Optional[str]:
        window = xdotool("getactivewindow")
        ours = window and xdotool("getwindowpid", window) == str(self.process.pid)
        return window if ours else None

    def _find_root(self) -> Node:
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.cache.NONE)
                return application
        return None

    def wait(self, what: str, probe: Callable[[], Any]) -> Any:
        """Polls until probe gives something other than None or False."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise AssertionError(f"exit status {self.process.returncode} before {what}")
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                found = probe()
                if found is not None and found is not False:
                    return found
            except GLib.Error:  # a widget went away while it was being read
                pass
            time.sleep(0.1)
        raise Timeout(f"gave up waiting for {what}; the window shows:\n{self.dump()}")

    def nodes(self, parent: Node = None) -> Iterator[Node]:
        """Everything that is shown, parents first."""
        for node in self.root if parent is None else parent:
            if node is None or not node.getState().contains(pyatspi.STATE_VISIBLE):
                continue
            if parent is not None and node.getRoleName() != "menu" and not _has_room(node):
                continue
            yield node
            yield from self.nodes(node)

    def dump(self) -> str:
        nodes = self.nodes() if hasattr(self, "root") else []
        return "\n".join(f"{node.getRoleName()}: {node.name}" for node in nodes if node.name)

    def peek(self, pattern: str, role: Optional[str] = None) -> Node:
        """The first node whose whole name matches, or None."""
        for node in self.nodes():
            if re.fullmatch(pattern, node.name, re.S) and role in (None, node.getRoleName()):
                return node
        return None

    def find(self, pattern: str, role: Optional[str] = None) -> Node:
        """As peek, but waits for it."""
        return self.wait(f"“{pattern}”", lambda: self.peek(pattern, role))

    def wait_gone(self, pattern: str, role: Optional[str] = None) -> None:
        self.wait(f"“{pattern}” to go", lambda: self.peek(pattern, role) is None)

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def wait_title(self, pattern: str) -> None:
        self.wait(f"the title “{pattern}”", lambda: re.fullmatch(pattern, self.title()))

    def settle(self) -> None:
        """Gives the UI thread up to two seconds to catch up, as a person would."""
        thread = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/stat")
        seen = []
        for _ in range(80):
            fields = thread.read_text().split()
            seen.append((fields[2], *fields[13:15]))  # its state, and the time that it has used
            if fields[2] == "S" and seen[-4:] == seen[-1:] * 4:
                return
            time.sleep(0.025)

    def key(self, *keys: str) -> None:
        for key in keys:
            self.settle()
            xdotool("key", key)

    def type(self, text: str) -> None:
        self.settle()
        xdotool("type", "--delay", 15, "--", text)

    def point(self, node: Node, across: float = 0.5, down: float = 0.5) -> None:
        """Moves the pointer to that fraction of a node, which is in the active window."""
        self.settle()
        box = self.wait("it to come to rest", lambda: _resting_box(node))
        window = xdotool("getactivewindow")
        top = node
        while top.parent.getRoleName() != "application":
            top = top.parent
        frame = top.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        width, height = self.size(window)
        xdotool(
            "mousemove", "--window", window,
            int((width - frame.width) / 2 + box.x - frame.x + box.width * across),
            int((height - frame.height) / 2 + box.y - frame.y + box.height * down),
        )

    def click(self, pattern: str, role: Optional[str] = None) -> None:
        self.point(self.find(pattern, role))
        self.click_here()

    def click_here(self, button: int = 1) -> None:
        self.settle()
        xdotool("mousedown", button, "sleep", 0.05, "mouseup", button)

    def size(self, window: Optional[str] = None) -> tuple[int, int]:
        geometry = xdotool("getwindowgeometry", window or self.window)
        width, height = re.findall(r"(\d+)x(\d+)", geometry)[0]
        return int(width), int(height)

    def resize(self, width: int, height: int) -> None:
        xdotool("windowsize", self.window, width, height)

    def wait_for_focus(self) -> None:
        self.wait("the main window to be active", lambda: self.active_window() == self.window)

    def choose_file(self, path: Path) -> None:
        """Answers the file chooser that has just been asked for."""
        self.wait("the chooser", lambda: self.active_window() not in (None, self.window))
        chooser = self.active_window()
        time.sleep(0.5)
        saving = xdotool("getwindowname", chooser) != "Open"
        self.key("ctrl+a" if saving else "ctrl+l")

        # The chooser completes names as they are typed, which can garble them; a paste is whole.
        with clipboard(str(path).encode()):
            self.key("ctrl+a", "ctrl+v")
            self.wait("the path", lambda: self._shows_text(str(path)))

        # The chooser ignores Enter until it has looked the folder up.
        def confirm() -> bool:
            time.sleep(0.7)
            if self.active_window() == chooser:
                self.key("Return")
                time.sleep(0.7)
            return self.active_window() not in (None, chooser)

        self.wait("the chooser to close", confirm)

    def _shows_text(self, text: str) -> bool:
        fields = (node.queryText() for node in self.nodes() if node.getRoleName() == "text")
        return any(field.getText(0, field.characterCount) == text for field in fields)

    def screenshot(self, path: object) -> None:
        """The main window, with any menu or dialog that lies over it."""
        geometry = subprocess.check_output(["xwininfo", "-id", self.window], text=True)
        x, y = re.findall(r"Absolute upper-left [XY]: +(-?\d+)", geometry)
        width, height = self.size()
        crop = f"{width}x{height}+{x}+{y}"
        command = ["import", "-window", "root", "-crop", crop, "+repage", str(path)]
        subprocess.run(command, check=True)

    def quit(self) -> None:
        self.wait_for_focus()
        self.key("ctrl+q")
        if self.process.wait(PATIENCE) != 0:
            raise AssertionError(f"exit status {self.process.returncode}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def _has_room(node: Node) -> bool:
    """GTK 4.8 calls every page of a stack visible, but one never shown has no size."""
    try:
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    except NotImplementedError:
        return True
    return bool(box.width > 0 and box.height > 0)


def _resting_box(node: Node) -> Any:
    before = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    time.sleep(0.15)
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return box if tuple(before) == tuple(box) else None


def _with_second_try(test: Callable[[Any], None]) -> Callable[[Any], None]:
    """On a busy machine a click or key is sometimes lost, so a test that times out starts afresh.

    A crash, a critical, a failed assertion or a second timeout fails it.
    """

    @functools.wraps(test)
    def run(case: unittest.TestCase) -> None:
        try:
            return test(case)
        except Timeout as timeout:
            print(f"\ntrying again: {str(timeout).splitlines()[0]}", file=sys.stderr)
        case.doCleanups()
        case.setUp()
        test(case)

    return run


class AppTest(unittest.TestCase):
    """A test with a home folder of its own."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, test in list(vars(cls).items()):
            if name.startswith("test_"):
                setattr(cls, name, _with_second_try(test))

    def setUp(self) -> None:
        warnings.simplefilter("ignore", DeprecationWarning)  # pyatspi's own
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)

    def start(self, *arguments: object, **environment: str) -> App:
        app = App(self.home, *arguments, **environment)
        self.addCleanup(app.kill)
        return app

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.write_text(text)
        return path
