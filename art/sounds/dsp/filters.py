"""Causal filters, so that no attack is smeared ahead of itself."""

from scipy.signal import butter, fftconvolve, sosfilt

from dsp.core import RATE, Signal


def lowpass(signal: Signal, hz: float, order: int = 2) -> Signal:
    return sosfilt(butter(order, hz, "lowpass", fs=RATE, output="sos"), signal, axis=0)


def highpass(signal: Signal, hz: float, order: int = 2) -> Signal:
    return sosfilt(butter(order, hz, "highpass", fs=RATE, output="sos"), signal, axis=0)


def bandpass(signal: Signal, low_hz: float, high_hz: float, order: int = 2) -> Signal:
    return lowpass(highpass(signal, low_hz, order), high_hz, order)


def convolve(signal: Signal, response: Signal) -> Signal:
    """The signal through an impulse response, with the whole tail."""
    return fftconvolve(signal, response, axes=0)
