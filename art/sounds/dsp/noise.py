"""Random signals. They are built from a spectrum, so each one also loops."""

import numpy as np

from dsp.core import RATE, Rng, Signal, unit_rms


def spectrum_hz(count: int) -> Signal:
    return np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)


def coloured(rng: Rng, count: int, gains: Signal) -> Signal:
    """Noise of unit RMS with one gain for each frequency of spectrum_hz(count)."""
    spectrum = gains * np.exp(2j * np.pi * rng.random(len(gains)))
    spectrum[0] = 0
    return unit_rms(np.fft.irfft(spectrum, count))


def noise(rng: Rng, count: int, low_hz: float, high_hz: float) -> Signal:
    """Pink noise that falls away by 12 dB an octave outside the band."""
    hz = spectrum_hz(count)
    return coloured(rng, count, (hz * (1 + (low_hz / hz) ** 4) * (1 + (hz / high_hz) ** 4)) ** -0.5)


def rush(rng: Rng, envelope: Signal, low_hz: float, high_hz: float) -> Signal:
    """Noise under an envelope, which peaks at about the envelope's height."""
    return envelope * noise(rng, len(envelope), low_hz, high_hz) / 3


def wander(rng: Rng, count: int, rate_hz: float) -> Signal:
    """A smooth random curve of unit RMS that changes about rate_hz times a second."""
    corner_hz = max(rate_hz, RATE / count)
    return coloured(rng, count, np.exp(-(spectrum_hz(count) / corner_hz) ** 2))


def flutter(rng: Rng, count: int, rate_hz: float, depth: float) -> Signal:
    """A factor that wanders around 1 and stays positive."""
    return np.exp(depth * wander(rng, count, rate_hz))


def specks(rng: Rng, per_s: Signal) -> Signal:
    """Random impulses at a changing rate: many small ones and a few large."""
    count = len(per_s)
    sizes = np.minimum(rng.lognormal(-1.5, 0.8, count), 1) * rng.choice([-1, 1], count)
    return sizes * (rng.random(count) < per_s / RATE)
