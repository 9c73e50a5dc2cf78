"""The bare parts of a body: head, hands and feet."""

from math import cos, pi, sin

from mathutils import Vector

from characters.sculpt import Layer, fused, grey, look_up, mottle, spot, trunk
from characters.skeleton import (ARM_PLACE, FINGER_JOINT_Y, KNUCKLE_Y, LEG_X, WRIST_Y, in_arm, ramp,
                                 to_arm, to_head, to_leg, to_spine)
from toolkit.finishes import Finish, Material
from toolkit.primitives import ball, sheet, tube
from toolkit.shape import Point, Shape, join

SKIN = Finish(Material("skin", roughness=0.7))
BRUISE = Vector((0.22, 0.21, 0.25))

EYE_X, EYE_Y, MOUTH_Y = 0.032, 1.808, 1.716
SKULL = [  # y, half width, half depth, centre z
    (1.655, 0.0, 0.0, 0.075), (1.664, 0.023, 0.026, 0.072), (1.69, 0.043, 0.056, 0.05),
    (1.73, 0.057, 0.082, 0.028), (1.785, 0.072, 0.094, 0.016), (1.85, 0.073, 0.096, 0.014),
    (1.895, 0.054, 0.072, 0.012), (1.92, 0.0, 0.0, 0.01),
]


def relief_m(x: float, y: float, gape_m: float) -> float:
    """How far the face stands out from the plain skull."""
    x = abs(x)
    return (0.008 * spot(x - 0.025, y - EYE_Y - 0.025, 0.035, 0.009)  # brow
            - 0.03 * spot(x - EYE_X, y - EYE_Y, 0.018, 0.016)  # socket
            + 0.011 * spot(x - 0.052, y - 1.778, 0.018, 0.011)  # cheekbone
            - 0.017 * spot(x - 0.045, y - 1.74, 0.016, 0.026)  # sunken cheek
            + 0.009 * spot(x, y - 1.792, 0.008, 0.022)  # bridge
            + 0.013 * spot(x, y - 1.77, 0.011, 0.011)  # nose
            - 0.012 * spot(x, y - MOUTH_Y, 0.026, gape_m)
            + 0.006 * spot(x, y - 1.675, 0.02, 0.012))  # chin


def face_stain(point: Vector, gape_m: float) -> Vector:
    """Black sockets and mouth, whose darkness has run down the cheeks."""
    x, y = abs(point.x), point.y
    eye_y = y - EYE_Y + 0.22 * (x - EYE_X)
    mouth_y = y - MOUTH_Y + 5 * x**2 + 0.08 * point.x  # dragged down, more on one side
    bruised = (1.1 * spot(x - EYE_X, eye_y + 0.004, 0.027, 0.026)
               + 0.9 * spot(x - 0.048, y - 1.738, 0.015, 0.026)
               + 0.9 * spot(x - 0.029, y - 1.77, 0.007, 0.045)
               + 0.8 * spot(x, mouth_y + gape_m, 0.034, gape_m * 2)
               + 0.5 * spot(x - 0.006, y - 1.759, 0.007, 0.004) + 0.3 * mottle(point, 0.015, 0.04))
    hollow = max(spot(x - EYE_X, eye_y, 0.02, 0.019), spot(x, mouth_y, 0.032, gape_m))
    colour = grey(1).lerp(BRUISE, min(max(bruised, 0), 1)) * (1 - 0.99 * ramp(hollow, 0.15, 0.55))
    return colour.lerp(grey(0.04), ramp(point.z, 0.055, 0.0))


def head(skin: Finish, gape_m: float, cells: int) -> list[Layer]:
    """Most of the head's points are spent on the face. `gape_m` is half the mouth's height."""
    def place(u: float, v: float) -> Point:
        y, = look_up([(0, SKULL[0][0]), (0.08, 1.685), (0.89, 1.845), (1, SKULL[-1][0])], v)
        width, depth, centre = look_up(SKULL, y)
        across = 2 * u - 1
        angle = pi * (0.42 * across + 0.58 * across**7)
        x = width * sin(angle)
        return x, y, centre + depth * cos(angle) + relief_m(x, y, gape_m) * ramp(cos(angle), 0, 0.4)

    neck = trunk(skin, [(1.57, 0.05, 0.05, -0.01), (1.66, 0.037, 0.042, 0), (1.75, 0.04, 0.045, 0)],
                 sides=8, rounds=0, caps=False)
    return [Layer(sheet(skin, place, cells, cells).creased(180), to_head,
                  lambda point: face_stain(point, gape_m)),
            Layer(neck, to_spine, lambda point: grey(0.3))]


