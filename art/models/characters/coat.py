"""A belted, double-breasted coat, cut to a character's measurements."""

from dataclasses import dataclass
from math import atan2, sin

from mathutils import Vector

from characters.sculpt import Layer, Stain, fused, mottle, swollen, trunk
from characters.skeleton import ARM_PLACE, ELBOW_Y, ramp, to_skirt, to_spine, to_torso
from toolkit.finishes import Finish
from toolkit.primitives import Path, lathe, sheet
from toolkit.shading import ray_tree
from toolkit.shape import Point, Shape, join

WAIST_Y = 1.19


@dataclass(frozen=True)
class Cut:
    cloth: Finish
    buttons: Finish
    stain: Stain
    waist_m: tuple[float, float]  # half width and half depth, like the next two
    chest_m: tuple[float, float]
    hem_m: tuple[float, float]
    hem_y: float
    collar_y: float
    sleeve_m: float  # radius
    triangles: int  # for the body and sleeves
    tatter_m: float = 0.01  # how uneven the hem is


def sleeve(cut: Cut) -> Shape:
    girths = ((-0.645, 0.82), (-0.5, 0.8), (ELBOW_Y, 0.95), (-0.15, 1), (-0.015, 1), (0.02, 0.4))
    plain = trunk(cut.cloth, [(y, cut.sleeve_m * girth, cut.sleeve_m * girth * 1.15, 0)
                              for y, girth in girths], rounds=4)

    def rumples_m(point: Vector) -> float:
        slanted = point + Vector((0, 0.6 * point.z, 0))
        return mottle(slanted, 0.09, 0.03) * (0.005 + 0.01 * ramp(abs(point.y - ELBOW_Y), 0.2, 0))
    return swollen(plain, rumples_m).warp(lambda point: ARM_PLACE @ point)


def bodice(cut: Cut) -> Shape:
    width, depth = cut.chest_m
    plain = trunk(cut.cloth, [(WAIST_Y - 0.02, *cut.waist_m, 0), (WAIST_Y + 0.02, *cut.waist_m, 0),
                              (1.29, width * 0.96, depth * 0.97, 0), (1.44, width, depth, -0.005),
                              (1.56, 0.2, 0.1, -0.02), (1.62, 0.115, 0.075, -0.02),
                              (1.645, 0.05, 0.05, -0.015)], sides=64, rounds=3)
    gathered = swollen(plain, lambda p: 0.015 * mottle(p, 0.035, 0.25) * ramp(p.y, 1.55, 1.3)
                       * ramp(p.y, WAIST_Y, WAIST_Y + 0.06))
    return fused(gathered + sleeve(cut).pair(), 0.007, cut.triangles)


def skirt(cut: Cut) -> Shape:
    """Hangs in folds that deepen to an uneven hem, and is lined a little way up."""
    hem, waist = Vector(cut.hem_m), Vector(cut.waist_m)
    flares = ((0, 1), (0.2, 0.9), (0.42, 0.76), (0.62, 0.6), (0.77, 0.45), (0.9, 0.26), (1, -0.04))
    sections = [(cut.hem_y + (WAIST_Y - cut.hem_y) * share, *waist.lerp(hem, flare), 0)
                for share, flare in flares]
    lining = (cut.hem_y + 0.3, *waist.lerp(hem, 0.4), 0)

    def folds_m(point: Vector) -> float:
        angle = atan2(point.x, point.z) + 0.22 * mottle(point, 0.15, 0.7)
        return (sin(9 * angle) + 0.5 * sin(4 * angle + 1)) * 0.017 * (
            ramp(point.y, WAIST_Y + 0.05, cut.hem_y) ** 0.45 * (point.y < WAIST_Y - 0.01))

    cloth = swollen(trunk(cut.cloth, [lining, *sections], 36, rounds=0, caps=False), folds_m)
    return cloth.warp(lambda p: p + Vector(
        (0, cut.tatter_m * mottle(p, 0.05, 1) * ramp(p.y, cut.hem_y + 0.1, cut.hem_y), 0)))


def belt(cut: Cut) -> Shape:
    width, depth = cut.waist_m
    return trunk(cut.cloth, [(WAIST_Y + y, width + out, depth + out, 0) for y, out in
                             ((-0.028, -0.005), (-0.025, 0.013), (0.022, 0.011), (0.026, -0.005))],
                 sides=14, rounds=0, caps=False).creased(50)


def collar(cut: Cut) -> Shape:
    """Turned up behind, open at the throat."""
    flare = (cut.collar_y - 1.63) / 4
    rings = [(1.585, 0.1, 0.1, -0.01), (1.63, 0.088, 0.09, -0.012),
             (cut.collar_y, 0.09 + flare, 0.09 + flare, -0.015), (1.62, 0.06, 0.06, -0.012)]
    return trunk(cut.cloth, rings, 14, rounds=0, caps=False).warp(
        lambda p: (p.x, p.y - (p.y - 1.56) * 0.85 * ramp(p.z, 0.0, 0.11), p.z))


class Front:
    """Lays trimmings on the front of a garment."""

    def __init__(self, garment: Shape) -> None:
        self.tree = ray_tree(garment)

    def at(self, x: float, y: float, lift_m: float) -> Vector:
        hit = self.tree.ray_cast(Vector((x, y, 1)), Vector((0, 0, -1)))[0]
        return Vector((x, y, hit.z + lift_m))

    def strip(self, finish: Finish, rows: Path, lift_m: float) -> Shape:
        """A raised band through rising (y, left x, right x) rows, its edges tucked under."""
        def place(u: float, v: float) -> Point:
            y, left, right = rows[round(v * (len(rows) - 1))]
            return self.at(left + (right - left) * ramp(u, 0.25, 0.75), y,
                           lift_m if 0 < u < 1 else -0.004)
        return sheet(finish, place, 4, len(rows) - 1).creased(55)


def buttons(cut: Cut, front: Front) -> Shape:
    button = lathe(cut.buttons, [(0.014, 0), (0.012, 0.006), (0, 0.007)], 6, caps=False).forward()
    return join(button.at(*front.at(x, y, 0.003)) for x in (-0.055, 0.055) for y in (1.1, 1.27))


def coat(cut: Cut) -> tuple[list[Layer], Front]:
    body, tails = bodice(cut), skirt(cut)
    front = Front(body + tails)
    lapel = [(1.28, 0, 0.006), (1.38, 0.002, 0.07), (1.47, 0.02, 0.125), (1.52, 0.03, 0.145),
             (1.535, 0.035, 0.1), (1.59, 0.05, 0.125)]
    heights = [cut.hem_y + 0.05 + (WAIST_Y - cut.hem_y - 0.05) * row / 6 for row in range(7)]
    opening = front.strip(cut.cloth, [(y, -0.012, 0.012) for y in heights], 0.006)
    layers = [
        Layer(body + front.strip(cut.cloth, lapel, 0.013).pair(), to_torso, cut.stain),
        Layer(tails + buttons(cut, front), to_skirt, cut.stain),
        Layer(opening, to_skirt, lambda point: cut.stain(point) * 0.5),
        Layer(belt(cut), to_spine, lambda point: cut.stain(point) * 0.65),
        Layer(collar(cut), to_spine, cut.stain)]
    return layers, front
