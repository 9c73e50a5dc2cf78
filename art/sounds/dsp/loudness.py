"""Gated loudness in the manner of ITU-R BS.1770."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from dsp.core import Signal, frames, from_db
from dsp.filters import highpass

BLOCK_S = 0.4
MOMENT_S = 0.2
HOP_S = 0.1
SHELF_HZ = 1500
SHELF_DB = 4
RELATIVE_GATE = 0.1


def k_weighted(signal: Signal) -> Signal:
    """A first-order approximation of the standard's shelf and bass cut."""
    shelved = signal + (from_db(SHELF_DB) - 1) * highpass(signal, SHELF_HZ, 1)
    return highpass(highpass(shelved, 38, 1), 38, 1)


def lufs(signal: Signal) -> float:
    power = (k_weighted(signal) ** 2).reshape(len(signal), -1).sum(axis=1)
    size = frames(BLOCK_S)
    blocks = np.array([power[start:start + size].mean()
                       for start in range(0, len(power) - size + 1, frames(HOP_S))])
    return float(10 * np.log10(blocks[blocks > RELATIVE_GATE * blocks.mean()].mean()) - 0.691)


def loudest_db(mono: Signal) -> float:
    """The level of the loudest moment, by which the ear judges a short sound."""
    power = uniform_filter1d(k_weighted(mono) ** 2, frames(MOMENT_S), mode="constant")
    return float(10 * np.log10(power.max()))


def at_lufs(signal: Signal, target_lufs: float) -> Signal:
    return signal * from_db(target_lufs - lufs(signal))
