"""A 1970s saloon. Side views are drawn as (z, y), the bonnet to the right."""

from mathutils import Vector

from toolkit.finishes import GLOSS, MATTE, PAINT, STEEL, Finish
from toolkit.joinery import frame
from toolkit.model import Model, model
from toolkit.primitives import Path, arc, block, box, lathe, prism, symmetric, tube
from toolkit.shape import Point, Shape, join

BODYWORK = PAINT("94783c")
RUBBER = MATTE("1c1c1c")
WIDTH_M = 1.66
AXLES_Z = (-1.22, 1.32)
WAIST_M, ROOF_M = 0.87, 1.34


def extruded(finish: Finish, side_view: Path, width: float, bevel: float) -> Shape:
    return prism(finish, side_view, width, bevel).turn(y=-90)


def on_flank(side_view: Path, x: float) -> Path:
    return [(x, y, z) for z, y in side_view]


def lower_body() -> Shape:
    arches = [point for z in AXLES_Z for point in arc(0.37, 190, -10, 8, (z, 0.3))]
    outline = [(-2.02, 0.32), *arches, (2.02, 0.3), (2.08, 0.5), (2.08, 0.78), (1.7, 0.84),
               (0.85, 0.89), (-1.3, 0.9), (-2.04, 0.85), (-2.08, 0.5)]
    seams = join(tube(RUBBER, on_flank([(z, 0.3), (z, 0.85)], WIDTH_M / 2), 0.005, 3)
                 for z in (-0.8, -0.12, 0.85))
    strip = block(STEEL, 0.012, 0.018, 3.95).at(WIDTH_M / 2, 0.71)
    handles = box(STEEL, 0.03, 0.025, 0.13).row(2, z=0.68).at(WIDTH_M / 2, 0.78, -0.33)
    return (extruded(BODYWORK, outline, WIDTH_M, 0.04) + (seams + strip + handles).pair()
            + block(RUBBER, 1.25, 0.5, 3.7).at(y=0.2))


def cabin() -> Shape:
    def lean_in(point: Vector) -> Point:
        return point.x * (1 - 0.36 * (point.y - WAIST_M)), point.y, point.z

    glass = extruded(GLOSS("1c2428"), [(-1.42, WAIST_M), (0.88, WAIST_M), (0.36, ROOF_M),
                                       (-0.92, ROOF_M)], 1.52, 0.01)
    pillars = ([(0.8, WAIST_M), (0.9, WAIST_M), (0.38, ROOF_M), (0.3, ROOF_M)],
               [(-0.17, WAIST_M), (-0.08, WAIST_M), (-0.13, ROOF_M), (-0.21, ROOF_M)],
               [(-1.45, WAIST_M), (-1.05, WAIST_M), (-0.74, ROOF_M), (-0.94, ROOF_M)])
    posts = join(extruded(BODYWORK, pillar, 0.07, 0.01) for pillar in pillars).at(0.745).pair()
    roof = box(BODYWORK, 1.58, 0.07, 1.38, 0.03).at(0, ROOF_M - 0.025, -0.28)
    wipers = tube(STEEL, [(0, 0.9, 0.87), (0.32, 0.97, 0.785)], 0.006, 3).row(2, x=0.55).at(-0.15)
    mirrors = box(STEEL, 0.13, 0.08, 0.03, 0.01).at(0.84, 0.9, 0.68).pair()
    return (glass + posts + roof).warp(lean_in) + wipers + mirrors


def wheel() -> Shape:
    tyre = lathe(RUBBER, [(0.26, -0.09), (0.3, -0.06), (0.3, 0.06), (0.26, 0.09), (0.18, 0.08)], 16)
    cap = lathe(STEEL, [(0.185, 0.08), (0.17, 0.095), (0.14, 0.083), (0.1, 0.11), (0, 0.125)], 16)
    return (tyre + cap).turn(z=-90).at(0.72, 0.3)


def bumper() -> Shape:
    bar = tube(STEEL, symmetric([(0.85, -0.25), (0.84, 0), (0.74, 0.05)]), 0.04).forward()
    return bar.at(y=0.45) + block(GLOSS("c8c4b0"), 0.5, 0.11, 0.015).at(0, 0.3, 0.01)


def nose() -> Shape:
    grille = frame(STEEL, 1.5, 0.22, [(0, 0), (-0.004, 0.02), (-0.02, 0.02), (-0.02, 0)])
    grille += block(RUBBER, 1.47, 0.19, 0.008).at(y=-0.095)
    grille += block(STEEL, 0.95, 0.008, 0.02).row(5, y=0.033).at(z=0.005)
    lamp = lathe(STEEL, [(0.09, 0), (0.085, 0.03)])
    lamp += lathe(GLOSS("d8d8c8"), [(0.075, 0.03), (0.05, 0.045), (0, 0.05)])
    return (grille + lamp.forward().at(0.61).pair()).at(y=0.64) + bumper()


@model
def car() -> Model:
    tail = bumper() + box(GLOSS("881c18"), 0.34, 0.11, 0.05).at(0.56, 0.62, -0.01).pair()
    wheels = join(wheel().at(z=z) for z in AXLES_Z).pair()
    return Model(lower_body() + cabin() + wheels + nose().at(z=2.08) + tail.at(z=2.07).turn(y=180))
