"""Turns a pose, a few named controls, into a rotation for every joint.

A control named after a joint holds degrees about X, Y and Z: +X tips the top of a joint forwards,
so -X swings a hanging limb forwards. Controls on the right are mirrored, so that equal values
give a symmetrical pose. The legs and coat are solved, not set. The other controls are:

    shift         the hips' offset from rest, in metres of the common figure
    ankle_SIDE    the ankle's offset from rest, likewise
    sole_SIDE     the foot's turn against the floor
    hang          in X, how fully the forelock hangs with gravity, from 0 to 1
    slump         in X, the degrees by which the coat's panels close on the legs
"""

from math import acos, atan2, radians

from mathutils import Euler, Quaternion, Vector

from characters.skeleton import ARM_PLACE, SIDES, TRUNK, rest_places
from toolkit.shape import Point

Pose = dict[str, Point]
Rotations = dict[str, Quaternion]

DOWN = Vector((0, -1, 0))
ACROSS = Vector((1, 0, 0))


def control(pose: Pose, name: str) -> Vector:
    return Vector(pose.get(name, (0, 0, 0)))


def between(first: Pose, second: Pose, share: float) -> Pose:
    return {name: control(first, name).lerp(control(second, name), share)
            for name in first | second}


def plus(first: Pose, second: Pose) -> Pose:
    return {name: control(first, name) + control(second, name) for name in first | second}


def both(**controls: Point) -> Pose:
    return {f"{name}_{side}": value for name, value in controls.items() for side in SIDES}


def turn(degrees: Point) -> Quaternion:
    """Twists about Y first, then swings sideways, then forwards."""
    return Euler([radians(angle) for angle in degrees], "YZX").to_quaternion()


def mirrored(rotation: Quaternion, side: str) -> Quaternion:
    w, x, y, z = rotation
    return Quaternion((w, x, y * SIDES[side], z * SIDES[side]))


def pitch(direction: Vector) -> float:
    """The turn about X that takes straight down towards the direction, in radians."""
    return atan2(-direction.z, -direction.y)


def arm_rotations(pose: Pose, side: str) -> Rotations:
    """Arm controls count from hanging straight down, though the arm rests away from the body."""
    spread = ARM_PLACE.to_quaternion()
    rotations = {}
    for joint in ("arm", "forearm", "hand", "fingers", "fingertips"):
        rotation = turn(control(pose, f"{joint}_{side}")) @ spread.inverted()
        rotations[joint] = rotation if joint == "arm" else spread @ rotation
    return {f"{joint}_{side}": mirrored(rotation, side) for joint, rotation in rotations.items()}


def bent_leg(reach: Vector, thigh_m: float, shin_m: float) -> tuple[Quaternion, Quaternion]:
    """The hip and knee rotations that put the ankle at `reach` from the hip."""
    span_m = min(reach.length, (thigh_m + shin_m) * 0.9999)
    at_hip, at_ankle = (acos((near**2 + span_m**2 - far**2) / (2 * near * span_m))
                        for near, far in ((thigh_m, shin_m), (shin_m, thigh_m)))
    return (DOWN.rotation_difference(reach) @ Quaternion(ACROSS, -at_hip),
            Quaternion(ACROSS, at_hip + at_ankle))


def leg_rotations(pose: Pose, side: str, scale: Vector) -> Rotations:
    rest = rest_places(scale)
    hip, knee, ankle = (rest[f"{joint}_{side}"] for joint in ("thigh", "shin", "foot"))
    hips = turn(control(pose, "hips"))
    target = ankle + control(pose, f"ankle_{side}") * scale * Vector((SIDES[side], 1, 1))
    from_hips = hips.inverted() @ (target - rest["hips"] - control(pose, "shift") * scale)
    thigh, shin = bent_leg(from_hips - (hip - rest["hips"]), hip.y - knee.y, knee.y - ankle.y)
    sole = control(pose, f"sole_{side}")
    return {f"thigh_{side}": thigh, f"shin_{side}": shin,
            f"foot_{side}": (hips @ thigh @ shin).inverted() @ mirrored(turn(sole), side),
            f"toes_{side}": turn((-max(sole.x, 0), 0, 0))}


def coat_rotations(pose: Pose, legs: Rotations, side: str) -> Rotations:
    """The knee pushes the coat's front panel ahead of it, and the calf the back one."""
    thigh = legs[f"thigh_{side}"]
    knee = thigh @ DOWN
    calf = knee + thigh @ legs[f"shin_{side}"] @ DOWN * 0.6
    ahead, behind = pitch(knee), pitch(calf)
    slump = radians(control(pose, "slump").x)
    return {f"coat_front_{side}": Quaternion(ACROSS, min(ahead * 0.9, ahead * 0.1) + slump),
            f"coat_back_{side}": Quaternion(ACROSS, max(behind * 0.9, behind * 0.35) - slump)}


def solve(pose: Pose, scale: Vector) -> Rotations:
    """Each joint's rotation against its parent."""
    rotations = {joint: turn(control(pose, joint)) for joint in TRUNK}
    head = Quaternion()
    for joint in ("hips", "spine", "chest", "neck", "head"):
        head = head @ rotations[joint]
    plumb = DOWN.rotation_difference(head.inverted() @ DOWN)
    rotations["forelock"] = Quaternion().slerp(plumb, control(pose, "hang").x)
    for side in SIDES:
        legs = leg_rotations(pose, side, scale)
        rotations |= legs | coat_rotations(pose, legs, side) | arm_rotations(pose, side)
    return rotations
