"""What a character is made of, and tools for shaping soft forms."""

from dataclasses import dataclass, field
from math import exp
from typing import Callable

import bmesh
import bpy
import numpy as np
from mathutils import Vector, noise

from characters.clips import Clip
from characters.skeleton import Binding
from toolkit.export import add_node, to_blender
from toolkit.finishes import Finish
from toolkit.primitives import SMOOTH_DEG, Path, circle, curve, loft
from toolkit.shape import Point, Shape, polygons

Stain = Callable[[Vector], Vector]


def grey(level: float) -> Vector:
    return Vector((level, level, level))


@dataclass(frozen=True)
class Layer:
    """A shape, the joints it follows, and a linear colour that multiplies its tint."""

    shape: Shape
    binding: Binding
    stain: Stain = lambda point: grey(1)


@dataclass(frozen=True)
class Marker:
    """A node that a fist carries, placed and turned like a thing in its grip."""

    side: str
    place: Point = (0, 0, 0)


@dataclass(frozen=True)
class Character:
    """`scale` takes the common figure to this one's size and build."""

    layers: list[Layer]
    scale: Vector
    clips: list[Clip]
    markers: dict[str, Marker] = field(default_factory=dict)


def mottle(point: Vector, across_m: float, up_m: float) -> float:
    """Smooth noise from about -1 to 1, in blotches of that width and height."""
    return noise.noise(Vector((point.x / across_m, point.y / up_m, point.z / across_m)))


def spot(x: float, y: float, width: float, height: float) -> float:
    """A soft ellipse: 1 at the origin, fading past the given radii."""
    return exp(-(x / width) ** 2 - (y / height) ** 2)


def look_up(table: Path, key: float) -> list[float]:
    """The other columns of a table, interpolated at a value of its rising first column."""
    keys, *columns = zip(*table)
    return [float(np.interp(key, keys, column)) for column in columns]


def trunk(finish: Finish, sections: Path, sides: int = 20, rounds: int = 1,
          caps: bool = True) -> Shape:
    """A smooth upright form through rising (y, half width, half depth, centre z) ellipses."""
    rings = [[(width * x, y, centre + depth * z) for x, z in circle(sides)]
             for y, width, depth, centre in (curve(sections, rounds) if rounds else sections)]
    return loft(finish, rings, caps).creased(SMOOTH_DEG)


def swollen(shape: Shape, amount_m: Callable[[Vector], float]) -> Shape:
    """Pushes each point away from the Y axis."""
    return shape.warp(lambda p: p + Vector((p.x, 0, p.z)).normalized() * amount_m(p))


def clay_mesh(shape: Shape) -> bpy.types.Mesh:
    """Made face by face, to be the same on every machine.

    Left to itself Blender orders edges by its number of threads, and modifiers follow that order.
    """
    clay, mesh = bmesh.new(), bpy.data.meshes.new("clay")
    for piece in shape.pieces:
        points = [clay.verts.new(to_blender(point)) for point in piece.points]
        for face in piece.faces:
            clay.faces.new([points[index] for index in face])
    clay.to_mesh(mesh)
    return mesh


def modified(shape: Shape, kind: str, **settings: float) -> Shape:
    """The shape as one piece, after a Blender modifier."""
    mesh = clay_mesh(shape)
    clay = add_node("clay", mesh)
    modifier = clay.modifiers.new(kind, kind)
    for name, value in settings.items():
        setattr(modifier, name, value)
    result = clay.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = [(vertex.co.x, vertex.co.z, -vertex.co.y) for vertex in result.vertices]
    faces = [list(face.vertices) for face in result.polygons]
    bpy.data.batch_remove([clay, mesh])
    return polygons(shape.pieces[0].finish, points, faces, crease_deg=180)


def triangle_count(shape: Shape) -> int:
    return sum(len(face) - 2 for piece in shape.pieces for face in piece.faces)


def fused(shape: Shape, grain_m: float, triangles: int) -> Shape:
    """Melts closed, overlapping solids into one skin with no detail finer than the grain."""
    skin = modified(modified(shape, "REMESH", voxel_size=grain_m), "SMOOTH", iterations=5)
    return modified(skin, "DECIMATE", ratio=triangles / triangle_count(skin))
