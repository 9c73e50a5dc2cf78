"""Turns a recipe's raw signal into one that is ready to encode: clean ends, set level, no DC."""

import numpy as np

from dsp.core import Signal, fade, fit, frames, from_db, unit
from dsp.filters import highpass
from dsp.loops import settled
from dsp.loudness import at_lufs, loudest_db

ONSET_DB = -46  # below the peak; anything quieter is cut from the start
TAIL_DB = -62
FADE_IN_S = 0.0003
FADE_OUT_S = 0.03
SILENCE_S = 0.03
TAKE_LEEWAY_DB = 0.8  # either side of the middle take


def without_rumble(signal: Signal) -> Signal:
    return highpass(signal, 24)


def trimmed(signal: Signal) -> Signal:
    level = np.abs(unit(signal))
    first = np.flatnonzero(level > from_db(ONSET_DB))[0]
    last = np.flatnonzero(level > from_db(TAIL_DB))[-1]
    return signal[max(first - frames(FADE_IN_S), 0):last]


def master_effect(signal: Signal, peak_db: float) -> Signal:
    body = fade(trimmed(without_rumble(signal)), FADE_IN_S, FADE_OUT_S)
    return from_db(peak_db) * unit(fit(body, len(body) + frames(SILENCE_S)))


def evened(takes: list[Signal]) -> list[Signal]:
    """Equal peaks are not equally loud, so any take that stands out is brought into line."""
    levels_db = np.array([loudest_db(take) for take in takes])
    excess_db = levels_db - np.median(levels_db)
    gains_db = np.clip(excess_db, -TAKE_LEEWAY_DB, TAKE_LEEWAY_DB) - excess_db
    return [from_db(gain_db) * take for gain_db, take in zip(gains_db, takes)]


def master_loop(signal: Signal, lufs: float) -> Signal:
    return at_lufs(settled(without_rumble, signal), lufs)
