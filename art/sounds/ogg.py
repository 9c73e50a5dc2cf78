"""Ogg Vorbis files, by way of sox."""

import subprocess
from pathlib import Path

import numpy as np

from dsp.core import RATE, Signal, frames, from_db

RAW = ["-t", "f32", "-r", str(RATE)]
SEAM_ATTEMPTS = 100
SEAM_SHIFT_S = 0.0011
SEAM_CONTEXT_S = 0.05
INAUDIBLE_KINK_DB = -66


def write(path: Path, signal: Signal, quality: int) -> None:
    """Byte for byte the same each time, since -R fixes the stream's serial number."""
    command = ["sox", "-R", *RAW, "-c", str(signal.ndim), "-",
               "-C", str(quality), "--comment", "", str(path)]
    subprocess.run(command, input=signal.astype(np.float32).tobytes(), check=True)


def read_samples(path: Path) -> Signal:
    """The decoded samples, with channels interleaved."""
    raw = subprocess.check_output(["sox", "-R", str(path), *RAW, "-"])
    return np.frombuffer(raw, np.float32)


def has_seam(loop: Signal) -> bool:
    """Whether a channel bends more sharply at the join than anywhere near it."""
    context = frames(SEAM_CONTEXT_S)
    kinks = np.abs(np.diff(np.concatenate([loop[-context:], loop[:context]]), 2, axis=0))
    join = [context - 2, context - 1]
    usual = np.maximum(np.delete(kinks, join, axis=0).max(axis=0), from_db(INAUDIBLE_KINK_DB))
    return bool(np.any(kinks[join] > usual))


def write_loop(path: Path, loop: Signal, quality: int) -> None:
    """Vorbis errs differently at each end, which ticks. The join is moved until the two agree."""
    for attempt in range(SEAM_ATTEMPTS):
        write(path, np.roll(loop, attempt * frames(SEAM_SHIFT_S), axis=0), quality)
        if not has_seam(read_samples(path).reshape(loop.shape)):
            return
    raise SystemExit(f"{path} decodes with a seam: raise its quality")
