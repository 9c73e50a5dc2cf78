"""Poses that the living have in common."""

from characters.clips import Clip, keyed
from characters.motion import BUCKLING, LYING, STAGGERING, STRUCK
from characters.posing import Pose, both, plus


def curled(side: str, share: float) -> Pose:
    """A hand, from flat at 0 to a fist at 1."""
    return {f"fingers_{side}": (0, 0, -78 * share), f"fingertips_{side}": (0, 0, -95 * share)}


LOOSE_HANDS = curled("left", 0.35) | curled("right", 0.35)
FISTS = curled("left", 1) | curled("right", 1)
UPRIGHT: Pose = LOOSE_HANDS | both(arm=(3, -5, 9), forearm=(-16, -10, -3))
AT_EASE: Pose = UPRIGHT | {
    "shift": (0, -0.012, 0), "ankle_left": (0.03, 0, 0.04), "ankle_right": (0.03, 0, -0.03),
} | both(sole=(0, 11, 0))
BRACED: Pose = {
    "shift": (0, -0.06, 0), "ankle_left": (0.06, 0, 0.17), "ankle_right": (0.08, 0, -0.17),
    "sole_left": (0, 6, 0), "sole_right": (0, 28, 0),
}
SPRINTING: Pose = FISTS | {
    "shift": (0, -0.03, 0.02), "hips": (9, 0, 0), "spine": (6, 0, 0), "chest": (2, 0, 0),
    "head": (-11, 0, 0),
} | both(arm=(4, -12, 13), forearm=(-66, 0, 0))


def looking(left_deg: float, down_deg: float = 0) -> Pose:
    """A turn of the head in which the neck and chest share. It is added to another pose."""
    return {"chest": (0, 0.2 * left_deg, 0), "neck": (0.4 * down_deg, 0.3 * left_deg, 0),
            "head": (0.6 * down_deg, 0.5 * left_deg, 0)}


def collapse(standing: Pose, hands: Pose) -> Clip:
    """Over backwards, to lie with the thumbs outwards so that whatever is held lies flat."""
    lying = plus(LYING, {"shift": (0, 0.02, 0)}) | hands | {
        "arm_left": (4, 60, 48), "forearm_left": (0, 30, 8), "arm_right": (4, 60, 26),
        "forearm_right": (0, 30, 0), "neck": (10, 12, 0)}
    rebounding = plus(lying, {"chest": (6, 0, 0), "neck": (8, -8, 0)} | both(arm=(-9, 0, 0)))
    return keyed("fall", [(0, standing), (0.12, STRUCK | hands), (0.36, STAGGERING | hands),
                          (0.6, BUCKLING | hands), (0.77, lying), (0.86, rebounding), (1, lying)])
