"""The family's knock: three, a pause, then two."""

from typing import Callable

from catalog import effect
from dsp.core import Rng, Signal, layer, mix, saturate
from models.bodies import FRONT_DOOR, IRONWORK, JOISTS, LATCH, PANE, PANEL_DOOR, PIPE, SHOE

PATTERN = [(0, 0.95), (1, 0.85), (2, 1), (4.2, 0.9), (5.2, 1)]  # (beat, force)


def knocking(rng: Rng, blow: Callable[[], Signal], beat_s: float = 0.44) -> Signal:
    return mix(*((beat * beat_s + rng.uniform(0, 0.015), force * blow())
                 for beat, force in PATTERN))


@effect(-4)
def knock(rng: Rng) -> Signal:
    return knocking(rng, lambda: saturate(mix(
        (0, FRONT_DOOR.struck(rng, 1.1)), (0.002, 0.5 * FRONT_DOOR.struck(rng, 4)),
        (0, 0.3 * SHOE.struck(rng, 0.8)), (0.012, 0.03 * LATCH.struck(rng, 0.3))), 2))


@effect(-3)
def knock_hard(rng: Rng) -> Signal:
    """A fist, which shakes the bolts in their keeps."""
    return knocking(rng, lambda: saturate(mix(
        (0, FRONT_DOOR.bounced(rng, 2.2, 0.022, 2)), (0, 0.8 * JOISTS.struck(rng, 5)),
        (0.012, 0.15 * IRONWORK.bounced(rng, 0.25, 0.035, 4))), 2.8), beat_s=0.38)


@effect(-12)
def knock_soft(rng: Rng) -> Signal:
    return knocking(rng, lambda: rng.uniform(0.6, 1) * layer(
        0.7 * PANEL_DOOR.struck(rng, 1.2), SHOE.struck(rng, 1.2)), beat_s=0.52)


@effect(-6)
def knock_glass(rng: Rng) -> Signal:
    """The pane buzzes in its old putty."""
    return knocking(rng, lambda: mix(
        (0, PANE.struck(rng, 0.5)), (0, 0.3 * PANEL_DOOR.struck(rng, 2)),
        (0.009, 0.2 * PANE.bounced(rng, 0.12, 0.012, 4))))


@effect(-7)
def knock_pipe(rng: Rng) -> Signal:
    return knocking(rng, lambda: layer(PIPE.struck(rng, 0.4), 0.4 * IRONWORK.struck(rng, 0.3)))
