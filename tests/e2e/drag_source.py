"""A window to drag a file's bytes from: drag_source.py FILE MIME-TYPE

Its title says how far the drag has come.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

data = GLib.Bytes(Path(sys.argv[1]).read_bytes())
label = Gtk.Label(label="Drag")
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(sys.argv[2], data))
label.add_controller(source)
window = Gtk.Window(title="Source", child=label, default_width=120, default_height=120)


def on_drag_begin(_: Gtk.DragSource, drag: Gdk.Drag) -> None:
    window.set_title("Dragging")
    drag.connect("notify::selected-action", lambda *_: window.set_title(
        "Accepted" if drag.get_selected_action() else "Dragging"
    ))


source.connect("drag-begin", on_drag_begin)
window.present()
GLib.MainLoop().run()
