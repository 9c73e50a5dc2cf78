"""Finishing passes over a shape: hidden faces removed, normals and baked shadow worked out."""

from collections import defaultdict
from dataclasses import replace
from math import cos, radians, sin, sqrt
from statistics import fmean
from typing import Callable

from mathutils import Vector, noise
from mathutils.bvhtree import BVHTree

from toolkit.finishes import Colour, linear
from toolkit.shape import Piece, Point, Shape, area_vector

GOLDEN_ANGLE = 2.39996
RAY_LIFT_M = 0.0003
SHADOW_RAYS = 14
SHADOW_REACH = 0.16  # of the shape's diagonal
SHADOW_STRENGTH = 0.65
SAMPLE_INSET_M = 0.04
GRIME_STRENGTH = 0.22


def ray_tree(shape: Shape) -> BVHTree:
    points: list[Vector] = []
    faces = []
    for piece in shape.pieces:
        faces += [[index + len(points) for index in face] for face in piece.faces]
        points += piece.points
    return BVHTree.FromPolygons(points, faces)


def hemisphere(normal: Vector, count: int) -> list[Vector]:
    """Directions about the normal, denser towards it."""
    rotation = Vector((0, 0, 1)).rotation_difference(normal)
    spiral = ((sqrt((i + 0.5) / count), i * GOLDEN_ANGLE) for i in range(count))
    return [rotation @ Vector((r * cos(a), r * sin(a), sqrt(1 - r * r))) for r, a in spiral]


def centre_of(corners: list[Vector]) -> Vector:
    return sum(corners, Vector()) / len(corners)


def is_inside(tree: BVHTree, start: Vector, way: Vector) -> bool:
    """Whether the ray first meets the back of a face, other than one side of a thin sheet."""
    hit = tree.ray_cast(start, way)[0]
    return hit is not None and all(facing.dot(way) > 0
                                   for _, facing, _, _ in tree.find_nearest_range(hit, 1e-5))


def is_buried(tree: BVHTree, corners: list[Vector]) -> bool:
    """Whether the face lies wholly inside other solids, where no ray from it gets out."""
    normal = area_vector(corners).normalized()
    centre = centre_of(corners)
    rim = corners + [a.lerp(b, 0.5) for a, b in zip(corners, corners[1:] + corners[:1])]
    samples = [centre] + [centre.lerp(point, share) for share in (0.99, 0.55) for point in rim]
    ways = hemisphere(normal, 4)
    return all(is_inside(tree, sample + normal * RAY_LIFT_M, way)
               for sample in samples for way in ways)


def without_hidden(shape: Shape, is_covered: Callable[[list[Vector]], bool]) -> Shape:
    """Drops buried faces and those that `is_covered` picks out by their corners."""
    tree = ray_tree(shape)

    def trim(piece: Piece) -> Piece:
        kept = [i for i, corners in enumerate(map(piece.corners, piece.faces))
                if not is_covered(corners) and not is_buried(tree, corners)]
        return replace(piece, faces=[piece.faces[i] for i in kept],
                       uvs=[piece.uvs[i] for i in kept])
    return shape.each(trim)


def corner_normals(piece: Piece) -> list[Vector]:
    """One normal a face corner, weighted by area so that flats stay flat beside a bevel."""
    areas = [area_vector(piece.corners(face)) for face in piece.faces]
    touching = defaultdict(list)
    for face, area in zip(piece.faces, areas):
        for index in face:
            touching[index].append(area)
    limit = radians(piece.crease_deg)
    return [sum((other for other in touching[index] if area.angle(other, 0) < limit),
                Vector()).normalized()
            for face, area in zip(piece.faces, areas) for index in face]


def openness(tree: BVHTree, point: Vector, normal: Vector, reach_m: float) -> float:
    start = point + normal * RAY_LIFT_M
    blocked = 0.0
    for way in hemisphere(normal, SHADOW_RAYS):
        _, facing, _, distance = tree.ray_cast(start, way, reach_m)
        # From under trim a ray meets a back face, which must not darken the whole board.
        if facing is not None and facing.dot(way) < 0:
            blocked += 1 - distance / reach_m
    return 1 - SHADOW_STRENGTH * blocked / SHADOW_RAYS


def split_at_creases(piece: Piece) -> tuple[Piece, list[Vector]]:
    """The piece with one point for each distinct normal, and those normals."""
    normals = iter(corner_normals(piece))
    numbers: dict[tuple[int, Point], int] = {}
    faces = [[numbers.setdefault((index, next(normals).to_tuple(4)), len(numbers))
              for index in face] for face in piece.faces]
    return (replace(piece, points=[piece.points[index] for index, _ in numbers], faces=faces),
            [Vector(normal) for _, normal in numbers])


def point_colours(piece: Piece, tree: BVHTree, size_m: float) -> list[Colour]:
    """The tint at each point, darkened in crevices and mottled with grime."""
    samples = defaultdict(list)
    for face in piece.faces:
        corners = piece.corners(face)
        centre, normal = centre_of(corners), area_vector(corners).normalized()
        for index, corner in zip(face, corners):
            share = min(0.6, SAMPLE_INSET_M / max((centre - corner).length, 1e-6))
            samples[index].append(openness(tree, corner.lerp(centre, share), normal,
                                           size_m * SHADOW_REACH))
    tint = linear(piece.finish.tint)
    colours = []
    for index, point in enumerate(piece.points):
        grime = max(0, noise.noise(point * 7 / size_m) + 0.3) * GRIME_STRENGTH
        light = (1 - grime) * fmean(samples[index])
        colours.append((*(component * light for component in tint), 1.0))
    return colours
