"""Men singing without words."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from dsp.core import Rng, Signal, clock, fade, frames, pitch_hz, tone, unit_rms
from dsp.filters import lowpass
from dsp.noise import flutter, wander
from models.friction import slips
from models.voice import Vowel, voiced
from notation import Note

OPEN: Vowel = [(660, 90, 1), (1060, 100, 0.7), (2500, 140, 0.4), (2850, 170, 0.3)]
ROUND: Vowel = [(400, 70, 1), (760, 90, 0.5), (2450, 140, 0.12), (2800, 170, 0.1)]
GLIDE_S = 0.09


def singer(rng: Rng, phrase: list[Note], beat_s: float) -> Signal:
    """One breath. He glides between notes, leans on each, and opens his mouth as the line rises."""
    time = clock((phrase[-1].beat + phrase[-1].beats) * beat_s)
    count = len(time)
    starts_s = np.array([note.beat * beat_s + rng.normal(0, 0.025) for note in phrase[1:]])
    steps = np.array([float(note.midi) for note in phrase])[np.searchsorted(starts_s, time)]
    midi = uniform_filter1d(steps, frames(GLIDE_S))
    vibrato = 0.09 * tone(rng.uniform(4.8, 5.8) * flutter(rng, count, 1, 0.08))
    error = rng.normal(0, 0.04) + 0.05 * wander(rng, count, 2) + 0.05 * wander(rng, count, 60)
    pulses = slips(pitch_hz(0) * 2 ** ((midi + vibrato + error) / 12))
    cords = lowpass(pulses + 0.004 * rng.standard_normal(count), 350, 1)
    leaning = 1 - 0.45 * sum(np.exp(-((time - at_s) / 0.05) ** 2) for at_s in starts_s)
    height = uniform_filter1d((midi - midi.min()) / np.ptp(midi), frames(0.3))
    throat = rng.uniform(0.93, 1.07)
    opened, rounded = (unit_rms(voiced(cords, vowel, throat)) for vowel in (OPEN, ROUND))
    return fade(leaning * (1.2 * height * opened + 0.8 * (1 - height) * rounded), 0.2, 0.9)
