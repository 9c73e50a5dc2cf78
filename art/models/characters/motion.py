"""How the dead move: bowed until they wake, then reaching."""

from functools import partial
from math import cos, pi, sin, tau

from mathutils import Vector

from characters.clips import Clip, through
from characters.gait import Gait, feet, footfall, locomotion, running
from characters.posing import Pose, both, plus
from characters.skeleton import ANKLE_Y, HIP_Y, ramp

BREATH_S = 4.0

STANDING: Pose = {"hang": (1, 0, 0), "ankle_left": (0.01, 0, 0.03), "ankle_right": (0.01, 0, -0.04),
                  "sole_left": (0, 7, 0), "sole_right": (0, -5, 0)}
BOWED: Pose = STANDING | {
    "shift": (0, -0.008, 0), "spine": (2, 0, 1), "chest": (7, 0, -3), "neck": (14, 0, 0),
    "head": (10, 0, 6),
} | both(arm=(-8, -10, 7), forearm=(-9, -15, -2), wrist=(0, -12, 0), fingers=(0, 0, -10),
         fingertips=(0, 0, -18))
REACHING: Pose = STANDING | {
    "shift": (0, -0.03, 0), "spine": (7, 0, 0), "chest": (9, 0, 3), "neck": (12, 0, -4),
    "head": (-29, 0, -13),
    "arm_left": (-76, -12, 13), "forearm_left": (-26, -40, 0), "wrist_left": (0, -22, 16),
    "arm_right": (-58, -12, 12), "forearm_right": (-30, -40, 0), "wrist_right": (8, -22, 0),
} | both(fingers=(0, 0, -8), fingertips=(0, 0, -42))
STARTLED: Pose = BOWED | {
    "chest": (0, 0, 2), "neck": (4, 0, 0), "head": (-17, 0, -6),
} | both(arm=(2, -10, 12), fingers=(0, 0, 14), fingertips=(0, 0, -6))
STRUCK: Pose = REACHING | {
    "shift": (0, -0.04, -0.12), "spine": (-7, 8, 0), "chest": (-11, 12, 0), "neck": (5, 0, 0),
    "head": (4, -10, 6), "arm_left": (-60, 0, 42), "arm_right": (-70, 0, 24),
    "ankle_right": (0.02, 0.09, -0.2),
} | both(fingers=(0, 0, 15), fingertips=(0, 0, -8))
STAGGERING: Pose = STRUCK | {
    "shift": (-0.03, -0.15, -0.26), "spine": (12, -5, 4), "chest": (14, -6, 4), "neck": (12, 0, 0),
    "head": (8, 10, 10), "arm_left": (-30, 0, 25), "arm_right": (-35, -40, 8),
    "forearm_right": (-95, -30, 0), "ankle_right": (0.03, 0, -0.34),
}
BUCKLING: Pose = STAGGERING | {
    "shift": (0, -0.72, -0.42), "hips": (-42, 0, 0), "arm_left": (-55, 0, 35),
    "arm_right": (-50, 0, 25), "forearm_right": (-50, -30, 0), "ankle_left": (0.04, 0, 0.2),
    "ankle_right": (0.05, 0, 0.02), "hang": (0.2, 0, 0), "slump": (3, 0, 0),
}
LYING: Pose = {
    "shift": (0, -0.925, -0.42), "hips": (-90, 0, 0), "spine": (0, 0, 6), "chest": (0, 0, 5),
    "neck": (6, 12, 0), "head": (6, 26, 6), "slump": (7, 0, 0),
    "arm_left": (4, 0, 52), "forearm_left": (-1, 50, 38), "arm_right": (6, 0, 24),
    "forearm_right": (-2, 50, -8), "ankle_left": (0.08, -0.015, 0.53),
    "ankle_right": (0.04, -0.015, 0.52), "sole_left": (-62, 35, 0), "sole_right": (-50, 25, 0),
} | both(fingers=(0, 0, -16), fingertips=(0, 0, -30))
CHARGING = plus(REACHING, {"hips": (10, 0, 0), "spine": (6, 0, 0), "head": (-12, 0, 6)}
                | both(arm=(-14, 0, 4)))
REBOUNDING = plus(LYING, {"chest": (7, 0, 0), "neck": (8, -8, 0)} | both(forearm=(-22, 0, 0)))


def idle(time_s: float, scale: Vector) -> Pose:
    breath, sway = 1 - cos(tau * time_s / BREATH_S), sin(tau * time_s / BREATH_S)
    return plus(BOWED, {"chest": (-0.7 * breath, 0, 0), "head": (0.6 * breath, 0, 0.7 * sway),
                        "fingers_left": (0, 0, -14 * ramp(abs(time_s - 2.6), 0.2, 0))}
                | both(arm=(0.7 * breath, 0, 0.3 * breath)))


def wake(time_s: float, scale: Vector) -> Pose:
    staring = STARTLED | {"head": (-9, 0, -15)}
    pose = through([(0, BOWED), (0.13, STARTLED), (0.2, staring), (0.33, staring), (1, REACHING)],
                   time_s)
    shudder = sin(tau * 9 * time_s) * sin(pi * time_s) * (1 - time_s)
    return plus(pose, {"head": (0, 4 * shudder, 2 * shudder)})


def fall(time_s: float, scale: Vector) -> Pose:
    return through([(0, REACHING), (0.13, STRUCK), (0.43, STAGGERING), (0.73, BUCKLING),
                    (0.93, LYING), (1.03, REBOUNDING), (1.2, LYING)], time_s)


def walk(gait: Gait, time_s: float, scale: Vector) -> Pose:
    phase = time_s / gait.cycle_s
    swing, lurch = cos(tau * phase), sin(tau * phase)
    heel_strike, _ = footfall(gait, 0, scale)
    leg = HIP_Y - ANKLE_Y
    dip = leg - (leg**2 - heel_strike.z**2) ** 0.5  # what the longest step costs in height
    pose = plus(REACHING, {
        "hips": (0, -7 * swing, 2 * lurch), "spine": (3, 4 * swing, -2 * lurch),
        "chest": (2 * cos(2 * tau * phase - 1), 6 * swing, -3 * lurch),
        "head": (-3, -3 * swing, 5 * lurch), "arm_left": (5 * lurch - 3, 0, 0),
        "arm_right": (-6 * lurch - 3, 0, 0), "fingers_left": (0, 0, 13 * lurch),
        "fingers_right": (0, 0, -13 * swing)})
    pose["shift"] = (0.02 * lurch, -0.01 - dip * (0.72 + 0.28 * cos(2 * tau * (phase - 0.02))), 0)
    return pose | feet(gait, phase, scale)


def haunting(walk_step_m: float, run_step_m: float) -> list[Clip]:
    walking = Gait(walk_step_m, speed_m_s=2 * walk_step_m)
    return [Clip("idle", BREATH_S, idle), Clip("wake", 1.0, wake), Clip("fall", 1.2, fall),
            Clip("walk", walking.cycle_s, partial(walk, walking), walking.step_m),
            locomotion("run", running(run_step_m, 3 * run_step_m, arm_deg=12), CHARGING)]
