"""Shocks, and the body's answer to them."""

from catalog import effect, loop
from dsp.core import Rng, Signal, burst, curve, fade, frames, layer, mix, pitch_hz, saturate, unit
from dsp.filters import lowpass
from dsp.loops import ring_mix
from dsp.noise import rush
from models.bodies import PIPE
from models.instruments import HANDBELL_RATIOS, bell, bowed, drum, piano


@effect(-4.5, variations=3)
def stinger(rng: Rng) -> Signal:
    """A forearm on the bass keys, a drum, struck iron and violins torn off their notes."""
    root = int(rng.integers(26, 34))
    slide = rng.choice([-1, 1]) * rng.uniform(3, 7)
    keys = layer(*(piano(rng, root + step, 2.6, 1, 12) for step in (0, 1, 6, 13, 18, 23, 37, 38)))
    violins = layer(*(bowed(rng, root + rng.uniform(46, 64), burst(0.008, 2.9) ** 0.6, harsh=1,
                            slide=slide * rng.uniform(0.5, 1.3)) for _ in range(10)))
    hit = layer(0.8 * unit(keys), unit(violins), 0.8 * drum(rng, 48, 1.4, slap=1),
                0.5 * PIPE.struck(rng, 0.2))
    return fade(lowpass(saturate(hit, 2), 10000), 0, 1.4)


@effect(-11)
def stinger_soft(rng: Rng) -> Signal:
    bow = curve({0: 0.25, 1: 0.55, 1.9: 1, 2.6: 0.55, 4.2: 0}) ** 2
    basses = layer(*(bowed(rng, midi, bow, harsh=0.3, slide=-0.6) for midi in (26, 38, 39, 44, 51)))
    return layer(unit(lowpass(basses, 750)), 0.25 * rush(rng, bow, 35, 160),
                 0.05 * bowed(rng, 75, bow ** 2))


@effect(-6)
def stinger_spotted(rng: Rng) -> Signal:
    """Two jabs of the bow, the second a semitone higher. It is over before a guard's shout is."""
    def jab(root: int, ring_s: float) -> Signal:
        strings = layer(*(bowed(rng, root + step, burst(0.006, ring_s) ** 0.7, harsh=0.8, slide=0.4)
                          for step in (0, 12, 19, 30, 36, 37, 43)))
        return layer(unit(strings), 0.7 * drum(rng, pitch_hz(root), ring_s / 2, slap=0.8))
    return fade(saturate(mix((0, 0.7 * jab(38, 0.3)), (0.14, jab(39, 1.7))), 1.6), 0, 0.7)


@effect(-19)
def chime(rng: Rng) -> Signal:
    """Two handbells with soft clappers, a fifth apart."""
    return mix(*((at_s, fade(lowpass(bell(rng, pitch_hz(midi), HANDBELL_RATIOS, 2.6), 2200),
                             0.004, 0)) for at_s, midi in ((0, 74), (0.17, 81))))


@effect(-6)
def piano_note(rng: Rng) -> Signal:
    return fade(piano(rng, 37.7, 7, 1.2, detune_cents=19)[:frames(6)], 0, 2)


@loop(-27)
def heartbeat(rng: Rng) -> Signal:
    """Eighty a minute: the long first sound, then the shorter and higher second."""
    beat_s, beats = 0.75, 8
    return ring_mix(beats * beat_s, *(
        (beat * beat_s + late_s, force * fade(lowpass(drum(rng, hz, ring_s, 0.6), 240), 0.012, 0))
        for beat in range(beats)
        for late_s, hz, ring_s, force in ((0.02, 54, 0.32, 1), (0.3, 70, 0.2, 0.7))))
