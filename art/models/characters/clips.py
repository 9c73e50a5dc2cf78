"""An animation, and the ways of making one from poses."""

from dataclasses import dataclass
from math import cos, sin, tau
from typing import Callable

from mathutils import Vector

from characters.posing import Pose, between, both, other_way, plus
from characters.skeleton import ramp

Motion = Callable[[float, Vector], Pose]  # from seconds and a character's scale
Keys = list[tuple[float, Pose]]


@dataclass(frozen=True)
class Clip:
    """With `step_m` it is two steps of that length, in place, each starting on a heel."""

    name: str
    length_s: float
    motion: Motion
    step_m: float = 0


def through(keys: Keys, time_s: float) -> Pose:
    """Moves from each timed pose to the next, easing only partly so that it keeps its weight."""
    pose = keys[0][1]
    for (start_s, _), (end_s, target) in zip(keys, keys[1:]):
        even = min(max((time_s - start_s) / (end_s - start_s), 0), 1)
        pose = between(pose, target, (even + ramp(even, 0, 1)) / 2)
    return pose


def keyed(name: str, keys: Keys) -> Clip:
    return Clip(name, keys[-1][0], lambda time_s, scale: through(keys, time_s))


def breathing(name: str, keys: Keys, breaths: int = 1) -> Clip:
    """A loop through the keys, with the breath and a draught on top."""
    length_s = keys[-1][0]

    def motion(time_s: float, scale: Vector) -> Pose:
        angle = tau * breaths * time_s / length_s
        breath = 1 - cos(angle)
        return plus(through(keys, time_s), both(arm=(breath, 0, 0.5 * breath)), {
            "chest": (-breath, 0, 0), "head": (0.8 * breath, 0, 0), "cape": (breath, 0, 0),
            "scarf": (1 + sin(angle), 0, 2 * sin(angle)), "scarf_end": (0, 0, -3 * cos(angle))})
    return Clip(name, length_s, motion)


def mirror_image(name: str, clip: Clip) -> Clip:
    return Clip(name, clip.length_s, lambda time_s, scale: other_way(clip.motion(time_s, scale)),
                clip.step_m)
