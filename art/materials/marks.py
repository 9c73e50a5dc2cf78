"""Decals of what people leave behind."""

from collections.abc import Iterable, Sequence

import numpy as np

from canvas import Field, ramp
from decal import Decal
from drawing import Shape, arc, blade, curve, disc
from surface import Colour

Stroke = Sequence[complex] | np.ndarray

BLOOD = (0.1, 0.006, 0.005)
CLOT = (0.035, 0.003, 0.003)
CHALK = (0.8, 0.79, 0.74)
CHARCOAL = (0.014, 0.013, 0.014)

# Capitals of unit width and height, stroke by stroke.
LETTERS: dict[str, list[Stroke]] = {
    "A": [[0, 0.5 + 1j], [0.5 + 1j, 1], [0.05 + 0.35j, 0.95 + 0.42j]],
    "E": [[1j, 0], [1j, 0.9 + 1.02j], [0.5j, 0.7 + 0.54j], [0, 0.9 + 0.03j]],
    "I": [[0.4 + 1j, 0.4]],
    "L": [[1j, 0], [0, 0.9 + 0.03j]],
    "N": [[1j, 0], [1j, 0.9], [0.9 + 1.05j, 0.9]],
    "S": [[0.85 + 0.9j, 0.5 + 1j, 0.15 + 0.93j, 0.02 + 0.75j, 0.2 + 0.58j, 0.7 + 0.44j,
           0.9 + 0.26j, 0.75 + 0.07j, 0.4, 0.1j]],
    "T": [[-0.1 + 0.98j, 1 + 1.03j], [0.45 + 1j, 0.45]],
    "V": [[1j, 0.45], [0.95 + 1.03j, 0.45]],
}


def dabs(stroke: Stroke, width_m: float, taper: float) -> list[Shape]:
    """Discs along a stroke, which narrows by the share `taper` as the hand lifts."""
    along_m = np.r_[0, np.cumsum(np.abs(np.diff(stroke)))]
    t = np.linspace(0, 1, 2 + round(along_m[-1] / width_m * 6))
    return [(disc(at, width_m / 2 * (1 - taper * part**2)), 1.0)
            for at, part in zip(np.interp(t * along_m[-1], along_m, stroke), t)]


def trace(decal: Decal, strokes: Iterable[Stroke], width_m: float, taper: float = 0.3) -> Field:
    """Strokes in an unsteady hand."""
    ink = decal.draw([dab for stroke in strokes for dab in dabs(stroke, width_m, taper)])
    return decal.canvas.warp(ink, 0.12, 0.003)


def drips(decal: Decal, wet: Field, count: int, length_m: float) -> Field:
    """Runs that start wherever it is `wet`, each ending in a bead."""
    rng = decal.canvas.rng
    starts = rng.choice((decal.x + 1j * decal.y)[wet > 0.9], count)
    ends = starts.real + 1j * (starts.imag - length_m * rng.uniform(0.2, 1, count)).clip(-0.44)
    threads = [dab for run in zip(starts, ends) for dab in dabs(run, 0.008, 0.55)]
    return decal.draw(threads + [(blade(curve(end, 90, 0.025), 0.008, 0.6), 1.0) for end in ends])


def daub(decal: Decal, ink: Field, colour: Colour, thick: Colour) -> None:
    """Something wet that has dried: thin where it was dragged, and darker where it gathered."""
    canvas = decal.canvas
    body = ramp(canvas.blur(ink, 0.002) * (1 + 0.2 * canvas.noise(0.012)), 0.25, 0.55)
    dragged = ramp(canvas.noise(0.07, 0.08) + 0.8 * canvas.noise(0.12), 0.3, 2.6)
    decal.lay(body * (0.95 - 0.65 * dragged), colour)
    decal.lay(body * canvas.blur(body, 0.008) * canvas.patches(0.1, -1, 2.5) * 0.8, thick)


def rub(decal: Decal, ink: Field, colour: Colour) -> None:
    """Something dry, which catches only on the wall's tooth."""
    canvas = decal.canvas
    tooth = canvas.noise(0.005) + 0.5 * canvas.noise(0.06)
    decal.lay(canvas.blur(ink, 0.012) * 0.15, colour)
    decal.lay(ink * ramp(canvas.blur(ink, 0.003) * 2.6 + tooth, 0.6, 2.6) * 0.92, colour)


