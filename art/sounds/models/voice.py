"""Voices as a source of sound shaped by a mouth. flite supplies the mouth's movements."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from scipy.io import wavfile
from scipy.ndimage import map_coordinates
from scipy.signal import istft, resample_poly, stft

from dsp.core import DECAY_60_DB, RATE, Rng, Signal, fit, sines, unit
from dsp.filters import convolve
from dsp.noise import coloured, spectrum_hz

WINDOW = 1024
SHAPE_COEFFICIENTS = 110  # of the cepstrum: enough for formants, too few for pitch
# A vowel is a list of formants: (hz, width_hz, gain).
Vowel = list[tuple[float, float, float]]
AH: Vowel = [(760, 130, 1), (1250, 150, 0.9), (2650, 240, 0.4), (3700, 400, 0.2)]
EE: Vowel = [(480, 140, 0.3), (1750, 200, 1), (2750, 280, 0.8), (4200, 700, 0.4)]


def spoken(phones: str, voice: str) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["flite", "-voice", voice, "-p", phones, "-o", str(path)], check=True)
        rate, samples = wavfile.read(path)
    return unit(resample_poly(samples.astype(float), RATE, rate))


def mouth_shapes(speech: Signal) -> Signal:
    """The spectral envelope of speech, by frequency and time, with its pitch removed."""
    cepstrum = np.fft.irfft(np.log(np.abs(stft(speech, nperseg=WINDOW)[2]) + 1e-6), axis=0)
    cepstrum[SHAPE_COEFFICIENTS:1 - SHAPE_COEFFICIENTS] = 0
    return np.exp(np.fft.rfft(cepstrum, axis=0).real)


def revoiced(speech: Signal, source: Signal, throat_size: float = 1) -> Signal:
    """Speech stretched to the length of a new source. A larger throat lowers its formants."""
    shapes = mouth_shapes(speech)
    spectra = stft(source, nperseg=WINDOW)[2]
    places = np.meshgrid(np.arange(len(spectra)) * throat_size,
                         np.linspace(0, shapes.shape[1] - 1, spectra.shape[1]), indexing="ij")
    return unit(fit(istft(spectra * map_coordinates(shapes, places, order=1))[1], len(source)))


def breathed(rng: Rng, flow: Signal, vowel: Vowel) -> Signal:
    """Air through a mouth held in one shape."""
    hz = spectrum_hz(len(flow))
    gains = np.sum([gain / (1 + ((hz - centre_hz) / width_hz) ** 2)
                    for centre_hz, width_hz, gain in vowel], axis=0)
    return unit(flow * coloured(rng, len(flow), gains * hz / (hz + 400)))


def voiced(pulses: Signal, vowel: Vowel, throat_size: float = 1) -> Signal:
    """The pulses of a throat through a mouth held in one shape."""
    mouth = sines((hz / throat_size, gain * width_hz, DECAY_60_DB / (np.pi * width_hz))
                  for hz, width_hz, gain in vowel)
    return unit(convolve(pulses, mouth)[:len(pulses)])
