"""Solid objects as banks of decaying modes, and the ways of hitting them."""

from dataclasses import dataclass

import numpy as np

from dsp.core import Rng, Signal, burst, clock, layer, mix, sines, unit
from dsp.filters import convolve, highpass
from dsp.noise import rush


@dataclass(frozen=True)
class Body:
    low_hz: int
    high_hz: int
    modes: int
    ring_s: float  # how long the lowest mode takes to fall 60 dB
    damping: float  # ring time goes as frequency to the minus this: high for wood, low for metal
    clatter: float = 0.3  # weight of the modes too dense and brief to be heard singly

    def frequencies(self) -> Signal:
        """Irregular, but the same at every blow, so that it stays the same object."""
        shape = np.random.default_rng([self.low_hz, self.high_hz, self.modes])
        steps = (np.arange(self.modes) + shape.uniform(0, 0.9, self.modes)) / self.modes
        return self.low_hz * (self.high_hz / self.low_hz) ** steps ** 0.8

    def response(self, rng: Rng) -> Signal:
        """The impulse response at a random spot, which decides how strong each mode is."""
        hz = self.frequencies()
        gains = rng.uniform(0.3, 1, self.modes) * rng.choice([-1, 1], self.modes)
        rings_s = self.ring_s * (hz / self.low_hz) ** -self.damping
        dense = rush(rng, burst(0.0002, 2 * rings_s[-1]), 3 * self.low_hz, self.high_hz)
        return layer(unit(sines(zip(hz, gains, rings_s))), self.clatter * dense)

    def driven(self, rng: Rng, force: Signal) -> Signal:
        return unit(convolve(force, self.response(rng)))

    def struck(self, rng: Rng, contact_ms: float) -> Signal:
        """Steel is in contact for 0.1 ms, a knuckle for 1 ms and a fist for 4 ms."""
        motion = self.driven(rng, contact(contact_ms))
        return unit(highpass(motion, 3 * self.low_hz, 1))  # the lowest modes radiate poorly

    def bounced(self, rng: Rng, contact_ms: float, gap_s: float, count: int) -> Signal:
        """A blow and its rebounds, each sooner and weaker than the last."""
        gaps_s = gap_s * 0.7 ** np.arange(count) * rng.uniform(0.7, 1.3, count)
        return unit(mix(*((at_s, 0.55 ** n * self.struck(rng, contact_ms))
                          for n, at_s in enumerate(np.cumsum(gaps_s) - gaps_s[0]))))


def contact(length_ms: float) -> Signal:
    """The force of a blow. A longer one carries less treble."""
    time = clock(length_ms / 600) / (length_ms / 7000)
    return time * np.exp(-time)


FLOORBOARD = Body(72, 5000, 90, 0.24, 0.55)
FLAGSTONE = Body(110, 8000, 110, 0.06, 0.25, clatter=1.0)
TILE = Body(620, 10000, 45, 0.07, 0.35, clatter=0.6)
SHOE = Body(260, 5500, 30, 0.05, 0.4, clatter=0.6)
JOISTS = Body(42, 700, 36, 0.5, 0.5)
FRONT_DOOR = Body(68, 4200, 90, 0.36, 0.55)
PANEL_DOOR = Body(88, 5200, 80, 0.28, 0.55)
DRAWER = Body(150, 5500, 55, 0.16, 0.5)
DRY_TIMBER = Body(280, 5000, 30, 0.09, 0.45, clatter=0.15)
HINGE = Body(430, 6500, 26, 0.11, 0.4, clatter=0.1)
LATCH = Body(950, 11000, 30, 0.075, 0.4, clatter=0.6)
IRONWORK = Body(340, 8500, 38, 0.2, 0.45, clatter=0.5)
TRINKET = Body(2300, 12000, 11, 0.26, 0.5)
BAKELITE = Body(480, 8000, 32, 0.05, 0.45, clatter=0.6)
PANE = Body(190, 8500, 44, 0.24, 0.3)
PIPE = Body(185, 6500, 22, 1.5, 0.5, clatter=0.1)
LOCK_CASE = Body(720, 9000, 26, 0.06, 0.35, clatter=0.4)
STEEL_WIRE = Body(2900, 13000, 7, 0.12, 0.6, clatter=0.2)
HOBNAIL = Body(2100, 12000, 16, 0.025, 0.3, clatter=0.9)
TIN = Body(560, 9000, 24, 0.3, 0.35, clatter=0.3)
GRATING = Body(130, 7500, 48, 0.5, 0.35, clatter=0.4)
GATE = Body(96, 6000, 52, 1.3, 0.4, clatter=0.2)
OAK_DOOR = Body(46, 3200, 90, 0.55, 0.55)