def blood(decal: Decal) -> None:
    """A splash, for a floor or a wall."""
    rng = decal.canvas.rng
    thrown = (rng.uniform(0.15, 0.59, 170) * 1j ** rng.normal(0.45, 0.22, 170)) - 0.17 - 0.14j
    spots = [(disc(at, 0.002 + 0.011 * rng.random() ** 4), 1.0) for at in thrown]
    spurts = [(blade(curve(at, np.angle(at + 0.17 + 0.14j, deg=True) + 180,
                           rng.uniform(0.03, 0.16)), 0.011, 0.35), 1.0) for at in thrown[:40]]
    pool = decal.blot(0.42, 0.36, 0.2, -0.12 - 0.1j, detail=0.3)
    wet = decal.canvas.blur(decal.draw(spots + spurts) + ramp(pool, 0, 0.03), 0.002)
    decal.lay(ramp(wet, 0.2, 0.6) * 0.93, BLOOD)
    decal.lay(ramp(pool, -0.05, 0.6) * 0.85, CLOT)


def handprint(decal: Decal) -> None:
    fingers = [curve(root, heading, length_m, turn) for root, heading, length_m, turn in (
        (-0.1 + 0.12j, 105, 0.25, -6), (-0.01 + 0.14j, 92, 0.28, -4),
        (0.075 + 0.125j, 79, 0.26, 2), (0.145 + 0.07j, 62, 0.2, 6),
        (-0.15 - 0.09j, 135, 0.21, 20))]
    joints = [finger[span] for finger in fingers for span in (np.s_[1:7], np.s_[11:14], np.s_[19:])]
    palm = trace(decal, [[-0.09 + 0.03j, 0.05j, 0.1 + 0.01j, 0.11 - 0.1j, 0.07 - 0.18j]], 0.1, 0)
    palm += trace(decal, [[-0.02 - 0.18j, -0.08 - 0.11j]], 0.13)
    ink = np.maximum(trace(decal, joints, 0.062, 0.12), palm.clip(0, 1))
    smear = ramp(decal.blot(0.3, 0.5, 0.1, -0.15j), 0, 1)
    decal.lay(smear * ramp(decal.canvas.noise(0.4, 0.02), -1, 2) * 0.7, BLOOD)
    daub(decal, np.maximum(ink, drips(decal, palm, 4, 0.35)), BLOOD, CLOT)


def gouge(decal: Decal, grooves: Field) -> None:
    """Pale where the surface is scraped off, with a shadow down one side."""
    torn = ramp(grooves * (1 + 0.3 * decal.canvas.noise(0.012)), 0.2, 0.8)
    decal.lay(np.roll(torn, (1, -2), axis=(0, 1)) * 0.85, CHARCOAL)
    decal.lay(torn * 0.85, (0.5, 0.44, 0.34))


def scratches(decal: Decal) -> None:
    """Four nails, dragged down three times."""
    rng = decal.canvas.rng
    gouge(decal, decal.canvas.warp(decal.draw([
        (blade(curve(start + nail * 0.05 + rng.normal(0, 0.025) * 1j, heading + nail * 0.5,
                     rng.uniform(0.5, 0.72), turn), 0.012, 0.55), 1.0)
        for start, heading, turn in ((-0.3 + 0.36j, -92, 18), (0.16 + 0.4j, -95, -20),
                                     (-0.03 + 0.24j, -80, -12))
        for nail in range(4)]), 0.05, 0.0015))


