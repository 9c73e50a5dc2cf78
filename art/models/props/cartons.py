"""Cardboard boxes."""

from toolkit.finishes import GLOSS, PAPER, SOOT
from toolkit.inscription import inscription
from toolkit.model import Model, model
from toolkit.primitives import block, box
from toolkit.shape import Shape


def carton(tint: str, label: str, width: float, height: float, depth: float) -> Shape:
    tape = block(GLOSS("80602c"), 0.05, 0.09, depth + 0.003).at(y=height - 0.0885)
    writing = inscription(SOOT, label, width / 8).turn(z=3).at(0, height * 0.42, depth / 2 + 0.001)
    return box(PAPER(tint), width, height, depth, 0.008) + tape + writing


@model
def box_mum() -> Model:
    return Model(carton("a88458", "MUM'S", 0.55, 0.42, 0.48))


@model
def box_dad() -> Model:
    return Model(carton("987448", "DAD'S", 0.55, 0.42, 0.48))


@model
def boxes() -> Model:
    return Model(carton("a88458", "BOOKS", 0.55, 0.42, 0.48).turn(y=3).at(-0.27)
                 + carton("987448", "WINTER", 0.48, 0.42, 0.44).turn(y=-7).at(0.29, 0, 0.02)
                 + carton("b08c60", "TOYS", 0.52, 0.36, 0.42).turn(y=10).at(-0.08, 0.42)
                 + carton("a07c50", "MISC", 0.34, 0.24, 0.3).turn(y=-14).at(-0.12, 0.78))
