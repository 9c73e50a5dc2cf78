"""A seven-year-old's print, stroke by stroke.

A letter is a list of strokes. Its baseline is at y = 0, and a small letter reaches up to y = -1.
"""

from crayon import BLACK, Colour, Point, Sheet, arc

BOWL = arc((0.4, -0.5), (0.4, 0.5), -20, -390)
HUMP = arc((0.38, -0.55), (0.38, 0.45), 180, 360) + [(0.76, 0)]

LETTERS: dict[str, list[list[Point]]] = {
    "a": [BOWL, [(0.8, -1), (0.82, -0.15), (0.95, 0)]],
    "b": [[(0, -1.8), (0, 0)], BOWL],
    "c": [arc((0.42, -0.5), (0.42, 0.5), -45, -320)],
    "d": [BOWL, [(0.82, -1.8), (0.82, 0)]],
    "e": [[(0.05, -0.48)] + arc((0.4, -0.5), (0.42, 0.52), -10, -320)],
    "f": [arc((0.55, -1.4), (0.3, 0.4), -30, -180) + [(0.25, 0)], [(0, -0.9), (0.65, -0.9)]],
    "g": [BOWL, [(0.8, -1)] + arc((0.42, 0.35), (0.38, 0.4), 0, 160)],
    "h": [[(0, -1.8), (0, 0)], HUMP],
    "i": [[(0.1, -0.95), (0.1, 0)], arc((0.1, -1.5), (0.06, 0.06))],
    "k": [[(0, -1.8), (0, 0)], [(0.7, -1.05), (0.05, -0.5), (0.75, 0)]],
    "l": [[(0.1, -1.8), (0.1, 0)]],
    "m": [[(0, -1), (0, 0)], arc((0.3, -0.6), (0.3, 0.4), 180, 360) + [(0.6, 0)],
          arc((0.9, -0.6), (0.3, 0.4), 180, 360) + [(1.2, 0)]],
    "n": [[(0, -1), (0, 0)], HUMP],
    "o": [BOWL],
    "p": [[(0, -1), (0, 0.8)], BOWL],
    "r": [[(0, -1), (0, 0)], arc((0.38, -0.55), (0.38, 0.45), 180, 320)],
    "s": [arc((0.35, -0.77), (0.33, 0.26), -20, -270) + arc((0.35, -0.25), (0.35, 0.26), -90, 160)],
    "t": [[(0.25, -1.6)] + arc((0.48, -0.25), (0.23, 0.25), 180, 50), [(0, -1), (0.65, -1)]],
    "u": [[(0, -1)] + arc((0.38, -0.45), (0.38, 0.45), 180, 0), [(0.76, -1), (0.8, 0)]],
    "v": [[(0, -1), (0.4, 0), (0.8, -1)]],
    "w": [[(0, -1), (0.28, 0), (0.58, -0.8), (0.88, 0), (1.16, -1)]],
    "y": [[(0, -1), (0.42, -0.05)], [(0.8, -1), (0.15, 0.8)]],
    "0": [arc((0.45, -0.85), (0.45, 0.85), -90, -465)],
    "1": [[(0, -1.35), (0.3, -1.7), (0.3, 0)], [(0, 0), (0.6, 0)]],
    "2": [arc((0.45, -1.25), (0.43, 0.45), 190, 400) + [(0, 0), (0.95, 0)]],
    "3": [arc((0.4, -1.3), (0.42, 0.4), 205, 450) + arc((0.4, -0.45), (0.47, 0.45), -90, 155)],
    "4": [[(0.5, -1.7), (0, -0.55), (1, -0.55)], [(0.7, -1.15), (0.7, 0)]],
    "5": [[(0.9, -1.7), (0.15, -1.7)] + arc((0.42, -0.55), (0.48, 0.55), -130, 150)],
    "6": [[(0.7, -1.7), (0.25, -1.25)] + arc((0.45, -0.5), (0.45, 0.5), 180, -180)],
    "7": [[(0, -1.7), (0.9, -1.7), (0.3, 0)]],
    "9": [arc((0.43, -1.25), (0.43, 0.45), 0, -360), [(0.88, -1.6), (0.82, 0)]],
    ".": [arc((0.12, -0.08), (0.07, 0.07))],
}


def write(sheet: Sheet, text: str, at: Point, size: float = 20, colour: Colour = BLACK) -> None:
    """Writes from `at` on a baseline that sags, with small letters `size` pixels high."""
    x, y = at
    sag = sheet.rng.uniform(-0.015, 0.045)
    for letter in text:
        advance = 0.85 * size
        if letter != " ":
            advance = _write_letter(sheet, letter, (x, y), size, colour) + 0.4 * size
        x, y = x + advance, y + advance * sag


def _write_letter(sheet: Sheet, letter: str, at: Point, size: float, colour: Colour) -> float:
    """Returns the width that it took."""
    scale = size * sheet.rng.uniform(0.88, 1.16)
    lean, drop = sheet.rng.normal(0, 0.08), sheet.rng.normal(0, 0.06 * size)
    for stroke in LETTERS[letter]:
        points = [(at[0] + scale * (x + lean * y), at[1] + drop + scale * y) for x, y in stroke]
        sheet.line(points, colour, 2.6 + size / 11)
    return scale * max(x for stroke in LETTERS[letter] for x, _ in stroke)
