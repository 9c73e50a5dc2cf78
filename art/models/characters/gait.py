"""Walking and running: feet that keep their place on the ground, and a body that rides on them."""

from dataclasses import dataclass
from math import cos, pi, sin, tau

from mathutils import Vector

from characters.clips import Clip
from characters.posing import Pose, control, plus, turn
from characters.skeleton import ANKLE_Y, BALL_Z, HEEL_Z, HIP_Y, ramp

LAGS = {"left": 0, "right": 0.5}
STRAIGHTEST = 0.992  # the share of its length to which a planted leg may stretch
STANCE_SAMPLES = 16


@dataclass(frozen=True)
class Gait:
    """The step and speed are true metres. Other lengths are those of the common figure."""

    step_m: float
    speed_m_s: float
    stance: float = 0.54  # the share of the cycle for which a foot is on the floor
    trail: float = 0.035  # how far the stance lies behind the origin, as a share of two steps
    heel_deg: float = 16
    toe_deg: float = 44
    lift_m: float = 0.06
    kick_m: float = 0  # how much higher the heel flies just after it leaves the floor
    bob_m: float = 0.022
    lowest: float = 0.03  # when in the cycle the hips are lowest
    sway_m: float = 0.015
    twist_deg: float = 7
    arm_deg: float = 20
    wind_deg: float = 3  # how far loose clothes stream

    @property
    def cycle_s(self) -> float:
        return 2 * self.step_m / self.speed_m_s


def running(step_m: float, speed_m_s: float, arm_deg: float = 42) -> Gait:
    return Gait(step_m, speed_m_s, stance=0.28, trail=0.04, heel_deg=8, toe_deg=58, lift_m=0.14,
                kick_m=0.24, bob_m=0.035, lowest=0.12, sway_m=0.01, twist_deg=10, arm_deg=arm_deg,
                wind_deg=16)


def footfall(gait: Gait, phase: float, scale: Vector) -> tuple[Vector, float]:
    """The ankle's offset and the foot's pitch. On the floor it rolls from heel to ball."""
    stride, stance = 2 * gait.step_m / scale.z, gait.stance
    swing = max(phase - stance, 0) / (1 - stance)
    # The whole foot drifts back with the ground, and the swing alone carries it forwards.
    z = stride * (stance / 2 - gait.trail - phase + ramp(swing, 0, 1))
    pitch_deg = (-gait.heel_deg * ramp(phase, 0.185 * stance, 0)
                 + gait.toe_deg * ramp(phase, 0.52 * stance, stance + 0.06)
                 - (gait.heel_deg + gait.toe_deg) * ramp(swing, 0.15, 1))
    from_pivot = Vector((0, ANKLE_Y, -BALL_Z if pitch_deg > 0 else -HEEL_Z)) * scale
    rolled = turn((pitch_deg, 0, 0)) @ from_pivot - from_pivot
    lift = (gait.lift_m * sin(pi * swing)
            + gait.kick_m * ramp(swing, 0, 0.3) * ramp(swing, 0.85, 0.3))
    return Vector((0, lift + rolled.y / scale.y, z + rolled.z / scale.z)), pitch_deg


def feet(gait: Gait, phase: float, scale: Vector) -> Pose:
    pose: Pose = {}
    for side, lag in LAGS.items():
        pose[f"ankle_{side}"], pitch_deg = footfall(gait, (phase + lag) % 1, scale)
        pose[f"sole_{side}"] = (pitch_deg, 0, 0)
    return pose


def sway(gait: Gait, phase: float) -> Pose:
    """The shoulders turn against the hips, and the head keeps still."""
    twist, lean = gait.twist_deg * cos(tau * phase), sin(tau * phase)
    dip = cos(2 * tau * (phase - gait.lowest))
    pose: Pose = {"shift": (gait.sway_m * lean, -gait.bob_m * dip, 0),
                  "hips": (0, -twist, 2.5 * lean), "spine": (dip, twist, -2 * lean),
                  "chest": (0, 0.9 * twist, -lean), "head": (-dip, -0.9 * twist, 0.5 * lean)}
    for side, lag in LAGS.items():
        pose[f"arm_{side}"] = (gait.arm_deg * cos(tau * (phase + lag)), 0, 0)
        pose[f"forearm_{side}"] = (0.4 * gait.arm_deg * (cos(tau * (phase + lag) - 0.5) - 1), 0, 0)
    return pose


def flutter(gait: Gait, phase: float) -> Pose:
    """Each step sends a wave down whatever hangs loose."""
    def wave(late: float, depth: float) -> float:
        return gait.wind_deg * (1 + depth * sin(2 * tau * (phase - late)))

    return {"cape": (wave(0.05, 0.45), 0, 0),
            "scarf": (wave(0.12, 0.7), 0, 7 * sin(tau * (phase - 0.15))),
            "scarf_end": (wave(0.24, 1.5), 0, 11 * sin(tau * (phase - 0.3))),
            "tails_left": (wave(0.1, 0.4), 0, 0), "tails_right": (wave(0.14, 0.4), 0, 0)}


def overreach(gait: Gait, carriage: Pose, scale: Vector) -> float:
    """How far the hips must sink for a planted foot always to reach the floor."""
    leg = HIP_Y - ANKLE_Y

    def excess(phase: float) -> float:
        shift = control(carriage, "shift") + control(sway(gait, phase), "shift")
        apart = footfall(gait, phase, scale)[0] - shift
        return leg - apart.y - ((leg * STRAIGHTEST)**2 - (apart.z * scale.z / scale.y)**2) ** 0.5
    return max(0, *(excess(gait.stance * i / STANCE_SAMPLES) for i in range(STANCE_SAMPLES + 1)))


def locomotion(name: str, gait: Gait, carriage: Pose) -> Clip:
    """`carriage` is how the body is held above the legs."""
    def motion(time_s: float, scale: Vector) -> Pose:
        phase = time_s / gait.cycle_s
        sunk: Pose = {"shift": (0, -overreach(gait, carriage, scale), 0)}
        return (plus(carriage, sunk, sway(gait, phase), flutter(gait, phase))
                | feet(gait, phase, scale))
    return Clip(name, gait.cycle_s, motion, gait.step_m)
