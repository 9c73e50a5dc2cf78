"""The cathedral's tune: a ground of eight bars of three in D minor, and four variations on it.

The ground's first four notes, D F E C sharp, circle the keynote and never land. They are the motif.
"""

from typing import NamedTuple

from notation import Note, line

BEATS = 24
GROUND = line("D3 | F3 | E3 | C#3 | D3 | Bb2 | G2 | A2", beats=3)
MOTIF = [note.midi for note in GROUND[:4]]


class Variation(NamedTuple):
    soprano: list[Note]
    alto: list[Note]
    tenor: list[Note]


SUSPENSIONS = Variation(
    line("A4:2 D5 | ~:3   | ~ C#5:2 | E5:3 | ~ D5:2 | ~:3    | Eb5:2 D5 | ~ C#5:2"),
    line("F4:3    | ~ A4:2 | G4:3   | ~:3  | ~ F4:2 | ~ G4:2 | ~:3      | F4 E4:2"),
    line("D4:2 A3 | ~:3   | Bb3:3   | A3:3 | ~:3    | D4:3   | Bb3:3    | A3:3"))

SONG = Variation(
    line("D5 F5 E5 | D5 A4 D5 | ~ C#5 G5 | ~ E5 A5 | F5:1.5 E5:0.5 D5 | ~ F5 G5 | Bb5 G5 Eb5"
         "| D5 C#5 E5"),
    line("F4:3 | A4:2 F4 | G4:3 | ~:3 | F4:3 | ~:2 D4 | Eb4:2 G4 | F4 E4 G4"),
    line("A3:3 | D4:3 | Bb3:3 | A3:3 | ~:3 | Bb3:3 | ~:3 | A3:3"))

RUNNING_ABOVE = Variation(
    line("F5 E5 D5 F5 A5 F5 | D5 F5 E5 C#5 D5 A4 | Bb4 D5 C#5 E5 G5 Bb5 | A5 G5 F5 E5 G5 E5"
         "| F5 A5 G5 E5 F5 D5 | F5 D5 Bb4 D5 G5 F5 | Eb5 G5 Bb5 G5 Eb5 D5 | F5 D5 C#5 E5 A5 G5",
         beats=0.5),
    line("F4:3 | A4:3 | G4:3 | ~:3 | F4:3 | ~:2 D4 | G4:3 | F4 E4:2"),
    line("A3:3 | D4:3 | Bb3:2 C#4 | E4:2 A3 | ~:3 | Bb3:3 | ~:3 | A3:3"))

RUNNING_BELOW = Variation(
    line("F5:3 | A5:3 | G5:3 | ~:2 E5 | F5:3 | ~ G5:2 | ~ Eb5:2 | D5 C#5:2"),
    line("D5:2 A4 | D5:3 | ~ C#5:2 | A4:3 | ~:3 | D5:3 | Bb4:3 | A4:3"),
    line("A3 D4 F4 E4 D4 C#4 | D4 F4 A4 G4 F4 D4 | G4 F4 E4 G4 Bb4 G4 | E4 F4 G4 E4 A3 E4"
         "| D4 F4 E4 C#4 D4 F4 | D4 C4 Bb3 C4 D4 F4 | Eb4 D4 Eb4 G4 Eb4 G4 | F4 D4 E4 G4 F4 E4",
         beats=0.5))

# The same shape as the brothers would have sung it, in the Dorian mode. One breath to a phrase.
PLAINSONG = [
    line("D3:2 F3 E3 C3 D3:2 F3 G3 A3 G3 A3:3"),
    line("A3 A3 C4 B3 G3 A3:2 G3 F3 G3 F3 E3:3"),
    line("F3 G3 A3 Bb3 A3 G3:2 F3 E3 F3 D3 C3:3"),
    line("D3 F3 E3 C3 D3 F3 G3 F3 E3:2 D3 D3:3"),
]
