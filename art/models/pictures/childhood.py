"""A doll's face, a blackboard, a school clock, notices and crayon drawings."""

from math import cos, sin, tau

import numpy as np

from pictures.canvas import Canvas
from pictures.lettering import small_print, write

CHALK = "d8dcd0"
SLATE = "26342e"
INK = "1c1a18"


def crack(canvas: Canvas, x: float, y: float, heading: float, steps: int, width: float) -> None:
    """A jagged line that thins and forks."""
    for left in range(steps, 0, -1):
        angle = heading + canvas.random.uniform(-0.8, 0.8)
        end = (x + 0.035 * cos(angle), y + 0.035 * sin(angle))
        canvas.stroke([(x, y), end], width * (0.25 + left / steps), "201814")
        x, y = end
        if left % 5 == 4:
            crack(canvas, x, y, heading + canvas.random.choice((-1, 1)), 3, width / 2.5)


def doll_face() -> np.ndarray:
    canvas = Canvas(512, 512, "ece4d8", seed=4)
    for side in (-1, 1):
        x = 0.5 + side * 0.185
        canvas.fill(canvas.oval(0.5 + side * 0.24, 0.69, 0.08, 0.07), "d07870", 0.14, 0.7)
        canvas.fill(canvas.oval(x, 0.51, 0.11, 0.1), "584848", 0.06, 0.8)
        canvas.stroke([(x + 0.02 * n, 0.335 + 0.002 * n * n + 0.003 * side * n)
                       for n in range(-4, 5)], 0.007, "684830")
        for lash in (0.6, 0.95, 1.3, 1.65, 2, 2.35):
            canvas.stroke([(x + r * cos(lash), 0.505 + r * sin(lash)) for r in (0.08, 0.125)],
                          0.004, INK)
        canvas.fill(canvas.oval(0.5 + side * 0.022, 0.775, 0.036, 0.02), "8c1c24")
        canvas.fill(canvas.oval(0.5 + side * 0.02, 0.675, 0.008, 0.005), "80504c")
    canvas.fill(canvas.oval(0.5, 0.802, 0.042, 0.022), "8c1c24")
    canvas.fill(canvas.oval(0.5, 0.788, 0.055, 0.006), INK)
    canvas.fill(canvas.oval(0.66, 0.23, 0.06, 0.05) + canvas.clouds(0.05) * 0.012, "0c0a08")
    for heading, steps in ((1.45, 21), (2.6, 12), (0.4, 6), (4.2, 5)):
        crack(canvas, 0.66, 0.23, heading, steps, 0.009)
    return canvas.aged(strength=0.22)


def stick_figure(canvas: Canvas, x: float, ground: float, height: float, colour: str) -> None:
    head = [(0.13 * sin(tau * n / 9), 0.87 + 0.13 * cos(tau * n / 9)) for n in range(11)]
    for line in (head, [(0, 0.74), (0, 0.36), (-0.15, 0)], [(0, 0.36), (0.15, 0)],
                 [(-0.27, 0.48), (0, 0.64), (0.27, 0.48)]):
        canvas.stroke([(x + (across + canvas.random.uniform(-0.015, 0.015)) * height,
                        ground - up * height) for across, up in line], height * 0.045, colour)


def chalk_ghosts() -> np.ndarray:
    """Old lessons half wiped away, and a head count that is one short."""
    canvas = Canvas(768, 384, SLATE)
    for row, text in enumerate(("ABCDEFGHIK", "7+5=12  9+4=13", "HOLD HANDS", "STAY IN LINE")):
        write(canvas, text, 0.3, 0.04 + 0.075 * row, 0.04, CHALK)
    canvas.tint(0.72 + 0.2 * canvas.clouds(0.15), SLATE)
    canvas.tint(0.07 + 0.05 * canvas.clouds(0.3), CHALK)
    write(canvas, "ALL HERE", 0.77, 0.08, 0.05, CHALK)
    for child in range(6):
        stick_figure(canvas, 0.33 + 0.066 * child, 0.46, 0.12, CHALK)
    stick_figure(canvas, 0.9, 0.46, 0.1, "6c7870")
    canvas.tint(0.2 + 0.2 * canvas.clouds(0.004), SLATE)
    return canvas.pixels


def school_dial() -> np.ndarray:
    """Stopped at ten past two."""
    canvas = Canvas(256, 256, "e4e0d0")
    for hour in range(1, 13):
        x, y = sin(tau * hour / 12), -cos(tau * hour / 12)
        write(canvas, str(hour), 0.5 + 0.35 * x, 0.45 + 0.35 * y, 0.1, INK, 0.7)
        canvas.stroke([(0.5 + r * x, 0.5 + r * y) for r in (0.44, 0.48)], 0.014, INK)
    canvas.stroke([(0.455, 0.521), (0.718, 0.399)], 0.034, INK)
    canvas.stroke([(0.44, 0.535), (0.83, 0.31)], 0.02, INK)
    return canvas.aged()


def notices() -> np.ndarray:
    canvas = Canvas(512, 320, "8c6840")
    canvas.tint(0.2 + 0.15 * canvas.clouds(0.006), "503820")
    sheets = ((0.04, 0.05, "DINNERS", "e4dcc4"), (0.28, 0.2, "PARTY", "d8c878"),
              (0.52, 0.04, "ROTA", "e4dcc4"), (0.76, 0.24, "LOST", "a8c0c8"))
    for left, top, heading, paper in sheets:
        canvas.fill(canvas.rectangle(left, top, left + 0.2, top + 0.31), paper)
        canvas.fill(canvas.oval(left + 0.1, top + 0.012, 0.006, 0.006), "c8a258")
        write(canvas, heading, left + 0.1, top + 0.035, 0.032, INK, 0.75)
        small_print(canvas, left + 0.02, left + 0.18, top + 0.09, top + 0.27)
    return canvas.aged()


def crayon_sheets() -> np.ndarray:
    """Four drawings, two by two: a house, a bus, a family and someone alone."""
    canvas = Canvas(512, 384, "e4dcc4")
    canvas.stroke([(0.1, 0.17), (0.1, 0.32), (0.3, 0.32), (0.3, 0.17), (0.2, 0.06), (0.08, 0.18),
                   (0.32, 0.17)], 0.011, "b03028")
    canvas.fill(canvas.rectangle(0.17, 0.23, 0.22, 0.32), "305098")
    canvas.fill(canvas.oval(0.41, 0.08, 0.045, 0.045), "e0b020")
    canvas.fill(canvas.rectangle(0.56, 0.1, 0.86, 0.26), "e0a820")
    for seat in range(4):
        canvas.fill(canvas.oval(0.605 + 0.07 * seat, 0.15, 0.022, 0.024), "305098")
    for x in (0.62, 0.8):
        canvas.fill(canvas.oval(x, 0.275, 0.03, 0.03), INK)
    stick_figure(canvas, 0.94, 0.33, 0.11, "b03028")
    for x, size, colour in ((0.1, 0.26, "305098"), (0.23, 0.23, "387838"), (0.42, 0.13, "b03028")):
        stick_figure(canvas, x, 0.7, size, colour)
    canvas.stroke([(0.75 + (0.1 + n / 1500) * 1.25 * cos(n * 0.7),
                    0.56 + (0.09 + n / 1900) * sin(n * 0.703)) for n in range(130)], 0.007, INK)
    stick_figure(canvas, 0.75, 0.63, 0.14, "b03028")
    canvas.tint(0.15 + 0.2 * canvas.clouds(0.005), "e4dcc4")
    return canvas.aged(strength=0.15)
