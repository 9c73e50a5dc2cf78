"""Written and printed things."""

from math import cos, sin, tau

import numpy as np

from pictures.canvas import Canvas
from pictures.lettering import scrawl, small_print, write

PAPER = "d8ccac"
INK = "24201c"
RED_INK = "8a2a20"
NUMERALS = "XII I II III IIII V VI VII VIII IX X XI".split()


def written_page() -> np.ndarray:
    canvas = Canvas(320, 448, PAPER)
    scrawl(canvas, 0.1, 0.42, 0.16, 0.024)
    for line in range(11):
        scrawl(canvas, 0.1, canvas.random.uniform(0.8, 0.92), 0.28 + line * 0.08, 0.022)
    scrawl(canvas, 0.55, 0.88, 1.26, 0.034)
    canvas.fill(canvas.oval(0.3, 1.22, 0.02, 0.016) + canvas.clouds(0.03) * 0.004, INK)
    canvas.fill(abs(canvas.y - 0.7), "806c48", 0.01, 0.6)
    return canvas.aged()


def accounts_page() -> np.ndarray:
    canvas = Canvas(256, 360, PAPER)
    for x in (0.16, 0.68, 0.8):
        canvas.stroke([(x, 0.06), (x, 1.34)], 0.005, RED_INK)
    canvas.stroke([(0.04, 0.16), (0.96, 0.16)], 0.008, RED_INK)
    for line in range(13):
        baseline = 0.25 + line * 0.083
        scrawl(canvas, 0.19, canvas.random.uniform(0.45, 0.66), baseline, 0.022)
        for x in (0.74, 0.87):
            write(canvas, str(canvas.random.randint(1, 19)), x, baseline - 0.04, 0.04, INK)
    return canvas.aged()


def envelope() -> np.ndarray:
    canvas = Canvas(256, 160, "e0d8c0")
    for line in range(3):
        scrawl(canvas, 0.2 + line * 0.06, 0.72 + line * 0.04, 0.3 + line * 0.1, 0.026)
    canvas.fill(canvas.rectangle(0.82, 0.05, 0.94, 0.19), RED_INK)
    canvas.fill(canvas.oval(0.88, 0.12, 0.03, 0.045), "d0a890")
    canvas.fill(abs(canvas.oval(0.78, 0.14, 0.07, 0.07)) - 0.003, INK, opacity=0.6)
    return canvas.aged()


def front_page() -> np.ndarray:
    canvas = Canvas(512, 384, "ccc4ac")
    write(canvas, "THE COUNTY GAZETTE", 0.5, 0.045, 0.045, INK, 1)
    for y in (0.115, 0.125):
        canvas.stroke([(0.04, y), (0.96, y)], 0.003, INK)
    write(canvas, "SEARCH CALLED OFF", 0.5, 0.16, 0.085, INK, 0.62)
    for column in range(5):
        small_print(canvas, 0.04 + column * 0.187, 0.21 + column * 0.187, 0.28, 0.73)
    canvas.fill(canvas.rectangle(0.41, 0.28, 0.775, 0.56), "8c887c")
    gable = np.maximum(0.33 + abs(canvas.x - 0.59) * 0.7 - canvas.y,
                       canvas.rectangle(0.48, 0.3, 0.7, 0.56))
    canvas.fill(np.minimum(gable, canvas.rectangle(0.64, 0.325, 0.665, 0.4)), "34322e")
    for x, y in ((0.51, 0.43), (0.64, 0.43), (0.51, 0.5), (0.64, 0.5)):
        canvas.fill(canvas.rectangle(x, y, x + 0.03, y + 0.04), "a09c90")
    return canvas.aged()


def story_page() -> np.ndarray:
    canvas = Canvas(192, 256, PAPER)
    canvas.fill(canvas.rectangle(0.12, 0.12, 0.88, 0.7), "48608c")
    canvas.fill(canvas.oval(0.66, 0.28, 0.09, 0.09), "e8d890")
    canvas.fill(canvas.rectangle(0.12, 0.56, 0.88, 0.7), "e0e0dc")
    small_print(canvas, 0.12, 0.88, 0.8, 1.2)
    return canvas.aged()


def carton_label() -> np.ndarray:
    canvas = Canvas(256, 96, "b89c58")
    canvas.fill(abs(canvas.margin() - 0.03) - 0.008, RED_INK)
    write(canvas, ".38", 0.47, 0.075, 0.12, RED_INK)
    write(canvas, "REVOLVER", 0.5, 0.24, 0.06, INK, 1.2)
    return canvas.aged()


def drinks_sign() -> np.ndarray:
    canvas = Canvas(384, 128, "9c2c20")
    canvas.fill(abs(canvas.margin() - 0.025) - 0.005, PAPER)
    write(canvas, "COLD DRINKS", 0.5, 0.1, 0.13, "f0e4c8", 0.6)
    return canvas.aged()


def clock_dial() -> np.ndarray:
    canvas = Canvas(384, 384, PAPER)
    for radius in (0.475, 0.45, 0.27):
        canvas.fill(abs(canvas.oval(0.5, 0.5, radius, radius)) - 0.002, INK)
    for hour, numeral in enumerate(NUMERALS):
        x, y = sin(tau * hour / 12), -cos(tau * hour / 12)
        write(canvas, numeral, 0.5 + 0.36 * x, 0.46 + 0.36 * y, 0.08, INK, 0.42)
        canvas.stroke([(0.5 + r * x, 0.5 + r * y) for r in (0.45, 0.475)], 0.012, INK)
    return canvas.aged()


def sheet_music() -> np.ndarray:
    canvas = Canvas(384, 272, PAPER)
    for left in (0.05, 0.55):
        for top in np.arange(0.08, 0.65, 0.1):
            for y in top + np.arange(5) * 0.011:
                canvas.stroke([(left, y), (left + 0.4, y)], 0.001, INK)
            for x in left + np.arange(0.03, 0.39, 0.035):
                y = top + canvas.random.randint(1, 9) * 0.0055
                canvas.stroke([(x - 0.005, y + 0.001), (x - 0.003, y)], 0.009, INK)
                canvas.stroke([(x, y), (x, y - 0.032)], 0.002, INK)
    canvas.fill(abs(canvas.x - 0.5), "806c48", 0.02)
    return canvas.aged()
