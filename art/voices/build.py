"""Records every spoken line in Dead Air's YAML. Needs numpy, PyYAML, flite and sox."""

import argparse
import zlib
from pathlib import Path

import numpy as np

import studio
from cast import MEDIA, OPEN_LINES, casting
from script import Script, read_script

GAME = Path(__file__).resolve().parents[2] / "games" / "dead-air"
CEILING_DB = -1.5


def build(clip: str, script: Script) -> None:
    seed = zlib.crc32(clip.encode())
    if clip in OPEN_LINES:
        medium = MEDIA["phone"]
        signal = studio.open_line(medium, OPEN_LINES[clip], seed)
    else:
        medium, speaker = casting(clip)
        signal = studio.record(script[clip], speaker, medium, seed)
    path = GAME / "sounds" / f"{clip}.ogg"
    studio.write(path, signal, medium.rate_hz)
    decoded = studio.read(path)
    peak_db, level_db = 20 * np.log10([np.abs(decoded).max(), studio.speech_level(decoded)])
    print(f"{clip:28} {len(decoded) / studio.RATE:5.1f} s  peak {peak_db:5.1f} dBFS"
          f"  speech {level_db:5.1f} dBFS")
    if peak_db > CEILING_DB:
        raise SystemExit(f"{path} decodes above {CEILING_DB} dBFS")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", nargs="*", metavar="CLIP", help="all by default")
    script = read_script(GAME)
    clips = [*script, *OPEN_LINES]
    chosen = parser.parse_args().clips or clips
    if unknown := set(chosen) - set(clips):
        parser.error(f"no such line: {', '.join(sorted(unknown))}")
    (GAME / "sounds").mkdir(exist_ok=True)
    for clip in chosen:
        build(clip, script)


if __name__ == "__main__":
    main()
