"""Capitals drawn as strokes, and writing that cannot be read."""

from math import cos, sin, tau

from pictures.canvas import Canvas

# Each stroke is a run of xy digit pairs on a grid 4 wide and 6 high, y down.
GLYPHS = {
    " ": "", "A": "062046 1434", "C": "4130100105163645", "D": "00304145360600",
    "E": "40000646 0333", "F": "400006 0333", "G": "41301001051636454323", "H": "0006 4046 0343",
    "I": "2026 1030 1636", "K": "0006 400346", "L": "000646", "M": "0600244046", "N": "06004640",
    "O": "103041453616050110", "R": "06003041423303 2346", "S": "413010010213334445361605",
    "T": "0040 2026", "U": "000516364540", "V": "002640", "W": "0016223640", "X": "0046 4006",
    "Y": "002340 2326", "Z": "00400646", ".": "2526", "3": "0110304142334445361605 2333",
    "8": "13020110304142331304051636454433", "0": "103041453616050110", "1": "112026 1636",
    "2": "01103041420646", "4": "36300444", "5": "4000023243453606", "6": "30100105163645443303",
    "7": "004016", "9": "16364541301001021343", "B": "06003041423303 3344453606",
    "P": "06003041423303", "'": "2021", "+": "0343 2125", "=": "0242 0444",
}


def write(canvas: Canvas, text: str, centre_x: float, top: float, height: float, colour: str,
          narrowing: float = 0.8) -> None:
    unit = height / 6
    pitch = 6 * unit * narrowing
    for index, letter in enumerate(text):
        left = centre_x + (index - len(text) / 2 + 1 / 6) * pitch
        for run in GLYPHS[letter].split():
            path = [(left + int(x) * unit * narrowing, top + int(y) * unit)
                    for x, y in zip(run[::2], run[1::2])]
            canvas.stroke(path, unit * narrowing * 1.15, colour)


def scrawl(canvas: Canvas, left: float, right: float, baseline: float, size: float) -> None:
    """One line of joined-up handwriting."""
    random = canvas.random
    x = left
    while x < right - 3 * size:
        path = []
        for _ in range(min(random.randint(2, 7), int((right - x) / size))):
            rise = size * random.choice((0.6, 0.7, 0.9, 1, 1, 2.1, 2.3, -1.3))
            loop = size * random.uniform(-0.05, 0.42)
            for step in range(7):
                lift = rise * (1 - cos(tau * step / 7)) / 2
                path.append((x + size * step / 7 + loop * sin(tau * step / 7) + lift * 0.4,
                             baseline - lift + size * 0.25 * sin(x * 9 + baseline * 70)))
            x += size
        canvas.stroke(path, size * 0.15, "2c2430")
        x += size * 1.3


def small_print(canvas: Canvas, left: float, right: float, top: float, bottom: float) -> None:
    """A column of type too small to read."""
    leading = 0.016
    ink = (canvas.y % leading < leading * 0.55) & (canvas.rectangle(left, top, right, bottom) < 0)
    canvas.tint(ink * (0.5 + 0.3 * canvas.clouds(0.004)), "282420")
