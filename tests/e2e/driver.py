"""Drives the real window with real keys and clicks, and reads it through AT-SPI.

Each input waits until the window can take it, and returns when the app has handled it and has laid
out the result. What the app then does on another thread or on a timer is waited for with find().

Run a script that uses it as: tests/e2e/headless /usr/bin/python3 SCRIPT
"""

import contextlib
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import warnings
import weakref
from pathlib import Path
from typing import Any, Callable, Iterator, Optional

import pyatspi
from gi.repository import GLib

from probe import (
    PATIENCE, PROGRAMS, TOP, Audit, Exited, Probe, Timeout, environment_for, with_probe,
)

__all__ = [
    "PATIENCE", "PROGRAMS", "TOP", "App", "AppTest", "Node", "Reader", "Timeout",
    "cli", "clipboard", "xdotool",
]

PAGES = ("Crucible", "Arcade", "Water Sort")
DOUBLE_CLICK_SECONDS = 0.4
# libadwaita opens a dialog, and gives it the focus, on the second frame after it is asked to.
FRAMES_TO_SETTLE = 3

Node = Any  # an Atspi.Accessible

_apps: "weakref.WeakSet[App]" = weakref.WeakSet()


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def cli(*arguments: object) -> str:
    """What solvent-cli prints."""
    command = [str(PROGRAMS / "solvent-cli"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def _wait_until_apps_can_paste() -> None:
    """GTK pastes nothing until the clipboard's owner has told it what is on offer."""
    for app in _apps:
        if app.process.poll() is None:
            app.wait("the clipboard", lambda: app.probe.ask().can_paste)


@contextlib.contextmanager
def clipboard(data: bytes, target: str = "UTF8_STRING") -> Iterator[None]:
    """Offers data on the clipboard, as another program would."""
    xclip = ["xclip", "-selection", "clipboard", "-target", target]
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        with subprocess.Popen([*xclip, "-quiet", file.name], stderr=subprocess.DEVNULL) as owner:
            try:
                # While xclip sends something large, it drops other requests, so GTK asks first.
                _wait_until_apps_can_paste()
                while subprocess.run([*xclip, "-out"], capture_output=True).stdout != data:
                    assert owner.poll() is None
                _wait_until_apps_can_paste()
                yield
            finally:
                owner.kill()


class Reader:
    """Reads what one running Solvent shows, on any kind of display."""

    root: Node

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process

    def connect(self) -> None:
        self.root = self.wait("the accessible tree", self._find_root)

    def _find_root(self) -> Node:
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.cache.INTERFACES)  # All else can change.
                return application
        return None

    def wait(self, what: str, probe: Callable[[], Any]) -> Any:
        """Polls until probe gives something other than None or False."""
        deadline = time.monotonic() + PATIENCE
        pause = 0.004
        while time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise Exited(f"exit status {self.process.returncode} before {what}")
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                found = probe()
                if found is not None and found is not False:
                    return found
            except GLib.Error:  # a widget went away while it was being read
                pass
            time.sleep(pause)
            pause = min(pause * 1.3, 0.1)
        raise Timeout(f"gave up waiting for {what}; the window shows:\n{self.dump()}")

    def nodes(self, parent: Node = None, pages: bool = True, named: str = ".*") -> Iterator[Node]:
        """What is shown and has such a name, parents first; or only what is around the pages.

        Every question is a round trip to the app, and they take most of a test's time. So whether
        a node is shown is asked only once that matters: at a match, or where the tree forks.
        """
        def walk(node: Node, unchecked: list[Node]) -> Iterator[Node]:
            name, n_children = node.name or "", node.childCount
            matches = re.fullmatch(named, name, re.S)
            if matches or n_children > 1:
                if not all(map(_is_shown, unchecked)):
                    return
                unchecked = []
            if matches:
                yield node
            if pages or name not in PAGES:
                for child in _children(node, n_children):
                    yield from walk(child, [*unchecked, child])

        top = self.root if parent is None else parent
        for child in _children(top, top.childCount):
            if parent is not None:
                yield from walk(child, [child])
            elif _is_visible(child):  # A window need have no room.
                yield from walk(child, [])

    def dump(self) -> str:
        nodes = self.nodes() if hasattr(self, "root") else []
        return "\n".join(f"{node.getRoleName()}: {node.name}" for node in nodes if node.name)

    def peek(self, pattern: str, role: Optional[str] = None) -> Node:
        """The first node whose whole name matches, or None."""
        for node in self.nodes(named=pattern):
            if role is None or role == node.getRoleName():
                return node
        return None

    def find(self, pattern: str, role: Optional[str] = None) -> Node:
        """As peek, but waits for it."""
        return self.wait(f"“{pattern}”", lambda: self.peek(pattern, role))

    def find_toast(self, pattern: str) -> None:
        """On a slow machine, a toast may come and go while find() reads the page."""
        self.wait(f"the toast “{pattern}”", lambda: any(self.nodes(pages=False, named=pattern)))

    def wait_gone(self, pattern: str, role: Optional[str] = None) -> None:
        self.wait(f"“{pattern}” to go", lambda: self.peek(pattern, role) is None)


class App(Reader):
    """One running Solvent. Apps that are given the same home share their state and settings."""

    def __init__(self, home: Path, *arguments: object, **environment: str) -> None:
        """ANIMATE, FONT and TITLE_BUTTONS stand for GTK's settings. Animations are on."""
        names = {"ANIMATE": "enable-animations", "FONT": "font-name",
                 "TITLE_BUTTONS": "decoration-layout"}
        settings: dict[str, object] = {
            name: environment[key] for key, name in names.items() if key in environment
        }
        self.environment = {**environment_for(home, settings), **environment}
        self.probe = Probe(arguments, self.environment)
        super().__init__(self.probe.process)
        self._last_click = ("", 0.0)
        self._killed = False
        try:
            self.window: str = self.wait("the window", self._find_main_window)
            self.connect()
            self.settle()
        except BaseException:
            self.kill()
            raise
        _apps.add(self)

    def launch(self, *arguments: object) -> "subprocess.Popen[bytes]":
        command = [str(PROGRAMS / "solvent"), *map(str, arguments)]
        return subprocess.Popen(command, env=with_probe(self.environment))

    def active_window(self) -> Optional[str]:
        window = xdotool("getactivewindow")
        ours = window and xdotool("getwindowpid", window) == str(self.process.pid)
        return window if ours else None

    def _find_main_window(self) -> Optional[str]:
        """A dialog that opens at the start may be the first to be active."""
        window = self.active_window()
        if window is None:
            return None
        parent = subprocess.run(["xprop", "-id", window, "WM_TRANSIENT_FOR"], capture_output=True)
        found = re.search(rb"0x[0-9a-f]+", parent.stdout)
        return str(int(found[0], 16)) if found else window

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def wait_title(self, pattern: str) -> None:
        self.wait(f"the title “{pattern}”", lambda: re.fullmatch(pattern, self.title()))

    def settle(self, frames: int = FRAMES_TO_SETTLE) -> None:
        """Waits until all input is handled, each window is drawn anew, and one has the focus."""
        first_frame: dict[int, int] = {}

        def settled() -> bool:
            report = self.probe.ask("frame")
            drawn = [w.frames - first_frame.setdefault(w.id, w.frames) for w in report.windows]
            if min(drawn, default=frames) < frames:
                return False
            return bool(report.focus()) or not report.windows or self._is_behind_another_app()

        self.wait("the window to settle", settled)

    def _is_behind_another_app(self) -> bool:
        owner = xdotool("getactivewindow", "getwindowpid")
        return owner not in ("", str(self.process.pid))

    def _send(self, *arguments: object) -> None:
        self.settle(frames=0)
        xdotool(*arguments)
        try:
            self.settle()
        except Exited:
            if self.process.returncode != 0:  # The input may well have been Quit.
                raise

    def key(self, *keys: str) -> None:
        for key in keys:
            self._send("key", "--delay", 0, key)

    def type(self, text: str) -> None:
        self._send("type", "--delay", 0, "--", text)

    def point(self, node: Node, across: float = 0.5, down: float = 0.5) -> None:
        """Moves the pointer to that fraction of a node, which is in the active window."""
        box = self.wait("it to come to rest", lambda: self._resting_box(node))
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
        self.settle(frames=1)  # GTK holds a motion back until the next frame.

    def _resting_box(self, node: Node) -> Any:
        """Animations move on with each frame, so a box that outlasts several is at rest."""
        before = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        self.settle(frames=2 * FRAMES_TO_SETTLE)
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return box if tuple(before) == tuple(box) else None

    def click(self, pattern: str, role: Optional[str] = None) -> None:
        self.point(self.find(pattern, role))
        self.click_here()

    def press(self, pattern: str) -> None:
        """A button in a popover. GTK 4.8 does not tell where that lies, to send the pointer."""
        self.find(pattern, "push button").queryAction().doAction(0)
        self.settle()

    def dismiss(self, name: str) -> None:
        """Clicks a notice's small button, which GTK 4.22 places without the notice's padding."""
        self.point(self.find(name, "push button"), across=0.9)
        self.click_here()

    def click_here(self, button: int = 1) -> None:
        """A single click, however soon it follows another."""
        place = xdotool("getmouselocation")
        if place == self._last_click[0]:
            time.sleep(max(0, self._last_click[1] + DOUBLE_CLICK_SECONDS - time.monotonic()))
        if button == 1:
            # After a layout, GTK asks the server for the buttons, and drops a click whose release
            # has happened but is still queued. So the press gets its frame first.
            self.settle(frames=0)
            xdotool("mousedown", button)
            self.settle(frames=2)
            self._send("mouseup", button)
        else:
            self._send("mousedown", button, "mouseup", button)
        self._last_click = (place, time.monotonic())

    def size(self, window: Optional[str] = None) -> tuple[int, int]:
        geometry = xdotool("getwindowgeometry", window or self.window)
        width, height = re.findall(r"(\d+)x(\d+)", geometry)[0]
        return int(width), int(height)

    def resize(self, width: int, height: int) -> None:
        self._send("windowsize", self.window, width, height)

    def audit(self) -> Audit:
        """Of the window that keys go to."""
        return Audit(**self.wait("the focus", lambda: self.probe.ask("audit").focus()).audit)

    def wait_for_focus(self) -> None:
        self.wait("the main window to be active", lambda: self.active_window() == self.window)

    def choose_file(self, path: Path) -> None:
        """Answers the file chooser that has just been asked for."""
        self.wait("the chooser", lambda: self.active_window() not in (None, self.window))
        chooser = self.active_window()
        self.settle()
        saving = xdotool("getwindowname", chooser) != "Open"
        self.key("ctrl+a" if saving else "ctrl+l")

        # The chooser completes names as they are typed, which can garble them; a paste is whole.
        # Enter does nothing until the chooser has looked at the path and enabled its button.
        def is_ready() -> bool:
            window = self.probe.ask().focus()
            return window is not None and window.typed == str(path) and window.takes_enter

        with clipboard(str(path).encode()):
            self.key("ctrl+a", "ctrl+v")
            self.wait("the chooser to take the path", is_ready)
        self.key("Return")
        self.wait("the chooser to close", lambda: self.active_window() not in (None, chooser))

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
        self.wait_for_exit()

    def quit_and_discard(self) -> None:
        """Where work cannot be kept, so that the app asks."""
        self.wait_for_focus()
        self.key("ctrl+q")
        self.click("(_Discard )?Discard", "push button")
        self.wait_for_exit()

    def wait_for_exit(self) -> None:
        """Fails unless the app ends, with status 0."""
        try:
            status = self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            raise Timeout(f"the app did not quit; the window shows:\n{self.dump()}") from None
        if status != 0:
            raise Exited(f"exit status {status}")

    def finish(self) -> None:
        """Quits, unless the test has killed the app. SIGTERM is Quit, whatever has the keyboard.

        A test that leaves work which cannot be kept must end with quit_and_discard().
        """
        try:
            if not self._killed:
                self.process.terminate()
                self.wait_for_exit()
        finally:
            self.kill()

    def kill(self) -> None:
        self._killed = True
        self.probe.kill()


def _children(node: Node, count: int) -> Iterator[Node]:
    """Iterating over a node would ask for its count again at each step."""
    return filter(None, map(node.getChildAtIndex, range(count)))


def _is_visible(node: Node) -> bool:
    return bool(node.getState().contains(pyatspi.STATE_VISIBLE))


def _is_shown(node: Node) -> bool:
    return _is_visible(node) and (_has_room(node) or node.getRoleName() == "menu")


def _has_room(node: Node) -> bool:
    """GTK 4.8 calls every page of a stack visible, but one never shown has no size."""
    try:
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    except NotImplementedError:
        return True
    return bool(box.width > 0 and box.height > 0)


class AppTest(unittest.TestCase):
    """A test with a home folder of its own. It fails unless each app then quits with status 0."""

    def setUp(self) -> None:
        warnings.simplefilter("ignore", DeprecationWarning)  # pyatspi's own
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)

    def start(self, *arguments: object, **environment: str) -> App:
        app = App(self.home, *arguments, **environment)
        self.addCleanup(app.finish)
        return app

    def write_level(self, text: str) -> Path:
        """A Water Sort level about whose top end the app does not ask."""
        return self.write("level.txt", "# bottom first\n" + text)

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.write_text(text)
        return path
