"""Makes signals whose last frame leads into their first."""

from typing import Callable

import numpy as np

from dsp.core import Cue, Signal, cycles, fit, frames, mix


def wrap(signal: Signal, length_s: float) -> Signal:
    """Folds whatever rings on past the end of a loop onto its start."""
    count = frames(length_s)
    laps = -(-len(signal) // count)
    return fit(signal, laps * count).reshape(laps, count, *signal.shape[1:]).sum(axis=0)


def ring_mix(length_s: float, *cues: Cue) -> Signal:
    """Mixes cues round a loop. Their times may be negative or past its end."""
    return wrap(mix(*((at_s % length_s, signal) for at_s, signal in cues)), length_s)


def settled(process: Callable[[Signal], Signal], signal: Signal) -> Signal:
    """Runs a filter over a loop as though the loop had already played once."""
    return process(np.concatenate([signal, signal]))[len(signal):2 * len(signal)]


def closed(hz: Signal) -> Signal:
    """Retunes a frequency curve very slightly so that it completes whole cycles."""
    total = cycles(hz)[-1]
    return hz * round(total) / total
