"""Turns flite's level reading into a performance, with a tune, a pace and an effort of its own."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d, map_coordinates

import studio
from cast import EARLY_STRESS, Actor, Delivery
from studio import RATE, Signal
from vocoder import BIN_HZ, FRAME_S, Cords, Frames, analysed, sounded

# Semitones at the start, the peak and the end of the main stress, and at the end of the sentence.
STATEMENT = (0.5, 3, 0.5, -4)
QUESTION = (-1, -1, 2, 7)
OPEN_QUESTION = (1, 5.5, 3, -2)
CALL = (-0.5, 3.5, 2.5, -3)
ACCENT_SEMITONES = 2.5
DB_A_SEMITONE = 0.5
MOST_SUPPORT = 5
READING_HZ = 105  # low, so that the harmonics lie close and outline the mouth well
TREMOR_HZ = 6.5
GASP_S = 0.2
OPEN_MOUTH = "gain -12 highpass 600 lowpass 2800 equalizer 1400 5q 14 equalizer 2500 6q 11"
CLEAN_ENDS = "highpass 70 fade 0.01 reverse fade 0.06 reverse"


class Phone(NamedTuple):
    start_s: float
    end_s: float
    stressed: bool


def read_aloud(sentence: str, voice: str) -> tuple[Signal, list[Phone]]:
    """The speech and its phones, of which the first and the last are silence."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sentence.wav"
        timings = subprocess.check_output(
            ["flite", "-voice", voice, "--setf", f"int_f0_target_mean={READING_HZ}", "--setf",
             "int_f0_target_stddev=5", "-psdur", "-t", sentence, "-o", str(path)], text=True)
        speech = studio.read(path, "gain -6")
    ends_s = [float(timing.split(":")[1]) for timing in timings.split()]
    names = subprocess.check_output(["t2p", sentence], text=True).split()
    return speech, [Phone(start_s, end_s, name.endswith("1"))
                    for name, start_s, end_s in zip(names, [0, *ends_s[:-1]], ends_s, strict=True)]


def tune_of(sentence: str) -> tuple[float, ...]:
    if sentence.endswith("?"):
        return OPEN_QUESTION if re.search(r"\bwh", sentence.lower()) else QUESTION
    return CALL if sentence.endswith("!") else STATEMENT


def contour(times_s: Signal, phones: list[Phone], main: Phone, tune: tuple[float, ...]) -> Signal:
    """Semitones: a slow drift down, a lift on each long stress, and the tune on the main one."""
    peak_s = main.start_s + 0.4 * (main.end_s - main.start_s)
    marks_s = [0, main.start_s - 0.04, main.start_s, peak_s, main.end_s, phones[-1].start_s + 0.02]
    semitones = np.interp(times_s, marks_s, [1, -0.5, *tune])
    for start_s, end_s, stressed in phones[:phones.index(main)]:
        weight = stressed * np.interp(end_s - start_s, [0.05, 0.11], [0, 1])
        semitones += weight * ACCENT_SEMITONES * np.exp(-((times_s - end_s + 0.03) / 0.08) ** 2)
    return semitones


def paced(phones: list[Phone], main: Phone, stretch: float, hold: float) -> Signal:
    """For each frame of the performance, a time in the reading. The main stress is held longer."""
    marks_s = [max(phones[0].end_s - 0.04, 0), main.start_s, main.end_s, phones[-1].start_s + 0.1]
    new_marks_s = np.cumsum([0, *(np.diff(marks_s) * stretch * [1, hold, 1])])
    return np.interp(np.arange(0, new_marks_s[-1], FRAME_S), new_marks_s, marks_s)


def reshaped(frames: Frames, times_s: Signal, throat: float, effort: float) -> Frames:
    """Effort drops the jaw, which raises the first formant, and brightens the vowels."""
    jaw = 1 + 0.1 * effort * np.interp(BIN_HZ, [700, 1800], [1, 0])
    rows, bins = times_s / FRAME_S, np.arange(len(BIN_HZ)) * throat / jaw
    shapes = map_coordinates(frames.shapes, np.meshgrid(rows, bins, indexing="ij"), order=1)
    voicing = np.interp(rows, np.arange(len(frames.voicing)), frames.voicing)
    tilt_db = effort * np.interp(BIN_HZ, [150, 700, 2800, 4500, 7000], [-7, 3, 11, 8, 3])
    return Frames(shapes * 10 ** (np.outer(0.5 + 0.5 * voicing, tilt_db) / 20), voicing)


def projected(frames: Frames, tune: Signal, effort: float) -> Frames:
    """High notes are louder, and effort keeps a vowel from dying away."""
    level = gaussian_filter1d(np.linalg.norm(frames.shapes, axis=1), 4)
    support = np.minimum(level.max() / level, MOST_SUPPORT) ** (0.5 * effort * frames.voicing)
    gain = support * 10 ** (DB_A_SEMITONE * np.minimum(tune, ACCENT_SEMITONES) / 20)
    return Frames(frames.shapes * gain[:, None], frames.voicing)


def unsteadiness(count: int, tremor: float, rng: np.random.Generator) -> Signal:
    """Semitones: nobody holds a pitch, and the frightened shake."""
    drift = gaussian_filter1d(rng.normal(size=count), 5)
    return drift + tremor * np.sin(2 * np.pi * TREMOR_HZ * FRAME_S * np.arange(count) + 2 * drift)


def acted(sentence: str, actor: Actor, delivery: Delivery, rng: np.random.Generator) -> Signal:
    speech, phones = read_aloud(sentence, actor.voice)
    main = [phone for phone in phones if phone.stressed][-1 - EARLY_STRESS.get(sentence, 0)]
    times_s = paced(phones, main, actor.stretch * delivery.stretch, delivery.hold)
    frames = reshaped(analysed(speech), times_s, actor.throat, delivery.effort + actor.effort)
    tune = gaussian_filter1d(contour(times_s, phones, main, tune_of(sentence)), 4)
    semitones = (delivery.semitones + actor.lilt * tune + rng.normal(0, 0.4)
                 + unsteadiness(len(tune), actor.tremor, rng))
    cords = Cords(actor.hz * 2 ** (semitones / 12), actor.breath * (1 - 0.6 * delivery.effort),
                  actor.rasp * (0.5 + max(delivery.effort, 0)))
    voice = sounded(projected(frames, tune, delivery.effort), cords, rng)
    return voice / studio.speech_level(voice)


def gasp(rng: np.random.Generator) -> Signal:
    air = studio.treat(rng.normal(size=int(GASP_S * RATE)), OPEN_MOUTH)
    return air / air.std() * np.sin(np.pi * np.linspace(0, 1, len(air)) ** 1.5)


def perform(text: str, actor: Actor, delivery: Delivery, seed: int) -> Signal:
    """A dry recording, since the engine adds the room."""
    rng = np.random.default_rng(seed)
    parts = [actor.gasp * gasp(rng)] if actor.gasp else []
    for sentence in re.findall(r"\w[^.?!]*[.?!]*", text):
        parts += [acted(sentence, actor, delivery, rng), np.zeros(int(delivery.pause_s * RATE))]
    voice = studio.treat(np.concatenate(parts[:-1]), CLEAN_ENDS)
    return studio.levelled(voice, delivery.loudness_db)
