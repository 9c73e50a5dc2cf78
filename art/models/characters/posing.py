"""Turns a pose, a few named controls, into a rotation for every joint.

A control named after a joint holds degrees about X, Y and Z: +X tips the top of a joint forwards,
so -X swings a hanging limb forwards. Controls on the right are mirrored, so that equal values
give a symmetrical pose. The legs and coat are solved, not set. The other controls are:

    shift         the hips' offset from rest, in metres of the common figure
    ankle_SIDE    the ankle's offset from rest, likewise
    sole_SIDE     the foot's turn against the floor
    knee_SIDE     in X, the degrees by which the knee turns out
    hang          in X, how fully the forelock hangs with gravity, from 0 to 1
    slump         in X, the degrees by which the coat's panels close on the legs
    tails_SIDE    in X, the degrees by which the coat's back panel flies out
    heading       in Y, the turn of the whole figure on the spot
    place         the whole figure's offset, in true metres

`holding` gives the controls that solve an arm too.
"""

from math import acos, atan2, radians

from mathutils import Euler, Matrix, Quaternion, Vector

from characters.skeleton import ARM_PLACE, PARENTS, SIDES, TRUNK, rest_places
from toolkit.shape import Point

Pose = dict[str, Point]
Rotations = dict[str, Quaternion]

DOWN = Vector((0, -1, 0))
ACROSS = Vector((1, 0, 0))
DRAPE = radians(20)  # how far a thigh rises before the hem hangs from its knee
ELBOW_WAY = Vector((0.4, -0.75, -0.5))  # where a solved left elbow points


def control(pose: Pose, name: str) -> Vector:
    return Vector(pose.get(name, (0, 0, 0)))


def between(first: Pose, second: Pose, share: float) -> Pose:
    return {name: control(first, name).lerp(control(second, name), share)
            for name in first | second}


def plus(*poses: Pose) -> Pose:
    return {name: sum((control(pose, name) for pose in poses), Vector())
            for names in poses for name in names}


def both(**controls: Point) -> Pose:
    return {f"{name}_{side}": value for name, value in controls.items() for side in SIDES}


def holding(side: str, wrist: Point, fist: Point = (0, 0, 0)) -> Pose:
    """Keeps a wrist at one point of the common figure's space, whatever the body does.

    `fist` turns it against the floor. Unturned, the knuckles lead and the thumb is on top.
    """
    return {f"held_{side}": (1, 0, 0), f"hold_{side}": wrist, f"fist_{side}": fist}


def other_way(pose: Pose) -> Pose:
    """The pose in a mirror."""
    swapped: Pose = {}
    for name, (x, y, z) in pose.items():
        stem, _, side = name.rpartition("_")
        if side in SIDES:
            swapped[f"{stem}_{'left' if side == 'right' else 'right'}"] = (x, y, z)
        else:
            swapped[name] = (-x, y, z) if name in ("shift", "place") else (x, -y, -z)
    return swapped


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
    for joint in ("arm", "forearm", "wrist", "fingers", "fingertips"):
        rotation = turn(control(pose, f"{joint}_{side}")) @ spread.inverted()
        rotations[joint] = rotation if joint == "arm" else spread @ rotation
    return {f"{joint}_{side}": mirrored(rotation, side) for joint, rotation in rotations.items()}


def corner_angles(span_m: float, upper_m: float, lower_m: float) -> list[float]:
    """How far each bone of a limb leans from the line between its ends, in radians."""
    span_m = min(span_m, (upper_m + lower_m) * 0.9999)
    return [acos(min((near**2 + span_m**2 - far**2) / (2 * near * span_m), 1))
            for near, far in ((upper_m, lower_m), (lower_m, upper_m))]


def pointing(along: Vector, hinge: Vector) -> Quaternion:
    """Takes straight down to `along`, and X as near to `hinge` as it can."""
    up = -along.normalized()
    ahead = hinge.cross(up).normalized()
    return Matrix((up.cross(ahead), up, ahead)).transposed().to_quaternion()


def hips_offset(pose: Pose, scale: Vector) -> Vector:
    return turn(control(pose, "heading")) @ (control(pose, "shift") * scale)


def carried(joint: str, rotations: Rotations, rest: dict[str, Vector]) -> Matrix:
    """The joint's frame, with the hips at their resting place."""
    parent = PARENTS[joint]
    own = rotations[joint].to_matrix().to_4x4()
    if not parent:
        return Matrix.Translation(rest[joint]) @ own
    return carried(parent, rotations, rest) @ Matrix.Translation(rest[joint] - rest[parent]) @ own


