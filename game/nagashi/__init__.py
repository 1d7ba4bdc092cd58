"""Nagashi: a riichi mahjong training game."""

import os

__version__ = "0.2.0"

# The value model's matrices are small. Threads only spin on them, and stall a frame when the cores are busy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
