"""The house's tune: eight bars of three in D minor. It opens with three notes, then two."""

from notation import Note, in_major, moved

BEATS = 24
BEATS_A_BAR = 3

# Each bar's chord from the bass up, then its melody as (pitch, beats).
BARS: list[tuple[list[int], list[tuple[int, float]]]] = [
    ([50, 57, 65], [(69, 1), (69, 1), (69, 1)]),
    ([46, 53, 62], [(74, 2), (65, 1)]),
    ([43, 58, 62], [(67, 1.5), (70, 0.5), (69, 1)]),
    ([45, 57, 61], [(64, 3)]),
    ([50, 57, 62], [(65, 1), (65, 1), (65, 1)]),
    ([43, 58, 63], [(70, 2), (67, 1)]),
    ([45, 52, 57], [(64, 1.5), (67, 0.5), (61, 1)]),
    ([38, 53, 57], [(62, 3)]),
]
CHORDS = [chord for chord, _ in BARS]


def melody(first_bar: int = 0, bars: int = len(BARS)) -> list[Note]:
    """Part or all of the tune, starting on beat 0."""
    notes = []
    beat = 0.0
    for _, bar in BARS[first_bar:first_bar + bars]:
        for midi, beats in bar:
            notes.append(Note(beat, midi, beats))
            beat += beats
    return notes


def broken_chords() -> list[Note]:
    """A rocking accompaniment, each note held to the end of its bar."""
    return [Note(BEATS_A_BAR * bar + beat, midi, BEATS_A_BAR - beat)
            for bar, chord in enumerate(CHORDS) for beat, midi in enumerate(chord)]


def waltz_chords() -> list[Note]:
    """The bass on the first beat and short chords on the other two."""
    notes = []
    for bar, (bass, *upper) in enumerate(CHORDS):
        notes.append(Note(BEATS_A_BAR * bar, bass, 1))
        notes += [Note(BEATS_A_BAR * bar + beat, midi, 0.3) for beat in (1, 2) for midi in upper]
    return notes


def twice(notes: list[Note]) -> list[Note]:
    return notes + moved(notes, BEATS)


def resolved(notes: list[Note]) -> list[Note]:
    """Twice through, the second time in D major."""
    return notes + moved(in_major(notes), BEATS)
