"""A window to drag a file's bytes from: drag_source.py FILE MIME-TYPE"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

data = GLib.Bytes(Path(sys.argv[1]).read_bytes())
label = Gtk.Label(label="Drag")
label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(sys.argv[2], data)))
Gtk.Window(title="Source", child=label, default_width=120, default_height=120).present()
GLib.MainLoop().run()
