"""Basic solids. Unless noted they stand on the origin, centred in X and Z."""

from dataclasses import replace
from math import copysign, cos, pi, radians, sin, tau
from random import Random
from typing import Callable, Sequence

from mathutils import Vector

from toolkit.finishes import Finish
from toolkit.shape import Piece, Point, Shape, area_vector, bounds, polygons

Path = Sequence[Point]
SMOOTH_DEG = 100


def loft(finish: Finish, rings: Sequence[Path], caps: bool = True) -> Shape:
    """Skins rings of equal length, each anticlockwise when seen from the next."""
    sides = len(rings[0])
    last = sides * (len(rings) - 1)
    faces = [[row + i, row + (i + 1) % sides, row + sides + (i + 1) % sides, row + sides + i]
             for row in range(0, last, sides) for i in range(sides)]
    if caps:
        faces += [list(range(sides))[::-1], list(range(last, last + sides))]
    return polygons(finish, (point for ring in rings for point in ring), faces)


def circle(sides: int) -> list[tuple[float, float]]:
    """Unit (x, z) pairs, anticlockwise from above."""
    return [(sin(tau * i / sides), cos(tau * i / sides)) for i in range(sides)]


def lathe(finish: Finish, profile: Path, sides: int = 12, caps: bool = True) -> Shape:
    """Spins (radius, y) pairs about Y. Going up makes an outside, coming down an inside."""
    rings = [[(r * x, y, r * z) for x, z in circle(sides)] for r, y in profile]
    return loft(finish, rings, caps).creased(max(50, 360 / sides + 5))


def fluted(finish: Finish, profile: Path, flutes: int) -> Shape:
    """A thin, pleated lathe shape that is seen from both sides."""
    section = [(x * pleat, z * pleat)
               for (x, z), pleat in zip(circle(2 * flutes), (1, 0.94) * flutes)]
    rings = [[(r * x, y, r * z) for x, z in section] for r, y in profile]
    return loft(finish, rings, caps=False).two_sided()


def gathered(finish: Finish, profile: Path, folds: int) -> Shape:
    """Cloth drawn round rows of (half width, half depth, y, fold depth as a share of those)."""
    section = list(zip(circle(2 * folds), (1, -1) * folds))
    rings = [[(x * wide * (1 + fold * way), y, z * deep * (1 + fold * way))
              for (x, z), way in section] for wide, deep, y, fold in profile]
    return loft(finish, rings).creased(75)


def washer(finish: Finish, inner: float, outer: float, height: float, sides: int = 16) -> Shape:
    """A square-edged ring that lies flat, centred on the origin."""
    section = [(inner, -0.5), (outer, -0.5), (outer, 0.5), (inner, 0.5), (inner, -0.5)]
    return lathe(finish, [(r, y * height) for r, y in section], sides, caps=False)


def drum(finish: Finish, radius: float, height: float, sides: int = 12) -> Shape:
    return lathe(finish, [(radius, 0), (radius, height)], sides)


