"""A great church: its bell, its organ, its brothers and its air."""

import passacaglia
from catalog import LONG_QUALITY, effect, loop
from dsp.core import Cue, Rng, Signal, fade, frames, layer, mix, swell
from dsp.filters import lowpass
from dsp.loops import ring_mix
from dsp.noise import flutter, noise
from dsp.room import distant
from models.bodies import DRY_TIMBER, OAK_DOOR, TILE
from models.choir import singer
from models.fluids import bubble, standing_waves, whistle
from models.friction import creaking, crunching
from models.instruments import tower_bell
from models.organ import OBOE, OPEN_FLUTE, PRINCIPAL, STOPPED, TROMBONE, Rank, key, winded
from notation import Note, moved
from recipes.ambience import far_off, gusts, wide

FLUTES = [Rank(STOPPED, 8, 1), Rank(OPEN_FLUTE, 4, 0.4)]
SOLO = [Rank(STOPPED, 8, 0.8), Rank(OBOE, 8, 0.6), Rank(OPEN_FLUTE, 8 / 3, 0.25)]
DIAPASONS = [Rank(PRINCIPAL, 8, 0.8), Rank(STOPPED, 8, 0.3), Rank(PRINCIPAL, 4, 0.4)]
CHORUS = [*DIAPASONS, Rank(PRINCIPAL, 8 / 3, 0.2), Rank(PRINCIPAL, 2, 0.3)]
PLENUM = [*CHORUS, Rank(PRINCIPAL, 4 / 3, 0.2), Rank(PRINCIPAL, 1, 0.17)]
SOFT_PEDAL = [Rank(STOPPED, 16, 1.2), Rank(OPEN_FLUTE, 8, 0.8)]
FIRM_PEDAL = [Rank(STOPPED, 16, 1), Rank(PRINCIPAL, 16, 0.6), *DIAPASONS]
FULL_PEDAL = [*FIRM_PEDAL, Rank(STOPPED, 32, 0.6), Rank(TROMBONE, 16, 0.55)]
# Each variation, with the stops for its soprano, its inner parts and its pedal.
REGISTRATION = [
    (passacaglia.SUSPENSIONS, FLUTES, FLUTES, SOFT_PEDAL),
    (passacaglia.SONG, SOLO, FLUTES, SOFT_PEDAL),
    (passacaglia.RUNNING_ABOVE, CHORUS, DIAPASONS, FIRM_PEDAL),
    (passacaglia.RUNNING_BELOW, PLENUM, PLENUM, FULL_PEDAL),
]
ORGAN_BEAT_S = 0.78
CADENCE_BEATS = 4
CADENCE_DELAY_S = 0.7


@effect(-7)
def church_bell(rng: Rng) -> Signal:
    """One stroke of a bell in A, which agrees with the organ."""
    return fade(tower_bell(rng, 57, 26)[:frames(10)], 0, 4)


def organist_s(beat: float) -> float:
    """When a beat falls, for a player who broadens the end of each variation."""
    variations, within = divmod(beat, passacaglia.BEATS)
    slowing = max(within - passacaglia.BEATS + CADENCE_BEATS, 0) / CADENCE_BEATS
    return beat * ORGAN_BEAT_S + (variations + slowing ** 2) * CADENCE_DELAY_S


def fingered(rng: Rng, notes: list[Note], ranks: list[Rank]) -> list[Cue]:
    """Each key is lifted just before the next goes down, so that every pipe is heard to speak."""
    cues = []
    for beat, midi, beats in notes:
        at_s = organist_s(beat) + rng.uniform(0, 0.018)
        cues.append((at_s, key(rng, ranks, midi, organist_s(beat + beats) - at_s - 0.03)))
    return cues


@loop(-20, quality=LONG_QUALITY)
def organ(rng: Rng) -> Signal:
    """The passacaglia, from two flutes to full organ. It is dry, since the engine adds the nave."""
    cues = []
    for n, ((soprano, alto, tenor), solo, inner, pedal) in enumerate(REGISTRATION):
        for notes, ranks in ((soprano, solo), (alto + tenor, inner), (passacaglia.GROUND, pedal)):
            cues += fingered(rng, moved(notes, n * passacaglia.BEATS), ranks)
    return winded(rng, ring_mix(organist_s(len(REGISTRATION) * passacaglia.BEATS), *cues))


@loop(-29, quality=LONG_QUALITY)
def chant(rng: Rng) -> Signal:
    """Seven men in unison, a long way off."""
    beat_s, breath_s = 0.56, 1.5
    cues, at_s = [], 0.0
    for phrase in passacaglia.PLAINSONG:
        cues.append((at_s, layer(*(singer(rng, phrase, beat_s) for _ in range(7)))))
        at_s += sum(note.beats for note in phrase) * beat_s + breath_s
    return ring_mix(at_s, (0, distant(rng, lowpass(mix(*cues), 3200), 5.5, direct=0.15)))


@loop(-32, quality=LONG_QUALITY)
def cathedral_tone(rng: Rng) -> Signal:
    """A great height of air, wind in the tower, a pew settling and a door at the far end."""
    length_s = 26
    count = frames(length_s)
    speed = gusts(rng, count)

    def side() -> Signal:
        louvres = 0.22 * speed ** 3 * whistle(rng, 440 * speed ** 0.3, 9)
        air = 0.7 * noise(rng, count, 55, 260) + 0.05 * speed * noise(rng, count, 500, 2200)
        nave = standing_waves(rng, count, {73.4: 0.4, 110: 0.35, 220: 0.2, 293.7: 0.12})
        return air + louvres + nave
    pew = 9 * creaking(rng, DRY_TIMBER, {0: 8, 0.5: 19})
    return (wide(side) + far_off(rng, length_s, -0.6, (6.0, pew), ring_s=6)
            + far_off(rng, length_s, 0.5, (17.0, 24 * OAK_DOOR.struck(rng, 4)), ring_s=6))


@loop(-32)
def crypt_tone(rng: Rng) -> Signal:
    """Low vaults that boom, a slow draught, water dripping on both sides and a fall of grit."""
    length_s = 24
    count = frames(length_s)
    draught = flutter(rng, count, 0.2, 0.35)

    def side() -> Signal:
        return (standing_waves(rng, count, {49: 0.6, 73.4: 0.5, 103.8: 0.3, 155.6: 0.12})
                + 0.8 * noise(rng, count, 35, 140) + 0.12 * draught * noise(rng, count, 250, 1400))

    def drips(hz: float, number: int) -> list[Cue]:
        return [((n + rng.uniform(0.1, 0.7)) * length_s / number,
                 rng.uniform(2, 6) * layer(bubble(hz * rng.uniform(0.85, 1.2), 0.8),
                                           0.4 * TILE.struck(rng, 0.2))) for n in range(number)]
    grit = 2.5 * crunching(rng, swell(1.6) ** 2, 160, 900, 0.005)
    return (wide(side) + far_off(rng, length_s, -0.7, *drips(950, 7))
            + far_off(rng, length_s, 0.6, *drips(1450, 4), (14.0, grit)))
