"""What lives in a roof, and under a floor."""

from catalog import effect
from dsp.core import Rng, Signal, curve, fade, layer, mix, saturate, swell, tone
from dsp.filters import bandpass
from dsp.noise import flutter
from models.bodies import HOBNAIL
from models.friction import crunching, rustling, slips
from models.voice import Vowel, breathed, voiced

BEAK: Vowel = [(1250, 170, 1), (1750, 220, 0.9), (2600, 350, 0.3), (4200, 600, 0.08)]


def caw(rng: Rng, length_s: float) -> Signal:
    """A harsh voice, rattled about seventy times a second."""
    flow = curve({0: 0, 0.03: 0.8, 0.4 * length_s: 1, 0.8 * length_s: 0.6, length_s: 0})
    count = len(flow)
    hz = rng.uniform(440, 480) * curve({0: 0.75, 0.07: 1, 0.6 * length_s: 0.97, length_s: 0.72})
    rattle = 1 + 0.7 * tone(72 * flutter(rng, count, 20, 0.1))
    call = voiced(slips(hz * flutter(rng, count, 250, 0.045)) * rattle * flow, BEAK)
    return saturate(call + 0.2 * breathed(rng, flow * rattle, BEAK), 1.8)


@effect(-12)
def crow(rng: Rng) -> Signal:
    calls = mix((0, caw(rng, 0.34)), (0.56, 0.95 * caw(rng, 0.33)), (1.16, 0.8 * caw(rng, 0.46)))
    return bandpass(calls, 500, 5500)


def squeak(rng: Rng) -> Signal:
    length_s = rng.uniform(0.04, 0.13)
    hz = rng.uniform(3000, 4600) * curve({0: 0.8, length_s / 3: 1.1, length_s: rng.uniform(0.7, 1)})
    hz = hz * flutter(rng, len(hz), 140, 0.025)
    return fade(tone(hz) + 0.3 * tone(2 * hz), 0.008, length_s / 2)


def scurry(rng: Rng, length_s: float) -> Signal:
    """Claws on stone, and the litter that they disturb."""
    dash = swell(length_s)
    claws = [(at_s, rng.uniform(0.2, 0.6) * HOBNAIL.struck(rng, 0.25))
             for at_s in rng.uniform(0, length_s, round(38 * length_s))]
    litter = 0.3 * crunching(rng, dash, 300, 1000, 0.005)
    return bandpass(layer(mix(*claws), litter, 0.12 * rustling(rng, dash)), 400, 6000)


@effect(-19)
def rats(rng: Rng) -> Signal:
    squeaks = [(at_s, rng.uniform(0.2, 0.45) * squeak(rng))
               for at_s in (0.3, 0.45, 0.98, 1.1, 1.26, 2.05)]
    return mix((0, scurry(rng, 0.7)), (1.2, 0.8 * scurry(rng, 0.5)), (1.9, 0.5 * scurry(rng, 0.7)),
               *squeaks)
