"""Doors, their locks, and drawers."""

from catalog import effect
from dsp.core import Points, Rng, Signal, curve, layer, mix, saturate, swell, unit
from dsp.filters import lowpass
from dsp.noise import rush
from models.bodies import (DRAWER, FRONT_DOOR, GATE, HINGE, IRONWORK, JOISTS, LATCH, OAK_DOOR,
                           PANE, PANEL_DOOR, TRINKET, Body)
from models.friction import creaking, sliding, stick_slip

SHUT_AT_S = 0.6  # when a closing door meets its frame


def latch(rng: Rng) -> Signal:
    return unit(layer(LATCH.bounced(rng, 0.12, 0.016, 3), 0.5 * PANEL_DOOR.struck(rng, 0.8)))


def hinge(rng: Rng, slips_hz: Points, leaf: Body = PANEL_DOOR) -> Signal:
    """The pin squeals and the door is its soundboard."""
    force = stick_slip(rng, slips_hz, roughness=0.03)
    return unit(layer(HINGE.driven(rng, force), 0.6 * leaf.driven(rng, force)))


@effect(-10, variations=3)
def door_open(rng: Rng) -> Signal:
    top_hz = rng.uniform(200, 480)
    swing = hinge(rng, {0: 40, 0.14: 0.6 * top_hz, rng.uniform(0.28, 0.42): top_hz, 0.6: 90})
    return mix((0, 0.35 * LATCH.struck(rng, 0.2)), (0.01, 0.15 * sliding(rng, LATCH, swell(0.08))),
               (rng.uniform(0.07, 0.1), latch(rng)), (0.16, 0.6 * swing))


@effect(-8)
def door_close(rng: Rng) -> Signal:
    air = rush(rng, curve({0: 0.3, 0.5: 1, SHUT_AT_S: 0}), 60, 450)
    return mix((0, 0.17 * hinge(rng, {0: 260, 0.2: 190, 0.48: 60})), (0, 0.05 * air),
               (SHUT_AT_S - 0.045, 0.08 * sliding(rng, LATCH, swell(0.045))),
               (SHUT_AT_S, PANEL_DOOR.struck(rng, 3)), (SHUT_AT_S, 0.5 * JOISTS.struck(rng, 6)),
               (SHUT_AT_S + 0.012, 0.6 * latch(rng)))


@effect(-9, variations=2)
def door_rattle(rng: Rng) -> Signal:
    """The handle is tried, then the door is shaken against its lock."""
    cues = [(0.0, 0.5 * latch(rng))]
    for tug in range(3):
        at_s = 0.13 + 0.19 * tug + rng.uniform(0, 0.04)
        shove = layer(PANEL_DOOR.struck(rng, 2), 0.7 * IRONWORK.bounced(rng, 0.2, 0.02, 4))
        cues += [(at_s, rng.uniform(0.6, 1) * shove), (at_s + 0.08, 0.5 * latch(rng))]
    return mix(*cues)


@effect(-11)
def door_unlock(rng: Rng) -> Signal:
    """The key goes in, lifts the levers and throws the bolt."""
    return mix((0, 0.3 * TRINKET.bounced(rng, 0.1, 0.04, 3)),
               (0.02, 0.2 * sliding(rng, LATCH, swell(0.17))), (0.2, 0.4 * LATCH.struck(rng, 0.15)),
               (0.36, 0.3 * creaking(rng, LATCH, {0: 18, 0.25: 60}, roughness=0.3)),
               (0.6, IRONWORK.bounced(rng, 0.2, 0.025, 2)), (0.605, 0.8 * latch(rng)))


@effect(-3)
def door_slam(rng: Rng) -> Signal:
    blow = layer(FRONT_DOOR.bounced(rng, 1.3, 0.045, 4), JOISTS.struck(rng, 5), latch(rng))
    return mix((0, saturate(blow, 3.5)), (0.06, 0.13 * PANE.bounced(rng, 0.3, 0.075, 6)),
               (0.04, 0.15 * IRONWORK.bounced(rng, 0.2, 0.06, 5)))


@effect(-11)
def door_creak(rng: Rng) -> Signal:
    return hinge(rng, {0: 16, 0.3: 45, 0.6: 170, 1.0: 330, 1.3: 390, 1.45: 210, 1.8: 260,
                       2.1: 60, 2.4: 14})


