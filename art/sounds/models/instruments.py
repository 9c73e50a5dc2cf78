"""Strings, drums, tuned metal and a synthesiser. Pitches are MIDI note numbers."""

import numpy as np

from dsp.core import (RATE, Rng, Signal, burst, clock, cycles, fade, fit, frames, layer, pan,
                      pitch_hz, saturate, sines, tone, unit, unit_rms)
from dsp.filters import convolve, lowpass
from dsp.noise import flutter, noise, rush, wander
from models.bodies import BAKELITE, IRONWORK, PANEL_DOOR, Body
from models.fluids import whistle

VIOLIN = Body(270, 6000, 70, 0.09, 0.45)
CELLO = Body(62, 3000, 70, 0.14, 0.45)
MEMBRANE_RATIOS = [1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 3.6, 4.06, 4.23]
HANDBELL_RATIOS = [1, 3, 5.4, 8.2]
PLATE_RATIOS = [1, 2.01, 2.76, 3.42, 4.53, 5.4, 6.94]
ROD_RATIOS = [1, 2.76, 5.4, 8.93, 13.34, 18.64, 24.8]
# (ratio, gain, share of the ring time): hum, prime, tierce, quint, nominal and those above.
TOWER_BELL = [(0.5, 0.5, 1), (0.99, 0.5, 0.55), (1.19, 0.8, 0.5), (1.51, 0.2, 0.3), (2, 1, 0.36),
              (2.51, 0.25, 0.16), (2.66, 0.25, 0.14), (3.01, 0.65, 0.2), (4.16, 0.45, 0.13),
              (5.43, 0.3, 0.09), (6.8, 0.2, 0.06), (8.2, 0.12, 0.045), (9.7, 0.08, 0.03)]


def piano_string(rng: Rng, hz: float, force: float) -> Signal:
    """Stiffness stretches the partials. Each has a prompt sound and a slow aftersound."""
    n = np.arange(1, min(48, int(7000 / hz)) + 1)
    partials_hz = hz * n * np.sqrt(1 + (1.5e-4 + 8e-7 * hz) * n ** 2)
    hammer = np.abs(np.sin(np.pi * n / 8.3)) / (1 + (partials_hz / (500 + 2200 * force)) ** 2)
    soundboard = rng.uniform(0.6, 1, len(n)) / (1 + (90 / partials_hz) ** 2)
    gains = hammer * soundboard / n ** 0.9
    rings_s = 11 * (hz / 110) ** -0.3 / (1 + (partials_hz / 1300) ** 1.3)
    return sines([*zip(partials_hz, gains, rings_s / 5), *zip(partials_hz, 0.5 * gains, rings_s)])


def piano(rng: Rng, midi: float, held_s: float, force: float, detune_cents: float = 1.5) -> Signal:
    """Three strings that beat against each other, and the knock of the action."""
    strings = unit(layer(*(piano_string(rng, pitch_hz(midi + side * detune_cents / 100), force)
                           for side in (-1, 0.2, 0.9))))
    note = layer(strings, 0.1 * PANEL_DOOR.struck(rng, 2.5))
    return force * fade(note[:frames(held_s + 0.3)], 0.002, 0.3)


def sawtooth(hz: Signal) -> Signal:
    """Band-limited for the highest pitch it reaches."""
    place = np.linspace(0, 1, 4097)
    n = np.arange(1, min(160, int(0.4 * RATE / hz.max())) + 1)
    table = (np.sin(2 * np.pi * np.outer(place, n)) / n).sum(axis=1)
    return np.interp(cycles(hz) % 1, place, table)


def bowed(rng: Rng, midi: float, bow: Signal, harsh: float = 0, slide: float = 0) -> Signal:
    """One player. `harsh` (0 to 1) presses until the note scratches; `slide` is in semitones."""
    count = len(bow)
    vibrato = (0.07 + 0.15 * harsh) * tone(rng.uniform(4.6, 6.2) * flutter(rng, count, 1, 0.08))
    unsteady = 0.04 * wander(rng, count, 1.5) + (0.03 + 0.2 * harsh) * wander(rng, count, 90)
    hz = pitch_hz(midi) * 2 ** ((vibrato + unsteady + np.linspace(0, slide, count)) / 12)
    string = sawtooth(hz)
    rosin = (0.04 + 0.22 * harsh) * noise(rng, count, 900, 7000) * (0.5 + np.abs(string))
    force = bow * (string + rosin) * flutter(rng, count, 3, 0.1)
    body = (VIOLIN if midi >= 55 else CELLO).response(rng)
    sound = unit_rms(fit(convolve(force, body), count)) + 0.6 * unit_rms(force)
    return 0.2 * fade(lowpass(sound, 2200 + 5000 * harsh), 0, 0.02)


