"""Full screen as each desktop itself does it, so that its own ways in and out keep working.

SDL's full screen will not do everywhere. On X11 it misses what the window manager changes, and
forgets that the window was maximised. On macOS it hides the menu bar and the green button.
"""

from ctypes import CDLL, CFUNCTYPE, POINTER, Structure, byref, c_int, c_long, c_ulong, c_void_p

import pygame

from piggy_bank.stage import sdl

# The system's own. Were they named in the call, PyInstaller would bundle the builder's copies.
XLIB, OBJECTIVE_C = "libX11.so.6", "/usr/lib/libobjc.A.dylib"


class Desktop:
    """Windows and Wayland, where SDL knows the truth."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    def is_full_screen(self) -> bool:
        return bool(sdl.window_flags(self._window) & sdl.FULLSCREEN)

    def is_maximised(self) -> bool:
        return bool(sdl.window_flags(self._window) & sdl.MAXIMIZED)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        pass


class Cocoa(Desktop):
    """As by the green button. Written from SDL's source, and never run."""

    FULL_SCREEN_STYLE = 1 << 14

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window)
        self._runtime = CDLL(OBJECTIVE_C)
        self._runtime.sel_registerName.restype = c_void_p

    def is_full_screen(self) -> bool:
        return bool(self._send(b"styleMask") & self.FULL_SCREEN_STYLE)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.is_full_screen():
            self._send(b"toggleFullScreen:")

    def _send(self, message: bytes) -> int:
        send = CFUNCTYPE(c_ulong, c_void_p, c_void_p, c_void_p)(("objc_msgSend", self._runtime))
        return int(send(self._window.handle, self._runtime.sel_registerName(message), None))


class _ClientMessage(Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),  # longer than it need be, to fill an XEvent
    )


class X11(Desktop):
    """Through the window manager's hints (EWMH). With no manager, SDL's way has to do."""

    CLIENT_MESSAGE, TO_THE_MANAGER, ATOM, MOST_ATOMS = 33, 3 << 19, 4, 1024

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window)
        self._x = x = CDLL(XLIB)
        x.XOpenDisplay.restype = c_void_p
        x.XInternAtom.restype = x.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(x.XOpenDisplay(None))
        self._root = x.XDefaultRootWindow(self._display)
        self._full = self._atom(b"_NET_WM_STATE_FULLSCREEN")
        self._managed = self._full in self._atoms(self._root, b"_NET_SUPPORTED")

    def is_full_screen(self) -> bool:
        if not self._managed:
            return super().is_full_screen()
        return self._full in self._atoms(self._window.handle, b"_NET_WM_STATE")

    def set_full_screen(self, wanted: bool) -> None:
        if not self._managed:
            super().set_full_screen(wanted)
            return
        state = self._atom(b"_NET_WM_STATE")
        message = _ClientMessage(self.CLIENT_MESSAGE, 0, 1, None, self._window.handle, state, 32)
        message.data[:4] = wanted, self._full, 0, 1
        root, mask = c_ulong(self._root), c_long(self.TO_THE_MANAGER)
        self._x.XSendEvent(self._display, root, 0, mask, byref(message))
        self._x.XFlush(self._display)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def _atom(self, name: bytes) -> int:
        return int(self._x.XInternAtom(self._display, name, 0))

    def _atoms(self, window: int, name: bytes) -> list[int]:
        atoms, count = POINTER(c_ulong)(), c_ulong()
        which = c_ulong(window), c_ulong(self._atom(name))
        part = c_long(0), c_long(self.MOST_ATOMS), 0, c_ulong(self.ATOM)
        answers = c_ulong(), c_int(), count, c_ulong(), atoms
        self._x.XGetWindowProperty(self._display, *which, *part, *map(byref, answers))
        found = list(atoms[: count.value])
        self._x.XFree(atoms)
        return found


def desktop_of(window: pygame.Window) -> Desktop:
    kinds: dict[str, type[Desktop]] = {"x11": X11, "cocoa": Cocoa}
    return kinds.get(pygame.display.get_driver(), Desktop)(window)
