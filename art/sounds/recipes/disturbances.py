"""Things that shift, fall and break."""

from catalog import effect
from dsp.core import Rng, Signal, burst, curve, layer, mix, saturate, swell, unit
from dsp.filters import lowpass
from models.bodies import DRAWER, DRY_TIMBER, FLOORBOARD, JOISTS, PANE, SHOE, Body
from models.friction import creaking, crunching, rustling, sliding, stick_slip


@effect(-13, variations=3)
def creak(rng: Rng) -> Signal:
    """A board takes weight and gives it back."""
    length_s = rng.uniform(0.55, 1.1)
    force = stick_slip(rng, {0: 35, rng.uniform(0.3, 0.6) * length_s: rng.uniform(90, 240),
                             length_s: 22}, roughness=0.06)
    return lowpass(layer(DRY_TIMBER.driven(rng, force), 0.7 * FLOORBOARD.driven(rng, force)), 3200)


def dead_weight(rng: Rng) -> Signal:
    return unit(layer(JOISTS.struck(rng, 6), 0.8 * FLOORBOARD.struck(rng, 3.5),
                      0.3 * SHOE.struck(rng, 2)))


@effect(-6)
def thud(rng: Rng) -> Signal:
    """Heard through a ceiling, which sheds a little plaster."""
    fall = mix((0, saturate(dead_weight(rng), 2)), (0.23, 0.4 * dead_weight(rng)),
               (0.37, 0.2 * FLOORBOARD.bounced(rng, 3, 0.1, 4)))
    return mix((0, lowpass(fall, 650)),
               (0.15, 0.02 * crunching(rng, burst(0.1, 1.2), 200, 1500, 0.004)))


@effect(-6)
def body_fall(rng: Rng) -> Signal:
    """Knees, trunk, head and then an arm."""
    return mix((0, 0.5 * FLOORBOARD.bounced(rng, 3, 0.05, 2)),
               (0, 0.12 * rustling(rng, swell(0.7))), (0.26, saturate(dead_weight(rng), 2.2)),
               (0.38, 0.55 * FLOORBOARD.struck(rng, 1.6)),
               (0.56, 0.2 * SHOE.bounced(rng, 1.8, 0.09, 2)))


@effect(-9)
def scrape(rng: Rng) -> Signal:
    """Two heaves, with each leg juddering at its own rate."""
    def heave(length_s: float) -> Signal:
        legs = [creaking(rng, body, {0: hz / 2, 0.3 * length_s: hz, length_s: 0.6 * hz}, 0.1)
                for body, hz in ((FLOORBOARD, 58), (DRAWER, 97), (FLOORBOARD, 140))]
        return layer(*legs, 0.6 * sliding(rng, DRAWER, swell(length_s)))
    return lowpass(mix((0, 0.8 * heave(0.7)), (0.85, heave(1.15)), (1.9, dead_weight(rng))), 2800)


def shard(rng: Rng) -> Signal:
    """The smaller the piece, the higher and shorter its ring."""
    size = rng.random()
    piece = Body(int(6000 / 5 ** size), 15000, 6, 0.06 + 0.25 * size, 0.5, clatter=0.6)
    return piece.bounced(rng, 0.08, rng.uniform(0.04, 0.14), 3)


@effect(-4)
def glass_break(rng: Rng) -> Signal:
    crack = layer(PANE.struck(rng, 0.15), 0.7 * PANE.struck(rng, 2),
                  crunching(rng, curve({0: 1, 0.06: 0.6, 0.3: 0}), 3000, 1300, 0.03))
    flying = [(rng.exponential(0.04), 0.3 * rng.random() * shard(rng)) for _ in range(18)]
    landing = [(0.3 + late_s, 0.45 * rng.random() / (1 + 4 * late_s) * shard(rng))
               for late_s in rng.exponential(0.22, 45)]
    return lowpass(saturate(mix((0, crack), *flying, *landing), 2), 13000)
