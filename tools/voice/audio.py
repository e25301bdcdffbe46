"""From the model's raw sound to a trimmed, levelled Ogg Opus file, and back."""

import subprocess
from pathlib import Path

import av
import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy import ndimage, signal

Samples = NDArray[np.float32]

RATE = 24000
KILOBITS = 28
LUFS = -18.0
CEILING_DB = -3.5
"""Under the peak that is allowed, since encoding overshoots."""
SILENCE_DB = -40.0
"""Below the loudest moment: low enough to keep an opening "f" or a closing "s"."""
MARGIN = RATE // 100

MASTERING = (KILOBITS, LUFS, CEILING_DB, SILENCE_DB, MARGIN)
"""Part of every clip's recipe."""


def pitched(audio: Samples, pitch: float) -> Samples:
    return np.asarray(signal.resample_poly(audio, 100, round(100 * pitch)), np.float32)


def trimmed(audio: Samples) -> Samples:
    """Without the silence at each end, and faded there so that it cannot click."""
    # Rumble would count as sound.
    audio = signal.sosfilt(signal.butter(2, 60, "highpass", fs=RATE, output="sos"), audio)
    power = ndimage.uniform_filter1d(audio**2, 2 * MARGIN)
    sounding = np.flatnonzero(power > power.max() * 10 ** (SILENCE_DB / 10))
    audio = audio[max(0, sounding[0] - MARGIN) : sounding[-1] + MARGIN]
    fade = np.linspace(0, 1, MARGIN)
    audio[:MARGIN] *= fade
    audio[-MARGIN:] *= fade[::-1]
    return audio.astype(np.float32)


def levelled(audio: Samples) -> Samples:
    # Limiting takes a little loudness away, which the second pass gives back.
    for _ in range(2):
        audio = _limited(audio * 10 ** ((LUFS - loudness(audio)) / 20))
    return audio


def loudness(audio: Samples) -> float:
    """In LUFS. A word can be shorter than the meter's block, so it is measured on a loop."""
    looped = np.tile(audio, 1 + 3 * RATE // len(audio))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(looped))


def peak_db(audio: Samples) -> float:
    return float(20 * np.log10(np.abs(audio).max()))


def encode(audio: Samples, path: Path) -> None:
    # A fixed serial number makes the same sound the same file.
    command = f"opusenc --quiet --raw --raw-rate {RATE} --raw-chan 1 --bitrate {KILOBITS}"
    command += " --serial 1 --padding 0 - -"
    pcm = np.round(audio * 32767).astype("<i2").tobytes()
    path.write_bytes(subprocess.check_output(command.split(), input=pcm))


def decode(path: Path, rate: int = RATE) -> Samples:
    """Any sound file, as mono."""
    resampler = av.AudioResampler("s16", "mono", rate)
    with av.open(str(path)) as file:
        frames = [*file.decode(audio=0), None]  # None flushes the resampler
    parts = [part.to_ndarray().ravel() for frame in frames for part in resampler.resample(frame)]
    return np.concatenate(parts).astype(np.float32) / np.float32(32768)


def _limited(audio: Samples) -> Samples:
    """Turn peaks down smoothly, over some 20 ms, where clipping them would buzz."""
    room = np.minimum(1, 10 ** (CEILING_DB / 20) / np.maximum(np.abs(audio), 1e-9))
    gain = ndimage.uniform_filter1d(ndimage.minimum_filter1d(room, 2 * MARGIN + 1), MARGIN + 1)
    return np.asarray(audio * gain, np.float32)
