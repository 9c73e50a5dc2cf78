"""Ways of dividing a canvas into boards, bricks and tiles."""

from dataclasses import dataclass

import numpy as np

from canvas import Canvas, Field, Value, ramp


@dataclass
class Pieces:
    """For each pixel: which rectangle it is in, where in it, and that rectangle's size."""

    index: Field
    along_m: Field
    across_m: Field
    length_m: Value
    width_m: Value

    @property
    def end_m(self) -> Field:
        return np.minimum(self.along_m, self.length_m - self.along_m)

    @property
    def side_m(self) -> Field:
        return np.minimum(self.across_m, self.width_m - self.across_m)

    def edge_m(self, rounding_m: float = 1e-6) -> Field:
        """Distance to the outline, whose corners have the radius `rounding_m`."""
        corner = np.hypot((rounding_m - self.end_m).clip(0), (rounding_m - self.side_m).clip(0))
        return np.where(corner > 0, rounding_m - corner, np.minimum(self.end_m, self.side_m))

    def joint(self, width_m: float) -> Field:
        return ramp(self.edge_m(), width_m / 2 + 0.001, width_m / 2 - 0.001)

    def settle(self, canvas: Canvas, lift_m: float, slope: float) -> Field:
        """Heights that leave each piece a little proud or sunk, and out of level."""
        tilt = (canvas.each(self.index) * (self.along_m - self.length_m / 2)
                + canvas.each(self.index) * (self.across_m - self.width_m / 2))
        return canvas.each(self.index) * lift_m + tilt * slope


def grid(canvas: Canvas, columns: int, rows: int, bond: float = 0.0) -> Pieces:
    """Equal rectangles; odd rows are shifted by `bond` of a length."""
    length_m, width_m = canvas.size_m / columns, canvas.size_m / rows
    row, across_m = np.divmod(canvas.y, width_m)
    column, along_m = np.divmod(canvas.x + row % 2 * bond * length_m, length_m)
    index = (row * columns + column % columns).astype(int)
    return Pieces(index, along_m, across_m, length_m, width_m)


def diamonds(canvas: Canvas, columns: int, rows: int) -> Pieces:
    """Lozenges set point to point. Those that share a side have indices of unlike parity."""
    x, y = canvas.x * columns / canvas.size_m, canvas.y * rows / canvas.size_m
    (p, along), (q, across) = np.divmod(x + y, 1), np.divmod(x - y, 1)
    index = (p - q) % (2 * rows) * 2 * columns + (p + q) % (2 * columns)
    side_m = canvas.size_m / float(np.hypot(columns, rows))
    return Pieces(index.astype(int), along * side_m, across * side_m, side_m, side_m)


def uneven_cuts(canvas: Canvas, count: int, spread: float) -> Field:
    sizes = 1 + canvas.rng.uniform(-spread, spread, count)
    return np.r_[0, np.cumsum(sizes)] * canvas.size_m / sizes.sum()


def locate(position: Field, cuts: Field) -> tuple[Field, Field, Field]:
    """The interval of `cuts` each position wraps into, the offset in it and its size."""
    position = position % cuts[-1]
    interval = np.searchsorted(cuts, position, side="right") - 1
    return interval, position - cuts[interval], np.diff(cuts)[interval]


def courses(canvas: Canvas, columns: int, rows: int, spread: float,
            wobble_m: float = 0.0) -> Pieces:
    """Rows of unequal height cut into pieces of unequal length, with staggered joints."""
    x, y = canvas.wobble(0.2, wobble_m)
    row, across_m, width_m = locate(y, uneven_cuts(canvas, rows, spread))
    index, along_m, length_m = np.zeros_like(row), np.zeros_like(x), np.zeros_like(x)
    for number in range(rows):
        here = row == number
        stagger_m = (number * 0.382 + canvas.rng.uniform(0, 0.15)) * canvas.size_m
        index[here], along_m[here], length_m[here] = locate(
            x[here] + stagger_m, uneven_cuts(canvas, columns, spread))
    return Pieces(row * columns + index, along_m, across_m, length_m, width_m)


def herringbone(canvas: Canvas, repeats: int, ratio: int) -> Pieces:
    """Diagonal blocks `ratio` times as long as wide, in `repeats` zigzags across the canvas."""
    cells = repeats * ratio
    cell_m = canvas.size_m / cells / 2**0.5
    p, q = ((canvas.x + sign * canvas.y) * cells / canvas.size_m + 0.25 for sign in (1, -1))
    step = (np.floor(p) - np.floor(q)) % (2 * ratio)
    lying = step < ratio
    along = np.where(lying, step + p % 1, 2 * ratio - 1 - step + q % 1)
    across = np.where(lying, q % 1, p % 1)
    corner_p = np.rint(p - np.where(lying, along, across)).astype(int)
    corner_q = np.rint(q - np.where(lying, across, along)).astype(int)
    index = (corner_p + corner_q) % (2 * cells) * 2 * cells + (corner_p - corner_q) % (2 * cells)
    return Pieces(index, along * cell_m, across * cell_m, ratio * cell_m, cell_m)
