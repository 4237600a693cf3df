"""The Crucible page, in the real window."""

import json
import shutil
from pathlib import Path

from driver import TOP, App, AppTest, cli, xdotool

EXAMPLE = TOP / "data/examples/crucible/worked-example.txt"
SAVED = TOP / "tests/fixtures/v1-crucible.json"


def drag(app: App, start: tuple[float, float], end: tuple[float, float]) -> None:
    """Between two places, given as fractions of the view."""
    view = app.find("Heat map")
    app.point(view, *start)
    xdotool("mousedown", 1)
    app.point(view, *end)
    xdotool("mouseup", 1)


class CrucibleTest(AppTest):
    def open_example(self) -> App:
        app = self.start(EXAMPLE)
        app.find("Part 1: 102")
        app.find("Part 2: 94")
        return app

    def test_limits_choose_the_route_and_outlast_a_restart(self) -> None:
        app = self.open_example()
        app.click("Ultra")
        app.key("t")
        app.find("Step 8: Right to 8,0; .*")
        self.assertIsNone(app.peek("Heat Loss: .*"))
        app.find("Part 1: 102")
        app.quit()

        app = self.start(SAVED)
        app.find("Runs of 2 to 5, from 5,0 to 1,3")
        app.find(".*saved with the map")
        app.launch(EXAMPLE).wait()
        app.click("Steps and Search")
        app.find("Step 8: Right to 8,0; .*")

    def test_keys_edit_step_and_save(self) -> None:
        app = self.open_example()
        app.key("Right")
        app.find("Cell 1,0 loses 4; least loss to reach it: 4")
        app.key("0")
        app.find("Part 1: 98")
        app.key("Down", "g")
        app.find("Heat Loss: 2")
        app.key("period", "period")
        app.find("Step 2: Down to 1,1; loss 2, total 2, run 1", "label")
        app.key("ctrl+z", "ctrl+z")
        app.find("Part 1: 102")
        app.key("ctrl+shift+z", "ctrl+shift+z")
        app.find("Heat Loss: 2")

        path: Path = self.home / "edited.json"
        app.key("ctrl+s")
        app.choose_file(path)
        app.wait("the file", path.exists)
        [route] = json.loads(cli("crucible", path, "--part=1", "--json"))["routes"]
        self.assertEqual(route["moves"], "RD")

    def test_pointer_moves_the_start_and_paints(self) -> None:
        # One cell is in the middle of the view, whatever its size.
        app = self.start(self.write("cell.txt", "111\n151\n111\n"))
        app.find("Part 1: 4")
        app.key("Right", "Down", "s")
        app.find("Runs of 1 to 3, from 1,1 to 2,2")
        drag(app, (0.5, 0.5), (0.5, 0.02))
        app.find("Runs of 1 to 3, from 1,0 to 2,2")

        app.click("Paint")
        drag(app, (0.5, 0.5), (0.98, 0.98))
        app.find("Part 1: 12")
        app.key("ctrl+z")
        app.find("Part 1: 4")
        drag(app, (0.02, 0.5), (0.98, 0.5))  # from beside the map, along its middle row
        app.find("Part 1: 12")

    def test_check_and_explain(self) -> None:
        app = self.open_example()
        app.key("ctrl+k")
        app.type("R2 D1 R4")
        app.find("Step 7, from 5,1, makes a run of 4; the maximum is 3.*")
        app.key("ctrl+j")
        app.type("101")
        app.find("Letting the crucible reverse")

        app.launch(SAVED).wait()
        app.wait_title("v1-crucible.json.*")
        self.assertEqual(app.find("Your answer", "text").queryText().characterCount, 0)
        self.assertIsNone(app.peek(".*101 is too.*"))

    def test_a_list_in_either_order_and_stepping_along_it(self) -> None:
        app = self.start(self.write("square.txt", "188\n188\n111\n"))
        app.resize(360, 720)
        self.assertEqual(app.size()[0], 360)
        app.key("ctrl+k")
        app.type("0,0 2,0 2,2")
        app.find(".*none loses less.*read as row,column. As x,y it loses 25.")
        app.click("Next Step")
        app.find("Step 1: Down to 1,0; .*", "label")
        app.click("Read as x,y")
        app.find(".*stops being a best one at step 1.*")

    def test_dialogue_names_the_mistake(self) -> None:
        app = self.open_example()
        app.key("ctrl+k", "ctrl+t")
        for number in (1, 2):
            app.find(f"Round {number} of at most 3")
            rows = app.find(r"(\d{5,}\n)+\d+", "label").name
            routes = json.loads(cli("crucible", self.write("probe.txt", rows), "--json"))["routes"]
            app.type("\t".join(str(route["heat_loss"] + int(rows[0])) for route in routes))
            app.key("Return")
        app.find("Likely cause")
        app.find("Counting the start cell")
        app.click("Open This Input")
        app.wait_title("Failing Map.*")

    def test_steps_scrolled_far_down_give_way_to_a_shorter_route(self) -> None:
        app = self.start()
        app.key("alt+1", "t")
        app.find("Step 1: .*", "table row")
        app.point(app.find("Step", "slider"), 0.93)
        app.click_here()
        app.find(r"Step [23]\d\d: .*", "table row")
        app.key("alt+1", *["shift+Right"] * 3, "g")
        app.find("Step 1: .*", "table row")
        app.wait_gone(r"Step \d\d\d: .*")

    def test_new_map_is_another_document(self) -> None:
        text = cli("generate", "crucible", "--width=30", "--height=20", "--seed=7")
        answer = cli("crucible", self.write("made.txt", text)).splitlines()[0]
        mine = Path(shutil.copy(SAVED, self.home / "mine.json"))
        app = self.start(mine)
        app.wait_title("mine.json.*")
        app.key("ctrl+n")
        app.find("Seed")
        app.type("30\t20\t7")
        app.key("Return")
        app.find(answer)
        app.wait_for_focus()

        app.key("ctrl+s")
        app.choose_file(self.home / "new.json")
        app.wait_title("new.json.*")
        self.assertEqual(mine.read_bytes(), SAVED.read_bytes())
        app.key("ctrl+z")
        app.wait_title("mine.json.*")
        app.find("Runs of 2 to 5.*")
