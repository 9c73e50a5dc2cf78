"""Pointed arches, foils, gables and pinnacles. Flat work faces the front from z = 0."""

from math import acos, cos, degrees, pi, sin, sqrt

from mathutils import Vector

from toolkit.finishes import Finish
from toolkit.primitives import Path, arc, block, lathe, moulding, prism, symmetric
from toolkit.shape import Point, Shape, area_vector, join, polygons

LIFT_M = 0.003
RECESS_SHADE = 0.58
# The right half of a trefoiled head, in arch widths from its apex.
CUSPED_HEAD = [(0.5, -0.74), (0.43, -0.54), (0.21, -0.44), (0.25, -0.22), (0, 0)]


def lancet(width: float, height: float, steps: int = 3, rise: float = 0.85) -> list[Point]:
    """An arch's outline, anticlockwise from its right foot. Its head is `rise` widths high."""
    radius = width * (rise * rise + 0.25)
    centre = (width / 2 - radius, height - rise * width)
    head = arc(radius, 0, degrees(acos(-centre[0] / radius)), steps, centre)
    return symmetric([(width / 2, 0), *head])


def cusped(width: float, height: float) -> list[Point]:
    """A lancet with a trefoiled head."""
    return symmetric([(width / 2, 0), *((x * width, height + y * width) for x, y in CUSPED_HEAD)])


def foil(radius: float, lobes: int = 4, steps: int = 3) -> list[Point]:
    """A centred trefoil or quatrefoil, with one lobe upwards."""
    reach = radius * (0.42 + 0.03 * lobes)
    lobe = radius - reach
    half_gap = reach * sin(pi / lobes)
    cusp = reach * cos(pi / lobes) + sqrt(lobe ** 2 - half_gap ** 2)
    sweep = degrees(acos((cusp * cos(pi / lobes) - reach) / lobe))
    ways = [90 + 360 * index / lobes for index in range(lobes)]
    return [point for way in ways for point in arc(
        lobe, way - sweep, way + sweep, steps, arc(reach, way, way, 0)[0])[:-1]]


def inlay(finish: Finish, outline: Path, lift: float = LIFT_M) -> Shape:
    """One flat face, just clear of the surface that it decorates."""
    points = [Vector((x, y, lift)) for x, y in outline]
    face = polygons(finish, points, [range(len(points))])
    return face if area_vector(points).z > 0 else face.flipped()


def bead(finish: Finish, path: Path, width: float, closed: bool = False) -> Shape:
    """A ridge along an (x, y) path."""
    flat = [Vector((x, y, 0)) for x, y in path]
    count = len(flat)
    points = []
    for i, point in enumerate(flat):
        before = flat[i - 1] if closed or i else point
        after = flat[(i + 1) % count] if closed or i < count - 1 else point
        ahead = ((point - before).normalized() + (after - point).normalized()).normalized()
        aside = Vector((-ahead.y, ahead.x, 0)) * width / 2
        points += [point + aside, point + Vector((0, 0, width * 0.6)), point - aside]
    joints = [(3 * i + side, 3 * ((i + 1) % count) + side)
              for i in range(count if closed else count - 1) for side in (0, 1)]
    return polygons(finish, points, [(a, a + 1, b + 1, b) for a, b in joints], 70)


def blind_arch(finish: Finish, width: float, height: float, ground: Finish | None = None) -> Shape:
    """A trefoil-headed panel within a bead."""
    outline = cusped(width, height)
    return (inlay(ground or finish.dimmed(RECESS_SHADE), outline)
            + bead(finish, outline, width * 0.15))


def arcade(finish: Finish, bays: int, length: float, height: float) -> Shape:
    return blind_arch(finish, length / bays * 0.76, height).row(bays, x=length / bays)


def blind_foil(finish: Finish, radius: float, lobes: int = 4,
               ground: Finish | None = None) -> Shape:
    outline = foil(radius, lobes, 4 if radius > 0.12 else 3)
    return (inlay(ground or finish.dimmed(RECESS_SHADE), outline)
            + bead(finish, outline, radius * 0.22, closed=True))


