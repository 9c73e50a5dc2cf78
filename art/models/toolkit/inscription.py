"""Capitals and figures as flat geometry, which stays sharp from close by and can glow."""

from mathutils import Vector

from pictures.lettering import GLYPHS
from toolkit.finishes import Finish
from toolkit.shape import Shape, join, polygons


def stroke(finish: Finish, start: Vector, end: Vector, width: float) -> Shape:
    """A square-ended line that faces the front."""
    along = (end - start).normalized() * width / 2
    across = Vector((-along.y, along.x, 0))
    start, end = start - along * 0.6, end + along * 0.6
    return polygons(finish, [start - across, end - across, end + across, start + across],
                    [range(4)])


def inscription(finish: Finish, text: str, height: float) -> Shape:
    """One centred line that faces the front."""
    unit = height / 6
    lines = []
    for index, letter in enumerate(text):
        left = 6 * (index - len(text) / 2) + 1
        for run in GLYPHS[letter].split():
            path = [Vector(((left + int(x)) * 0.8, 3 - int(y), 0)) * unit
                    for x, y in zip(run[::2], run[1::2])]
            lines += [stroke(finish, start, end, unit * 0.9) for start, end in zip(path, path[1:])]
    return join(lines)
