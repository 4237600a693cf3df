"""Stands in for xdg-desktop-portal, on the tests' own session bus."""

import os
import queue
import threading
from typing import Any, NamedTuple, Optional

from gi.repository import Gio, GLib

PORTAL = "org.freedesktop.portal"
PORTAL_PATH = "/org/freedesktop/portal/desktop"
DONE, CANCELLED, FAILED = range(3)
# Each interface's methods, by their arguments. All answer with the path of a request.
METHODS = {
    "FileChooser": {"OpenFile": "s s a{sv}", "SaveFile": "s s a{sv}"},
    "Print": {"PreparePrint": "s s a{sv} a{sv} a{sv}", "Print": "s s h a{sv}"},
    "Screenshot": {"Screenshot": "s a{sv}"},
}
VERSION = 4
# Has GTK 4.8, and later ones, go through the portal outside a sandbox.
ENVIRONMENT = {"GTK_USE_PORTAL": "1", "GDK_DEBUG": "gl-disable,portals"}


class Request(NamedTuple):
    method: str
    sender: str
    handle: str
    options: dict[str, Any]
    printed: bytes

    @property
    def suggested_name(self) -> Optional[str]:
        """None where a file is to be opened."""
        return str(self.options.get("current_name", "")) if self.method == "SaveFile" else None


def _describe(name: str) -> Any:
    text = f'<node><interface name="{PORTAL}.{name}">'
    for method, types in METHODS[name].items():
        arguments = "".join(f'<arg type="{each}"/>' for each in types.split())
        text += f'<method name="{method}">{arguments}<arg type="o" direction="out"/></method>'
    text += '<property name="version" type="u" access="read"/></interface></node>'
    return Gio.DBusNodeInfo.new_for_xml(text).interfaces[0]


class Portal:
    """It answers on a thread of its own. While it is broken, every call fails."""

    def __init__(self) -> None:
        self.requests: "queue.Queue[Request]" = queue.Queue()
        self.broken = False
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        context = GLib.MainContext()
        context.push_thread_default()
        for name in METHODS:
            self.bus.register_object(
                PORTAL_PATH, _describe(name), self._on_call, lambda *_: GLib.Variant("u", VERSION)
            )
        context.pop_thread_default()
        self._loop = GLib.MainLoop(context)
        threading.Thread(target=self._loop.run, daemon=True).start()
        self.bus.call_sync(
            "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
            GLib.Variant("(su)", (f"{PORTAL}.Desktop", 0)), None, Gio.DBusCallFlags.NONE, -1,
        )

    def _on_call(self, _bus: Any, sender: str, *call: Any) -> None:
        *_, method, parameters, invocation = call
        if self.broken:
            invocation.return_dbus_error(f"{PORTAL}.Error.Failed", "The back end is gone")
            return
        options = parameters[-1]
        token = options.get("handle_token", "unnamed")
        handle = f"{PORTAL_PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        printed = b""
        if method == "Print":
            with open(invocation.get_message().get_unix_fd_list().get(0), "rb") as file:
                printed = file.read()
        invocation.return_value(GLib.Variant("(o)", (handle,)))
        self.take(Request(method, sender, handle, options, printed))

    def take(self, request: Request) -> None:
        self.requests.put(request)

    def respond(self, request: Request, status: int, **results: Any) -> None:
        response = GLib.Variant("(ua{sv})", (status, results))
        self.bus.emit_signal(
            request.sender, request.handle, f"{PORTAL}.Request", "Response", response
        )
        self.bus.flush_sync()

    def close(self) -> None:
        if not self.bus.is_closed():
            self.bus.close_sync()
        self._loop.quit()