def tally(decal: Decal) -> None:
    rng = decal.canvas.rng
    strokes: list[Stroke] = []
    for day in range(73):
        (row, gate), mark = divmod(day // 5, 4), day % 5
        corner = complex(-0.41 + gate * 0.22, 0.41 - row * 0.21 - gate * 0.012)
        ends = [-0.02 - 0.11j, 0.145 - 0.03j] if mark == 4 else [mark * 0.04, mark * 0.04 - 0.14j]
        strokes.append([corner + end + complex(*rng.normal(0, (0.005, 0.009))) for end in ends])
    rub(decal, trace(decal, strokes, 0.012, 0.5), CHARCOAL)


def scrawl(decal: Decal, word: str, colour: Colour, thick: Colour) -> None:
    rng = decal.canvas.rng
    pitch_m = 0.88 / len(word)
    strokes: list[Stroke] = []
    for place, letter in enumerate(word):
        corner = complex(-0.42 + place * pitch_m, rng.normal(-0.03, 0.012) - place * 0.012)
        lean = 1j ** rng.normal(0, 0.05)
        across, up = lean * pitch_m * 0.7, lean * rng.uniform(0.24, 0.32) * 1j
        strokes += [corner + np.real(stroke) * across + np.imag(stroke) * up
                    for stroke in LETTERS[letter]]
    ink = trace(decal, strokes, 0.033, 0.45)
    daub(decal, np.maximum(ink, drips(decal, ink * (decal.y < 0.02), 14, 0.3)), colour, thick)


def scrawl_leave(decal: Decal) -> None:
    scrawl(decal, "LEAVE", BLOOD, CLOT)


def scrawl_listen(decal: Decal) -> None:
    scrawl(decal, "LISTEN", (0.025, 0.02, 0.017), CHARCOAL)


def stick_figure(feet: complex, height_m: float, head: float = 0.13) -> list[Stroke]:
    """`head` is the head's radius, as a share of the height."""
    neck = 1j * (1 - 2 * head)
    parts = [arc(neck + 1j * head, head, -90, 290), [neck, 0.35j], [-0.15, 0.35j, 0.15],
             [-0.27 + 0.42j, neck - 0.08j, 0.27 + 0.42j]]
    return [feet + np.array(part) * height_m for part in parts]


def scribble(decal: Decal, bottom: complex, top: complex, width_m: float) -> Stroke:
    """Colouring in, from side to side, narrowing to nothing at the top."""
    t = np.linspace(0, 1, 2 * round(abs(top - bottom) / 0.014))
    sides = (-1) ** np.arange(len(t)) * decal.canvas.rng.uniform(0.7, 1.1, len(t))
    return bottom + (top - bottom) * t + sides * (1 - t) * width_m / 2


def crayon(decal: Decal) -> None:
    """A house, a mother and a child, and someone much taller holding the child's hand."""
    sun = -0.3 + 0.32j
    house: list[Stroke] = [
        [-0.43 - 0.3j, -0.42 - 0.04j, -0.18 - 0.03j, -0.17 - 0.3j],
        [-0.35 - 0.3j, -0.35 - 0.18j, -0.28 - 0.18j, -0.28 - 0.3j], arc(-0.24 - 0.1j, 0.03, 0, 380)]
    rays = [[sun + ray * 0.08, sun + ray * 0.125] for ray in disc(0, 1, 9)]
    grass = [complex(0.02 * n, -0.33 + 0.02 * (-1) ** n) for n in range(-22, 22)]
    layers: list[tuple[list[Stroke], Colour]] = [
        ([grass], (0.04, 0.25, 0.05)),
        ([*rays, *(arc(sun, radius_m, 0, 400) for radius_m in (0.012, 0.032, 0.055))],
         (0.85, 0.5, 0.02)),
        (house + stick_figure(0.125 - 0.3j, 0.2, 0.17), (0.03, 0.08, 0.42)),
        ([scribble(decal, -0.3 - 0.03j, -0.3 + 0.12j, 0.33),
          scribble(decal, -0.02 - 0.21j, -0.02 - 0.06j, 0.13),
          *stick_figure(-0.02 - 0.3j, 0.32)], (0.55, 0.025, 0.025)),
        ([scribble(decal, 0.33 - 0.3j, 0.31 + 0.32j, 0.17), arc(0.3 + 0.34j, 0.06, 0, 400),
          [0.31 + 0.22j, 0.21 + 0.05j, 0.18 - 0.21j], [0.31 + 0.22j, 0.42 + 0.05j, 0.44 - 0.2j],
          arc(0.278 + 0.35j, 0.005, 0, 360), arc(0.322 + 0.35j, 0.005, 0, 360)], CHARCOAL)]
    for strokes, colour in layers:
        rub(decal, trace(decal, strokes, 0.011, 0.1), colour)


def chalk_cross(decal: Decal) -> None:
    rub(decal, trace(decal, [[0.4j, 0.02 - 0.42j], [0.025 + 0.36j, -0.005 - 0.36j],
                             [-0.27 + 0.12j, 0.28 + 0.16j], [0.25 + 0.13j, -0.23 + 0.15j]], 0.04),
        CHALK)


def chalk_arrow(decal: Decal) -> None:
    """It points right."""
    rub(decal, trace(decal, [[-0.4 - 0.02j, 0.015j, 0.37], [0.38, 0.14 + 0.2j],
                             [0.38, 0.16 - 0.21j], [0.3 - 0.01j, -0.33]], 0.045), CHALK)
