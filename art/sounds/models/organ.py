"""Organ pipes, the ranks that they stand in, and the wind that they share."""

from dataclasses import dataclass

import numpy as np

from dsp.core import RATE, Rng, Signal, burst, clock, cycles, fade, fit, layer, pitch_hz, tone
from dsp.filters import lowpass
from dsp.loops import settled
from dsp.noise import noise, rush, wander

HIGHEST_PIPE_HZ = 4400  # above this a rank breaks back by an octave
RELEASE_S = 0.07


@dataclass(frozen=True)
class Pipework:
    harmonics: tuple[float, ...]
    speech_cycles: float  # how many the fundamental takes to build
    chiff: float
    chiff_ratio: float  # the mode that a pipe spits before it settles


STOPPED = Pipework((1, 0.03, 0.24, 0.02, 0.07, 0.01, 0.02), 7, 0.3, 5.3)
OPEN_FLUTE = Pipework((1, 0.2, 0.08, 0.02), 9, 0.2, 2.05)
PRINCIPAL = Pipework((1, 0.62, 0.34, 0.22, 0.13, 0.09, 0.05, 0.035, 0.02, 0.012), 11, 0.2, 3.1)
OBOE = Pipework((0.6, 0.7, 1, 0.6, 0.42, 0.3, 0.16, 0.12, 0.08, 0.05, 0.03, 0.02), 4, 0, 1)
TROMBONE = Pipework(tuple(n ** -0.5 / (1 + (n / 14) ** 2) for n in range(1, 48)), 3, 0, 1)


@dataclass(frozen=True)
class Rank:
    pipework: Pipework
    feet: float  # 8 sounds as written, 4 an octave higher and 16 an octave lower
    gain: float


def pipe(rng: Rng, pipework: Pipework, hz: float, held_s: float, voicer: Rng) -> Signal:
    """The upper harmonics speak first. The pitch starts flat, and droops as the pallet shuts."""
    time = clock(held_s + RELEASE_S)
    speech_s = min(0.008 + pipework.speech_cycles / hz / 3, 0.07)
    bend = 1 - 0.006 * (np.exp(-time / speech_s) + np.maximum(time - held_s, 0) / RELEASE_S)
    turns = cycles(hz * bend) + rng.random()
    n = np.arange(2, min(len(pipework.harmonics), int(0.3 * RATE / hz)) + 1)
    gains = np.array(pipework.harmonics)[n - 1] * voicer.lognormal(0, 0.2, len(n))
    place = np.linspace(0, 1, 2049)
    table = np.sin(2 * np.pi * (np.outer(place, n) + voicer.random(len(n)))) @ gains
    speech = (pipework.harmonics[0] * np.sin(2 * np.pi * turns) * (1 - np.exp(-time / speech_s))
              + np.interp(turns % 1, place, table) * (1 - np.exp(-2.5 * time / speech_s)))
    return fade(speech + fit(chiff(rng, pipework, hz, speech_s), len(time)), 0.003, RELEASE_S)


def chiff(rng: Rng, pipework: Pipework, hz: float, speech_s: float) -> Signal:
    spit = burst(0.006, 0.06 + 4 * speech_s)
    spit_hz = min(pipework.chiff_ratio * hz, 9000)
    return pipework.chiff * (spit * tone(np.full(len(spit), spit_hz))
                             + 1.5 * rush(rng, spit, 0.7 * spit_hz, 1.6 * spit_hz))


def key(rng: Rng, ranks: list[Rank], midi: int, held_s: float) -> Signal:
    """One pipe of each rank. Each has its own fixed errors of tuning and tone, so they beat."""
    pipes = []
    for rank in ranks:
        voicer = np.random.default_rng([midi, round(100 * rank.feet), len(rank.pipework.harmonics)])
        hz = pitch_hz(midi + voicer.normal(0, 0.022)) * 8 / rank.feet
        hz /= 2 ** max(np.ceil(np.log2(hz / HIGHEST_PIPE_HZ)), 0)
        pipes.append(rank.gain * pipe(rng, rank.pipework, hz, held_s, voicer))
    return layer(*pipes)


def winded(rng: Rng, music: Signal) -> Signal:
    """A loop on one bellows: the pitch shakes when the load changes, and the mouths hiss."""
    count = len(music)
    load, supply = (settled(lambda level: lowpass(level, hz), np.abs(music)) for hz in (7, 2))
    late_frames = 5 * (load - supply) / supply.mean() + 1.2 * wander(rng, count, 3)
    shaken = np.interp(np.arange(count) - late_frames, np.arange(count), music, period=count)
    return (shaken + 0.014 * load * noise(rng, count, 700, 5000)
            + 0.012 * load.mean() * noise(rng, count, 40, 160))
