"""What goes in frames."""

import numpy as np

from pictures.canvas import Canvas
from toolkit.shape import Point

VARNISH = "241a0c"
SKIN = "c0a884"
SHADOW = "4c3828"
BLACK = "14120e"


def bare_branch(canvas: Canvas, start: Point, angle: float, length: float) -> None:
    end = (start[0] + length * np.sin(angle), start[1] - length * np.cos(angle))
    canvas.stroke([start, end], length * length * 0.9 + 0.001, BLACK)
    if length > 0.025:
        for side in (-1, 1):
            bare_branch(canvas, end, angle + side * canvas.random.uniform(0.15, 0.7),
                        length * canvas.random.uniform(0.6, 0.8))


def moor_house(canvas: Canvas) -> None:
    roof = 0.315 + np.maximum(abs(canvas.x - 0.68) - 0.045, 0)
    canvas.fill(np.maximum(roof - canvas.y, canvas.rectangle(0.605, 0.3, 0.755, 0.45)), "1c1c18")
    for x in (0.635, 0.712):
        canvas.fill(canvas.rectangle(x, 0.29, x + 0.013, 0.33), "1c1c18")
    canvas.fill(canvas.rectangle(0.705, 0.36, 0.717, 0.38), "e0b058")


def moor() -> np.ndarray:
    canvas = Canvas(480, 336, "38444c", seed=4)
    canvas.fill(canvas.oval(0.55, 0.42, 0.6, 0.16), "b8a070", 0.35)
    canvas.fill(canvas.oval(0.46, 0.19, 0.03, 0.03), "e0d8b0", 0.008)
    streaks = np.repeat(canvas.clouds(0.1)[:, :120], 4, axis=1)
    canvas.tint(np.clip(streaks * 0.4 + 0.4 - canvas.y, 0, 0.8), "2c3034")
    for level, wave, colour in ((0.39, 7, "60645c"), (0.445, 6.6, "3c4434"), (0.58, 3.6, "2c2c1c")):
        ridge = level + 0.03 * np.sin(canvas.x * wave) + 0.003 * canvas.clouds(0.04)
        canvas.fill(ridge - canvas.y, colour, 0.004)
    moor_house(canvas)
    nearness = canvas.y - 0.45
    track = abs(canvas.x - 0.67 + nearness * 0.7 - 0.04 * np.sin(nearness * 32)) - nearness * 0.22
    canvas.fill(track, "80744c", 0.012, 0.7)
    bare_branch(canvas, (0.19, 0.64), 0.08, 0.15)
    return canvas.aged(VARNISH, 0.45)


def face(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A pale face lit from the left, `size` from its middle to its chin."""
    def dab(colour: str, place: Point, blur: float, opacity: float = 1) -> None:
        right, down, wide, tall = (value * size for value in place)
        canvas.fill(canvas.oval(x + right, y + down, wide, tall), colour, blur * size, opacity)

    dab("8c7454", (0, 1, 0.36, 0.6), 0.08)
    dab("241a14", (0, -0.32, 0.9, 0.92), 0.1)
    dab(SKIN, (0, -0.12, 0.68, 0.72), 0.08)
    dab(SKIN, (0, 0.24, 0.57, 0.76), 0.06)
    dab(SHADOW, (0.62, 0.15, 0.3, 0.85), 0.45, 0.75)
    dab(SHADOW, (0.1, 0.14, 0.06, 0.25), 0.1, 0.6)
    dab(SHADOW, (0.02, 0.36, 0.13, 0.04), 0.06, 0.8)
    dab("5c2c24", (0, 0.6, 0.21, 0.035), 0.05)
    for side in (-1, 1):
        dab("241a14", (side * 0.5, -0.68, 0.45, 0.26), 0.1)
        dab(SHADOW, (side * 0.42, 0.42, 0.1, 0.2), 0.3, 0.35)
        dab(SHADOW, (side * 0.3, -0.08, 0.22, 0.16), 0.2, 0.8)
        dab("241a14", (side * 0.3, -0.27, 0.19, 0.025), 0.05, 0.8)
        dab("b0a48c", (side * 0.3, -0.07, 0.125, 0.045), 0.02)
        dab(BLACK, (side * 0.3, -0.08, 0.06, 0.06), 0.02)


def widow() -> np.ndarray:
    canvas = Canvas(360, 480, "242218")
    canvas.fill(canvas.oval(0.42, 0.5, 0.35, 0.45) + canvas.clouds(0.2) * 0.03, "5c5434", 0.4)
    canvas.fill(canvas.oval(0.5, 0.25, 0.085, 0.07), "241a14", 0.01)
    face(canvas, 0.5, 0.46, 0.175)
    gown = np.minimum(canvas.oval(0.5, 1.35, 0.42, 0.6), canvas.oval(0.5, 0.93, 0.31, 0.2))
    canvas.fill(gown, "18181c", 0.01)
    canvas.tint((gown < -0.02) * np.clip(np.sin((canvas.x - 0.5) * 70 / canvas.y ** 2), 0, 1)
                * (1 - canvas.x) * 0.3, "484850")
    lace = canvas.oval(0.5, 0.735, 0.105, 0.062) + 0.004 * np.sin(canvas.x * 260)
    canvas.fill(np.maximum(lace, -canvas.oval(0.5, 0.65, 0.1, 0.05)), "a8a088", 0.006)
    canvas.fill(canvas.oval(0.5, 0.77, 0.022, 0.028), "8c6828")
    canvas.fill(canvas.oval(0.5, 0.77, 0.014, 0.02), "581818")
    return canvas.aged(VARNISH, 0.35)


def family() -> np.ndarray:
    """Two parents and a child whose face has been scratched out."""
    canvas = Canvas(240, 320, "8c7c60")
    canvas.fill(1.05 - canvas.y, "5c4c38", 0.05)
    for x, y, size, dress in ((0.32, 0.3, 0.085, "282018"), (0.68, 0.37, 0.08, "4c4030"),
                              (0.5, 0.72, 0.072, "d0c4a4")):
        face(canvas, x, y, size)
        below = (canvas.y - y) / size - 1.2
        width = size * (1.75 * np.tanh(np.maximum(below, 0) * 1.6) ** 0.5 + below * 0.06)
        canvas.fill(np.maximum(abs(canvas.x - x) - width, -below * size), dress, 0.01)
    spread = canvas.random.uniform
    canvas.stroke([(0.5 + 0.06 * (-1) ** i, spread(0.64, 0.8)) for i in range(14)], 0.006, "e0d8c0")
    canvas.fill(canvas.margin() - 0.04, "d4c8a8")
    return canvas.aged().mean(axis=2, keepdims=True) * (1.12, 1, 0.8)


def tarnish() -> np.ndarray:
    canvas = Canvas(224, 336, "70787c")
    for offset, width in ((0.75, 0.1), (0.98, 0.025)):
        canvas.fill(abs(canvas.x + canvas.y * 0.6 - offset) - width, "a0a8a8", 0.12, 0.6)
    rim = canvas.oval(0.5, 0.75, 0.5, 0.75)
    canvas.tint(np.exp(rim * 9) * (0.7 + 0.45 * canvas.clouds(0.05)), "342c20")
    for tip in ((0.3, 1.4), (0.05, 0.85), (0.98, 0.7), (0.95, 1.2), (0.55, 0.72)):
        canvas.stroke([(0.72, 1.08), tip], 0.003, "c0c8c8")
    return canvas.aged("3c3828", 0.25)
