"""Footfalls: the heel lands, then the sole rolls down after it."""

from typing import Callable

from catalog import effect
from dsp.core import Rng, Signal, burst, curve, layer, mix, saturate, swell
from dsp.filters import lowpass
from models.bodies import (DRY_TIMBER, FLAGSTONE, FLOORBOARD, GRATING, HOBNAIL, JOISTS, SHOE, TILE,
                           TRINKET)
from models.fluids import splash
from models.friction import creaking, crunching, rustling, sliding


def heel_and_toe(rng: Rng, landing: Callable[[float], Signal], toe_s: float = 0.085) -> Signal:
    """`landing` takes a factor on its contact time: the sole is softer than the heel."""
    return mix((0, landing(rng.uniform(0.85, 1.15))),
               (toe_s * rng.uniform(0.8, 1.25), rng.uniform(0.35, 0.55) * landing(1.5)))


def hard_step(rng: Rng, landing: Callable[[float], Signal], scuff: float) -> Signal:
    sole = sliding(rng, SHOE, swell(rng.uniform(0.1, 0.16)))
    return mix((0, heel_and_toe(rng, landing)), (0.025, scuff * sole))


@effect(-16, variations=4)
def step_wood(rng: Rng) -> Signal:
    return hard_step(rng, lambda soft: layer(FLOORBOARD.struck(rng, 1.6 * soft),
                                             0.4 * SHOE.struck(rng, 0.5 * soft)), scuff=0.06)


@effect(-16, variations=4)
def step_stone(rng: Rng) -> Signal:
    step = hard_step(rng, lambda soft: layer(FLAGSTONE.struck(rng, 0.7 * soft),
                                             0.5 * SHOE.struck(rng, 0.4 * soft)), scuff=0.12)
    return layer(step, 0.14 * crunching(rng, burst(0.03, 0.35), 900, 1800, 0.004))


@effect(-16, variations=4)
def step_tile(rng: Rng) -> Signal:
    return hard_step(rng, lambda soft: layer(TILE.struck(rng, 0.25 * soft),
                                             0.6 * FLAGSTONE.struck(rng, 2 * soft)), scuff=0.06)


@effect(-19, variations=4)
def step_carpet(rng: Rng) -> Signal:
    step = heel_and_toe(rng, lambda soft: layer(FLOORBOARD.struck(rng, 7 * soft),
                                                0.3 * SHOE.struck(rng, 4 * soft)))
    return layer(step, 0.13 * rustling(rng, burst(0.03, 0.45)))


@effect(-16, variations=4)
def step_gravel(rng: Rng) -> Signal:
    stones = heel_and_toe(
        rng, lambda soft: crunching(rng, burst(0.008 * soft, 0.4), 2600, 750, 0.012), toe_s=0.11)
    return layer(stones, 0.4 * FLAGSTONE.struck(rng, 7))


@effect(-18, variations=4)
def step_snow(rng: Rng) -> Signal:
    """The crust breaks, then the snow beneath squeaks as it packs."""
    roll_s = rng.uniform(0.13, 0.19)
    weight = curve({0: 0.3, 0.03: 1, 0.09: 0.45, roll_s: 0.8, 0.27: 0.2, 0.36: 0})
    crust = lowpass(crunching(rng, weight, 3000, 450, 0.005), 5000)
    packing = creaking(rng, SHOE, {0: 260, roll_s: 130, 0.27: 45}, roughness=0.45)
    return mix((0, crust), (0.025, 0.6 * packing), (0, 0.35 * FLAGSTONE.struck(rng, 12)))


@effect(-6, variations=4)
def step_heavy(rng: Rng) -> Signal:
    """A nailed boot with a loose buckle, on boards that complain."""
    boot = heel_and_toe(rng, lambda soft: layer(
        JOISTS.struck(rng, 6 * soft), FLOORBOARD.struck(rng, 2 * soft),
        0.45 * SHOE.struck(rng, 0.5 * soft)), toe_s=0.12)
    board = creaking(rng, DRY_TIMBER, {0: rng.uniform(70, 130), 0.26: 35})
    return mix((0, saturate(boot, 1.6)), (0.12, 0.09 * board),
               (0.03, 0.04 * TRINKET.bounced(rng, 0.1, 0.07, 3)))


@effect(-9, variations=4)
def step_boot(rng: Rng) -> Signal:
    """An iron heel plate, then hobnails that land one after another and grind the grit."""
    boot = heel_and_toe(rng, lambda soft: layer(
        FLAGSTONE.struck(rng, 3 * soft), 0.7 * SHOE.struck(rng, 0.7 * soft),
        0.7 * HOBNAIL.bounced(rng, 0.08, 0.005 * soft, 4)), toe_s=0.105)
    grit = crunching(rng, swell(rng.uniform(0.1, 0.15)), 1100, 1400, 0.005)
    leather = creaking(rng, SHOE, {0: rng.uniform(110, 170), 0.14: 60}, roughness=0.2)
    return mix((0, saturate(boot, 1.5)), (0.07, 0.16 * grit), (0.17, 0.04 * leather))


@effect(-17, variations=4)
def step_wet(rng: Rng) -> Signal:
    """Paving under a film of water."""
    return heel_and_toe(rng, lambda soft: layer(FLAGSTONE.struck(rng, 1.8 * soft),
                                                0.9 * splash(rng, 0.22 * soft)))


@effect(-16, variations=4)
def step_metal(rng: Rng) -> Signal:
    """A plate that rings, and shifts in its frame."""
    step = hard_step(rng, lambda soft: layer(GRATING.struck(rng, 0.7 * soft),
                                             0.5 * SHOE.struck(rng, 0.5 * soft)), scuff=0.05)
    return mix((0, step), (0.03, 0.2 * GRATING.bounced(rng, 0.15, 0.02, 3)))
