"""The score of Vespers: low strings, bowed metal, a bell and drums, on the organ's ground."""

import numpy as np

from arranging import held_chords, stem
from catalog import LONG_QUALITY, loop
from dsp.core import Cue, Rng, Signal, burst, clock, fade, pan, pitch_hz, saturate, swell
from models.instruments import bowed_metal, drum, section, tower_bell
from notation import OCTAVE, Note, in_major, line, moved
from passacaglia import BEATS, GROUND, MOTIF, SUSPENSIONS

GAME = "vespers"


def legato(rng: Rng, notes: list[Note], beat_s: float, harsh: float = 0) -> list[Cue]:
    """A bow to each note, which grows toward its middle and overlaps the next."""
    cues = []
    for beat, midi, beats in notes:
        length_s = beats * beat_s + 0.3
        bow = fade(0.6 + 0.4 * swell(length_s), 0.25, 0.35)
        cues.append((beat * beat_s - 0.1, section(rng, [midi], bow, harsh)))
    return cues


def tolled(rng: Rng, strokes: dict[float, int], ring_s: float = 18) -> list[Cue]:
    """A bell of the given pitch at each time."""
    return [(at_s, pan(tower_bell(rng, midi, ring_s), rng.uniform(-0.4, 0.4)))
            for at_s, midi in strokes.items()]


def shimmer(rng: Rng, length_s: float, pitches: list[int]) -> list[Cue]:
    """Bowed plates that take over from each other, on alternate sides."""
    step_s = length_s / len(pitches)
    return [(n * step_s, pan(bowed_metal(rng, midi, swell(1.6 * step_s) ** 2), 0.6 * (-1) ** n))
            for n, midi in enumerate(pitches)]


@loop(-28, GAME, LONG_QUALITY)
def music_ambient(rng: Rng) -> Signal:
    """Over an open fifth, the cellos ask the first half of the ground, and later answer it."""
    length_s = 48
    drone = held_chords(rng, length_s, [[38, 45], [38, 45], [33, 45], [38, 50], [38, 43], [33, 45]])
    cellos = legato(rng, line("-:2 D3:2 F3:1.5 E3:1.5 C#3:4 -:5 D3:2 Bb2:1.5 G2:1.5 A2:4"), 1.55)
    drums = [(at_s, pan(drum(rng, pitch_hz(33), 2, slap=0.05), 0)) for at_s in (23.2, 24, 47.5)]
    return (stem(rng, length_s, drone, -4, wet=0.5, dull_hz=380)
            + stem(rng, length_s, cellos, 0, wet=0.6, ring_s=6, dull_hz=2200)
            + stem(rng, length_s, shimmer(rng, length_s, [69, 76, 74, 69]), -7, wet=0.8)
            + stem(rng, length_s, tolled(rng, {0.3: 50, 19: 57}), -3, wet=0.7, dull_hz=2200)
            + stem(rng, length_s, drums, -5, wet=0.6, dull_hz=300))


@loop(-25, GAME, LONG_QUALITY)
def music_tense(rng: Rng) -> Signal:
    """The basses tread the ground like a man searching, under violas that will not move off A."""
    bar_s = 4.0
    length_s = bar_s * len(GROUND)
    tread = [(bar * bar_s + step / 2, force * section(rng, [note.midi - OCTAVE, note.midi],
                                                      burst(0.015, 0.9), harsh=0.35))
             for bar, note in enumerate(GROUND)
             for step, force in enumerate((1, 0.35, 0.5, 0.85, 0.35, 0.5, 0.8, 0.55))]
    tremolo = swell(4 * bar_s) * (0.4 + np.abs(np.sin(7 * np.pi * clock(4 * bar_s))))
    violas = [((2 * n - 1) * bar_s, section(rng, [69, midi], tremolo, harsh=0.4))
              for n, midi in enumerate((62, 70, 74, 75))]
    drums = [(bar * bar_s + late_s, pan(force * drum(rng, pitch_hz(33), 1.3, slap=0.2), 0))
             for bar in range(len(GROUND)) for late_s, force in ((0, 1), (1.5, 0.5), (3.75, 0.4))]
    metal = shimmer(rng, length_s, [midi + 2 * OCTAVE for midi in MOTIF])
    return (stem(rng, length_s, tread, 0, wet=0.4, ring_s=3, dull_hz=1100)
            + stem(rng, length_s, violas, -6, wet=0.7, dull_hz=3200)
            + stem(rng, length_s, drums, -3, wet=0.4, dull_hz=600)
            + stem(rng, length_s, metal, -4, wet=0.7)
            + stem(rng, length_s, tolled(rng, {0: 50, 4 * bar_s: 50}), -8, wet=0.8, dull_hz=2000))


