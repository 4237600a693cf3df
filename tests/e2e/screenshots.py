"""Redraws the pictures in the manual from Solvent's own examples. usage: screenshots.py FOLDER"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import App, cli, xdotool


def capture(app: App, path: Path) -> None:
    xdotool("mousemove", 0, 0)
    time.sleep(1.5)  # for animations to end
    app.screenshot(path)
    # The frame is what GTK draws where there is no compositor.
    subprocess.run(["mogrify", "-shave", "5x5", "-strip", "-quality", "95", str(path)], check=True)


def main(home: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    level = home / "Level 7.solvent"
    level.write_text(cli("generate", "water", "--seed", 7))
    heat_map = home / "input.txt"
    heat_map.write_text(cli("generate", "crucible", "--seed", 17))

    app = App(home, heat_map, level)
    app.find("Proved shortest")
    app.key(*["Right"] * 9)
    capture(app, folder / "water-sort.png")
    app.key("alt+1")
    app.find(r"Part 2: \d+")
    capture(app, folder / "crucible.png")
    app.quit()

    app = App(home, ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    app.key("alt+2")
    app.click("Inspector", "push button")
    app.point(app.find("Timeline", "slider"), across=0.1)
    app.click_here()
    capture(app, folder / "arcade.png")
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), Path(sys.argv[1]))
