"""Two precautions before SDL looks for a sound device on Linux."""

import os
from ctypes import CDLL, CFUNCTYPE, Structure, byref, c_int, c_uint8, c_uint32, c_void_p
from functools import cache

PLAYBACK, SIGNED_16_BIT, NO_SUCH_SINK = 1, 3, 5
_SAY_NOTHING = CFUNCTYPE(None)(lambda: None)


class _SampleSpec(Structure):
    _fields_ = ("format", c_int), ("rate", c_uint32), ("channels", c_uint8)


def quieten_alsa() -> None:
    """Or it writes eight lines to the system's log at each try. This holds for one thread."""
    if _may_use("alsa") and (alsa := _library("libasound.so.2")):
        alsa.snd_lib_error_set_local(_SAY_NOTHING)


def server_has_no_sink() -> bool:
    """SDL 2.32 crashes on a PulseAudio that has nowhere to play."""
    pulse = _library("libpulse-simple.so.0") if _may_use("pulse") else None
    if not pulse:
        return False
    spec, error, name = _SampleSpec(SIGNED_16_BIT, 44100, 2), c_int(), b"Trial"
    pulse.pa_simple_new.restype = c_void_p
    stream = pulse.pa_simple_new(
        None, name, PLAYBACK, None, name, byref(spec), None, None, byref(error)
    )
    if stream:
        pulse.pa_simple_free(c_void_p(stream))
    return error.value == NO_SUCH_SINK


def _may_use(driver: str) -> bool:
    return driver in (os.environ.get("SDL_AUDIODRIVER") or driver)


@cache
def _library(name: str) -> CDLL | None:
    try:
        return CDLL(name)
    except OSError:
        return None
