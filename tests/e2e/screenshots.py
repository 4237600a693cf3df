"""Redraws the pictures in the manual from Solvent's own examples. usage: screenshots.py FOLDER"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import TOP, App, cli, clipboard, xdotool
from probe import SETTINGS

EXAMPLES = TOP / "data/examples"
SIZE = (960, 660)  # small enough for its text to be read on a page of the manual
TINTS = {"r": "#e0383e", "g": "#38b858", "b": "#3478e8", "y": "#f0d030", "p": "#9848d0"}


def capture(app: App, path: Path) -> None:
    """The main window, or the dialog that is open."""
    xdotool("mousemove", 0, 0)
    time.sleep(1.5)  # for animations to end
    subprocess.run(["import", "-window", str(app.active_window()), str(path)], check=True)
    # The frame is what GTK draws where there is no compositor.
    subprocess.run(["mogrify", "-shave", "5x5", "+repage", "-strip", "-quality", "95", str(path)],
                   check=True)


def draw_game(path: Path, bottles: list[str]) -> None:
    """A stand-in for a phone's screenshot. Each bottle is keys of TINTS, bottom first."""
    shapes = []
    for number, layers in enumerate(bottles):
        row, column = divmod(number, 4)
        x, foot = 80 + 160 * column + 80 * row, 400 + 400 * row
        for height, layer in enumerate(layers):
            y = foot - 68 * height
            shapes.append(f"stroke none fill '{TINTS[layer]}' rectangle {x},{y - 68} {x + 80},{y}")
        shapes.append("stroke '#d8dce8' stroke-width 6 fill none"
                      f" roundrectangle {x - 2},{foot - 305} {x + 82},{foot + 2} 10,10")
    command = ["convert", "-size", "720x900", "xc:#1c1c30", "-draw", " ".join(shapes), str(path)]
    subprocess.run(command, check=True)


def paste(app: App, text: str, awaited: str) -> None:
    with clipboard(text.encode()):
        app.key("ctrl+v")
        app.find(awaited)


def bring(app: App, path: Path, awaited: str) -> None:
    app.launch(path).wait()
    app.find(awaited)


def water_sort(app: App, home: Path, folder: Path) -> None:
    level = home / "Level 7.solvent"
    level.write_text(cli("generate", "water", "--seed", 7))
    app.key("alt+3")
    bring(app, level, "Proved shortest")
    app.key(*["Right"] * 9)
    capture(app, folder / "water-sort.png")

    paste(app, (EXAMPLES / "water/hidden-layers.txt").read_text(), "Step 1 of about.*")
    app.key("End")
    app.find("What showed in.*")
    capture(app, folder / "hidden-layer.png")

    # One layer has the wrong colour, as if it had been misread.
    draw_game(home / "Screenshot.png", ["rgby", "pyrg", "bpgr", "ybpp", "grrb", "", ""])
    bring(app, home / "Screenshot.png", "The colours do not add up")
    capture(app, folder / "correcting.png")


def crucible(app: App, home: Path, folder: Path) -> None:
    heat_map = home / "input.txt"
    heat_map.write_text(cli("generate", "crucible", "--seed", 17))
    bring(app, heat_map, r"Part 2: \d+")
    capture(app, folder / "crucible.png")

    bring(app, EXAMPLES / "crucible/worked-example.txt", "Part 2: 94")
    app.key("ctrl+j")
    app.type("104")
    app.find(".*Counting the start cell.*")
    capture(app, folder / "explain.png")
    app.key("ctrl+t")
    app.find("Round 1.*")
    capture(app, folder / "test-my-solver.png")
    app.key("Escape")


def main(home: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (home / SETTINGS).parent.mkdir(parents=True)
    (home / SETTINGS).touch()  # a first launch
    app = App(home)
    app.resize(*SIZE)
    capture(app, folder / "welcome.png")
    water_sort(app, home, folder)
    crucible(app, home, folder)
    app.quit()

    app = App(home, ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    app.resize(1160, 760)
    app.key("alt+2")
    app.click("Inspector", "push button")
    app.point(app.find("Timeline", "slider"), across=0.1)
    app.click_here()
    capture(app, folder / "arcade.png")
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), Path(sys.argv[1]))
