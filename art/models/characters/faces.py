"""Living heads: a modelled skull under a painted face."""

from dataclasses import dataclass
from math import cos, pi, radians, sin

import numpy as np
from mathutils import Vector

from characters.sculpt import Layer, grey, look_up, spot, trunk
from characters.skeleton import ramp, to_head, to_spine
from pictures.canvas import Canvas
from toolkit.finishes import FABRIC, Finish, painted
from toolkit.primitives import Path, ball, curve, pictured, sheet, tube
from toolkit.shape import Point, Shape

CHIN_Y, CROWN_Y, HALF_WIDTH_M = 1.665, 1.92, 0.082
EYE_X, EYE_Y, NOSE_Y, MOUTH_Y = 0.034, 1.8, 1.758, 1.722
SKULL = [  # y, half width, half depth, centre z
    (CHIN_Y, 0.0, 0.0, 0.06), (1.672, 0.03, 0.036, 0.058), (1.695, 0.056, 0.068, 0.036),
    (1.735, 0.072, 0.088, 0.022), (1.785, HALF_WIDTH_M, 0.097, 0.013),
    (1.845, HALF_WIDTH_M, 0.098, 0.012), (1.892, 0.06, 0.076, 0.01), (CROWN_Y, 0.0, 0.0, 0.008),
]
ROWS_Y = (CHIN_Y, 1.672, 1.688, 1.705, MOUTH_Y, 1.736, 1.747, NOSE_Y, 1.772, 1.786, EYE_Y, 1.812,
          1.826, 1.85, 1.892, CROWN_Y)
CROPPED = [(0, 1.88), (60, 1.85), (100, 1.8), (115, 1.73)]  # the hairline of a man in uniform
INK = "281a16"


@dataclass(frozen=True)
class Looks:
    skin: str
    hair: str
    iris: str = "4c4030"
    lips: str = "96584e"
    nose_m: float = 0.024
    age: float = 0  # how deep the lines are, up to 1
    frown_m: float = 0  # how far the brows dip towards the nose; worry raises them
    brow_m: float = 0.004
    eye_m: float = 0.0058  # half the height of the open eye


class Portrait:
    """Paints both halves of a face at once, in the metres of the head."""

    def __init__(self, skin: str) -> None:
        self.canvas = Canvas(256, round(128 * (CROWN_Y - CHIN_Y) / HALF_WIDTH_M), skin)

    def spots(self, x: float, y: float) -> list[Point]:
        return [(0.5 + side * self.size(x), self.size(CROWN_Y - y)) for side in (-1, 1)]

    @staticmethod
    def size(length_m: float) -> float:
        return length_m / (2 * HALF_WIDTH_M)

    def dab(self, centre: Point, radii_m: Point, colour: str, blur_m: float = 0,
            opacity: float = 1) -> None:
        for place in self.spots(*centre):
            self.canvas.fill(self.canvas.oval(*place, *map(self.size, radii_m)), colour,
                             self.size(blur_m), opacity)

    def line(self, path: Path, width_m: float, colour: str, opacity: float = 1) -> None:
        before = self.canvas.pixels.copy()
        for half in zip(*(self.spots(*point) for point in curve(path, 2))):
            self.canvas.stroke(half, self.size(width_m), colour)
        self.canvas.pixels += (before - self.canvas.pixels) * (1 - opacity)


def paint_eyes(face: Portrait, looks: Looks) -> None:
    def lid(rise_m: float) -> Path:
        return [(EYE_X - 0.015, EYE_Y - 0.001), (EYE_X - 0.007, EYE_Y + rise_m),
                (EYE_X + 0.008, EYE_Y + rise_m), (EYE_X + 0.017, EYE_Y - 0.001)]

    face.dab((EYE_X - 0.002, EYE_Y + 0.003), (0.021, 0.014), "5c3c38", 0.014, 0.5)
    face.dab((EYE_X, EYE_Y), (0.0145, looks.eye_m), "d4ccc0")
    face.dab((EYE_X - 0.001, EYE_Y + 0.0005), (0.0068, looks.eye_m), looks.iris)
    face.dab((EYE_X - 0.001, EYE_Y + 0.0008), (0.0032, 0.0032), "0c0a0a")
    face.line(lid(looks.eye_m + 0.0004), 0.0026, INK)
    face.line(lid(looks.eye_m + 0.006), 0.0012, INK, 0.4)
    face.line(lid(-looks.eye_m - 0.0006), 0.0012, INK, 0.5)
    face.line([(0.014, 1.821 - looks.frown_m), (0.04, 1.827), (0.059, 1.818)], looks.brow_m,
              looks.hair)


