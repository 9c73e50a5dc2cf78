"""Synthesises the built-in sounds into kit/sounds. Needs numpy, scipy, sox and flite."""

import argparse
import importlib
import pkgutil
from pathlib import Path

import numpy as np

import ogg
import recipes
from catalog import SOUNDS, Sound
from dsp.core import RATE, peak
from mastering import master_effect, master_loop

OUTPUT = Path(__file__).resolve().parents[2] / "kit" / "sounds"
CEILING_DB = -1.5


def load_recipes() -> None:
    for module in pkgutil.iter_modules(recipes.__path__):
        importlib.import_module(f"recipes.{module.name}")


def chosen_sounds() -> list[Sound]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="a sound (creak) or one variation (creak_2); all by default")
    names = set(parser.parse_args().names)
    unknown = names.difference(*((sound.name, sound.family) for sound in SOUNDS))
    if unknown:
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")
    return [sound for sound in SOUNDS if not names or names & {sound.name, sound.family}]


def build(sound: Sound) -> None:
    master = master_loop if sound.loops else master_effect
    signal = master(sound.render(), sound.level)
    path = OUTPUT / f"{sound.name}.ogg"
    ogg.write(path, signal)
    peak_db = 20 * np.log10(peak(ogg.read_samples(path)))
    print(f"{sound.name:16} {len(signal) / RATE:6.2f} s {peak_db:6.1f} dBFS")
    if peak_db > CEILING_DB:
        raise SystemExit(f"{path} decodes above {CEILING_DB} dBFS: lower its level")


def main() -> None:
    load_recipes()
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for sound in chosen_sounds():
        build(sound)


if __name__ == "__main__":
    main()
