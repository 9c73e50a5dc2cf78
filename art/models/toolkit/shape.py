"""Immutable geometry that is placed by chained calls and joined with `+`."""

from dataclasses import dataclass, replace
from math import radians
from typing import Callable, Iterable, Sequence

from mathutils import Euler, Matrix, Vector

from toolkit.finishes import Finish

Point = Sequence[float]
GOLDEN_DEG = 137.5


@dataclass(frozen=True)
class Piece:
    """One connected surface. Faces wind anticlockwise; `uvs` holds one list a face."""

    finish: Finish
    points: list[Vector]
    faces: list[list[int]]
    uvs: list[list[Point]]
    crease_deg: float

    def corners(self, face: list[int]) -> list[Vector]:
        return [self.points[index] for index in face]

    def flipped(self) -> "Piece":
        return replace(self, faces=[face[::-1] for face in self.faces],
                       uvs=[uvs[::-1] for uvs in self.uvs])


def area_vector(corners: Sequence[Vector]) -> Vector:
    """A polygon's normal, as long as twice its area."""
    spokes = [corner - corners[0] for corner in corners[1:]]
    return sum((a.cross(b) for a, b in zip(spokes, spokes[1:])), Vector())


def bounds(points: Sequence[Vector]) -> tuple[Vector, Vector]:
    axes = list(zip(*points))
    return Vector([min(axis) for axis in axes]), Vector([max(axis) for axis in axes])


def box_projected(piece: Piece) -> Piece:
    """Maps the piece in metres with u, the grain, along its longest side."""
    low, high = bounds(piece.points)
    longest_first = sorted(range(3), key=lambda axis: low[axis] - high[axis])
    uvs: list[list[Point]] = []
    for face in piece.faces:
        normal = area_vector(piece.corners(face))
        facing = max(range(3), key=lambda axis: abs(normal[axis]))
        u, v = (axis for axis in longest_first if axis != facing)
        uvs.append([(corner[u], corner[v]) for corner in piece.corners(face)])
    return replace(piece, uvs=uvs)


def level_projected(piece: Piece) -> Piece:
    """Maps the piece in metres with v upwards, so that courses of masonry lie level."""
    uvs: list[list[Point]] = []
    for face in piece.faces:
        corners = piece.corners(face)
        normal = area_vector(corners).normalized()
        across = Vector((normal.z, 0, -normal.x)) if abs(normal.y) < 0.99 else Vector((1, 0, 0))
        across.normalize()
        uvs.append([(corner.dot(across), corner.dot(normal.cross(across))) for corner in corners])
    return replace(piece, uvs=uvs)


@dataclass(frozen=True)
class Shape:
    pieces: tuple[Piece, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.pieces + other.pieces)

    def bounds(self) -> tuple[Vector, Vector]:
        return bounds([point for piece in self.pieces for point in piece.points])

    def each(self, change: Callable[[Piece], Piece]) -> "Shape":
        return Shape(tuple(change(piece) for piece in self.pieces))

    def warp(self, move: Callable[[Vector], Point]) -> "Shape":
        return self.each(lambda piece: replace(
            piece, points=[Vector(move(point)) for point in piece.points]))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self.warp(lambda point: point + Vector((x, y, z)))

    def turn(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Rotates about the origin in degrees: about X, then Y, then Z."""
        rotation = Euler((radians(x), radians(y), radians(z))).to_matrix()
        return self.warp(lambda point: rotation @ point)

    def forward(self) -> "Shape":
        """Tips an upright shape over so that its top faces the front."""
        return self.turn(x=90)

    def lying(self) -> "Shape":
        """Lays a shape on its back so that its front faces up."""
        return self.turn(x=-90)

    def scale(self, x: float = 1, y: float = 1, z: float = 1) -> "Shape":
        stretch = Matrix.Diagonal((x, y, z))
        scaled = self.warp(lambda point: stretch @ point)
        return scaled.flipped() if x * y * z < 0 else scaled

    def sized(self, factor: float) -> "Shape":
        return self.scale(factor, factor, factor)

    def flipped(self) -> "Shape":
        return self.each(Piece.flipped)

    def two_sided(self) -> "Shape":
        return self + self.flipped()

    def creased(self, angle_deg: float) -> "Shape":
        """Shades edges sharper than the angle as creases and the rest as smooth."""
        return self.each(lambda piece: replace(piece, crease_deg=angle_deg))

    def coursed(self) -> "Shape":
        """Lays the courses of its masonry level, however tall its pieces."""
        return self.each(level_projected)

    def grounded(self) -> "Shape":
        """Flattens whatever reaches below the floor."""
        return self.warp(lambda point: (point.x, max(point.y, 0), point.z))

    def scattered(self, index: int, spacing: float, y: float = 0) -> "Shape":
        """Moves the shape to that place in a sunflower's spiral, which fills a disc evenly."""
        return self.at(spacing * index ** 0.5, y).turn(y=index * GOLDEN_DEG)

    def pair(self) -> "Shape":
        """The shape and its left-to-right mirror image."""
        return self + self.scale(x=-1)

    def fore_and_aft(self) -> "Shape":
        """The shape and its front-to-back mirror image."""
        return self + self.scale(z=-1)

    def corners(self, x: float, z: float) -> "Shape":
        """Four mirrored copies at (±x, ±z)."""
        return self.at(x, 0, z).pair().fore_and_aft()

    def row(self, count: int, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Copies one step of (x, y, z) apart, centred on the shape's place."""
        steps = (index - (count - 1) / 2 for index in range(count))
        return join(self.at(x * step, y * step, z * step) for step in steps)

    def around(self, count: int) -> "Shape":
        """Copies spaced evenly about the Y axis."""
        return join(self.turn(y=360 * index / count) for index in range(count))

    def rosette(self, count: int) -> "Shape":
        """Copies spaced evenly about the Z axis."""
        return join(self.turn(z=360 * index / count) for index in range(count))


def join(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def polygons(finish: Finish, points: Iterable[Point], faces: Iterable[Sequence[int]],
             crease_deg: float = 50) -> Shape:
    """A shape from raw faces. Coincident neighbouring corners, as at a pole, become one."""
    vectors = [Vector(point) for point in points]
    first: dict[Point, int] = {}
    welded = [first.setdefault(vector.to_tuple(6), index) for index, vector in enumerate(vectors)]
    distinct = (list(dict.fromkeys(welded[index] for index in face)) for face in faces)
    kept = [face for face in distinct if len(face) > 2]
    return Shape((box_projected(Piece(finish, vectors, kept, [], crease_deg)),))
