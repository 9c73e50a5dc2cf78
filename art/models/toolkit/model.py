"""What a model is made of, and the catalogue of all models."""

from dataclasses import dataclass, field, replace
from math import sin, tau
from typing import Callable, Literal

from mathutils import Vector

from toolkit.shape import Point, Shape

# The surface that hides the faces lying against it. A loose model can be seen from all round.
Mount = Literal["floor", "wall", "ceiling", "loose"]
# How far along its motion a part is at each time, as (seconds, share).
Timing = tuple[tuple[float, float], ...]
ONE_WAY: Timing = ((0, 0), (1, 1))


def to_and_fro(period_s: float) -> Timing:
    """A pendulum's swing to either side of rest."""
    return tuple((period_s * step / 24, sin(tau * step / 24)) for step in range(25))


@dataclass(frozen=True)
class Part:
    """A moving part. Its shape and markers are relative to its pivot."""

    name: str
    shape: Shape
    pivot: Point = (0, 0, 0)
    slide_m: Point = (0, 0, 0)
    swing_deg: Point = (0, 0, 0)
    markers: dict[str, Point] = field(default_factory=dict)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Part":
        return replace(self, pivot=Vector(self.pivot) + Vector((x, y, z)))


@dataclass(frozen=True)
class Model:
    """A static body, named empty nodes, and parts that move together in one animation."""

    body: Shape
    mount: Mount = "floor"
    markers: dict[str, Point] = field(default_factory=dict)
    parts: tuple[Part, ...] = ()
    animation: str = "open"
    timing: Timing = ONE_WAY


CATALOGUE: dict[str, Callable[[], Model]] = {}


def model(build: Callable[[], Model]) -> Callable[[], Model]:
    """Enters the function in the catalogue; its name becomes the file's."""
    CATALOGUE[build.__name__] = build
    return build
