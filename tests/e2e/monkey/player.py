"""Does events to one app in one scratch home. An event is a verb and its words, as in the log."""

import contextlib
import queue
import signal
import subprocess
import time
from pathlib import Path
from typing import Callable, Literal

from monkey import inputs
from monkey.desktop import Desktop
from monkey.screen import Clipboard, Hands
from probe import PATIENCE, Exited, Probe, Report, Timeout, environment_for, library

GTK_SETTINGS: dict[str, object] = {
    "enable-animations": 1,
    "titlebar-double-click": "none",
    "titlebar-right-click": "none",
}
# For what usually follows an event but need not, such as the focus or a file chooser.
GRACE_SECONDS = 2


def _describe(report: Report) -> str:
    window = report.focus()
    if window is None:
        return "no focus"
    return (window.title or "a dialog") + (", a popover" if window.has_popover else "")


class Player:
    def __init__(
        self, home: Path, hands: Hands, clipboard: Clipboard, desktop: Desktop, stderr: int
    ) -> None:
        self._home = home
        self._hands = hands
        self._clipboard = clipboard
        self._desktop = desktop
        self._stderr = stderr
        self.shown = ""  # what the last look found, in a few words
        (home / "files").mkdir()

    def start(self) -> None:
        self._desktop.requests = queue.Queue()
        environment = {
            **environment_for(self._home, GTK_SETTINGS),
            "ADW_DISABLE_PORTAL": "1",
            # So that a fatal warning or a hang prints a stack, as a crash does.
            "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigtrap=1:print_legend=0",
            "GDK_DEBUG": "gl-disable,portals",
            "G_DEBUG": "fatal-warnings",
            "GTK_A11Y": "none",
            "LD_PRELOAD": str(library("fence")),
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        }
        self._probe = Probe([], environment, self._stderr)
        if not self._until(Report.focus, PATIENCE).focus():
            raise Timeout("no window came")

    def stop(self) -> None:
        """Whatever state the app is in. One that still runs prints its stack first."""
        self._probe.process.send_signal(signal.SIGABRT)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._probe.process.wait(PATIENCE)
        self._probe.kill()
        self._hands.let_go()
        self._hands.flush()

    def _until(
        self, done: Callable[[Report], object], seconds: float, also: Literal["", "targets"] = ""
    ) -> Report:
        deadline = time.monotonic() + seconds
        self._hands.flush()
        while not done(report := self._probe.ask(also)) and time.monotonic() < deadline:
            time.sleep(0.005)
        return report

    def look(self, also: Literal["", "targets"] = "") -> Report:
        """Once the app has handled every event so far."""
        report = self._until(Report.focus, GRACE_SECONDS, also)
        self.shown = _describe(report)
        return report

    def expect(self, shown: str) -> bool:
        """Gives the app a moment to show what it once did."""
        self._until(lambda report: _describe(report) == shown, GRACE_SECONDS)
        self.look()
        return self.shown == shown

    def do(self, verb: str, *words: str) -> None:
        getattr(self, f"_do_{verb}")(*words)

    def _file(self, name: str) -> Path:
        """Always in the scratch home, since Save writes to a file that was opened."""
        return self._home / "files" / name.replace("/", "-")

    def _copy(self, name: str) -> Path:
        self._file(name).write_bytes(inputs.read(name))
        return self._file(name)

    def _do_key(self, chord: str) -> None:
        self._hands.key(chord, True)
        self._hands.key(chord, False)

    def _do_keydown(self, chord: str) -> None:
        self._hands.key(chord, True)

    def _do_keyup(self, chord: str) -> None:
        self._hands.key(chord, False)

    def _do_move(self, x: str, y: str) -> None:
        self._hands.move(int(x), int(y))

    def _do_press(self, button: str, x: str, y: str) -> None:
        self._do_move(x, y)
        self._hands.button(int(button), True)

    def _do_release(self, button: str) -> None:
        self._hands.button(int(button), False)

    def _do_click(self, button: str, x: str, y: str) -> None:
        """Buttons 4 to 7 are the wheel."""
        self._do_press(button, x, y)
        self._do_release(button)

    def _do_resize(self, width: str, height: str) -> None:
        self._hands.resize(int(width), int(height))

    def _do_wait(self, seconds: str) -> None:
        time.sleep(float(seconds))

    def _do_paste(self, form: str, name: str) -> None:
        if form == "file":
            self._clipboard.offer("text/uri-list", f"{self._copy(name).as_uri()}\r\n".encode())
        else:
            target = inputs.PICTURE_TYPES.get(Path(name).suffix, "UTF8_STRING")
            self._clipboard.offer(target, inputs.read(name))
        self._until(lambda report: report.can_paste, GRACE_SECONDS)
        self._do_key("ctrl+v")

    def _do_open(self, name: str) -> None:
        self._desktop.open(self._copy(name))

    def _do_choose(self, how: str, name: str = "") -> None:
        """Answers the file chooser: with an input, a new name, one in no folder, or Cancel."""
        with contextlib.suppress(queue.Empty):
            request = self._desktop.requests.get(timeout=GRACE_SECONDS)
            if how == "input":
                self._desktop.answer(request, self._copy(name))
            elif how == "name":
                self._desktop.answer(request, self._file(name))
            else:
                nowhere = self._home / "missing/file"
                self._desktop.answer(request, nowhere if how == "nowhere" else None)

    def _do_quit(self) -> None:
        self._probe.process.send_signal(signal.SIGUSR1)
        try:
            status = self._probe.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            raise Timeout("the app did not quit") from None
        if status != 0:
            raise Exited(f"exit status {status}")

    def _do_restart(self) -> None:
        self._do_quit()
        self.stop()
        self.start()
