"""The list of sounds. A recipe joins it by decorator, under the name of its function."""

import zlib
from dataclasses import dataclass
from typing import Callable

import numpy as np

from dsp.core import Rng, Signal

Recipe = Callable[[Rng], Signal]

QUALITY = 5  # on the scale of Vorbis
LONG_QUALITY = 2  # for long loops, which take most of the space


@dataclass(frozen=True)
class Sound:
    name: str  # `creak_2` in the kit, or `vespers/music_chase` in a game
    family: str  # the name without a variation's number
    recipe: Recipe
    level: float  # peak dBFS for an effect, LUFS for a loop
    loops: bool
    quality: int

    def render(self) -> Signal:
        """Seeded by name, so that changing one sound leaves the others as they were."""
        return self.recipe(np.random.default_rng(zlib.crc32(self.name.encode())))


SOUNDS: list[Sound] = []


def effect(peak_db: float, variations: int = 1) -> Callable[[Recipe], Recipe]:
    """Registers a mono one-shot, with its peak as heard from 1 m."""
    suffixes = [f"_{n + 1}" for n in range(variations)] if variations > 1 else [""]
    return registrar(suffixes, peak_db, loops=False)


def loop(lufs: float, game: str = "", quality: int = QUALITY) -> Callable[[Recipe], Recipe]:
    """Registers a seamless loop, mono or stereo, for one game or else for the kit."""
    return registrar([""], lufs, loops=True, game=game, quality=quality)


def registrar(suffixes: list[str], level: float, loops: bool, game: str = "",
              quality: int = QUALITY) -> Callable[[Recipe], Recipe]:
    def register(recipe: Recipe) -> Recipe:
        family = f"{game}/{recipe.__name__}" if game else recipe.__name__
        SOUNDS.extend(Sound(family + suffix, family, recipe, level, loops, quality)
                      for suffix in suffixes)
        return recipe
    return register
