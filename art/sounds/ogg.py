"""Ogg Vorbis files, by way of sox."""

import subprocess
from pathlib import Path

import numpy as np

from dsp.core import RATE, Signal

QUALITY = 5
RAW = ["-t", "f32", "-r", str(RATE)]


def write(path: Path, signal: Signal) -> None:
    """Byte for byte the same each time, since -R fixes the stream's serial number."""
    command = ["sox", "-R", *RAW, "-c", str(signal.ndim), "-",
               "-C", str(QUALITY), "--comment", "", str(path)]
    subprocess.run(command, input=signal.astype(np.float32).tobytes(), check=True)


def read_samples(path: Path) -> Signal:
    """The decoded samples, with channels interleaved."""
    raw = subprocess.check_output(["sox", "-R", str(path), *RAW, "-"])
    return np.frombuffer(raw, np.float32)
