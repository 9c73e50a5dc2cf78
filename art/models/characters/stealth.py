"""The spy's animations."""

from dataclasses import replace

from characters.clips import Clip, breathing, keyed, mirror_image
from characters.gait import Gait, locomotion, running
from characters.posing import Pose, both, holding, plus
from characters.stances import (AT_EASE, BRACED, LOOSE_HANDS, SPRINTING, UPRIGHT, collapse, curled,
                                looking)

WALL_Z = -0.42  # the wall that she takes cover against

BRISK = Gait(0.88, 2.5, stance=0.5, trail=0.05, toe_deg=52, lift_m=0.07, kick_m=0.04, bob_m=0.02,
             twist_deg=8, arm_deg=26, wind_deg=6)
SNEAK = Gait(0.6, 1.3, stance=0.56, trail=0.02, heel_deg=8, toe_deg=40, lift_m=0.07, bob_m=0.012,
             sway_m=0.025, twist_deg=5, arm_deg=12, wind_deg=2)
SIDLE = Gait(0.45, 1.5, heel_deg=6, toe_deg=26, lift_m=0.05, bob_m=0.008, sway_m=0.004, twist_deg=3,
             arm_deg=3, wind_deg=0.5)

POISED = plus(AT_EASE, {"shift": (-0.025, -0.004, 0), "hips": (0, -5, -3.5), "spine": (0, 2, 3),
                        "chest": (0, 3, 2), "head": (3, 0, -1), "ankle_left": (0.02, 0, 0.05)})
HURRYING = plus(UPRIGHT, {"hips": (4, 0, 0), "spine": (3, 0, 0), "head": (-3, 0, 0)},
                both(arm=(0, 0, 2), forearm=(-12, 0, 0)))
STOOPED: Pose = LOOSE_HANDS | {
    "shift": (0, -0.44, -0.16), "hips": (36, 0, 0), "spine": (16, 0, 0), "chest": (12, 0, 0),
    "neck": (-14, 0, 0), "head": (-30, 0, 0), "cape": (-9, 0, 0), "scarf": (-3, 0, 0),
    "scarf_end": (-16, 0, 0),
} | both(arm=(-42, -10, 24), forearm=(-62, -20, 0), knee=(10, 0, 0), tails=(6, 0, 0))
CROUCHED: Pose = STOOPED | {
    "shift": (0, -0.56, -0.17), "hips": (26, -8, 0), "spine": (15, 4, 0), "chest": (12, 4, 0),
    "neck": (-10, 0, 0), "head": (-26, 0, 0), "ankle_left": (0.07, 0, 0.12),
    "sole_left": (0, 10, 0), "ankle_right": (0.06, 0.066, -0.13), "sole_right": (40, 0, 0),
} | both(tails=(18, 0, 0)) | holding("left", (0.15, 0.64, 0.42), (25, -35, 50)) | holding(
    "right", (0.34, 0.32, 0.22), (62, 0, 40))
KNEELING: Pose = curled("left", 0.7) | curled("right", 0.7) | {
    "shift": (0, -0.47, -0.08), "hips": (6, 0, 0), "spine": (7, 0, 0), "chest": (7, 0, 0),
    "neck": (4, 0, 0), "head": (-8, 0, 7), "ankle_left": (0.07, 0, 0.26),
    "ankle_right": (0.02, 0.075, -0.46), "sole_right": (68, 0, 0),
} | holding("left", (0.09, 1.02, 0.44), (-25, -20, 0)) | holding(
    "right", (0.08, 1.09, 0.42), (-10, -18, 0))

FLATTENED: Pose = curled("left", 0.1) | curled("right", 0.1) | {
    "place": (0, 0, WALL_Z + 0.17), "shift": (0, -0.045, 0), "hips": (-3, 0, 0),
    "chest": (1, 0, 0), "neck": (8, 0, 0), "cape": (-11, 0, 0), "scarf": (-4, 0, 0),
} | both(arm=(15, 20, 12), forearm=(-16, -95, 0), ankle=(0.07, 0, 0.12), sole=(0, 22, 0),
         tails=(-5, 0, 0))
HUDDLED: Pose = LOOSE_HANDS | {
    "place": (0, 0, WALL_Z + 0.21), "shift": (0, -0.68, 0), "hips": (4, 0, 0), "spine": (6, 0, 0),
    "chest": (9, 0, 0), "neck": (14, 0, 0), "head": (-18, 0, 0), "cape": (-4, 0, 0),
    "ankle_left": (0.03, 0, 0.3), "sole_left": (0, 10, 0), "knee_left": (6, 0, 0),
    "ankle_right": (0.03, 0.072, 0), "sole_right": (50, 0, 0), "knee_right": (14, 0, 0),
    "arm_right": (2, 0, 24), "forearm_right": (-30, -60, 0),
} | both(tails=(-32, 0, 0)) | holding("left", (0.15, 0.62, 0.38), (25, -45, 50))
# The legs walk along the wall while the shoulders turn back to lie against it.
EDGING: Pose = FLATTENED | {
    "place": (0, 0, WALL_Z + 0.2), "heading": (0, 90, 0), "shift": (0, -0.07, 0),
    "hips": (0, -42, 0), "spine": (0, -24, 0), "chest": (0, -18, -3), "neck": (3, 28, 0),
    "head": (0, 40, 0), "arm_left": (14, 20, 26),
}
EDGING_LOW: Pose = STOOPED | {
    "place": (0, 0, WALL_Z + 0.26), "heading": (0, 90, 0), "shift": (0, -0.5, -0.12),
    "hips": (30, -14, 0), "spine": (15, -14, 0), "chest": (10, -14, 0), "neck": (-10, 14, 0),
    "head": (-26, 18, 0), "arm_left": (-52, 0, 20), "arm_right": (-30, -15, 2),
}

