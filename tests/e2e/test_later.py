"""A later picture of the level that is open on the Water Sort page."""

import json
from pathlib import Path

from driver import App, AppTest, cli, clipboard
from test_water import draw_board

BUTTON = "push button"
START = ["gbrb", "brrg", "ggrb", ""]
SLIPPED = ["gbrb", "brr", "ggrb", "g"]
ANOTHER = ["bggr", "gbrb", "rbrg", ""]


class LaterTest(AppTest):
    def picture(self, bottles: list[str]) -> Path:
        path = self.home / f"{'-'.join(bottles)}.png"
        draw_board(path, bottles)
        return path

    def paste(self, app: App, bottles: list[str], awaited: str) -> None:
        with clipboard(self.picture(bottles).read_bytes(), "image/png"):
            app.key("ctrl+v")
            app.find(awaited)

    def test_a_slip_is_found_and_taken_back(self) -> None:
        app = self.start(self.picture(START))
        app.find("Step 1 of 9: .*")
        self.paste(app, SLIPPED, "Take back 1 move, inferred from the picture: 2.→.4.*")
        app.find("Last Winnable Position")
        app.find("Add 1 Bottle", BUTTON)
        app.click("Go Back", BUTTON)
        app.find("Step 1 of 9: .*")

    def test_either_guess_is_overruled(self) -> None:
        app = self.start(self.picture(START))
        app.find("Step 1 of 9: .*")
        self.paste(app, SLIPPED, "Other Level")
        app.click("Other Level", BUTTON)
        app.find("This position is lost")

        self.paste(app, ANOTHER, "Step 1 of .*Your picture opened as a new level")
        app.click("Same Level as Before", BUTTON)
        app.find("Step 1 of 9: .*This goes on from your new picture")
        app.key("ctrl+r")
        app.find("Bottle 4, from the top: Green.*")

    def test_weak_evidence_is_asked_about(self) -> None:
        app = self.start(self.write_level("? ? ? Blue\n? ? ? Green\n? ? ? Blue\n- - - -\n"))
        app.find("Bottle 4, empty.*")
        self.paste(app, START, "Is this the same level.*")
        app.click("Yes, Same Level", BUTTON)
        app.find("Step 1 of 9: .*This goes on from your new picture")

    def test_the_command_line_tells_the_moves(self) -> None:
        answer = cli("water", self.picture(START), "--now", self.picture(SLIPPED), "--json")
        self.assertLessEqual(
            {"played": [[2, 4]], "take_back": 1, "restart": True}.items(),
            json.loads(answer).items(),
        )
