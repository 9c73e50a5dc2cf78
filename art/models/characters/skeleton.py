"""The joints that every character shares, and how a surface is weighted to them.

Characters are modelled round one 1.92 m figure, facing +Z with its left on +X, and scaled on
export. Limbs are modelled on the left and mirrored.
"""

from collections import Counter
from math import radians
from typing import Callable

from mathutils import Matrix, Vector

Weights = dict[str, float]
Binding = Callable[[Vector], Weights]

SIDES = {"left": 1, "right": -1}

# Arms are modelled hanging straight down from the origin, then put in place by this.
ARM_PLACE = Matrix.Translation((0.185, 1.555, -0.01)) @ Matrix.Rotation(radians(20), 4, "Z")
ELBOW_Y, WRIST_Y, KNUCKLE_Y, FINGER_JOINT_Y = -0.35, -0.68, -0.785, -0.845
# A fist holds things that are modelled upright, facing +Z, with their handle on the origin.
GRIP = ARM_PLACE @ Matrix.Translation((-0.03, -0.78, 0)) @ Matrix.Rotation(radians(90), 4, "X")
LEG_X, HIP_Y, KNEE_Y, ANKLE_Y = 0.088, 1.04, 0.56, 0.085
HEEL_Z, BALL_Z = -0.055, 0.135

TRUNK = {
    "hips": (None, (0, HIP_Y, 0)),
    "spine": ("hips", (0, 1.2, -0.01)),
    "chest": ("spine", (0, 1.39, -0.02)),
    "neck": ("chest", (0, 1.61, -0.015)),
    "head": ("neck", (0, 1.72, 0.01)),
    "forelock": ("head", (0, 1.81, 0.1)),
    "cape": ("chest", (0, 1.58, -0.09)),
    "scarf": ("cape", (0, 1.6, -0.15)),
    "scarf_end": ("scarf", (0, 1.38, -0.2)),
}
LIMBS = {
    "arm": ("chest", ARM_PLACE.translation),
    "forearm": ("arm", ARM_PLACE @ Vector((0, ELBOW_Y, 0))),
    "wrist": ("forearm", ARM_PLACE @ Vector((0, WRIST_Y, 0))),
    "fingers": ("wrist", ARM_PLACE @ Vector((0, KNUCKLE_Y, 0))),
    "fingertips": ("fingers", ARM_PLACE @ Vector((0, FINGER_JOINT_Y, 0))),
    "thigh": ("hips", (LEG_X, HIP_Y, 0)),
    "shin": ("thigh", (LEG_X, KNEE_Y, 0)),
    "foot": ("shin", (LEG_X, ANKLE_Y, 0)),
    "toes": ("foot", (LEG_X, 0, BALL_Z)),
    "coat_front": ("hips", (LEG_X, HIP_Y + 0.03, 0.04)),
    "coat_hem": ("coat_front", (LEG_X, KNEE_Y, 0.16)),
    "coat_back": ("hips", (LEG_X, HIP_Y + 0.03, -0.04)),
}


def on_side(joint: str, side: str) -> str:
    return f"{joint}_{side}" if joint in LIMBS else joint


PARENTS = {on_side(joint, side): parent and on_side(parent, side)
           for side in SIDES for joint, (parent, _) in (TRUNK | LIMBS).items()}


def rest_places(scale: Vector) -> dict[str, Vector]:
    """Where each joint stands, parents first."""
    return {on_side(joint, side): Vector((x * sign, y, z)) * scale
            for side, sign in SIDES.items() for joint, (_, (x, y, z)) in (TRUNK | LIMBS).items()}


def ramp(value: float, zero_at: float, one_at: float) -> float:
    """Smooth step; it falls instead of rising when `one_at` is the smaller."""
    t = min(max((value - zero_at) / (one_at - zero_at), 0), 1)
    return t * t * (3 - 2 * t)


def blend(first: Weights, second: Weights, share: float) -> Weights:
    return {joint: first.get(joint, 0) * (1 - share) + second.get(joint, 0) * share
            for joint in first | second}