REACHING = plus(POISED, {"spine": (7, 6, 0), "chest": (4, 10, 0), "head": (2, -14, 0)}) | holding(
    "right", (0.12, 1.3, 0.62), (-8, 0, 25)) | curled("right", 0.15)
WOUND_UP: Pose = UPRIGHT | BRACED | curled("right", 0.7) | {
    "hips": (0, -16, 0), "spine": (-4, -14, 0), "chest": (-4, -14, 0), "head": (4, 38, 0),
    "arm_left": (-52, 0, 22),
} | holding("right", (0.36, 1.72, -0.2), (-110, 0, 0))
LOOSED: Pose = UPRIGHT | BRACED | curled("right", 0.1) | {
    "shift": (0, -0.07, 0.07), "hips": (4, 8, 0), "spine": (7, 10, 0), "chest": (5, 12, 0),
    "head": (-12, -26, 0), "arm_left": (24, 0, 18), "cape": (8, 0, 0), "scarf": (14, 0, 8),
} | holding("right", (0.14, 1.58, 0.68), (-15, 0, 40))
AIMING: Pose = POISED | curled("right", 0.9) | {
    "spine": (0, 12, 2), "chest": (0, 20, 2), "head": (3, -27, -4),
} | holding("right", (0.13, 1.52, 0.735))
RECOILING = plus(AIMING, {"chest": (-4, -4, 0), "head": (-3, 4, 0), "hold_right": (0, 0.1, -0.1),
                          "fist_right": (-30, 0, 0)})
WINCING = plus(POISED, {
    "shift": (0, -0.08, -0.07), "spine": (13, -8, 0), "chest": (13, -6, 5), "head": (8, 10, 6),
    "arm_right": (-22, 0, 20), "forearm_right": (-45, 0, 0), "cape": (10, 0, 0),
    "scarf": (18, 0, 0)}) | holding("left", (0.1, 1.2, 0.17), (0, -75, 0))


def watchful(name: str, pose: Pose, glance_deg: float) -> Clip:
    """She keeps still, but for a glance to each side."""
    left, right = (plus(pose, looking(way * glance_deg)) for way in (1, -1))
    return breathing(name, [(0, pose), (0.6, pose), (1.1, left), (2, left), (2.8, right),
                            (3.5, right), (4, pose)])


def picking() -> Clip:
    """One hand keeps the tension while the other rakes the pins."""
    raked = plus(KNEELING, {"hold_right": (0, 0.008, 0.025), "fist_right": (8, 0, 14)})
    turned = plus(KNEELING, {"fist_left": (0, 0, 28), "head": (2, 5, 5)})
    return breathing("pick", [(0, KNEELING), (0.2, raked), (0.35, KNEELING), (0.55, raked),
                              (0.7, KNEELING), (0.9, raked), (1.25, turned), (1.6, KNEELING)])


def cover(name: str, still: Pose, moving: Pose, gait: Gait) -> list[Clip]:
    left = locomotion(f"{name}_left", gait, moving)
    return [watchful(name, still, 42), left, mirror_image(f"{name}_right", left)]


STEALTH = [
    watchful("idle", POISED, 16), watchful("crouch", CROUCHED, 14), picking(),
    locomotion("walk", BRISK, HURRYING), locomotion("run", running(1.45, 4.5), SPRINTING),
    locomotion("sneak", SNEAK, STOOPED),
    *cover("cover", FLATTENED, EDGING, SIDLE),
    *cover("cover_low", HUDDLED, EDGING_LOW, replace(SIDLE, arm_deg=7, toe_deg=36)),
    keyed("reach", [(0, POISED), (0.2, REACHING), (0.3, REACHING | curled("right", 0.8)),
                    (0.5, POISED)]),
    keyed("throw", [(0, POISED), (0.13, WOUND_UP), (0.26, LOOSED), (0.5, POISED)]),
    keyed("aim", [(0, AIMING), (0.1, AIMING), (0.16, RECOILING), (0.3, AIMING), (0.36, AIMING),
                  (0.6, POISED)]),
    keyed("hurt", [(0, POISED), (0.1, WINCING), (0.18, WINCING), (0.4, POISED)]),
    collapse(POISED, LOOSE_HANDS),
]