def held_arm(pose: Pose, side: str, scale: Vector, free: Rotations) -> Rotations:
    """Draws an arm from its free rotations towards its hold. It is solved as a left arm."""
    share = control(pose, f"held_{side}").x
    if share < 1e-4:
        return {}
    rest, flip = rest_places(scale), Vector((SIDES[side], 1, 1))
    shoulder = carried(f"arm_{side}", free, rest).translation + hips_offset(pose, scale)
    chest = mirrored(carried("chest", free, rest).to_quaternion(), side)
    reach = control(pose, f"hold_{side}") / share * scale - shoulder * flip
    elbow = rest["forearm_left"]
    upper, lower = elbow - rest["arm_left"], rest["wrist_left"] - elbow
    at_shoulder, at_wrist = corner_angles(reach.length, upper.length, lower.length)
    line, unrest = pointing(reach, reach.cross(chest @ ELBOW_WAY)), pointing(upper, ACROSS)
    arm, forearm = (line @ Quaternion(ACROSS, angle) @ unrest.inverted()
                    for angle in (at_shoulder, -at_wrist))
    fist = (turn(control(pose, f"fist_{side}") / share) @ turn((-90, 0, 0))
            @ ARM_PLACE.to_quaternion().inverted())
    solved = {"arm": chest.inverted() @ arm, "forearm": arm.inverted() @ forearm,
              "wrist": forearm.inverted() @ fist}
    return {f"{joint}_{side}": free[f"{joint}_{side}"].slerp(mirrored(own, side), min(share, 1))
            for joint, own in solved.items()}


def bent_leg(reach: Vector, thigh_m: float, shin_m: float) -> tuple[Quaternion, Quaternion]:
    """The hip and knee rotations that put the ankle at `reach` from the hip."""
    at_hip, at_ankle = corner_angles(reach.length, thigh_m, shin_m)
    return (DOWN.rotation_difference(reach) @ Quaternion(ACROSS, -at_hip),
            Quaternion(ACROSS, at_hip + at_ankle))


def leg_rotations(pose: Pose, side: str, scale: Vector) -> Rotations:
    rest = rest_places(scale)
    hip, knee, ankle = (rest[f"{joint}_{side}"] for joint in ("thigh", "shin", "foot"))
    hips = turn(control(pose, "hips"))
    target = ankle + control(pose, f"ankle_{side}") * scale * Vector((SIDES[side], 1, 1))
    from_hips = hips.inverted() @ (target - rest["hips"] - control(pose, "shift") * scale)
    reach = from_hips - (hip - rest["hips"])
    thigh, shin = bent_leg(reach, hip.y - knee.y, knee.y - ankle.y)
    thigh = Quaternion(reach, -SIDES[side] * radians(control(pose, f"knee_{side}").x)) @ thigh
    sole = control(pose, f"sole_{side}")
    return {f"thigh_{side}": thigh, f"shin_{side}": shin,
            f"foot_{side}": (hips @ thigh @ shin).inverted() @ mirrored(turn(sole), side),
            f"toes_{side}": turn((-max(sole.x, 0), 0, 0))}


def coat_rotations(pose: Pose, legs: Rotations, side: str) -> Rotations:
    """The knee pushes the coat's front panel ahead of it, and the calf the back one.

    Below a raised knee the front falls again.
    """
    thigh = legs[f"thigh_{side}"]
    knee = thigh @ DOWN
    calf = knee + thigh @ legs[f"shin_{side}"] @ DOWN * 0.6
    ahead, behind = pitch(knee), pitch(calf)
    bend = legs[f"shin_{side}"].angle
    slump = radians(control(pose, "slump").x)
    flight = radians(control(pose, f"tails_{side}").x) - slump
    return {f"coat_front_{side}": Quaternion(ACROSS, min(ahead * 0.9, ahead * 0.1) + slump),
            f"coat_hem_{side}": Quaternion(ACROSS, min(max(-ahead - DRAPE, 0), bend * 0.8)),
            f"coat_back_{side}": Quaternion(ACROSS, max(behind * 0.9, behind * 0.35) + flight)}


def solve(pose: Pose, scale: Vector) -> Rotations:
    """Each joint's rotation against its parent."""
    rotations = {joint: turn(control(pose, joint)) for joint in TRUNK}
    head = Quaternion()
    for joint in ("hips", "spine", "chest", "neck", "head"):
        head = head @ rotations[joint]
    plumb = DOWN.rotation_difference(head.inverted() @ DOWN)
    rotations["forelock"] = Quaternion().slerp(plumb, control(pose, "hang").x)
    rotations["hips"] = turn(control(pose, "heading")) @ rotations["hips"]
    for side in SIDES:
        legs = leg_rotations(pose, side, scale)
        rotations |= legs | coat_rotations(pose, legs, side) | arm_rotations(pose, side)
        rotations |= held_arm(pose, side, scale, rotations)
    return rotations
