"""The score of Dead Air: the playground's chant in E minor, as a worn schools broadcast."""

import numpy as np

from arranging import stem
from catalog import LONG_QUALITY, loop
from dsp.core import Cue, Rng, Signal, burst, clock, fade, frames, pan, pitch_hz, saturate
from dsp.filters import lowpass
from dsp.loops import settled
from dsp.noise import flutter, noise, rush, wander
from models.bodies import DRAWER
from models.fluids import whistle
from models.instruments import chime_bar, drum, synthesiser
from notation import OCTAVE, Note, line, moved
from recipes.ambience import wide
from recipes.school import CHANT

GAME = "dead-air"
TAUNT = CHANT[:6]
FIGURE = line("E2 E2 E3 E2 F2 E2 Bb2 E2")
STEP_S = 0.1  # a semiquaver of the chase
LAP_STEPS = 56
PIP_MIDI = 83  # as near the time signal's 1 kHz as the key allows


def taped(rng: Rng, music: Signal, wow: float) -> Signal:
    """A loop on stretched tape, with its hiss. `wow` is the usual error in speed."""
    count = len(music)
    late = wander(rng, count, 0.9) + 0.04 * wander(rng, count, 9)
    now = np.arange(count)
    then = now - late * wow / np.diff(late).std()
    played = np.column_stack([np.interp(then, now, side, period=count) for side in music.T])
    hiss = 0.012 * music.std() * wide(lambda: noise(rng, count, 1500, 7000))
    return settled(lambda tape: lowpass(tape, 8000),
                   played * flutter(rng, count, 3, 0.04)[:, None] + hiss)


def pads(rng: Rng, length_s: float, chords: list[list[int]], bright_hz: float) -> list[Cue]:
    """Chords that melt into each other. The first is full at time 0."""
    step_s = length_s / len(chords)
    level = fade(np.ones(frames(1.5 * step_s)), step_s / 2, step_s / 2) ** 0.5
    return [((n - 0.75) * step_s, pan(synthesiser(rng, midi, level, bright_hz), side))
            for n, chord in enumerate(chords) for midi in chord for side in (-0.7, 0.7)]


def chimed(rng: Rng, notes: list[Note], beat_s: float, flat: float = 0) -> list[Cue]:
    """A child at the chime bars, and a tape echo that answers from side to side."""
    cues = []
    for beat, midi, _ in notes:
        bar = rng.uniform(0.7, 1) * chime_bar(rng, midi - flat)
        at_s = beat * beat_s + rng.uniform(0, 0.04 * beat_s)
        cues += [(at_s + 0.75 * beat_s * n, pan(0.3 ** n * bar, 0.7 * (-1) ** n * (n > 0)))
                 for n in range(3)]
    return cues


def pips(start_s: float, gap_s: float) -> list[Cue]:
    """The time signal, without the long sixth pip that would mark the hour."""
    pip = fade(np.sin(2 * np.pi * pitch_hz(PIP_MIDI) * clock(0.1)), 0.005, 0.01)
    return [(start_s + n * gap_s, pan(pip, 0.3)) for n in range(5)]


def carrier(rng: Rng, length_s: float, midi: int) -> list[Cue]:
    """The whistle of a station that is not quite tuned in."""
    count = frames(length_s)
    hz = pitch_hz(midi) * flutter(rng, count, 0.15, 0.04)
    return [(0, pan(whistle(rng, hz, 3) * flutter(rng, count, 0.3, 0.6), -0.4))]


@loop(-28, GAME, LONG_QUALITY)
def music_ambient(rng: Rng) -> Signal:
    """The chant is called twice into an empty hall. The second time it stops short."""
    length_s = 44
    chords = [[40, 47, 55, 66], [36, 48, 55, 64], [45, 52, 60, 71], [35, 47, 54, 64]]
    calls = moved(TAUNT, 3, OCTAVE) + moved(TAUNT[:4], 18, OCTAVE) + line("-:27 D#5")
    return taped(rng, stem(rng, length_s, pads(rng, length_s, chords, 520), 0, wet=0.5)
                 + stem(rng, length_s, chimed(rng, calls, 1.2), -2, wet=0.7, dull_hz=3500)
                 + stem(rng, length_s, pips(38, 1), -15, wet=0.85), wow=0.003)


