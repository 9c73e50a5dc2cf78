"""Breath, whispers and the pursuer's cry."""

import numpy as np

from catalog import effect
from dsp.core import Rng, Signal, curve, cycles, fade, frames, layer, mix, saturate, tone, unit
from dsp.filters import bandpass, highpass, lowpass
from dsp.noise import flutter
from mastering import trimmed
from models.bodies import TILE
from models.friction import slips
from models.instruments import sawtooth
from models.voice import AH, EE, breathed, revoiced, spoken

CONSONANTS = ["s", "sh", "hh", "th", "f", "s t", "k", "s w", "l"]
VOWELS = ["ih", "ah", "eh", "iy", "aa", "uh"]


def nonsense(rng: Rng, syllables: int) -> str:
    return " ".join(f"{rng.choice(CONSONANTS)} {rng.choice(VOWELS)}" for _ in range(syllables))


@effect(-16, variations=3)
def whisper(rng: Rng) -> Signal:
    speech = spoken(f"{nonsense(rng, 4)} s pau {nonsense(rng, 3)} sh", "slt")
    air = rng.standard_normal(int(1.35 * len(speech)))
    words = revoiced(np.diff(speech), air, rng.uniform(0.95, 1.15))
    return fade(lowpass(highpass(words, 750, 3), 3200), 0.02, 0.25)


def shivered(rng: Rng, flow: Signal) -> Signal:
    """Cold muscles chop the flow about eight times a second."""
    return flow * (1 + 0.6 * tone(8 * flutter(rng, len(flow), 4, 0.2)))


@effect(-19)
def breath(rng: Rng) -> Signal:
    """In through chattering teeth, and out."""
    drawn = breathed(rng, shivered(rng, curve({0: 0.1, 0.3: 0.8, 0.65: 1, 0.8: 0})), EE)
    let_go = breathed(rng, shivered(rng, curve({0: 0, 0.1: 1, 0.6: 0.5, 1.4: 0})), AH)
    teeth = [(0.7 + 0.085 * n + rng.uniform(0, 0.02), 0.1 * TILE.struck(rng, 0.2))
             for n in range(4)]
    return mix((0, 0.6 * drawn), (0.98, let_go), *teeth)


@effect(-11)
def gasp(rng: Rng) -> Signal:
    """A snatched breath, with a catch of voice as the throat closes."""
    flow = curve({0: 0.1, 0.05: 0.7, 0.24: 1, 0.33: 0.7, 0.38: 0})
    cords_hz = curve({0: 210, 0.25: 300, 0.38: 340}) * flutter(rng, len(flow), 120, 0.05)
    cords = unit(bandpass(sawtooth(cords_hz), 500, 1400)) * flow ** 4
    opening = np.linspace(0, 1, len(flow))
    return layer(breathed(rng, flow * (1 - 0.6 * opening), AH),
                 0.7 * breathed(rng, flow * opening, EE), 0.16 * cords)


def torn_cords(rng: Rng, hz: Signal) -> Signal:
    """Vocal folds driven past regular motion, with subharmonics and a rasp of air."""
    count = len(hz)
    hz = hz * flutter(rng, count, 7, 0.04) * flutter(rng, count, 110, 0.07)
    rattle = 1 + 0.8 * np.sin(2 * np.pi * cycles(hz) / 3)
    return rattle * (slips(hz) + 0.02 * rng.standard_normal(count))


@effect(-5)
def growl(rng: Rng) -> Signal:
    """One shout through three throats, each larger than the last."""
    shout = trimmed(spoken("w aa1 r", "rms"))
    hz = curve({0: 130, 0.25: 215, 0.9: 190, 1.7: 120, 2.6: 62})
    throats = [gain * revoiced(np.diff(shout), torn_cords(rng, hz * pitch), size)
               for pitch, size, gain in ((1, 1.05, 1), (0.51, 1.4, 0.9), (0.26, 2, 0.7))]
    roar = bandpass(saturate(layer(*throats), 4), 50, 4500)
    return fade(roar[frames(0.1):], 0.03, 0.9)
