"""The doll's animations: stiff limbs, and a head that moves in jerks."""

from math import cos, sin, tau

from mathutils import Vector

from characters.clips import Clip, through
from characters.gait import Gait, feet, locomotion
from characters.motion import STANDING
from characters.posing import Pose, both, plus

TODDLE = Gait(step_m=0.45, speed_m_s=0.9)
SCURRY = Gait(step_m=0.6, speed_m_s=2.6, stance=0.4, lift_m=0.12, bob_m=0.015, lowest=0.2,
              sway_m=0.03, twist_deg=12, arm_deg=8)

POSED: Pose = STANDING | {"head": (3, 0, 9)} | both(arm=(-10, 0, 27), forearm=(-12, 0, 0))
LISTENING: Pose = POSED | {"head": (0, -9, -13)}
ASKING: Pose = STANDING | {
    "head": (-9, 0, -16), "arm_left": (-84, 0, 12), "arm_right": (-74, 0, 12),
} | both(forearm=(-10, 0, 0))
DROPPED: Pose = {
    "shift": (0, -0.92, -0.3), "hips": (-8, 0, 0), "spine": (10, 0, 3), "head": (24, 8, 28),
} | both(arm=(-14, 0, 34), ankle=(0.2, 0, 0.66), sole=(-75, 15, 0))


def idle(time_s: float, scale: Vector) -> Pose:
    return through([(2.4, POSED), (2.5, LISTENING), (3.5, LISTENING), (4, POSED)], time_s)


def wake(time_s: float, scale: Vector) -> Pose:
    one_arm = LISTENING | {"arm_left": ASKING["arm_left"]}
    return through([(0, POSED), (0.1, LISTENING), (0.35, LISTENING), (0.5, one_arm),
                    (0.75, one_arm), (0.9, ASKING)], time_s)


def walk(time_s: float, scale: Vector) -> Pose:
    """It rocks from one leg to the other, and its head tips over a moment late."""
    phase = time_s / TODDLE.cycle_s
    swing, rock = cos(tau * phase), sin(tau * phase)
    tip = max(-1, min(1, 4 * sin(tau * (phase - 0.1))))
    pose = plus(ASKING, {"hips": (0, -9 * swing, 0), "spine": (2, 0, -6 * rock),
                         "head": (0, 7 * swing, 8 + 7 * tip), "arm_left": (4 * tip, 0, 0),
                         "arm_right": (-4 * tip, 0, 0)})
    pose["shift"] = (0.03 * rock, -0.04 - 0.03 * cos(2 * tau * phase), 0)
    return pose | feet(TODDLE, phase, scale)


def fall(time_s: float, scale: Vector) -> Pose:
    """It sits down hard, as though let go."""
    upright = DROPPED | {"head": (-14, 0, 0)}
    return through([(0, ASKING), (0.15, POSED), (0.5, upright), (0.85, upright), (1, DROPPED)],
                   time_s)


def sit(time_s: float, scale: Vector) -> Pose:
    """Quite still, as a toy on a shelf."""
    return DROPPED | {"shift": (0, -0.92, 0), "head": (-4, 0, 14)} | both(ankle=(0.2, 0, 0.96))


CLOCKWORK = [Clip("idle", 4.0, idle), Clip("wake", 1.0, wake), Clip("fall", 1.2, fall),
             Clip("sit", 0.1, sit), Clip("walk", TODDLE.cycle_s, walk, TODDLE.step_m),
             locomotion("run", SCURRY, plus(ASKING, {"spine": (12, 0, 0), "head": (-8, 0, 0)}))]