def section(rng: Rng, chord: list[int], bow: Signal, harsh: float = 0, slide: float = 0) -> Signal:
    """A player on either side of the stereo field for each note."""
    players = [pan(bowed(rng, midi + rng.normal(0, 0.04 + 0.15 * harsh), bow, harsh,
                         slide * rng.uniform(0.7, 1.3)), side * rng.uniform(0.2, 0.8))
               for midi in chord for side in (-1, 1)]
    return layer(*players) / np.sqrt(len(players))


def drum(rng: Rng, hz: float, ring_s: float, slap: float) -> Signal:
    """A skin whose pitch sags as the blow's extra tension leaves it."""
    sag = 1 + 0.35 * np.exp(-clock(ring_s) / 0.025)
    modes = [rng.uniform(0.6, 1) / ratio * tone(hz * ratio * sag)
             * fit(burst(0.0008, ring_s / ratio), len(sag)) for ratio in MEMBRANE_RATIOS]
    stick = rush(rng, burst(0.0004, 0.16), 180, 3000)
    return saturate(layer(unit(layer(*modes)), slap * stick), 1.6)


def bell(rng: Rng, hz: float, ratios: list[float], ring_s: float) -> Signal:
    """No casting is quite round, so each partial is a slowly beating pair."""
    return unit(sines((hz * ratio + split_hz, gain * rng.uniform(0.7, 1) / ratio ** 0.4,
                       ring_s / ratio ** 0.5)
                      for n, ratio in enumerate(ratios)
                      for split_hz, gain in ((0, 1), (0.9 + 0.7 * n, 0.5))))


def tine(rng: Rng, midi: float) -> Signal:
    """One tooth of a comb: a cantilever's modes, and the pin letting go."""
    hz = pitch_hz(midi)
    ring_s = 3.5 * (hz / 500) ** -0.4
    tooth = sines([(hz, 1, ring_s), (hz + 1.3, 0.3, ring_s), (2 * hz, 0.1, ring_s / 3),
                   (6.27 * hz, 0.35, ring_s / 6), (17.55 * hz, 0.15, ring_s / 30)])
    return layer(unit(tooth), 0.16 * BAKELITE.struck(rng, 0.2))


def tower_bell(rng: Rng, midi: float, ring_s: float) -> Signal:
    """The note that is heard lies an octave below the nominal. The hum outlasts everything."""
    hz = pitch_hz(midi)
    partials = [(hz * ratio + split_hz, weight * gain, ring_s * share)
                for ratio, gain, share in TOWER_BELL
                for split_hz, weight in ((0, 1), (rng.uniform(0.5, 1.3) * ratio ** 0.5, 0.4))]
    return unit(layer(unit(sines(partials)), 0.3 * IRONWORK.struck(rng, 0.5)))


def bowed_metal(rng: Rng, midi: float, bow: Signal) -> Signal:
    """The edge of a plate. Its modes swell and sink by turns, and the high ones need more force."""
    return layer(*(bow ** (1 + n / 3) / ratio
                   * whistle(rng, np.full(len(bow), pitch_hz(midi) * ratio), 0.5 + 0.4 * n)
                   for n, ratio in enumerate(PLATE_RATIOS)))


def chime_bar(rng: Rng, midi: float) -> Signal:
    """A steel bar over a box, hit with a rubber beater."""
    hz = pitch_hz(midi)
    bar = sines((hz * ratio, ratio ** -1.5, 3.5 / ratio ** 1.3) for ratio in ROD_RATIOS[:3])
    return layer(unit(bar), 0.1 * BAKELITE.struck(rng, 1))


def synthesiser(rng: Rng, midi: float, level: Signal, bright_hz: float) -> Signal:
    """Two sawtooths that drift apart, through a filter that opens with the level."""
    saws = layer(*(sawtooth(np.full(len(level), pitch_hz(midi + side * rng.uniform(0.03, 0.09))))
                   for side in (-1, 1)))
    return level * (level * lowpass(saws, bright_hz) + (1 - level) * lowpass(saws, bright_hz / 3))
