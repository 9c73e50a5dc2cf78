"""Takes speech apart into the shapes of a mouth, and sounds them again with another throat."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import uniform_filter1d

from studio import RATE, Signal

HOP = 110  # samples from one frame to the next
FRAME_S = HOP / RATE
SIZE = 1024
BIN_HZ = np.fft.rfftfreq(SIZE, 1 / RATE)
WINDOW = np.hanning(576)
HARMONIC_GAP_BINS = 6  # smoothing over this many hides the original pitch
PITCH_LAGS = slice(RATE // 220, RATE // 65)
VOICE_BAND_HZ = 1000


@dataclass(frozen=True)
class Frames:
    shapes: Signal  # a gain for each frame and each of BIN_HZ
    voicing: Signal  # for each frame, from 0 for a hiss to 1 for a vowel


@dataclass(frozen=True)
class Cords:
    hz: Signal  # for each frame
    breath: float  # the share of air in a vowel
    rasp: float  # how much every second pulse is late and weak, 0 to 1


def spectra(signal: Signal, window: Signal) -> Signal:
    """The power in each frame and bin."""
    padded = np.pad(signal, len(window) // 2)
    pieces = np.lib.stride_tricks.sliding_window_view(padded, len(window))[::HOP]
    return np.square(np.abs(np.fft.rfft(pieces * window, SIZE)))


def voicing_of(power: Signal) -> Signal:
    """Voice is periodic, and has much of its power low down."""
    low = power * (BIN_HZ < VOICE_BAND_HZ)
    likeness = np.fft.irfft(low)
    periodic = likeness[:, PITCH_LAGS].max(axis=1) / (likeness[:, 0] + 1e-12)
    share = low.sum(axis=1) / (power.sum(axis=1) + 1e-12)
    voicing = np.interp(periodic, [0.08, 0.2], [0, 1]) * np.interp(share, [0.2, 0.55], [0, 1])
    return np.clip(uniform_filter1d(voicing, 3), 0, 1)


def analysed(speech: Signal) -> Frames:
    power = spectra(speech, WINDOW)
    smooth = uniform_filter1d(uniform_filter1d(power, HARMONIC_GAP_BINS, axis=1), 3, axis=1)
    return Frames(np.sqrt(np.maximum(smooth, 0)), voicing_of(power))


def ringing(shape: Signal) -> Signal:
    """The minimum-phase spectrum of a shape: it rings after a pulse and not before."""
    cepstrum = np.fft.irfft(np.log(shape + 1e-4 * shape.max() + 1e-12))
    cepstrum[1:SIZE // 2] *= 2
    cepstrum[SIZE // 2 + 1:] = 0
    return np.exp(np.fft.rfft(cepstrum))


def sounded(frames: Frames, cords: Cords, rng: np.random.Generator) -> Signal:
    """One pulse of the cords at a time, each with its own puff of air."""
    air_in_vowel = np.minimum(cords.breath * (0.15 + (BIN_HZ / 2500) ** 2), 1)
    signal = np.zeros(len(cords.hz) * HOP + SIZE)
    at, odd = 0.0, 1
    while (frame := int(at / HOP)) < len(cords.hz):
        period = RATE / cords.hz[frame] * (1 + rng.normal(0, 0.006) + 0.035 * cords.rasp * odd)
        air = 1 - frames.voicing[frame] * (1 - air_in_vowel ** 2)
        strength = np.sqrt(period) * (1 + rng.normal(0, 0.04) + 0.25 * cords.rasp * odd)
        pulse = strength * np.exp(-2j * np.pi * BIN_HZ / RATE * (at % 1))
        puff = np.fft.rfft(rng.normal(size=round(period)), SIZE)
        source = np.sqrt(1 - air) * pulse + np.sqrt(air) * puff
        signal[int(at):int(at) + SIZE] += np.fft.irfft(source * ringing(frames.shapes[frame]))
        at, odd = at + period, -odd
    return signal
