"""The kit's score: stereo loops in D, level from the first frame so that any two crossfade."""

import numpy as np

import lullaby
from arranging import held_chords, stem
from catalog import loop
from dsp.core import Cue, Rng, Signal, burst, clock, fade, frames, pan, saturate, swell
from models.instruments import drum, piano, section
from notation import Note

KNOCK_STEPS = (0, 1, 2, 4, 5)  # three, a rest, then two, in a bar of eight


def played(rng: Rng, notes: list[Note], start_s: float, beat_s: float, force: float,
           pedal_s: float) -> list[Cue]:
    """Notes on the piano with a player's unevenness, bass to the left."""
    cues = []
    for note in notes:
        key = piano(rng, note.midi, note.beats * beat_s + pedal_s, force * rng.uniform(0.85, 1.1))
        cues.append((start_s + note.beat * beat_s + rng.uniform(0, 0.03),
                     pan(key, (note.midi - 62) / 40)))
    return cues


@loop(-28)
def music_ambient(rng: Rng) -> Signal:
    """The piano starts the lullaby twice and never reaches its last note."""
    length_s = 60
    drone = held_chords(rng, length_s, [[38, 45], [38, 50], [38, 46], [38, 45], [38, 43], [38, 45]])
    keys = (played(rng, lullaby.melody(0, 4), 3, 1.25, 0.4, pedal_s=2)
            + played(rng, lullaby.melody(4, 3), 33, 1.35, 0.35, pedal_s=2))
    for at_s, midi in ((3, 50), (23, 46), (25.5, 62), (33, 50), (52, 45), (54.5, 64)):
        keys += played(rng, [Note(0, midi, 5)], at_s, 1, 0.3, pedal_s=1)
    air = [(17.0, section(rng, [74], swell(15))), (45.0, section(rng, [76], swell(14)))]
    return (stem(rng, length_s, drone, 0, wet=0.5, dull_hz=420)
            + stem(rng, length_s, keys, -2, wet=0.8, ring_s=6, dull_hz=2400)
            + stem(rng, length_s, air, -14, wet=0.9, dull_hz=2500))


@loop(-25)
def music_tense(rng: Rng) -> Signal:
    length_s = 40
    low = held_chords(rng, length_s, [[38, 39], [38, 44], [37, 38], [38, 39, 44]], harsh=0.25)
    high = held_chords(rng, length_s, [[62, 63, 69], [68, 69, 70], [63, 74, 75], [73, 74, 80],
                                       [64, 69, 70]], harsh=0.35, slide=0.7)
    pulse = [(2 * beat + late_s, pan(force * drum(rng, 49, 1.1, slap=0.1), 0))
             for beat in range(length_s // 2) for late_s, force in ((0.1, 1), (0.47, 0.5))]
    return (stem(rng, length_s, low, 0, wet=0.4, dull_hz=900)
            + stem(rng, length_s, high, 0, wet=0.75, dull_hz=5000)
            + stem(rng, length_s, pulse, -1.5, wet=0.3, dull_hz=600))


def chase_drums(rng: Rng, bar: int, step_s: float) -> list[Cue]:
    """One bar: big drums knock, small ones keep time and roll into every fourth bar."""
    cues = [(step * step_s, pan(drum(rng, 74 if step < 3 else 55, 0.55, slap=0.9), 0))
            for step in KNOCK_STEPS]
    for step in np.arange(0, 8, 0.5):
        force = 0.45 if bar % 4 == 3 and step >= 6 else 0.08 + 0.08 * (step % 1 == 0)
        cues.append((step * step_s + rng.uniform(0, 0.005),
                     pan(force * drum(rng, 165, 0.2, slap=1.5), 0.5 if step % 1 else -0.5)))
    return cues


def chase_basses(rng: Rng, bar: int, step_s: float) -> list[Cue]:
    root = (38, 38, 39, 41)[bar // 4]
    return [(step * step_s, section(rng, [root + (step > 3), root + 12 + (step > 3)],
                                    burst(0.012, 0.6), harsh=0.6)) for step in KNOCK_STEPS]


def chase_shrieks(rng: Rng, bar: int, step_s: float) -> list[Cue]:
    """Violins scream in the gap the drums leave, higher as the loop goes on."""
    top = 84 + bar // 4 + bar % 2
    stroke = fade(np.ones(frames(1.1 * step_s)), 0.012, 0.09)
    return [(step * step_s, section(rng, [top - 6, top - 1, top], stroke, harsh=1, slide=1.5))
            for step in ((6, 7) if bar % 2 else (6,))]


@loop(-19)
def music_chase(rng: Rng) -> Signal:
    length_s, bars = 24, 16
    bar_s = length_s / bars
    drums, basses, shrieks = (
        [(bar * bar_s + at_s, hit)
         for bar in range(bars) for at_s, hit in part(rng, bar, bar_s / 8)]
        for part in (chase_drums, chase_basses, chase_shrieks))
    tremolo = swell(8 * bar_s) * (0.35 + np.abs(np.sin(16 * np.pi * clock(8 * bar_s) / bar_s)))
    wail = [(4 * n * bar_s, section(rng, [74 + n, 75 + n, 81 + n], tremolo, harsh=0.8, slide=3))
            for n in range(4)]
    return saturate(stem(rng, length_s, drums, 0, wet=0.25, ring_s=1.6)
                    + stem(rng, length_s, basses, -4, wet=0.25, ring_s=1.6)
                    + stem(rng, length_s, shrieks, -4, wet=0.5, ring_s=2.2)
                    + stem(rng, length_s, wail, -7, wet=0.6), 1.3)


@loop(-25)
def music_ending(rng: Rng) -> Signal:
    """The whole lullaby at last, and then again in the major."""
    length_s = 40
    beat_s = length_s / (2 * lullaby.BEATS)
    keys = (played(rng, lullaby.resolved(lullaby.melody()), 0.03, beat_s, 0.55, pedal_s=0.15)
            + played(rng, lullaby.resolved(lullaby.broken_chords()), 0.01, beat_s, 0.28, pedal_s=0))
    basses = [(note.beat * beat_s - 0.4, section(rng, [note.midi], swell(3 * beat_s + 0.9)))
              for note in lullaby.resolved(lullaby.broken_chords()[::lullaby.BEATS_A_BAR])]
    return (stem(rng, length_s, keys, 0, wet=0.55, ring_s=3.5)
            + stem(rng, length_s, basses, -11, wet=0.7, dull_hz=700))
