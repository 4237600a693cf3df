"""The desktop's side of the session bus: the file chooser portal, and opening a file in the app.

GTK asks the portal instead of showing a chooser of its own. So no random key or click ever reaches
a chooser, and the app learns of no file but those that the monkey names.
"""

import queue
import threading
from pathlib import Path
from typing import Any, NamedTuple, Optional

from gi.repository import Gio, GLib

PORTAL = "org.freedesktop.portal"
PORTAL_PATH = "/org/freedesktop/portal/desktop"
APP = ("app.solvent.Solvent", "/app/solvent/Solvent", "org.freedesktop.Application")
SIGNATURE = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
CHOOSER = f"""<node><interface name="{PORTAL}.FileChooser">
  <method name="OpenFile">{SIGNATURE}</method>
  <method name="SaveFile">{SIGNATURE}</method>
</interface></node>"""


class Request(NamedTuple):
    sender: str
    handle: str
    suggested_name: Optional[str]  # None where a file is to be opened


class Desktop:
    def __init__(self) -> None:
        self.requests: "queue.Queue[Request]" = queue.Queue()
        self._bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        interface = Gio.DBusNodeInfo.new_for_xml(CHOOSER).interfaces[0]
        self._bus.register_object(PORTAL_PATH, interface, self._on_call)
        Gio.bus_own_name_on_connection(self._bus, f"{PORTAL}.Desktop", Gio.BusNameOwnerFlags.NONE)
        threading.Thread(target=GLib.MainLoop().run, daemon=True).start()

    def _on_call(self, _bus: Any, sender: str, *call: Any) -> None:
        *_, method, parameters, invocation = call
        options = parameters[2]
        handle = f"{PORTAL_PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        invocation.return_value(GLib.Variant("(o)", (handle,)))
        name = options.get("current_name", "") if method == "SaveFile" else None
        self.requests.put(Request(sender, handle, name))

    def first_request(self) -> Optional[Request]:
        return None if self.requests.empty() else self.requests.queue[0]

    def answer(self, request: Request, path: Optional[Path]) -> None:
        """With no path, the chooser is cancelled."""
        uris = {"uris": GLib.Variant("as", [path.as_uri()] if path else [])}
        response = GLib.Variant("(ua{sv})", (0 if path else 1, uris))
        self._bus.emit_signal(
            request.sender, request.handle, f"{PORTAL}.Request", "Response", response
        )
        self._bus.flush_sync()

    def open(self, path: Path) -> None:
        """As a double click in a file manager does."""
        arguments = GLib.Variant("(asa{sv})", ([path.as_uri()], {}))
        self._bus.call(*APP, "Open", arguments, None, Gio.DBusCallFlags.NO_AUTO_START, -1)
        self._bus.flush_sync()
