"""Every view, in German and in a wide font: no label breaks inside a word, nothing is clipped, the
window can be narrow, and the controls are few. audit.c walks the widgets.

The views are reached by keys alone, which is quick, and the same in any language.
With SOLVENT_PICTURES=FOLDER, each is also saved there, with a list of its controls.
"""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from driver import App, AppTest, clipboard
from probe import SETTINGS, Audit

NARROW, WIDE = 360, 1160
PICTURES = os.environ.get("SOLVENT_PICTURES")


@dataclass
class View:
    name: str
    keys: str  # that lead here from the view before
    awaited: str = ""  # in a label, once slow work is done
    leave: str = ""  # keys
    most_controls: Optional[int] = None  # in a wide window with one title button
    level: str = ""  # pasted before the keys


VIEWS = [
    View("crucible", "alt+1", "1031", most_controls=18),
    View("file-menu", "alt+d", leave="Escape"),
    View("main-menu", "F10", leave="Escape"),
    View("crucible-paint", "p Right Down s", "1,1.*140,140", leave="p ctrl+z"),
    View("crucible-steps", "t period"),
    View("crucible-check", "ctrl+k r r r r", "4"),
    View("crucible-explain", "ctrl+j 8 4 5", "845"),
    View("crucible-test", "ctrl+t", "Runde 1", leave="Escape"),
    View("crucible-new", "ctrl+n", leave="Escape"),
    View("arcade", "alt+2", "5700", most_controls=17),
    View("arcade-inspector", "F12", leave="F12"),
    View("arcade-test", "ctrl+t", "Runde 1", leave="Escape"),
    View("arcade-explain", "e 1 5 9", "159"),
    View("water-follow", "alt+3", "29", most_controls=13),
    View("water-list", "F9 Right", leave="F9"),
    View("water-sorted", "End", leave="Home"),
    View("water-edit", "ctrl+1", most_controls=20 + 10),  # besides the ten colours
    View("water-play", "ctrl+3 h", most_controls=10),
    View("water-bag", "ctrl+1 alt+b"),
    View("water-bottle", "2 Menu", leave="Escape ctrl+z"),
    View("water-hidden", "", "von ca", most_controls=14, level="??r;??b;??g;;"),
    View("water-question", "1 4 F9", "Flasche 1", leave="F9"),
    View("water-lost", "2 4 ctrl+c", "Letzte", level="abc;aca;bbc;"),
    View("water-note", "", "maxMoves", level="maxMoves: 9\nab;ba;;"),
    View("water-numbered", "ctrl+l", "Vorhang"),
    View("water-check", "ctrl+k", leave="Escape"),
    View("water-deal", "ctrl+shift+n", leave="Escape"),
    View("water-levels", "ctrl+shift+l", leave="Escape"),
    View("history", "ctrl+h", "200", leave="Escape"),
    View("rules", "F1", leave="Escape"),
    View("preferences", "ctrl+comma", leave="Escape"),
    View("shortcuts", "ctrl+question", leave="Escape"),
]


class Layout(AppTest):
    locales: str
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.locales = cls.enterClassContext(tempfile.TemporaryDirectory())
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{cls.locales}/de_DE.UTF-8"],
                       check=True)

    def start_in_german(self, width: int, dpi: int) -> App:
        (self.home / SETTINGS).parent.mkdir(parents=True)
        self.write(SETTINGS, f"[app/solvent/Solvent]\npage='crucible'\nwindow-width={width}\n"
                             "invite-screenshot=false\nwater-next-level=uint32 8\n")
        app = self.start(
            ANIMATE="0", FONT="DejaVu Sans 11", LOCPATH=self.locales, LC_ALL="de_DE.UTF-8",
            TITLE_BUTTONS=":minimize,maximize,close" if width == NARROW else ":close",
            XENVIRONMENT=str(self.write("Xdefaults", f"Xft.dpi: {dpi}\n")),
        )
        self.assertIn("Datei", app.audit().texts)
        self.assertEqual(app.audit().dpi, dpi)
        return app

    def reach(self, app: App, view: View) -> Audit:
        if view.level:
            with clipboard(f"# bottom first\n{view.level}".encode()):
                app.key("ctrl+v")
                app.wait("the level", lambda: any(t.startswith("Schritt 1 ")
                                                  for t in app.audit().texts))
        app.key(*view.keys.split())
        app.wait(view.name, lambda: any(re.search(view.awaited, t) for t in app.audit().texts))
        app.settle()
        return app.audit()

    def walk(self, width: int, scale: float) -> None:
        """With large text, a view may widen the window in step, as GNOME's breakpoints do."""
        app = self.start_in_german(width, int(96 * scale))
        flaws: list[str] = []
        seen: list[list[str]] = []
        for view in VIEWS:
            audit = self.reach(app, view)
            if audit.texts in seen:
                audit.flaws.append("its keys led to nothing new")
            if audit.least_width > NARROW * scale:
                audit.flaws.append(f"needs {audit.least_width} px")
            if width == WIDE and view.most_controls and len(audit.controls) > view.most_controls:
                audit.flaws.append(f"has {len(audit.controls)} controls: {audit.controls}")
            seen.append(audit.texts)
            flaws += [f"{view.name}: {flaw}" for flaw in dict.fromkeys(audit.flaws)]
            if PICTURES:
                path = Path(PICTURES, f"{view.name}-{width}-{scale:.0%}".rstrip("%"))
                app.screenshot(path.with_suffix(".png"))
                path.with_suffix(".txt").write_text("".join(f"{c}\n" for c in audit.controls))
            app.key(*view.leave.split())
            if app.size()[0] > width:
                app.resize(width, app.size()[1])
        self.assertFalse(bool(flaws), "".join(f"\n{flaw}" for flaw in flaws))

    def test_wide(self) -> None:
        self.walk(WIDE, 1)

    def test_narrow(self) -> None:
        self.walk(NARROW, 1)

    def test_wide_with_large_text(self) -> None:
        self.walk(WIDE, 1.5)

    def test_narrow_with_large_text(self) -> None:
        self.walk(NARROW, 1.5)
