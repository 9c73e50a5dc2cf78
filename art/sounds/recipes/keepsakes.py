"""The lullaby as the house's own machines play it."""

import numpy as np

import lullaby
from catalog import loop
from dsp.core import RATE, Rng, Signal, clock, fade, frames, saturate, tone, unit_rms
from dsp.filters import bandpass
from dsp.loops import ring_mix, settled
from dsp.noise import flutter, noise, specks
from models.bodies import SHOE
from models.instruments import bowed, piano, tine

RECORD_S = 24
RECORD_TURNS = 31  # as near 78 a minute as a whole number comes


@loop(-27)
def music_box(rng: Rng) -> Signal:
    """Each tooth has its own fixed error in pitch, and the spring drags unevenly."""
    length_s = 20
    errors = rng.normal(0, 0.1, 128)
    cues = []
    for notes, force in ((lullaby.melody(), 1), (lullaby.broken_chords(), 0.35)):
        for note in notes:
            turn = note.beat / lullaby.BEATS
            at_s = turn * length_s + 0.1 * np.sin(4 * np.pi * turn) + rng.uniform(0.01, 0.04)
            cues.append((at_s, force * tine(rng, note.midi + 12 + errors[note.midi])))
    count = frames(length_s)
    governor = noise(rng, count, 1500, 4000) * (1 + 0.7 * tone(np.full(count, 27.0)))
    return ring_mix(length_s, (0, 0.0015 * governor), *cues)


def waltz_band(rng: Rng) -> Signal:
    """Two violins in octaves over a piano."""
    beat_s = RECORD_S / (2 * lullaby.BEATS)
    cues = [(note.beat * beat_s, piano(rng, note.midi, note.beats * beat_s, 0.55, 5))
            for note in lullaby.twice(lullaby.waltz_chords())]
    for note in lullaby.twice(lullaby.melody()):
        bow = fade(np.ones(frames(note.beats * beat_s + 0.05)), 0.07, 0.16)
        cues += [(note.beat * beat_s, gain * bowed(rng, note.midi + octave, bow, harsh=0.15))
                 for octave, gain in ((0, 0.7), (12, 0.45))]
    return ring_mix(RECORD_S, *cues)


@loop(-26)
def gramophone(rng: Rng) -> Signal:
    """Worn shellac with an off-centre hole and one scratch, played through a horn."""
    time = clock(RECORD_S)
    count = len(time)
    turn_s = RECORD_S / RECORD_TURNS
    sway = np.sin(2 * np.pi * time / turn_s)
    band = np.interp(time + 0.001 * sway, time, waltz_band(rng), period=count / RATE)
    hiss = noise(rng, count, 1200, 7000) * (1 + 0.3 * sway)
    crackle = specks(rng, 90 * flutter(rng, count, 4, 0.6))
    scratch = ring_mix(RECORD_S, *(((n + 0.4) * turn_s, rng.random() * SHOE.struck(rng, 0.2))
                                   for n in range(RECORD_TURNS)))
    groove = unit_rms(saturate(band, 1.8)) + 0.08 * hiss + 16 * crackle + 2.5 * scratch
    return settled(lambda needle: bandpass(needle, 260, 3600, 3), groove)
