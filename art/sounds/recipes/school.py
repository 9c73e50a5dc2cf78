"""Children heard from elsewhere, their bell and their doll."""

import numpy as np

from catalog import effect, loop
from dsp.core import (Rng, Signal, curve, fade, frames, layer, mix, pitch_hz, saturate, swell, tone,
                      unit)
from dsp.filters import bandpass, convolve, lowpass
from dsp.loops import ring_mix
from dsp.noise import flutter, noise
from dsp.room import distant
from mastering import trimmed
from models.bodies import DRY_TIMBER, FLOORBOARD, HINGE, LATCH, TILE, Body
from models.friction import creaking, slips
from models.instruments import bell, sawtooth
from models.voice import EE, breathed, revoiced, spoken
from notation import line

CHINA_FOOT = Body(1500, 9500, 12, 0.11, 0.4, clatter=0.2)
CHILD_THROAT = 0.8
CALLS = ["hh ey1", "y ae1", "w iy1", "n ow1", "hh iy1 r", "r ah1 n", "m iy1", "hh aa1 hh aa1"]
# The chant of every playground.
CHANT = line("G4 G4:0.5 E4 A4:0.5 | G4:1.5 E4:1.5 | G4 G4:0.5 E4 A4:0.5 | G4:1.5 D#4:2")
BEAT_S = 0.8


@effect(-7, variations=4)
def step_doll(rng: Rng) -> Signal:
    """A china heel on a wooden leg, whose knee knocks after it."""
    heel = layer(CHINA_FOOT.bounced(rng, 0.12, 0.03, 2), 0.8 * DRY_TIMBER.struck(rng, 0.5),
                 0.7 * FLOORBOARD.struck(rng, 1.5))
    return mix((0, saturate(heel, 2)), (rng.uniform(0.07, 0.1), 0.3 * TILE.struck(rng, 0.3)))


def titter(rng: Rng, vowel: Signal, hz: float, length_s: float) -> Signal:
    """One "hee": breath, and then a voice that rises and drops."""
    pitch = hz * curve({0: 0.92, length_s * 0.3: 1.08, length_s: 0.84})
    voice = revoiced(vowel, slips(pitch * flutter(rng, len(pitch), 60, 0.02)), CHILD_THROAT)
    return mix((0, 0.22 * breathed(rng, swell(length_s), EE)), (0.03, voice * swell(length_s)))


@effect(-19, variations=2)
def giggle(rng: Rng) -> Signal:
    """It runs down like clockwork, and a voice far too low laughs with it."""
    vowel = trimmed(spoken("ih1", "slt"))
    gaps_s = rng.uniform(0.13, 0.15) * 1.13 ** np.arange(7)
    cues = []
    for n, (at_s, gap_s) in enumerate(zip(np.cumsum(gaps_s), gaps_s)):
        hz = 640 * 0.93 ** n * rng.uniform(0.96, 1.04)
        cues += [(at_s, 0.9 ** n * titter(rng, vowel, hz, gap_s * 0.8)),
                 (at_s + 0.02, 0.04 * n * titter(rng, vowel, hz * 0.35, gap_s))]
    return distant(rng, bandpass(mix(*cues), 200, 5000), 1.1, direct=0.7)


@effect(-9)
def school_bell(rng: Rng) -> Signal:
    """An electric trembler beats a steel dome for two and a half seconds."""
    blows = slips(curve({0: 19, 0.2: 23, 2.5: 23}))
    dome = layer(bell(rng, 760, [1, 2.32, 3.9, 5.7, 7.9], 2.2), 0.7 * LATCH.struck(rng, 0.1))
    return saturate(convolve(blows * flutter(rng, len(blows), 30, 0.2), dome), 1.5)


def shout(rng: Rng, word: Signal) -> Signal:
    length_s = rng.uniform(0.25, 0.9)
    hz = rng.uniform(380, 720) * curve({0: 0.85, length_s * rng.uniform(0.2, 0.6): 1.15,
                                        length_s: rng.uniform(0.7, 1.1)})
    cords = slips(hz * flutter(rng, len(hz), 40, 0.025)) + 0.01 * rng.standard_normal(len(hz))
    return fade(revoiced(np.diff(word), cords, CHILD_THROAT * rng.uniform(0.9, 1.1)), 0.03, 0.1)


@loop(-33)
def playground(rng: Rng) -> Signal:
    """Shouts and a swing, from the far side of a building."""
    length_s = 18
    words = [trimmed(spoken(call, "slt")) for call in CALLS]
    shouts = [(at_s, (0.15 + rng.random() ** 3) * shout(rng, words[rng.integers(len(words))]))
              for at_s in rng.uniform(0, length_s, 110)]
    swing = [(1.5 * n, 0.12 * creaking(rng, HINGE, {0: 500, 0.4: 650 + 200 * (n % 2)}))
             for n in range(12)]
    yard = distant(rng, bandpass(mix(*shouts, *swing), 300, 2300), 1.6, direct=0.25)
    return ring_mix(length_s, (0, unit(yard)), (0, 0.012 * noise(rng, frames(length_s), 150, 1200)))


def hummed(rng: Rng, midi: float, length_s: float) -> Signal:
    """Through the nose, sliding up to the note and never quite holding it."""
    hz = pitch_hz(midi) * curve({0: 0.95, 0.1: 1, length_s: 0.992})
    count = len(hz)
    hz = hz * flutter(rng, count, 5, 0.007) * flutter(rng, count, 70, 0.006)
    cords = sawtooth(hz)
    nose = 0.6 * tone(hz) + lowpass(cords, 750, 3) + 0.08 * bandpass(cords, 2200, 3000)
    air = 0.012 * noise(rng, count, 900, 3500)
    return fade((nose + air) * flutter(rng, count, 4, 0.15), 0.09, 0.16)


@loop(-32)
def children_hum(rng: Rng) -> Signal:
    """Four children, not quite together. The last note is flat."""
    cues = []
    for out_of_tune in rng.normal(0, 0.16, 4):
        at_s = 0.2
        for _, midi, beats in CHANT:
            cues.append((at_s + rng.uniform(0, 0.09),
                         hummed(rng, midi + out_of_tune, beats * BEAT_S + 0.04)))
            at_s += beats * BEAT_S
    return ring_mix(15 * BEAT_S, (0, distant(rng, mix(*cues), 1.8, direct=0.5)))
