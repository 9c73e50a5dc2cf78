"""Synthesises the kit's sounds and the games' music. Needs numpy, scipy, sox and flite."""

import argparse
import functools
import importlib
import pkgutil
from pathlib import Path

import numpy as np

import ogg
import recipes
from catalog import SOUNDS, Sound
from dsp.core import RATE, Signal, peak
from mastering import evened, master_effect, master_loop

ROOT = Path(__file__).resolve().parents[2]
CEILING_DB = -1.5


def load_recipes() -> None:
    for module in pkgutil.iter_modules(recipes.__path__):
        importlib.import_module(f"recipes.{module.name}")


def chosen_sounds() -> list[Sound]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="a sound (creak, vespers/music_chase) or one variation (creak_2); "
                             "all by default")
    names = set(parser.parse_args().names)
    unknown = names.difference(*((sound.name, sound.family) for sound in SOUNDS))
    if unknown:
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")
    return [sound for sound in SOUNDS if not names or names & {sound.name, sound.family}]


def path_of(sound: Sound) -> Path:
    game, _, name = sound.name.rpartition("/")
    return (ROOT / "games" / game if game else ROOT / "kit") / "sounds" / f"{name}.ogg"


@functools.cache
def takes_of(family: str) -> dict[str, Signal]:
    """An effect's variations by name. They are mastered together, to be as loud as each other."""
    takes = {sound.name: master_effect(sound.render(), sound.level)
             for sound in SOUNDS if sound.family == family}
    return dict(zip(takes, evened(list(takes.values()))))


def build(sound: Sound) -> None:
    path = path_of(sound)
    path.parent.mkdir(parents=True, exist_ok=True)
    if sound.loops:
        signal = master_loop(sound.render(), sound.level)
        ogg.write_loop(path, signal, sound.quality)
    else:
        signal = takes_of(sound.family)[sound.name]
        ogg.write(path, signal, sound.quality)
    peak_db = 20 * np.log10(peak(ogg.read_samples(path)))
    print(f"{sound.name:24} {len(signal) / RATE:6.2f} s {peak_db:6.1f} dBFS")
    if peak_db > CEILING_DB:
        raise SystemExit(f"{path} decodes above {CEILING_DB} dBFS: lower its level")


def main() -> None:
    load_recipes()
    for sound in chosen_sounds():
        build(sound)


if __name__ == "__main__":
    main()
