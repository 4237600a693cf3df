"""Obstacles on the Water Sort page, and the levels that it deals."""

from driver import AppTest

BUTTON = "push button"


class ObstacleTest(AppTest):
    def test_a_curtain_is_hung_in_three_clicks(self) -> None:
        app = self.start(self.write_level("red blue\nblue red\nGreen\nGreen\n-\n"))
        app.find("Step 1 of .*")
        app.key("ctrl+1")
        app.point(app.find("Bottle 2,.*"), down=0.92)
        app.click_here()
        app.press("Curtain")
        app.find(r"Which colour is its tag\?")
        app.click("Green: .*", BUTTON)
        app.find("Bottle 2,.*Curtain: Closed until Green is finished.*")

        app.key("ctrl+3", "2")
        app.find("Curtain on 2: Closed until Green is finished")
        app.key("ctrl+2", "F9")
        app.find("Pour . onto . \\(Green; opens 2\\) ×1")
        app.key("ctrl+z")
        app.wait_gone("Bottle 2,.*Curtain.*")

    def test_a_bag_is_placed_from_the_keyboard_and_asked_about(self) -> None:
        app = self.start(self.write_level("rb;r-;gg;b-;--;--"), ANIMATE="1")
        app.find("Step 1 of .*")
        app.key("ctrl+1", "End", "alt+b", "2")
        app.find("Bottle 6, contents unknown. Numbered Bag: Closed until 2 colours.*")
        app.key("ctrl+3", "1", "4")
        app.find("What showed in bottle 6\\?")
        app.click("The Bottle Is Empty", BUTTON)
        app.find("Bottle 6, empty. Room for 2")

    def test_no_menu_takes_an_obstacles_key(self) -> None:
        app = self.start(self.write_level("rb;br;;"))
        app.find("Step 1 of .*")
        app.key("ctrl+1")
        for key, name in zip("cxwkbit", ("Curtain", "Fixed", "Wrapped", "Key and Box",
                                         "Numbered Bag", "Ice", "Colour Tag")):
            app.key("alt+" + key, "Escape")
            app.find(f"Bottle .*{name}.*")

    def test_one_layer_is_enough(self) -> None:
        app = self.start(self.write_level("red blue\nblue red\n"))
        app.click("Add Small Bottle", BUTTON)
        app.find("Bottle 3, empty. Room for 1.*")
        app.find("Moves: 3")

    def test_a_win_leads_to_the_next_level(self) -> None:
        app = self.start(self.write_level("rb;br;"), ANIMATE="1")
        app.find("Step 1 of .*")
        app.key("ctrl+l")
        app.wait_title("Level 1.*")
        app.key("ctrl+2")
        app.find("Step 1 of .*")
        app.key("End", "Left", "ctrl+3", "h")
        app.point(app.find("Bottle .*Pour into here"))
        app.click_here()
        app.find("In .* moves. It cannot be done in fewer. .* hints used")
        app.find("Next Level", BUTTON)
        app.key("Return")
        app.wait_title("Level 2.*")

        app.key("ctrl+shift+l")
        app.find(r"3 Colours\nWon in \d+ moves · \d+ hints used")
        app.key("Up", "Return")
        app.wait_title("Level 1.*")
