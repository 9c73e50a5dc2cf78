"""What every score needs: sustained chords, and a way to balance one part against another."""

from dsp.core import Cue, Rng, Signal, swell
from dsp.filters import lowpass
from dsp.loops import ring_mix, wrap
from dsp.loudness import at_lufs
from dsp.room import reverb
from models.instruments import section


def stem(rng: Rng, length_s: float, cues: list[Cue], level_db: float, wet: float,
         ring_s: float = 4.5, dull_hz: float = 12000) -> Signal:
    """One part, played round the loop in a hall, at a loudness relative to the other parts."""
    hall = lowpass(reverb(rng, ring_mix(length_s, *cues), ring_s, wet), dull_hz)
    return at_lufs(wrap(hall, length_s), level_db)


def held_chords(rng: Rng, length_s: float, chords: list[list[int]], harsh: float = 0,
                slide: float = 0) -> list[Cue]:
    """Strings that melt from chord to chord with no gap. The first is full at time 0."""
    step_s = length_s / len(chords)
    return [((n - 1) * step_s, section(rng, chord, swell(2 * step_s), harsh, slide))
            for n, chord in enumerate(chords)]
