"""The command line."""

import gc

# Before anything is imported: at Python's own threshold, collecting is a quarter of a start.
gc.set_threshold(20_000)
