"""The desktop's side of the session bus: the portals, and opening a file in the app.

GTK asks the portal instead of showing a chooser or a print dialog of its own. So no random key or
click ever reaches one, and the app learns of no file but those that the monkey names.
"""

from pathlib import Path
from typing import Optional

from gi.repository import Gio, GLib

from portal import CANCELLED, DONE, Portal, Request

APP = ("app.solvent.Solvent", "/app/solvent/Solvent", "org.freedesktop.Application")


class Desktop(Portal):
    def take(self, request: Request) -> None:
        """Only the file chooser waits for the monkey."""
        if request.method in ("OpenFile", "SaveFile"):
            super().take(request)
        else:
            self.respond(request, CANCELLED)

    def first_request(self) -> Optional[Request]:
        return None if self.requests.empty() else self.requests.queue[0]

    def answer(self, request: Request, path: Optional[Path]) -> None:
        """With no path, the chooser is cancelled."""
        uris = GLib.Variant("as", [path.as_uri()] if path else [])
        self.respond(request, DONE if path else CANCELLED, uris=uris)

    def open(self, path: Path) -> None:
        """As a double click in a file manager does."""
        arguments = GLib.Variant("(asa{sv})", ([path.as_uri()], {}))
        self.bus.call(*APP, "Open", arguments, None, Gio.DBusCallFlags.NO_AUTO_START, -1)
        self.bus.flush_sync()