@loop(-25, GAME, LONG_QUALITY)
def music_tense(rng: Rng) -> Signal:
    """Someone is counting: a pulse, a wood block, and the chant in two keys at once."""
    length_s = 32
    chords = [[40, 52, 53], [40, 52, 58], [39, 51, 52], [41, 52, 59]]
    pulse = [(n / 2, pan(synthesiser(rng, 28 + (n % 16 > 13), burst(0.006, 0.8), 420)
                         * (0.55 if n % 2 else 1), 0)) for n in range(2 * length_s)]
    count = [(n + 0.25, pan(DRAWER.struck(rng, 0.5), 0.5 * (-1) ** n)) for n in range(length_s)]
    calls = moved(TAUNT, 2, OCTAVE) + moved(CHANT, 16, OCTAVE)
    bars = chimed(rng, calls, 1) + chimed(rng, moved(calls, 0.5, -6), 1, flat=0.3)
    return taped(rng, stem(rng, length_s, pads(rng, length_s, chords, 900), -2, wet=0.5)
                 + stem(rng, length_s, pulse, 0, wet=0.2, ring_s=2)
                 + stem(rng, length_s, count, -13, wet=0.6, dull_hz=3000)
                 + stem(rng, length_s, bars, -4, wet=0.7, dull_hz=3000)
                 + stem(rng, length_s, carrier(rng, length_s, 89), -15, wet=0.6), wow=0.006)


def rhythm_box(rng: Rng, step: int) -> Signal:
    """One semiquaver: a kick that stumbles, and static for a snare and a cymbal."""
    if step % 16 in (0, 3, 6, 8, 11, 14):
        return pan(drum(rng, 52, 0.4, slap=0.4), 0)
    if step % 8 == 4:
        return pan(0.9 * rush(rng, burst(0.001, 0.3), 400, 5000), 0.1)
    return pan(0.25 * rush(rng, burst(0.0005, 0.08), 3500, 8000), rng.uniform(-0.6, 0.6))


def sequencer(rng: Rng, rise: int) -> list[Cue]:
    """One lap, with the filter opening as it goes."""
    return [(step * STEP_S, pan(synthesiser(rng, FIGURE[step % len(FIGURE)].midi + rise,
                                            burst(0.003, 0.3), 700 + 30 * step), 0))
            for step in range(LAP_STEPS)]


def jeering(rng: Rng, rise: int) -> list[Cue]:
    """The chant in tritones."""
    cues = []
    for beat, midi, beats in moved(CHANT, semitones=rise):
        gate = fade(np.ones(frames(3.6 * STEP_S * beats)), 0.01, 0.06)
        cues += [(4 * STEP_S * beat, pan(synthesiser(rng, midi + above, gate, 3200), side))
                 for above, side in ((OCTAVE, -0.5), (OCTAVE // 2, 0.5))]
    return cues


@loop(-19, GAME, LONG_QUALITY)
def music_chase(rng: Rng) -> Signal:
    """Coming, ready or not. A sequencer runs, and the chant jeers a semitone higher each time."""
    laps, lap_s = 4, LAP_STEPS * STEP_S
    length_s = laps * lap_s
    bass, jeers = ([(lap * lap_s + at_s, note) for lap in range(laps)
                    for at_s, note in part(rng, lap)] for part in (sequencer, jeering))
    signals = [pip for lap in range(laps) for pip in pips(lap * lap_s - 10 * STEP_S, 2 * STEP_S)]
    box = [(step * STEP_S, rhythm_box(rng, step)) for step in range(laps * LAP_STEPS)]
    return taped(rng, saturate(stem(rng, length_s, box, 0, wet=0.2, ring_s=1.4)
                               + stem(rng, length_s, bass, 0, wet=0.15, ring_s=1.4)
                               + stem(rng, length_s, jeers, -4, wet=0.6, ring_s=2.5)
                               + stem(rng, length_s, signals, -9, wet=0.5), 1.4), wow=0.007)


@loop(-25, GAME, LONG_QUALITY)
def music_ending(rng: Rng) -> Signal:
    """The chant is answered at last, and comes home to C major."""
    length_s = 32
    chords = [[48, 55, 64], [45, 55, 60], [41, 57, 60], [43, 55, 62],
              [40, 55, 59], [41, 57, 64], [43, 53, 62], [36, 55, 64]]
    tune = line("G5 G5:0.5 E5:1.5 A5 | G5:2 E5:2 | A5 A5:0.5 F5:1.5 C6 | B5:2 G5:2"
                "| G5 G5:0.5 E5:1.5 B5 | A5:2 E5:2 | F5 E5 D5:2 | C5:4")
    return taped(rng, stem(rng, length_s, pads(rng, length_s, chords, 800), 0, wet=0.5)
                 + stem(rng, length_s, chimed(rng, tune, 1), 0, wet=0.55, dull_hz=4500), wow=0.002)
