"""A wet night, from outside and from under a roof."""

from catalog import LONG_QUALITY, effect, loop
from dsp.core import RATE, Rng, Signal, burst, fade, frames, layer, saturate, unit, unit_rms
from dsp.filters import convolve, lowpass
from dsp.loops import ring_mix, settled, wrap
from dsp.noise import flutter, noise, rush, specks
from dsp.room import distant
from models.bodies import DRAWER, FLAGSTONE, HOBNAIL, PIPE, TILE, Body
from models.fluids import bubbles, splash
from recipes.ambience import gusts, wide

LEADED = [Body(hz, 6000, 20, 0.04, 0.3, clatter=0.8) for hz in (420, 560, 730, 940)]


def patter(rng: Rng, body: Body, per_s: Signal) -> Signal:
    """A loop of drops, of unit RMS. They land all over the body, so that no pitch stands out."""
    spots = 4
    drops = layer(*(body.driven(rng, specks(rng, per_s / spots)) for _ in range(spots)))
    return unit_rms(wrap(drops, len(per_s) / RATE))


@loop(-27, quality=LONG_QUALITY)
def rain_heavy(rng: Rng) -> Signal:
    """Sheets of it on paving and into puddles, with fat drops from the eaves close by."""
    length_s = 16
    count = frames(length_s)
    fall = gusts(rng, count) ** 0.5

    def side() -> Signal:
        puddles = ring_mix(length_s, *bubbles(rng, rng.uniform(0, length_s, 1500), 1300, 6000))
        eaves = [(at_s, rng.uniform(1, 4) * splash(rng, 0.1))
                 for at_s in rng.uniform(0, length_s, 45)]
        return (fall * (noise(rng, count, 350, 7000) + 0.3 * noise(rng, count, 70, 400))
                + 0.55 * patter(rng, FLAGSTONE, 900 * fall ** 2) + 0.25 * unit_rms(puddles)
                + 0.4 * patter(rng, HOBNAIL, 350 * fall ** 2) + ring_mix(length_s, *eaves))
    return settled(lambda air: lowpass(air, 9000), wide(side))


@loop(-31, quality=LONG_QUALITY)
def rain_roof(rng: Rng) -> Signal:
    """Drumming on lead and boards far overhead. Gusts throw it at the windows."""
    length_s = 18
    count = frames(length_s)
    fall = gusts(rng, count) ** 0.6

    def side() -> Signal:
        roof = fall * noise(rng, count, 90, 800) + 0.7 * patter(rng, DRAWER, 500 * fall)
        glass = 0.08 * fall ** 3 * layer(*(patter(rng, pane, 15 * fall ** 3) for pane in LEADED))
        heard = settled(lambda drops: lowpass(drops, 1100), roof) + glass
        return wrap(lowpass(distant(rng, heard, 2.5, direct=0.5), 3500), length_s)
    return wide(side)


@loop(-30)
def gutter(rng: Rng) -> Signal:
    """Water gulps down an iron pipe and slaps onto the stones."""
    length_s = 11
    count = frames(length_s)
    flow = flutter(rng, count, 1.5, 0.2) * flutter(rng, count, 14, 0.3)
    trickle, gulps = (
        unit_rms(ring_mix(length_s, *bubbles(rng, rng.uniform(0, length_s, number), *band_hz)))
        for number, band_hz in ((2400, (650, 4200)), (150, (210, 620))))
    pipe = unit_rms(wrap(PIPE.driven(rng, gulps), length_s))
    return (flow * (trickle + 0.25 * noise(rng, count, 1200, 7000)) + 0.5 * gulps + 0.2 * pipe
            + 0.5 * patter(rng, TILE, 160 * flow ** 2))


@effect(-4, variations=3)
def thunder(rng: Rng) -> Signal:
    """Each kink in the bolt sends its own shock. The later have come further, and are duller."""
    length_s = rng.uniform(7, 9)

    def shocks(lasts_s: float, per_s: float, dull_hz: float) -> Signal:
        strength = burst(0.012 * lasts_s, 2 * lasts_s)[:frames(lasts_s)]
        claps = strength * flutter(rng, len(strength), 2.5, 0.6)
        crack = rush(rng, burst(0.0005, 0.12), 45, dull_hz)
        return fade(unit(convolve(claps * specks(rng, per_s * (0.1 + strength)), crack)),
                    0, lasts_s / 2)
    peal = layer(rng.uniform(0.4, 0.9) * shocks(1.3, 130, 3000), 0.8 * shocks(3.5, 160, 600),
                 shocks(length_s, 260, 130))
    return lowpass(saturate(distant(rng, peal, 2.5, direct=1), 1.5), 4500)