@effect(-8)
def bolt(rng: Rng) -> Signal:
    shaft = sliding(rng, IRONWORK, curve({0: 0.3, 0.2: 1, 0.25: 0.6}))
    home = layer(IRONWORK.bounced(rng, 0.15, 0.022, 3), 0.7 * FRONT_DOOR.struck(rng, 1))
    return mix((0, 0.4 * latch(rng)), (0.06, 0.35 * shaft), (0.31, home))


def drop_latch(rng: Rng, leaf: Body) -> Signal:
    """An iron bar that is lifted from its keeper, or falls into it."""
    return unit(layer(IRONWORK.bounced(rng, 0.15, 0.035, 3), 0.6 * leaf.struck(rng, 0.8)))


@effect(-9)
def gate_open(rng: Rng) -> Signal:
    """A rusty pintle squeals on two notes, and the bars ring with it."""
    squeal = hinge(rng, {0: 70, 0.15: 620, 0.5: 840, 0.6: 560, 0.95: 640, 1.3: 40}, GATE)
    return mix((0, drop_latch(rng, GATE)), (0.18, 0.75 * squeal))


@effect(-7)
def gate_close(rng: Rng) -> Signal:
    return mix((0, 0.3 * hinge(rng, {0: 700, 0.25: 520, 0.52: 120}, GATE)),
               (SHUT_AT_S, GATE.bounced(rng, 0.3, 0.09, 4)),
               (SHUT_AT_S + 0.05, 0.6 * drop_latch(rng, GATE)))


def oak_groan(rng: Rng, slips_hz: Points) -> Signal:
    return unit(lowpass(hinge(rng, slips_hz, OAK_DOOR), 1400))


@effect(-8)
def church_door_open(rng: Rng) -> Signal:
    """The ring lifts the latch, and a great weight of oak groans round."""
    groan = oak_groan(rng, {0: 11, 0.4: 42, 0.9: 105, 1.3: 128, 1.7: 55, 2.1: 9})
    return mix((0, 0.4 * IRONWORK.struck(rng, 0.3)), (0.13, drop_latch(rng, OAK_DOOR)),
               (0.3, 0.7 * groan), (0.3, 0.1 * rush(rng, swell(2.1), 40, 220)))


@effect(-5)
def church_door_close(rng: Rng) -> Signal:
    """A boom, the latch, and the ring swinging against its plate."""
    boom = layer(OAK_DOOR.bounced(rng, 4, 0.07, 2), 0.8 * JOISTS.struck(rng, 9))
    return mix((0, 0.2 * oak_groan(rng, {0: 120, 0.3: 75, 0.55: 25})),
               (SHUT_AT_S, saturate(boom, 1.8)),
               (SHUT_AT_S + 0.06, 0.45 * drop_latch(rng, OAK_DOOR)),
               (SHUT_AT_S + 0.3, 0.12 * IRONWORK.bounced(rng, 0.3, 0.2, 4)))


def runners(rng: Rng, length_s: float) -> Signal:
    """Dry wood juddering over wood."""
    judder = creaking(rng, DRAWER, {0: 45, length_s / 2: 110, length_s: 60}, roughness=0.35)
    return unit(layer(sliding(rng, DRAWER, swell(length_s)), 0.7 * judder))


@effect(-13)
def drawer_open(rng: Rng) -> Signal:
    return mix((0, 0.3 * LATCH.bounced(rng, 0.2, 0.03, 2)), (0.03, 0.7 * runners(rng, 0.45)),
               (0.46, 0.8 * DRAWER.struck(rng, 1.5)),
               (0.48, 0.15 * TRINKET.bounced(rng, 0.2, 0.05, 4)))


@effect(-11)
def drawer_close(rng: Rng) -> Signal:
    return mix((0, 0.4 * runners(rng, 0.34)), (0.32, DRAWER.bounced(rng, 1.2, 0.02, 2)),
               (0.32, 0.5 * PANEL_DOOR.struck(rng, 3)),
               (0.35, 0.15 * LATCH.bounced(rng, 0.2, 0.05, 4)))
