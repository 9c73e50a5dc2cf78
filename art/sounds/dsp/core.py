"""Time, envelopes and mixing. A signal is (frames,) when mono and (frames, 2) when stereo."""

from typing import Iterable

import numpy as np

RATE = 44100
DECAY_60_DB = np.log(1000.0)

Signal = np.ndarray
Rng = np.random.Generator
Cue = tuple[float, Signal]  # a start time in seconds, and what is heard then
Points = dict[float, float]  # a value for each time in seconds, in order of time


def frames(time_s: float) -> int:
    return round(time_s * RATE)


def clock(length_s: float) -> Signal:
    """The time of each frame."""
    return np.arange(frames(length_s)) / RATE


def curve(points: Points) -> Signal:
    """Straight lines through the points, ending at the last."""
    return np.interp(clock(max(points)), list(points), list(points.values()))


def burst(attack_s: float, ring_s: float) -> Signal:
    """An envelope that rises quickly, then has fallen 60 dB by ring_s."""
    time = clock(ring_s)
    return unit((1 - np.exp(-time / attack_s)) * np.exp(-DECAY_60_DB * time / ring_s))


def swell(length_s: float) -> Signal:
    """A smooth rise and fall. Swells overlapped by half have constant power."""
    return np.sin(np.pi * clock(length_s) / length_s)


def fade(signal: Signal, in_s: float, out_s: float) -> Signal:
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(time / max(in_s, 1e-9), time[::-1] / max(out_s, 1e-9))
    return (signal.T * np.sin(np.pi / 2 * np.minimum(ramp, 1)) ** 2).T


def fit(signal: Signal, count: int) -> Signal:
    """Cuts, or pads with silence, to count frames."""
    fitted = np.zeros((count, *signal.shape[1:]))
    fitted[:len(signal)] = signal[:count]
    return fitted


def mix(*cues: Cue) -> Signal:
    end = max(frames(at_s) + len(signal) for at_s, signal in cues)
    total = np.zeros((end, *cues[0][1].shape[1:]))
    for at_s, signal in cues:
        total[frames(at_s):frames(at_s) + len(signal)] += signal
    return total


def layer(*signals: Signal) -> Signal:
    """Mixes signals that start together."""
    return mix(*((0.0, signal) for signal in signals))


def sines(partials: Iterable[tuple[float, float, float]]) -> Signal:
    """The sum of decaying sines, each given as (hz, gain, seconds to fall 60 dB)."""
    rings = []
    for hz, gain, ring_s in partials:
        if hz < 0.45 * RATE:
            time = clock(ring_s * 1.2)
            rings.append(gain * np.sin(2 * np.pi * hz * time)
                         * np.exp(-DECAY_60_DB * time / ring_s))
    return layer(*rings)


def cycles(hz: Signal) -> Signal:
    """Cycles completed by each frame at a changing frequency."""
    return np.cumsum(hz) / RATE


def tone(hz: Signal) -> Signal:
    return np.sin(2 * np.pi * cycles(hz))


def pitch_hz(midi: float) -> float:
    return 440 * 2 ** ((midi - 69) / 12)


def from_db(level_db: float) -> float:
    return 10 ** (level_db / 20)


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def unit(signal: Signal) -> Signal:
    """Scales to a peak of 1."""
    return signal / peak(signal)


def unit_rms(signal: Signal) -> Signal:
    return signal / np.sqrt(np.mean(signal ** 2))


def saturate(signal: Signal, drive: float) -> Signal:
    """Rounds off the peaks, which makes a sound louder for the same peak of 1."""
    return unit(np.tanh(drive * unit(signal)))


def pan(signal: Signal, position: float) -> Signal:
    """Places a mono signal between -1 (left) and 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.outer(signal, [np.cos(angle), np.sin(angle)])
