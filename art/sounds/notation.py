"""Notes, and a way of writing a line of them."""

from typing import NamedTuple

OCTAVE = 12
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
RAISED_IN_D_MAJOR = {3, 5, 10}  # E flat, F and B flat


class Note(NamedTuple):
    beat: float
    midi: int
    beats: float


def line(text: str, beats: float = 1) -> list[Note]:
    """Reads "D4 F4:2 | ~ C#4 -". A colon gives a length, `~` holds a note on, and `-` rests."""
    notes: list[Note] = []
    beat = 0.0
    for word in text.replace("|", " ").split():
        name, _, written = word.partition(":")
        length = float(written or beats)
        if name == "~":
            notes[-1] = notes[-1]._replace(beats=notes[-1].beats + length)
        elif name != "-":
            midi = OCTAVE * (int(name[-1]) + 1) + LETTERS[name[0]] + ACCIDENTALS[name[1:-1]]
            notes.append(Note(beat, midi, length))
        beat += length
    return notes


def moved(notes: list[Note], beats: float = 0, semitones: int = 0) -> list[Note]:
    return [Note(note.beat + beats, note.midi + semitones, note.beats) for note in notes]


def in_major(notes: list[Note]) -> list[Note]:
    """From D minor to D major."""
    return [Note(beat, midi + (midi % OCTAVE in RAISED_IN_D_MAJOR), beats)
            for beat, midi, beats in notes]
