"""Records Dead Air's lines and the guards' barks. Needs numpy, scipy, PyYAML, flite and sox."""

import argparse
import zlib
from pathlib import Path

import numpy as np

import studio
from acting import perform
from cast import ACTORS, DELIVERIES, MEDIA, OPEN_LINES, casting
from script import Bark, Script, read_barks, read_script

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "games" / "dead-air"
KIT = ROOT / "kit"
CEILING_DB = -1.5


def save(folder: Path, clip: str, signal: studio.Signal, rate_hz: int) -> None:
    path = folder / "sounds" / f"{clip}.ogg"
    path.parent.mkdir(exist_ok=True)
    studio.write(path, signal, rate_hz)
    decoded = studio.read(path)
    peak_db, level_db = 20 * np.log10([np.abs(decoded).max(), studio.speech_level(decoded)])
    print(f"{clip:28} {len(decoded) / studio.RATE:5.1f} s  peak {peak_db:5.1f} dBFS"
          f"  speech {level_db:5.1f} dBFS")
    if peak_db > CEILING_DB:
        raise SystemExit(f"{path} decodes above {CEILING_DB} dBFS")


def build_line(clip: str, script: Script, seed: int) -> None:
    if clip in OPEN_LINES:
        medium = MEDIA["phone"]
        signal = studio.open_line(medium, OPEN_LINES[clip], seed)
    else:
        medium, speaker = casting(clip)
        signal = studio.record(script[clip], speaker, medium, seed)
    save(GAME, clip, signal, medium.rate_hz)


def build_bark(clip: str, bark: Bark, seed: int) -> None:
    signal = perform(bark.text, ACTORS[bark.profile], DELIVERIES[bark.occasion], seed)
    save(KIT, clip, signal, studio.RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", nargs="*", metavar="CLIP", help="all by default")
    script, barks = read_script(GAME), read_barks(KIT / "profiles.yaml")
    clips = [*script, *OPEN_LINES, *barks]
    chosen = parser.parse_args().clips or clips
    if unknown := set(chosen) - set(clips):
        parser.error(f"no such line: {', '.join(sorted(unknown))}")
    for clip in chosen:
        seed = zlib.crc32(clip.encode())
        if clip in barks:
            build_bark(clip, barks[clip], seed)
        else:
            build_line(clip, script, seed)


if __name__ == "__main__":
    main()
