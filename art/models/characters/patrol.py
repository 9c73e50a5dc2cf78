"""The guards' animations. Each has a weapon in his right hand."""

from dataclasses import dataclass, field

from characters.clips import Clip, breathing, keyed
from characters.gait import Gait, locomotion, running
from characters.posing import Pose, holding, plus
from characters.stances import AT_EASE, BRACED, SPRINTING, UPRIGHT, collapse, curled, looking

BEAT = Gait(0.7, 1.2, stance=0.58, toe_deg=38, bob_m=0.018, sway_m=0.025, twist_deg=5, arm_deg=14,
            wind_deg=1.5)
PROWL = Gait(0.76, 1.6, stance=0.56, heel_deg=12, bob_m=0.014, sway_m=0.028, twist_deg=4,
             arm_deg=9, wind_deg=2)

GRIPPING = curled("right", 1)
HALF_RAISED = holding("right", (0.33, 1.17, 0.3), (12, -8, 0))
PEERING: Pose = UPRIGHT | {
    "shift": (0, -0.07, -0.02), "hips": (7, 0, 0), "spine": (5, 0, 0), "chest": (4, 0, 0),
    "neck": (9, 0, 0), "head": (-20, 0, 0), "arm_left": (-14, 0, 20), "forearm_left": (-42, -30, 0),
}
BELLOWING: Pose = UPRIGHT | BRACED | curled("left", 0.15) | {
    "spine": (5, 0, 0), "chest": (2, -8, 0), "neck": (12, 0, 0), "head": (-28, 8, 0),
} | holding("left", (0.2, 1.56, 0.72), (-8, 0, 60)) | holding(
    "right", (0.42, 1.62, 0.16), (-25, 0, -10))
WOUND_UP: Pose = UPRIGHT | BRACED | {
    "shift": (-0.02, -0.05, -0.07), "hips": (0, -14, 0), "spine": (-5, -12, 0),
    "chest": (-6, -14, -4), "head": (8, 34, 0), "arm_left": (-55, 0, 22),
    "forearm_left": (-45, 0, 0),
} | holding("right", (0.36, 1.92, -0.08), (-85, 0, 0))
LANDED: Pose = UPRIGHT | BRACED | {
    "shift": (0, -0.14, 0.12), "hips": (8, 8, 0), "spine": (9, 9, 0), "chest": (7, 11, 0),
    "head": (-18, -24, 0), "arm_left": (18, 0, 24), "forearm_left": (-50, 0, 0), "cape": (9, 0, 0),
} | holding("right", (0.1, 1.33, 0.8), (52, -8, 0))
FOLLOWING = plus(LANDED, {"spine": (5, 5, 0), "chest": (3, 5, 0), "fist_right": (32, -22, 0),
                          "hold_right": (-0.16, -0.36, -0.16)})


@dataclass(frozen=True)
class Bearing:
    """What sets one guard apart from another."""

    lowered: Pose  # his arms, with nothing amiss
    posture: Pose = field(default_factory=dict)  # added to every upright pose
    burden: Pose = field(default_factory=dict)  # an arm that never leaves its work
    reaching: Pose = field(default_factory=lambda: holding("left", (0.15, 1.5, 0.66), (-20, 0, 20)))
    glance_s: float = 0.8  # how long he takes to turn his head

    def of(self, pose: Pose) -> Pose:
        return plus(pose, self.posture) | GRIPPING | self.burden


def scanning(name: str, pose: Pose, sweep_deg: float, glance_s: float) -> Clip:
    left, right = (plus(pose, looking(way * sweep_deg), {"shift": (0.015 * way, 0, 0)})
                   for way in (1, -1))
    return breathing(name, [(0, pose), (0.4, pose), (0.4 + glance_s, left), (1.8, left),
                            (1.8 + 1.4 * glance_s, right), (4 - glance_s, right), (4, pose)])


def patrol(guard: Bearing) -> list[Clip]:
    easy, wary = guard.of(AT_EASE | guard.lowered), guard.of(PEERING | BRACED | HALF_RAISED)
    bellowing, wound_up = guard.of(BELLOWING), guard.of(WOUND_UP)
    reaching = guard.of(plus(AT_EASE, {"spine": (6, 0, 0), "head": (-10, 0, 0)})
                        | guard.lowered | guard.reaching)
    working = plus(reaching, {"fist_left": (0, 0, 35), "fist_right": (6, 0, 0)}) | guard.burden
    return [
        scanning("idle", easy, 20, guard.glance_s), scanning("wary", wary, 38, guard.glance_s),
        locomotion("walk", BEAT, guard.of(UPRIGHT | guard.lowered)),
        locomotion("search", PROWL, guard.of(PEERING | HALF_RAISED)),
        locomotion("run", running(1.45, 4.2, arm_deg=34), guard.of(
            SPRINTING | holding("right", (0.36, 1.24, 0.34), (-5, 0, -8)))),
        keyed("shout", [(0, wary), (0.2, bellowing), (0.4, plus(bellowing, {"chest": (5, 0, 0)})),
                        (0.58, bellowing), (0.8, wary)]),
        keyed("strike", [(0, wary), (0.27, wound_up), (0.37, wound_up), (0.5, guard.of(LANDED)),
                         (0.63, guard.of(FOLLOWING)), (1, wary)]),
        keyed("reach", [(0, easy), (0.35, reaching), (0.55, working), (0.68, reaching), (1, easy)]),
        collapse(wary, GRIPPING),
    ]