def ball(finish: Finish, radius: float, sides: int = 10) -> Shape:
    """Centred on the origin."""
    return lathe(finish, arc(radius, -90, 90, sides // 2 + 1), sides).creased(SMOOTH_DEG)


def lump(finish: Finish, radius: float, random: Random) -> Shape:
    """A faceted stone, centred on the origin."""
    rough = lathe(finish, arc(radius, -90, 90, 3), 5)
    stretch = [random.uniform(0.7, 1.3) for _ in range(3)]
    return rough.scale(*stretch).turn(*(random.uniform(0, 360) for _ in range(3))).creased(10)


def rectangle(width: float, depth: float, radius: float, steps: int) -> list[Point]:
    """(x, z) pairs anticlockwise from above, with `steps` segments to a rounded corner."""
    signs = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    return [(sx * (width / 2 - radius) + x, sz * (depth / 2 - radius) + z)
            for turn, (sx, sz) in enumerate(signs)
            for z, x in arc(radius, 90 * turn, 90 * turn + 90, steps)]


def moulding(finish: Finish, width: float, depth: float, profile: Path, radius: float = 0,
             steps: int = 3, caps: bool = True) -> Shape:
    """Runs (outward, y) pairs round a rectangle, as a lathe runs them round a circle."""
    rings = []
    for out, y in profile:
        rounding = (max(radius + out, radius / 4), steps) if radius else (0, 0)
        outline = rectangle(width + 2 * out, depth + 2 * out, *rounding)
        rings.append([(x, y, z) for x, z in outline])
    return loft(finish, rings, caps)


def block(finish: Finish, width: float, height: float, depth: float) -> Shape:
    """A square-edged box, for parts too small or hidden to need a bevel."""
    return moulding(finish, width, depth, [(0, 0), (0, height)])


def box(finish: Finish, width: float, height: float, depth: float, bevel: float = 0.005) -> Shape:
    bevel = min(bevel, width / 3, height / 3, depth / 3)
    profile = [(-bevel, 0), (0, bevel), (0, height - bevel), (-bevel, height)]
    return moulding(finish, width, depth, profile, bevel, steps=1)


def cushion(finish: Finish, width: float, height: float, depth: float,
            softness: float = 0.4) -> Shape:
    """A stuffed box. Softness runs from 0, square, to 1, an ellipsoid."""
    def swell(value: float) -> float:
        return copysign(abs(round(value, 6)) ** softness, value)

    rings = [[(swell(r) * swell(x) * width / 2, (swell(y) + 1) * height / 2,
               swell(r) * swell(z) * depth / 2) for x, z in circle(16)]
             for r, y in arc(1, -90, 90, 6)]
    return loft(finish, rings).creased(SMOOTH_DEG)


def prism(finish: Finish, outline: Path, depth: float, bevel: float = 0) -> Shape:
    """Extrudes an (x, y) outline, centred on z = 0."""
    flat = [Vector((x, y, 0)) for x, y in outline]
    if area_vector(flat).z < 0:
        flat.reverse()
    inward = [Vector((0, 0, 1)).cross(
        (point - flat[i - 1]).normalized() + (flat[(i + 1) % len(flat)] - point).normalized()
    ).normalized() for i, point in enumerate(flat)]
    half = depth / 2
    layers = [(bevel, -half), (0, bevel - half), (0, half - bevel), (bevel, half)]
    return loft(finish, [[point + way * inset + Vector((0, 0, z))
                          for point, way in zip(flat, inward)] for inset, z in layers])


def tube(finish: Finish, path: Path, radius: float, sides: int = 6,
         end_radius: float | None = None) -> Shape:
    """A round bar along (x, y) or (x, y, z) points, tapering if `end_radius` is given."""
    points = [Vector(point).to_3d() for point in path]
    taper = 0 if end_radius is None else (end_radius - radius) / (len(points) - 1)
    across = (points[1] - points[0]).orthogonal()
    rings = []
    for i, point in enumerate(points):
        ahead = ((points[min(i + 1, len(points) - 1)] - point).normalized()
                 + (point - points[max(i - 1, 0)]).normalized()).normalized()
        across = (across - across.project(ahead)).normalized()
        rings.append([point + (across * z + ahead.cross(across) * x) * (radius + taper * i)
                      for x, z in circle(sides)])
    return loft(finish, rings).creased(360 / sides + 15)


def hoop(finish: Finish, radius: float, wire: float, sides: int = 12) -> Shape:
    """A ring that lies flat, centred on the origin."""
    section = [(radius + x, y) for x, y in arc(wire, 0, 360, 5)]
    return lathe(finish, section, sides, caps=False).creased(SMOOTH_DEG)


def sheet(finish: Finish, place: Callable[[float, float], Point], across: int, up: int) -> Shape:
    """A grid over u and v from 0 to 1, seen from the side where u runs right and v up."""
    points = [place(i / across, j / up) for j in range(up + 1) for i in range(across + 1)]
    starts = (j * (across + 1) + i for j in range(up) for i in range(across))
    faces = [(i, i + 1, i + across + 2, i + across + 1) for i in starts]
    return polygons(finish, points, faces, SMOOTH_DEG)


def strip(finish: Finish, path: Path, width: float) -> Shape:
    """A band of cloth along (x, y) points, centred on z = 0 and seen from both sides."""
    steps = len(path) - 1
    return sheet(finish, lambda u, v: (*path[round(u * steps)], (v - 0.5) * width),
                 steps, 1).two_sided()


def card(finish: Finish, width: float, height: float, cells: int = 1) -> Shape:
    """A centred rectangle that faces the front and shows the whole of its picture."""
    return pictured(sheet(finish, lambda u, v: ((u - 0.5) * width, (v - 0.5) * height, 0),
                          cells, cells))


def disc(finish: Finish, radius: float, sides: int = 16) -> Shape:
    """A centred circle that faces the front and shows the whole of its picture."""
    rim = [(radius * x, -radius * z, 0) for x, z in circle(sides)]
    return pictured(polygons(finish, rim, [range(sides)]))


def pictured(shape: Shape) -> Shape:
    """Stretches each piece's picture over its outline as seen from the front."""
    def fit(piece: Piece) -> Piece:
        low, high = bounds(piece.points)
        size = high - low
        return replace(piece, uvs=[[((p.x - low.x) / size.x, (p.y - low.y) / size.y)
                                    for p in piece.corners(face)] for face in piece.faces])
    return shape.each(fit)


def arc(radius: float, start_deg: float, end_deg: float, steps: int = 6,
        centre: Point = (0, 0)) -> list[Point]:
    """(x, y) points on a circle, with angles anticlockwise from +X."""
    angles = (radians(start_deg + (end_deg - start_deg) * i / max(steps, 1))
              for i in range(steps + 1))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def curve(path: Path, rounds: int = 1) -> list[Point]:
    """Rounds a path's corners and keeps its ends. Each round doubles the points."""
    points = [Vector(point) for point in path]
    for _ in range(rounds):
        cuts = [a.lerp(b, share) for a, b in zip(points, points[1:]) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return [tuple(point) for point in points]


def symmetric(half: Path) -> list[Point]:
    """Completes an (x, y) outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if abs(x) > 1e-6)]


def hump(share: float) -> float:
    """Rises from 0 to 1 and falls back as the share goes from 0 to 1; 0 outside."""
    return sin(pi * min(max(share, 0), 1))
