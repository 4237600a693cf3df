"""What goes through the desktop: choosing files, printing, and being told to quit."""

import re
import signal
import subprocess
import tempfile
from pathlib import Path

from gi.repository import GLib

from driver import PATIENCE, App, cli
from portal import CANCELLED, DONE, ENVIRONMENT, Portal, Request
from test_window import MAP, MAP_ANSWERS, PROGRAM, WindowTest


def measure_pages(pdf: bytes) -> list[tuple[int, int]]:
    """Each page's size in points."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(pdf)
        report = subprocess.check_output(["pdfinfo", "-l", "999", file.name], text=True)
    return [(int(w), int(h)) for w, h in re.findall(r"size: +(\d+)\S* x (\d+)", report)]


def read_text(pdf: bytes) -> str:
    return subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()


class PortalTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.portal = Portal()
        self.addCleanup(self.portal.close)

    def start(self, *arguments: object, **environment: str) -> App:
        return super().start(*arguments, **ENVIRONMENT, **environment)

    def expect(self, method: str) -> Request:
        request = self.portal.requests.get(timeout=PATIENCE)
        self.assertEqual(request.method, method)
        return request

    def choose(self, method: str, path: Path) -> Request:
        request = self.expect(method)
        self.portal.respond(request, DONE, uris=GLib.Variant("as", [path.as_uri()]))
        return request


class Paper(PortalTest):
    def export_pdf(self, app: App, name: str) -> bytes:
        app.key("ctrl+shift+e")
        self.assertEqual(self.choose("SaveFile", self.home / name).suggested_name, name)
        app.wait("the file", (self.home / name).exists)
        return (self.home / name).read_bytes()

    def print_on_a5(self, app: App) -> bytes:
        app.key("ctrl+p")
        setup = {"PPDName": "A5", "Name": "iso_a5", "DisplayName": "A5", "Orientation": "portrait"}
        sizes = {"Width": 148, "Height": 210}
        sizes.update({f"Margin{side}": 5 for side in ("Top", "Bottom", "Left", "Right")})
        results = {
            "settings": GLib.Variant("a{sv}", {"output-file-format": GLib.Variant("s", "pdf")}),
            "page-setup": GLib.Variant("a{sv}", {
                **{key: GLib.Variant("s", value) for key, value in setup.items()},
                **{key: GLib.Variant("d", value) for key, value in sizes.items()},
            }),
            "token": GLib.Variant("u", 1),
        }
        request = self.expect("PreparePrint")
        app.settle()  # No person's answer overtakes the reply to GTK's call.
        self.portal.respond(request, DONE, **results)
        request = self.expect("Print")
        self.portal.respond(request, DONE)
        return request.printed

    def test_each_page_is_exported(self) -> None:
        app = self.start(self.write("game.txt", PROGRAM), self.write("<b>map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        self.assertRegex(read_text(self.export_pdf(app, "<b>map.pdf")), "(?s)<b>map.txt.*1: 59")
        app.key("alt+2")
        self.assertEqual(len(measure_pages(self.export_pdf(app, "game.pdf"))), 1)
        app.launch(self.write("console.txt", "104,31337,99")).wait(PATIENCE)
        app.find("Halted after.*")
        self.assertIn("31337", read_text(self.export_pdf(app, "console.pdf")))

    def test_every_move_is_printed_once(self) -> None:
        level = self.write("level.solvent", cli("generate", "water", "--seed", 7))
        moves = re.findall(r"pour +(\d+) onto +(\d+)", cli("water", level))
        app = self.start(level)
        app.find("Proved shortest")
        pdf = self.print_on_a5(app)
        self.assertEqual(measure_pages(pdf), [(419, 595)] * 2)
        self.assertEqual(re.findall(r"(\d+) ?→ ?(\d+)", read_text(pdf)), moves)
        app.quit()

    def test_quitting_does_not_wait_for_the_print_dialog(self) -> None:
        app = self.start(self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.key("Right", "0", "ctrl+p")
        request = self.expect("PreparePrint")
        app.process.send_signal(signal.SIGTERM)
        app.wait_for_exit()

        app = self.start()
        self.portal.respond(request, CANCELLED)
        app.find("Part 1: 58")
        app.key("Right", "1")
        app.wait("the work to be kept", lambda: "Part 1: 59" in cli(
            "crucible", self.state_file("crucible")
        ))

    def test_a_failure_to_print_is_shown(self) -> None:
        app = self.start()
        self.portal.broken = True
        app.key("ctrl+p")
        app.find("Could Not Print")


class Choosing(PortalTest):
    def test_a_broken_portal_is_not_passed_over(self) -> None:
        """GTK 4.8 brings a chooser of its own. A later one leaves it to the app."""
        app = self.start()
        self.portal.broken = True
        for _ in range(2):
            app.key("ctrl+s")
            answer = "Could Not Ask for a File|Other Locations"
            app.find(answer)
            app.key("Escape")
            app.wait_gone(answer)
            app.wait_for_focus()

    def test_a_file_out_of_sight_leads_to_the_chooser(self) -> None:
        app = self.start(self.home / "unseen.txt")
        app.find(".*choose it with File > Open.")
        app.click("(_Open… )?Open…", "push button")
        self.choose("OpenFile", self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])


class Ending(WindowTest):
    def test_sigterm_with_a_dialog_open(self) -> None:
        app = self.start(self.write("map.txt", MAP))
        app.find(MAP_ANSWERS[0])
        app.key("Right", "0", "ctrl+comma")
        app.find("Minimum Run", "label")
        app.process.send_signal(signal.SIGTERM)
        self.assertEqual(app.process.wait(PATIENCE), 0)
        self.assertIn("Part 1: 58", cli("crucible", self.state_file("crucible")))