# The motif, hurried into six quavers over each note of the ground.
GALLOP = line("D3 F3 E3 C#3 D3 A2 | F3 A3 G3 E3 F3 D3 | E3 G3 F3 D3 E3 Bb2 | C#3 E3 D3 Bb2 C#3 A2"
              "| D3 F3 E3 C#3 D3 A2 | Bb2 D3 C3 A2 Bb2 F2 | G2 Bb2 A2 F2 G2 Eb3"
              "| A2 C#3 E3 G3 F3 E3", beats=0.5)


def galloping_drums(rng: Rng, bar: int, quaver_s: float) -> list[Cue]:
    """One bar, in two and in three by turns. Every fourth rolls into the next."""
    cues = [(step * quaver_s, pan(drum(rng, 73 if step else 55, 0.7, slap=0.7), 0))
            for step in ((0, 2, 4) if bar % 2 else (0, 3))]
    for step in [n / 2 for n in range(12)] if bar % 4 == 3 else [1, 2, 2.5, 4, 5, 5.5]:
        tabor = (0.12 + 0.045 * step) * drum(rng, 147, 0.22, slap=1.4)
        cues.append((step * quaver_s + rng.uniform(0, 0.006), pan(tabor, rng.uniform(-0.6, 0.6))))
    return [(6 * bar * quaver_s + at_s, hit) for at_s, hit in cues]


@loop(-19, GAME, LONG_QUALITY)
def music_chase(rng: Rng) -> Signal:
    """Three times round: the gallop, then bells ringing the ground, then violins above them."""
    beat_s = 0.34
    length_s = 3 * BEATS * beat_s
    cellos = [((lap * BEATS + beat) * beat_s, (1 if beat % 1.5 == 0 else 0.65)
               * section(rng, [midi, midi + OCTAVE], burst(0.008, 0.5), harsh=0.35))
              for lap in range(3) for beat, midi, _ in GALLOP]
    basses = [note for lap in range(3) for note in moved(GROUND, lap * BEATS, -OCTAVE)]
    bells = {beat * beat_s: midi for lap in (1, 2)
             for beat, midi, _ in moved(GROUND, lap * BEATS, OCTAVE)}
    violins = moved(SUSPENSIONS.soprano + SUSPENSIONS.alto, 2 * BEATS, OCTAVE)
    drums = [hit for bar in range(3 * len(GROUND)) for hit in galloping_drums(rng, bar, beat_s / 2)]
    return saturate(stem(rng, length_s, drums, -1, wet=0.3, ring_s=2)
                    + stem(rng, length_s, cellos, 0, wet=0.25, ring_s=1.8, dull_hz=5000)
                    + stem(rng, length_s, legato(rng, basses, beat_s, 0.5), -6, 0.3, dull_hz=900)
                    + stem(rng, length_s, tolled(rng, bells, ring_s=6), -4, wet=0.5)
                    + stem(rng, length_s, legato(rng, violins, beat_s, 0.3), -3, wet=0.55)
                    + stem(rng, length_s, shimmer(rng, length_s, [81, 86, 87]), -12, wet=0.6), 1.3)


@loop(-25, GAME, LONG_QUALITY)
def music_ending(rng: Rng) -> Signal:
    """The organ's first variation on strings, and then in the major as the rain stops."""
    beat_s = 0.8
    length_s = 2 * BEATS * beat_s

    def both_ways(notes: list[Note]) -> list[Cue]:
        return legato(rng, notes + moved(in_major(notes), BEATS), beat_s)
    inner = both_ways(SUSPENSIONS.alto + SUSPENSIONS.tenor)
    basses = both_ways(GROUND + moved(GROUND, semitones=-OCTAVE))
    return (stem(rng, length_s, both_ways(SUSPENSIONS.soprano), -1, wet=0.7, dull_hz=2600)
            + stem(rng, length_s, inner, -1, wet=0.7, dull_hz=1700)
            + stem(rng, length_s, basses, 0, wet=0.55, dull_hz=800)
            + stem(rng, length_s, tolled(rng, {0: 50, 12 * beat_s: 62}, 9), -9, 0.7, dull_hz=2400))
