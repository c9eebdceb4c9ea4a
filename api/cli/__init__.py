"""The command line."""

import ctypes
import gc
import platform

# Before anything is imported: at Python's own threshold, collecting is a quarter of a start.
gc.set_threshold(20_000)

# glibc would give each thread a heap, whose freed memory is no use to the others.
if platform.libc_ver()[0] == "glibc":
    M_ARENA_MAX = -8
    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
