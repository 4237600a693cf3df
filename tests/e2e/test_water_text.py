"""Levels as text on the Water Sort page: notes, several levels, wrong counts and Check My Moves."""

from driver import App, AppTest, clipboard

BUTTON = "push button"


class WaterTextTest(AppTest):
    def open(self, text: str) -> App:
        app = self.start(self.write_level(text))
        app.wait_title(".*level.txt.*")
        return app

    def test_each_note_has_its_other_choice(self) -> None:
        app = self.open("red blue blue\nblue red red\n")
        app.find("No empty bottle")
        app.click("Add Two", BUTTON)
        app.wait_gone("This file lists no empty bottle.*")
        app.find("Bottle 1, from the top: 2 blue, red.*")
        app.find("Bottle 4, empty.*")
        app.key("ctrl+z")
        app.dismiss("Dismiss")
        app.wait_gone("This file lists no empty bottle.*")

    def test_one_click_says_which_end_is_the_top(self) -> None:
        app = self.start(self.write("a.py", "level = [[red, blue, blue], [blue, red, red], []]"))
        app.find("Which looks like your game\\?")
        self.assertIsNone(app.peek("Step 1 of.*"))
        choice = app.find("Listed Top First", BUTTON)
        self.assertIn("Bottle 1, from the top: red, 2 blue", choice.description)
        app.click("Listed Top First", BUTTON)
        app.find("Bottle 1, from the top: red, 2 blue.*")
        app.find("Step 1 of .*: Pour .* ×1")
        app.key("ctrl+z")
        app.click("Listed Bottom First", BUTTON)
        app.find("Step 1 of .*: Pour .* ×2")

    def test_the_question_comes_back_and_takes_the_keyboard(self) -> None:
        app = self.start(self.write("level.txt", "red blue blue\nblue red red\n-\n"))
        app.find("Which looks like your game\\?")
        app.quit()
        app = self.start()
        app.find("Which looks like your game\\?")
        app.key("r", "BackSpace", "shift+Tab", "space", "Tab", "space")
        app.find("Bottle 1, from the top: 2 blue, red.*")
        app.find("Step 1 of .*: Move .* ×1")
        app.key("space")
        app.find("Step 2 of .*")

    def test_another_level_of_the_file_is_chosen(self) -> None:
        app = self.open("aba;bab;\npqp;qpq;;\n")
        app.find("This is level 1 of 2 in the file")
        app.point(app.find("Level in the file"), across=0.9)
        app.click_here()
        app.find("This is level 2 of 2 in the file")
        app.find("Bottle 1, from the top: p, q, p.*")

    def test_wrong_counts_open_the_editor(self) -> None:
        app = self.open("level = [[red, blue], [red, red], []]")
        app.find("The colours do not add up")
        app.find("red has 3 layers and blue has 1.*")

    def test_moves_are_checked_and_stepped_through(self) -> None:
        app = self.open("red blue\nblue red\n-\n")
        app.key("ctrl+k")
        app.find("Your moves")
        app.type("1 3, 2 3")
        app.find("Move 2, from 2 onto 3, is illegal.*")
        app.find("Before move 2.*")
        app.point([node for node in app.nodes() if node.name == "Previous Step"][-1])
        app.click_here()
        app.find(r"Step 1 of 2: Pour 1 onto 3 \(blue\) ×1")

    def test_pasted_moves_are_checked_and_a_pasted_level_opens(self) -> None:
        app = self.open("red blue\nblue red\n-\n")
        app.find("Proved shortest")
        with clipboard(b"1 -> 3\n2 -> 3\n"):
            app.key("ctrl+v")
            app.find("Move 2, from 2 onto 3, is illegal.*")
        app.key("Escape")
        app.wait_gone("Move 2, from.*")
        app.wait_for_focus()
        with clipboard(b"1 3\n3 1\n-\n"):
            app.key("ctrl+v")
            app.wait_title(r"\d+ Colours, .*")
