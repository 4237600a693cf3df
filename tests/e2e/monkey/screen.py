"""The monkey's keyboard, pointer and clipboard, on the X server."""

import threading
from typing import Any

import Xlib.threaded  # noqa: F401 (importing it makes a connection safe for two threads)
from Xlib import X, XK, Xatom, display, error
from Xlib.ext import xtest
from Xlib.protocol import event

MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
LONGEST_REQUEST = 200_000


class Hands:
    """Input is sent only by flush(), so what comes between two of those arrives all at once."""

    def __init__(self) -> None:
        self._display = display.Display()
        self._root = self._display.screen().root
        self._display.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        self._held: set[tuple[int, int]] = set()

    def _send(self, press: int, detail: int, down: bool) -> None:
        release = press + 1
        xtest.fake_input(self._display, press if down else release, detail)
        (self._held.add if down else self._held.discard)((press, detail))

    def key(self, chord: str, down: bool) -> None:
        """A chord is written as "ctrl+shift+z"."""
        codes = []
        for name in chord.split("+"):
            symbol = XK.string_to_keysym(MODIFIERS.get(name, name))
            code, level = next(iter(self._display.keysym_to_keycodes(symbol)))
            codes += [self._display.keysym_to_keycode(XK.XK_Shift_L)] * (level % 2) + [code]
        for code in codes if down else reversed(codes):
            self._send(X.KeyPress, code, down)

    def button(self, number: int, down: bool) -> None:
        self._send(X.ButtonPress, number, down)

    def let_go(self) -> None:
        for press, detail in list(self._held):
            self._send(press, detail, False)

    def _active_window(self) -> Any:
        active = self._root.get_full_property(self._display.get_atom("_NET_ACTIVE_WINDOW"), 0)
        return self._display.create_resource_object("window", active.value[0] if active else 0)

    def move(self, x: int, y: int) -> None:
        """To that place in the active window, unless it is in none of the app's."""
        try:
            place = self._root.translate_coords(self._active_window(), x, y)
        except error.BadWindow:  # a dialog has just closed
            return
        if place.child != X.NONE:
            xtest.fake_input(self._display, X.MotionNotify, x=place.x, y=place.y)

    def resize(self, width: int, height: int) -> None:
        window = self._active_window()
        window.configure(x=0, y=0, width=width, height=height, onerror=error.CatchError())

    def flush(self) -> None:
        self._display.sync()


class Clipboard:
    """Offers data as another program would."""

    def __init__(self) -> None:
        self._display = display.Display()
        self._window = self._display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self._targets = self._display.get_atom("TARGETS")
        self._offer = (X.NONE, b"")
        threading.Thread(target=self._serve, daemon=True).start()

    def offer(self, target: str, data: bytes) -> None:
        self._offer = (self._display.get_atom(target), data)
        self._window.set_selection_owner(self._display.get_atom("CLIPBOARD"), X.CurrentTime)
        self._display.sync()

    def _serve(self) -> None:
        while True:
            request = self._display.next_event()
            if request.type == X.SelectionRequest:
                self._answer(request)

    def _answer(self, request: Any) -> None:
        target, data = self._offer
        window, place = request.requestor, request.property
        gone = error.CatchError(error.BadWindow)
        if request.target == self._targets:
            window.change_property(place, Xatom.ATOM, 32, [self._targets, target], onerror=gone)
        elif request.target == target:
            for start in range(0, len(data) or 1, LONGEST_REQUEST):
                mode = X.PropModeAppend if start else X.PropModeReplace
                piece = data[start:start + LONGEST_REQUEST]
                window.change_property(place, target, 8, piece, mode, onerror=gone)
        else:
            place = X.NONE
        notice = event.SelectionNotify(
            time=request.time, requestor=window, selection=request.selection,
            target=request.target, property=place,
        )
        window.send_event(notice, onerror=gone)
        self._display.flush()
