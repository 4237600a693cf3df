"""Starts the app with probe.c inside it, and asks that how far the app has got."""

import json
import os
import socket
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterable, Literal, Optional

TOP = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("SOLVENT_PROGRAMS", TOP / "build/src"))
PATIENCE = float(os.environ.get("SOLVENT_PATIENCE", 60))
SETTINGS = "config/glib-2.0/settings/keyfile"  # under an app's home


class Timeout(AssertionError):
    """The app is still running, but what was waited for did not come."""


class Exited(AssertionError):
    """The app has ended."""


@dataclass
class Audit:
    """See audit.h."""

    texts: list[str]
    controls: list[str]
    flaws: list[str]
    least_width: int
    dpi: int


@dataclass
class Window:
    id: int
    parent: int
    frames: int
    active: bool
    title: Optional[str]
    has_popover: bool
    takes_enter: bool  # its default button is enabled
    typed: Optional[str]  # what is in the text field that has the focus
    targets: list[tuple[str, int, int, int, int]] = field(default_factory=list)
    audit: dict[str, Any] = field(default_factory=dict)


@dataclass
class Report:
    windows: list[Window]
    can_paste: bool

    def focus(self) -> Optional[Window]:
        """The window that keys go to, unless it has a dialog over it."""
        covered = {window.parent for window in self.windows}
        return next((w for w in self.windows if w.active and w.id not in covered), None)


def library(name: str) -> Path:
    """From the build under test, or from build/ if that one has none."""
    own = PROGRAMS.parent / f"tests/e2e/lib{name}.so"
    for path in (own, TOP / "build/tests/e2e" / own.name):
        if path.exists():
            return path
    raise FileNotFoundError(f"{own.name} is not built; run ./dev build")


def environment_for(home: Path, settings: dict[str, object]) -> dict[str, str]:
    """For an app that keeps everything under home, and has these GTK settings."""
    settings = {
        "enable-animations": 1,
        "font-name": "Cantarell 11",
        "decoration-layout": ":close",
        "print-backends": "file",  # so that no test reaches a printer
        **settings,
    }
    lines = [f"gtk-{name}={value}\n" for name, value in settings.items()]
    (home / "config/gtk-4.0").mkdir(parents=True, exist_ok=True)
    (home / "config/gtk-4.0/settings.ini").write_text("".join(["[Settings]\n", *lines]))
    if not (keyfile := home / SETTINGS).exists():
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text("[app/solvent/Solvent]\npage='crucible'\n")  # past the first launch
    return {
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
    }


def with_probe(environment: dict[str, str]) -> dict[str, str]:
    """Every app that a test starts needs it, asked or not: it keeps the app to loopback."""
    return {
        **environment,
        "ASAN_OPTIONS": environment["ASAN_OPTIONS"] + ":verify_asan_link_order=0",
        "LD_PRELOAD": f"{library('probe')} {environment.get('LD_PRELOAD', '')}",
    }


class Probe:
    """One running app."""

    def __init__(
        self, arguments: Iterable[object], environment: dict[str, str], stderr: Optional[int] = None
    ) -> None:
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(PATIENCE)
        self._answers = self._socket.makefile("rb")
        environment = {**with_probe(environment), "SOLVENT_PROBE": str(theirs.fileno())}
        command = [str(PROGRAMS / "solvent"), *map(str, arguments)]
        with theirs:
            self.process = subprocess.Popen(
                command, env=environment, pass_fds=[theirs.fileno()], stderr=stderr
            )

    def ask(self, also: Literal["", "frame", "targets", "audit"] = "") -> Report:
        """Returns once the app has handled all the input that the X server has been given."""
        try:
            self._socket.sendall((also or "?")[0].encode())
            line = self._answers.readline()
        except TimeoutError:
            raise Timeout(f"the UI thread has not answered for {PATIENCE:g} s") from None
        except ConnectionError:
            line = b""
        if not line:
            raise Exited(f"exit status {self.process.wait(PATIENCE)}")
        report = json.loads(line)
        return Report([Window(**window) for window in report["windows"]], report["can_paste"])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._answers.close()
        self._socket.close()
