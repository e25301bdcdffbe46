"""Making glibc give back the memory of pictures that are gone."""

import sys
from ctypes import CDLL

TRIM_THRESHOLD, MMAP_THRESHOLD = -1, -3
LARGE, KEPT_HANDY = 4_000_000, 12_000_000
"""Bytes. Any less, and moving pictures would spend their time asking the system for pages."""


def give_back() -> None:
    if sys.platform == "linux" and hasattr(libc := CDLL(None), "malloc_trim"):
        libc.mallopt(MMAP_THRESHOLD, LARGE)
        libc.mallopt(TRIM_THRESHOLD, KEPT_HANDY)
        libc.malloc_trim(0)
