"""Speaks sentences with flite, and sends them through a medium with sox."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cast import Medium, Speaker

Signal = NDArray[np.float64]

RATE = 22050
RAW = f"-t f64 -r {RATE} -c 1 -".split()
PAUSE_S = 0.55
LOUDNESS_DB = -21
OPEN_LINE_DB = -46
LIMIT_DB = -3.5
HUM_HZ = 400


def sox(arguments: list[str], signal: Signal | None = None) -> Signal:
    done = subprocess.run(["sox", "-R", "-V1", *arguments], check=True, stdout=subprocess.PIPE,
                          input=b"" if signal is None else signal.tobytes())
    return np.frombuffer(done.stdout)


def read(path: Path, effects: str = "") -> Signal:
    return sox([str(path), *RAW, *effects.split()])


def write(path: Path, signal: Signal, rate_hz: int) -> None:
    sox([*RAW, "-r", str(rate_hz), "-C", "3", str(path)], signal)


def treat(signal: Signal, effects: str) -> Signal:
    return sox([*RAW, *RAW, *effects.split()], 0.4 * signal / np.abs(signal).max())


def speech_level(signal: Signal) -> float:
    """The RMS of the loud parts, so that pauses do not count."""
    frame = RATE // 20
    power = np.mean(signal[:len(signal) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    return float(np.sqrt(power[power > power.max() / 30].mean()))


def levelled(signal: Signal, loudness_db: float) -> Signal:
    """Speech at a set level, with any peak rounded off below LIMIT_DB."""
    limit = 10 ** (LIMIT_DB / 20)
    return limit * np.tanh(signal / speech_level(signal) * 10 ** (loudness_db / 20) / limit)


def speak(sentence: str, speaker: Speaker) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sentence.wav"
        subprocess.run(["flite", "-voice", speaker.voice, "--setf",
                        f"duration_stretch={speaker.stretch}", "-t", sentence, "-o", str(path)],
                       check=True)
        return read(path, f"gain -6 {speaker.effects} pad 0 {PAUSE_S}")


def line_noise(medium: Medium, length: int, rng: np.random.Generator) -> Signal:
    seconds = np.arange(length) / RATE
    clicks = (rng.random(length) < medium.crackles_per_s / RATE) * rng.normal(0, 0.7, length)
    crackle = np.convolve(clicks, rng.normal(size=40) * np.linspace(1, 0, 40), "same")
    hum = medium.hum * np.sin(2 * np.pi * HUM_HZ * seconds) * np.sin(2 * np.pi * 50 * seconds)
    return 2 * medium.hiss * rng.normal(size=length) + crackle + hum


def open_line(medium: Medium, seconds: float, seed: int) -> Signal:
    noise = line_noise(medium, int(seconds * RATE), np.random.default_rng(seed))
    noise = treat(noise, f"sinc {medium.band_hz}")
    return noise / noise.std() * 10 ** (OPEN_LINE_DB / 20)


def record(sentences: list[str], speaker: Speaker, medium: Medium, seed: int) -> Signal:
    rng = np.random.default_rng(seed)
    voice = treat(np.concatenate([speak(words, speaker) for words in sentences]), medium.effects)
    drift = np.sin(np.arange(len(voice)) / RATE * rng.uniform(0.9, 1.4)) ** 2
    voice = voice / speech_level(voice) * (1 - medium.fading * drift)
    mixed = treat(voice + line_noise(medium, len(voice), rng),
                  f"sinc {medium.band_hz} fade 0.03 reverse fade 0.3 reverse")
    return levelled(mixed, LOUDNESS_DB)
