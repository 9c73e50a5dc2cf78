"""A girl of about eight, 1.27 m tall, with plaits, a school coat and white socks."""

from dataclasses import replace

from mathutils import Vector

from characters.coat import Cut, coat
from characters.faces import EYE_Y, Looks, hair, living_head
from characters.motion import haunting
from characters.outfit import boots, breeches, gloves, rained_on
from characters.sculpt import Character, Layer
from characters.skeleton import ramp, to_head, to_hood
from toolkit.finishes import FABRIC, LEATHER
from toolkit.primitives import ball, lathe
from toolkit.shape import Point, Shape

LOOKS = Looks("dcc0ac", "483020", iris="404c58", lips="b08480", nose_m=0.012, frown_m=-0.006,
              brow_m=0.0028, eye_m=0.0082)
CHIN = Vector((0, 1.66, 0.01))
HEAD_SCALE = Vector((1.45, 1.36, 1.3))  # a child's head is large and round for her height


def childlike(layer: Layer) -> Layer:
    """Enlarges a part of the head, and shortens the face below the eyes."""
    def rounded(point: Vector) -> Point:
        young = point + Vector((0, 0.026 * ramp(point.y, EYE_Y, CHIN.y), 0))
        return (young - CHIN) * HEAD_SCALE + CHIN - Vector((0, 0.045, 0))
    return replace(layer, shape=layer.shape.warp(rounded))


def plaits() -> Shape:
    twists = [((0.014 + 0.007 * (row % 2)) * (row > 0), 0.022 * row) for row in range(10)]
    plait = lathe(FABRIC(LOOKS.hair), twists, 6).creased(100)
    bow = ball(FABRIC("e0dcd4"), 0.014, 5).scale(x=1.4).at(0.016, 0.045, 0.012).pair()
    return (plait + bow).turn(x=-32).at(0.082, 1.59, 0.105).pair()


def child() -> Character:
    school_coat, _ = coat(Cut(
        FABRIC("9c5048"), FABRIC("302828"), rained_on, waist_m=(0.165, 0.125),
        chest_m=(0.17, 0.13), hem_m=(0.3, 0.24), hem_y=0.66, collar_y=1.645,
        sleeve_m=0.06, triangles=700))
    face, neck = living_head(LOOKS, 20)
    fringe = hair(LOOKS, [(0, 1.838), (45, 1.835), (68, 1.76), (120, 1.71)], 0.009)
    head = [face, Layer(fringe, to_head), Layer(plaits(), to_hood)]
    layers = [*school_coat, neck, *map(childlike, head), gloves(FABRIC(LOOKS.skin)),
              breeches(FABRIC("f0ece4"), 0.1, 0.93, 0.95), boots(LEATHER("34282a"), 0.15, 1.15)]
    return Character(layers, Vector((0.64, 0.638, 0.64)),
                     haunting(walk_step_m=0.5, run_step_m=0.95))