def digit(skin: Finish, joints: list[Point], radius_m: float) -> Shape:
    """A tapering finger with swollen knuckles."""
    knuckles = (ball(skin, radius_m * (1.22 - 0.17 * index)).at(*joint)
                for index, joint in enumerate(joints[1:-1]))
    return tube(skin, joints, radius_m * 1.1, 8, end_radius=radius_m * 0.45) + join(knuckles)


def finger(skin: Finish, z: float, length_m: float) -> Shape:
    """It starts at the wrist, so that its tendon ridges the back of the hand."""
    beyond_m = length_m - (KNUCKLE_Y - FINGER_JOINT_Y)
    return digit(skin, [(0.004, WRIST_Y - 0.01, z * 0.35), (0.005, KNUCKLE_Y, z),
                        (0.003, FINGER_JOINT_Y, z * 1.5),
                        (-0.003, FINGER_JOINT_Y - beyond_m * 0.55, z * 1.8),
                        (-0.014, FINGER_JOINT_Y - beyond_m, z * 1.95)], 0.0098)


def hand_stain(point: Vector) -> Vector:
    blackened = ramp(in_arm(point).y, KNUCKLE_Y, FINGER_JOINT_Y - 0.08)
    return grey(0.85).lerp(BRUISE, max(0, 0.75 * blackened + 0.5 * mottle(point, 0.025, 0.025)))


def hands(skin: Finish, finger_m: float) -> Layer:
    palm = trunk(skin, [(KNUCKLE_Y - 0.012, 0.007, 0.036, 0), (WRIST_Y - 0.05, 0.015, 0.039, 0.002),
                        (WRIST_Y, 0.015, 0.021, 0), (WRIST_Y + 0.09, 0.021, 0.028, 0)])
    fingers = join(finger(skin, z, finger_m * share) for z, share in
                   ((0.031, 0.93), (0.0105, 1.0), (-0.0105, 0.95), (-0.031, 0.78)))
    thumb = digit(skin, [(-0.003, WRIST_Y - 0.015, 0.012), (-0.014, WRIST_Y - 0.045, 0.046),
                         (-0.024, WRIST_Y - 0.072, 0.074), (-0.036, WRIST_Y - 0.1, 0.09)], 0.012)
    hand = fused(palm + fingers + thumb, 0.002, 400)
    return Layer(hand.warp(lambda point: ARM_PLACE @ point).pair(), to_arm, hand_stain)


def bare_legs(skin: Finish) -> Layer:
    leg = trunk(skin, [(0.0, 0.026, 0.034, -0.022), (0.035, 0.036, 0.048, -0.016),
                       (0.13, 0.024, 0.029, -0.004), (0.27, 0.037, 0.042, -0.008),
                       (0.41, 0.056, 0.062, -0.016), (0.52, 0.042, 0.046, 0),
                       (0.58, 0.052, 0.056, 0.006), (0.76, 0.055, 0.058, 0)], rounds=2)
    foot = trunk(skin, [(-0.03, 0.028, 0.03, -0.032), (0.03, 0.033, 0.046, -0.048),
                        (0.09, 0.041, 0.025, -0.025), (0.15, 0.046, 0.014, -0.014)]).forward()
    toes = join(ball(skin, 0.0125 - 0.001 * toe).scale(z=2.5)
                .at(0.0195 * toe - 0.035, 0.012, 0.174 - 0.008 * toe) for toe in range(5))
    return Layer(fused(leg + foot + toes, 0.004, 330).at(LEG_X).pair(), to_leg,
                 lambda point: grey(0.9).lerp(BRUISE, 0.7 * ramp(point.y, 0.16, -0.02)))
