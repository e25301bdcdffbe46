"""Ogg Vorbis files that come out the same, byte for byte, every time."""

import io

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tools.sounds.waves import RATE, Wave

_SERIAL, _CHECKSUM, _SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26


def encode(wave: Wave) -> bytes:
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, format="OGG", compression_level=0.5) as ogg:
        for block in np.array_split(wave, len(wave) // RATE + 1):  # long writes crash libsndfile
            ogg.write(block)
    return _without_serial(file.getvalue())


def _without_serial(stream: bytes) -> bytes:
    """The encoder stamps each page with a random number, which would change every file."""
    pages = bytearray()
    while stream:
        header = _SEGMENT_COUNT + 1 + stream[_SEGMENT_COUNT]
        size = header + sum(stream[_SEGMENT_COUNT + 1 : header])
        page, stream = bytearray(stream[:size]), stream[size:]
        page[_SERIAL] = (1).to_bytes(4, "little")
        page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(page).to_bytes(4, "little")
        pages += page
    return bytes(pages)


def _checksum(page: bytearray) -> int:
    """Ogg's CRC-32, which is not zlib's."""
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1) ^ 0x1_04C1_1DB7 if crc >> 31 else crc << 1
    return crc
