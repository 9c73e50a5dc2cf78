"""Materials and their tints. A tint is stored in vertex colours, so it costs no material."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

Colour = tuple[float, ...]


def srgb(code: str) -> Colour:
    """Turns 'rrggbb' into components from 0 to 1."""
    return tuple(byte / 255 for byte in bytes.fromhex(code))


def linear(code: str) -> Colour:
    """Turns 'rrggbb' into linear light."""
    return tuple(component ** 2.2 for component in srgb(code))


@dataclass(frozen=True)
class Material:
    """A glTF material. With `from_kit` the engine gives it the kit's maps of the same name."""

    name: str
    from_kit: bool = False
    roughness: float = 1.0
    metallic: float = 0.0
    emission: str = "000000"
    painter: Callable[[], np.ndarray] | None = None


@dataclass(frozen=True)
class Finish:
    """A material under an sRGB tint."""

    material: Material
    tint: str = "ffffff"

    def __call__(self, tint: str) -> "Finish":
        """The same material under another tint: `FABRIC("803030")`."""
        return Finish(self.material, tint)

    def dimmed(self, share: float) -> "Finish":
        """The same finish with that share of its brightness."""
        return self(bytes(round(byte * share) for byte in bytes.fromhex(self.tint)).hex())


def painted(painter: Callable[[], np.ndarray], roughness: float = 0.9) -> Finish:
    """A finish that shows the painter's image: rows of sRGB pixels, top row first."""
    return Finish(Material(painter.__name__, roughness=roughness, painter=painter))


WOOD = Finish(Material("wood", from_kit=True))
PAINT = Finish(Material("paint", from_kit=True))
FABRIC = Finish(Material("fabric", from_kit=True))
LEATHER = Finish(Material("leather", from_kit=True))
METAL = Finish(Material("metal", from_kit=True, metallic=0.6))
PORCELAIN = Finish(Material("porcelain", from_kit=True))
STONE = Finish(Material("stone", from_kit=True))
PLASTER = Finish(Material("plaster", from_kit=True))
BRICK = Finish(Material("brick", from_kit=True))

MATTE = Finish(Material("matte", roughness=0.9))
GLOSS = Finish(Material("gloss", roughness=0.25))
FLAME = Finish(Material("flame", emission="ffd088"), "b0a088")
SHADE = Finish(Material("shade", emission="c89858"), "c8b490")
EMBER = Finish(Material("ember", emission="e85818"), "282420")
COLD_LIGHT = Finish(Material("cold_light", emission="b8d8d8"), "a8b0b0")

DARK_WOOD = WOOD("b4a4a0")
MAHOGANY = WOOD("b88880")
OAK = WOOD("c0b8b4")
LIMESTONE = PLASTER("d0d0d4")
WEATHERED = PLASTER("9ca4a8")
GOLD = METAL("ecc060")
CRIMSON = FABRIC("7c2028")
GOLD_THREAD = FABRIC("d0a850")
HEMP = FABRIC("a88c60")
CREAM = PAINT("d4cab0")
BRASS = METAL("c8a258")
COPPER = METAL("b87650")
IRON = METAL("504e4e")
STEEL = METAL("b4b6ba")
RUST = METAL("7c5038")
CHINA = PORCELAIN("e8e4d8")
LINEN = FABRIC("d4cebe")
PAPER = MATTE("d4c8a8")
BAKELITE = GLOSS("2c221e")
SOOT = MATTE("161412")