def paint_age(face: Portrait, age: float) -> None:
    wrinkles: list[Path] = [
        [(0.017, 1.762), (0.033, 1.742), (0.035, 1.716)], [(0.028, 1.717), (0.032, 1.692)],
        [(0.02, 1.79), (0.036, 1.78), (0.054, 1.79)], [(0.005, 1.814), (0.007, 1.833)],
        [(0.052, 1.765), (0.053, 1.738), (0.044, 1.71)], [(0, 1.703), (0.015, 1.7)],
        *([(0.054, EYE_Y + rise / 4), (0.068, EYE_Y + rise)] for rise in (-0.01, -0.002, 0.006)),
        *([(0, y), (0.026, y + 0.004), (0.052, y - 0.002)] for y in (1.839, 1.849, 1.859))]
    for wrinkle in wrinkles:
        face.line(wrinkle, 0.004, "6c4438", 0.16 * age)
        face.line(wrinkle, 0.0012, "54342c", 0.4 * age)


def complexion(looks: Looks) -> Finish:
    def face() -> np.ndarray:
        portrait = Portrait(looks.skin)
        portrait.dab((0.047, 1.76), (0.02, 0.016), "b86458", 0.03, 0.4)
        portrait.dab((0, NOSE_Y), (0.01, 0.009), "b86458", 0.012, 0.2)
        portrait.dab((0.008, 1.749), (0.0048, 0.0024), INK, 0.002, 0.7)
        portrait.dab((0, MOUTH_Y - 0.001), (0.021, 0.0075 - 0.003 * looks.age), looks.lips, 0.002)
        portrait.line([(0, MOUTH_Y - 0.0005), (0.009, MOUTH_Y + 0.001), (0.025, MOUTH_Y - 0.001)],
                      0.0016, "48241f")
        paint_age(portrait, looks.age)
        paint_eyes(portrait, looks)
        return portrait.canvas.pixels * (1 + 0.012 * portrait.canvas.clouds(0.1))[..., None]
    return painted(face, 0.7)


def relief_m(x: float, y: float, looks: Looks) -> float:
    x = abs(x)
    return (0.004 * spot(x - 0.03, y - 1.824, 0.035, 0.009)  # brow
            - 0.008 * spot(x - EYE_X + 0.004, y - EYE_Y, 0.018, 0.014)  # socket
            + 0.006 * spot(x - 0.05, y - 1.77, 0.02, 0.014)  # cheekbone
            - 0.007 * looks.age * spot(x - 0.048, y - 1.735, 0.016, 0.02)  # hollow cheek
            + looks.nose_m * spot(x, y - NOSE_Y, 0.012, 0.03 if y > NOSE_Y else 0.009)
            + 0.004 * spot(x, y - MOUTH_Y, 0.022, 0.014)
            + 0.007 * spot(x, y - 1.686, 0.022, 0.012))  # chin


def on_skull(angle: float, y: float, lift_m: float = 0) -> Vector:
    width, depth, centre = look_up(SKULL, y)
    return Vector(((width + lift_m) * sin(angle), y, centre + (depth + lift_m) * cos(angle)))


def living_head(looks: Looks, columns: int = 16) -> list[Layer]:
    """The picture shows through to the back of the skull, which hair or a hood must cover."""
    def place(u: float, v: float) -> Point:
        across = 2 * u - 1
        angle = pi * (0.3 * across + 0.7 * across**3)
        point = on_skull(angle, ROWS_Y[round(v * (len(ROWS_Y) - 1))])
        point.z += relief_m(point.x, point.y, looks) * ramp(cos(angle), 0, 0.4)
        return point

    skull = pictured(sheet(complexion(looks), place, columns, len(ROWS_Y) - 1)).creased(180)
    neck = trunk(FABRIC(looks.skin), [(1.59, 0.052, 0.054, -0.008), (1.67, 0.046, 0.05, 0),
                                      (1.75, 0.052, 0.058, 0)], 8, rounds=0, caps=False)
    return [Layer(skull, to_head), Layer(neck, to_spine, lambda point: grey(0.7))]


def ears(looks: Looks) -> Shape:
    return ball(FABRIC(looks.skin), 0.024, 6).scale(0.35, 1.1, 0.7).turn(y=-25).at(
        HALF_WIDTH_M + 0.003, 1.785, 0.008).pair()


def hair(looks: Looks, hairline: Path, lift_m: float = 0.007) -> Shape:
    """A combed cap. `hairline` gives its edge's height by degrees round from the brow."""
    def place(u: float, v: float) -> Point:
        edge_y, = look_up(hairline, 180 - abs(360 * u - 180))
        y = CROWN_Y + (edge_y - CROWN_Y) * (1 - v) ** 1.7
        ridge_m = 0.003 * (round(u * 20) % 2)
        point = on_skull(radians(360 * u), y, (lift_m + ridge_m) * (0.35 if v == 0 else v < 1))
        return point + Vector((0, lift_m * v, 0))
    return sheet(FABRIC(looks.hair), place, 20, 5)


def whiskers(looks: Looks, path: Path, radius_m: float, end_radius_m: float) -> Shape:
    """A pair of tufts along (degrees round, y) points of the face."""
    points = [on_skull(radians(angle_deg), y, 0.005) for angle_deg, y in path]
    return tube(FABRIC(looks.hair), points, radius_m, 5, end_radius_m).pair()