def archway(finish: Finish, opening: Path, width: float, height: float, depth: float) -> Shape:
    """A board, centred on z = 0, with an arch cut up into it from its foot."""
    half = width / 2
    return prism(finish, [*opening, (-half, 0), (-half, height), (half, height), (half, 0)], depth)


def crocket(finish: Finish, size: float) -> Shape:
    """A leaf that curls out to the right and upwards."""
    points = [(-0.2, -0.7, 0), (-0.2, 0.3, 0.42), (-0.2, 0.3, -0.42), (0.95, 0.6, 0)]
    return polygons(finish, points, [(0, 3, 1), (0, 2, 3), (1, 3, 2)], 10).sized(size)


def crockets(finish: Finish, run: float, rise: float, count: int, size: float) -> Shape:
    """Leaves up the slope from (run, 0) to (0, rise)."""
    shares = ((index + 0.6) / (count + 0.6) for index in range(count))
    return join(crocket(finish, size).at(run * (1 - share), rise * share) for share in shares)


def fleur(finish: Finish, height: float, depth: float) -> Shape:
    """A three-leaved finial, centred on z = 0."""
    half = [(0.09, 0), (0.07, 0.28), (0.33, 0.2), (0.42, 0.46), (0.12, 0.54), (0.18, 0.74), (0, 1)]
    return prism(finish, [(x * height, y * height) for x, y in symmetric(half)], depth)


def gable(finish: Finish, width: float, height: float, depth: float) -> Shape:
    """A crocketed gable with a trefoil and a finial, centred on z = 0."""
    slopes = [(width / 2, 0), (0, height), (-width / 2, 0)]
    carving = blind_foil(finish, min(width, height) * 0.2, 3).at(y=height * 0.34)
    carving += bead(finish, slopes, width * 0.07)
    return (prism(finish, slopes, depth) + carving.at(z=depth / 2)
            + crockets(finish, width / 2, height, 4, width * 0.1).pair()
            + fleur(finish, width * 0.26, depth * 0.8).at(y=height - width * 0.04))


def pinnacle(finish: Finish, width: float, height: float, leaves: int = 3) -> Shape:
    """A square shaft under a crocketed spirelet."""
    neck, point = height * 0.3, -width * 0.45
    profile = [(0, 0), (0, neck - width * 0.2), (width * 0.14, neck), (-width * 0.08, neck),
               (point, height - width * 0.5), (-width * 0.3, height - width * 0.35),
               (-width / 2, height)]
    edge = crockets(finish, width * 0.58, height - neck, leaves, width * 0.3).at(y=neck)
    return moulding(finish, width, width, profile).creased(20) + edge.turn(y=45).around(4)


def colonnette(finish: Finish, radius: float, height: float, sides: int = 6) -> Shape:
    """A slim shaft with a base and a bell capital."""
    profile = [(1.7 * radius, 0), (radius, 2 * radius), (radius, height - 3 * radius),
               (1.9 * radius, height)]
    return lathe(finish, profile, sides)


def octagonal(finish: Finish, profile: Path) -> Shape:
    """An eight-sided lathe shape with a flat to the front; radii are measured to the flats."""
    corners = [(radius / cos(pi / 8), y) for radius, y in profile]
    return lathe(finish, corners, 8).turn(y=22.5).creased(25)


def cross_outline(height: float) -> list[Point]:
    """A Latin cross with flared ends."""
    half = [(0.07, 0), (0.045, 0.63), (0.24, 0.63), (0.32, 0.58), (0.32, 0.77), (0.24, 0.72),
            (0.045, 0.72), (0.045, 0.91), (0.095, 1)]
    return [(x * height, y * height) for x, y in symmetric(half)]


def cross(finish: Finish, height: float) -> Shape:
    return prism(finish, cross_outline(height), height * 0.06)


def battlements(finish: Finish, count: int, length: float, depth: float) -> Shape:
    pitch = length / count
    return block(finish, pitch * 0.55, pitch * 0.5, depth).row(count, x=pitch)