def chain(y: float, top: str, *lower: tuple[str, float, float]) -> Weights:
    """Weights down a row of joints, each given with its height and half its blend's length."""
    weights = {top: 1.0}
    for joint, at, soft in lower:
        weights = blend(weights, {joint: 1}, ramp(y, at + soft, at - soft))
    return weights


def strongest(weights: Weights) -> Weights:
    """The four greatest weights, summing to one."""
    kept = [(joint, weight) for joint, weight in Counter(weights).most_common(4) if weight > 0.005]
    return {joint: weight / sum(weight for _, weight in kept) for joint, weight in kept}


def side_of(point: Vector) -> str:
    return "left" if point.x > 0 else "right"


def sided(weights: Weights, side: str) -> Weights:
    return {on_side(joint, side): weight for joint, weight in weights.items()}


def in_arm(point: Vector) -> Vector:
    """The point as seen from the nearer arm, hanging from the origin."""
    return ARM_PLACE.inverted() @ Vector((abs(point.x), point.y, point.z))


def to_head(point: Vector) -> Weights:
    return {"head": 1}


def to_spine(point: Vector) -> Weights:
    return chain(point.y, "head", ("neck", 1.7, 0.04), ("chest", 1.62, 0.04),
                 ("spine", 1.38, 0.1), ("hips", 1.19, 0.1))


def to_arm(point: Vector) -> Weights:
    return sided(chain(in_arm(point).y, "arm", ("forearm", ELBOW_Y, 0.07),
                       ("wrist", WRIST_Y, 0.025), ("fingers", KNUCKLE_Y, 0.015),
                       ("fingertips", FINGER_JOINT_Y, 0.012)), side_of(point))


def to_torso(point: Vector) -> Weights:
    """The spine, giving way to the arm sharply in the armpit and gently over the shoulder."""
    local = in_arm(point)
    shoulder = ramp(local.y, -0.3, -0.1)
    share = ramp(local.x, -0.095 + 0.015 * shoulder, -0.065 + 0.105 * shoulder)
    return blend(to_spine(point), to_arm(point), share)


def to_leg(point: Vector) -> Weights:
    leg = chain(point.y, "thigh", ("shin", KNEE_Y, 0.07), ("foot", ANKLE_Y + 0.025, 0.035))
    return sided(blend(leg, {"toes": 1}, ramp(point.z, BALL_Z - 0.025, BALL_Z + 0.02)),
                 side_of(point))


def to_breeches(point: Vector) -> Weights:
    return blend(to_spine(point), to_leg(point), ramp(point.y, HIP_Y + 0.08, HIP_Y - 0.12))


def to_cape(point: Vector) -> Weights:
    """A cape rides on the upper arms and lifts from the back."""
    loose = ramp(point.z, -0.04, -0.15) * ramp(point.y, 1.6, 1.45)
    body = blend(to_spine(Vector((0, max(point.y, 1.45), 0))), {"cape": 1}, loose)
    carried = ramp(abs(point.x), 0.1, 0.3) * ramp(point.y, 1.66, 1.5)
    return blend(body, sided({"arm": 1}, side_of(point)), 0.85 * carried)


def to_scarf(point: Vector) -> Weights:
    return chain(point.y, "chest", ("scarf", 1.59, 0.04), ("scarf_end", 1.38, 0.08))


def to_hood(point: Vector) -> Weights:
    return chain(point.y, "head", ("chest", 1.66, 0.08))


def to_skirt(point: Vector) -> Weights:
    front = chain(point.y, "coat_front", ("coat_hem", KNEE_Y - 0.04, 0.1))
    panels = blend({"coat_back": 1}, front, ramp(point.z, -0.15, 0.15))
    both = blend(sided(panels, "right"), sided(panels, "left"), ramp(point.x, -0.09, 0.09))
    return blend(to_spine(point), both, ramp(point.y, HIP_Y + 0.08, HIP_Y - 0.12))


def to_hair(point: Vector) -> Weights:
    """Hair hangs free in front of the face and lies on the shoulders behind."""
    lying = blend(to_head(point), {"chest": 1}, ramp(point.y, 1.8, 1.56))
    hanging = blend(to_head(point), {"forelock": 1}, ramp(point.y, 1.84, 1.72))
    return blend(lying, hanging, ramp(point.z, -0.02, 0.1))
