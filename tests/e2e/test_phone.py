"""From Phone, from its QR code to the moves on both screens. networks.c keeps it to loopback."""

import subprocess
from http.client import HTTPConnection
from typing import Optional
from urllib.parse import urlsplit

from driver import App, AppTest
from test_water import draw_board

BUTTON = "push button"


def visit(url: str, picture: Optional[bytes] = None) -> str:
    link = urlsplit(url)
    assert link.hostname == "127.0.0.1", url
    connection = HTTPConnection(link.netloc)
    try:
        if picture is None:
            connection.request("GET", link.path)
        else:
            part = b'--cut\r\nContent-Disposition: form-data; name="picture"\r\n\r\n'
            headers = {"Content-Type": "multipart/form-data; boundary=cut"}
            connection.request("POST", link.path, part + picture + b"\r\n--cut--\r\n", headers)
        return connection.getresponse().read().decode()
    finally:
        connection.close()


class Phone(AppTest):
    def scan(self, app: App) -> Optional[str]:
        app.screenshot(self.home / "window.png")
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", str(self.home / "window.png")]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip() or None

    def test_from_the_code_to_the_moves(self) -> None:
        draw_board(self.home / "level.png", ["gbrb", "brrg", "ggrb", ""])
        app = self.start(self.write_level("ab;ba;--"))
        app.key("alt+f")
        app.find(".*", "menu item")
        app.key("f")
        url = app.wait("the code", lambda: self.scan(app))
        self.assertIn("Choose a Screenshot", visit(url))

        visit(url, (self.home / "level.png").read_bytes())
        app.find("Step 1 of 9: .*")
        app.wait("the moves on the phone", lambda: "<h1>9 moves</h1>" in visit(url))

        app.click("Stop", BUTTON)
        self.assertRaises(ConnectionRefusedError, visit, url)
