"""Oak: plain, as floors and as wall panelling."""

from dataclasses import replace

import numpy as np

import wear
from canvas import Canvas, Field, centred, mix, ramp
from layout import Pieces, courses, grid, herringbone
from surface import Colour, Surface

LATE_WOOD = (0.62, 0.54, 0.47)
GAP = (0.018, 0.012, 0.008)


def grain(canvas: Canvas, rings_per_m: int = 44) -> Field:
    """Darkness of flat-sawn grain running along x, averaging zero."""
    rings = (canvas.y * rings_per_m + 2.3 * canvas.blur(canvas.noise(0.17, 8), 0.02)
             + 0.06 * canvas.noise(0.008, 8, detail=0.3))
    phase = rings % 1
    late = ramp(phase, 0.25, 0.8) * ramp(phase, 1.0, 0.82)
    pores = canvas.noise(0.003, 12)
    darkness = (late * (0.9 + 0.2 * pores + 0.2 * canvas.noise(0.05, 8)) + 0.08 * pores
                + 0.55 * ramp(canvas.noise(0.0015, 16), 0.5, 2.0)
                + 0.15 * canvas.noise(0.04, 20, detail=0.5))
    return darkness - darkness.mean()


def boards(canvas: Canvas, pieces: Pieces, colour: Colour, variety: float) -> Surface:
    """Each piece is cut from a different part of one sheet of grain."""
    x, y = (canvas.each(pieces.index) * canvas.size_m for _ in range(2))
    darkness = canvas.sample(grain(canvas), x + pieces.along_m, y + pieces.across_m)
    surface = Surface(canvas, colour, 0.48)
    surface.stain(darkness + canvas.each(pieces.index) * variety, LATE_WOOD)
    surface.stain(canvas.each(pieces.index) * variety, (1.06, 1.0, 0.9))
    surface.height -= darkness * 0.00016
    surface.roughness += darkness * 0.1 + canvas.each(pieces.index) * 0.04
    return surface


def open_joints(surface: Surface, pieces: Pieces, width_m: float) -> None:
    canvas = surface.canvas
    edge_m = pieces.edge_m() + 0.0005 * canvas.noise(0.03, 4, detail=0.6)
    surface.stain(np.exp(-edge_m / 0.007) * 0.7, wear.DIRT)
    surface.paint(ramp(edge_m, width_m / 2 + 0.001, width_m / 2 - 0.001) * 0.92, GAP, 0.95)
    surface.height -= ramp(edge_m, width_m + 0.001, 0) * width_m / 2


def nail(surface: Surface, pieces: Pieces) -> None:
    """Two rusting nails at every board's ends and over each joist between."""
    canvas = surface.canvas
    spacing_m = (pieces.length_m - 0.05) / 4
    along_m = centred(pieces.along_m - 0.025, spacing_m) + 0.004 * canvas.noise(0.06)
    across_m = pieces.side_m - 0.028 + 0.003 * canvas.noise(0.08)
    head = ramp(np.hypot(along_m, across_m), 0.005, 0.0028)
    surface.stain(ramp(np.hypot(along_m / 2.2, across_m), 0.012, 0) * 0.8, wear.DIRT)
    surface.paint(head, (0.035, 0.028, 0.025), 0.55)
    surface.height -= head * 0.001


def tread(surface: Surface, strength: float) -> None:
    """Varnish walked off, leaving grey, dry wood."""
    canvas = surface.canvas
    bare = ramp(canvas.noise(0.16, 3, 0.5) + 0.3 * canvas.noise(0.005, 14), 0.0, 2.2) * strength
    marks = wear.scratches(canvas, 300, 0.22, spread_deg=35) * strength
    surface.stain(bare + marks, (1.22, 1.33, 1.5))
    surface.roughness += bare * 0.25 + marks * 0.2
    wear.soil(surface, 0.35)


def wood(canvas: Canvas) -> Surface:
    darkness = grain(canvas, rings_per_m=56)
    surface = Surface(canvas, (1, 1, 1), 0.48)
    surface.stain(darkness * 0.85, LATE_WOOD)
    surface.height -= darkness * 0.0001
    surface.roughness += darkness * 0.1
    tread(surface, 0.3)
    surface.expose((0.25, 0.14, 0.07))
    return surface


def floorboards(canvas: Canvas) -> Surface:
    pieces = courses(canvas, 1, 14, spread=0.12)
    surface = boards(canvas, pieces, (0.215, 0.125, 0.066), variety=0.45)
    surface.height += 0.0012 * (2 * pieces.across_m / pieces.width_m - 1) ** 2
    surface.height += pieces.settle(canvas, 0.0005, 0.001)
    tread(surface, 1.0)
    nail(surface, pieces)
    open_joints(surface, pieces, 0.004)
    return surface


def parquet(canvas: Canvas) -> Surface:
    pieces = herringbone(canvas, repeats=4, ratio=5)
    surface = boards(canvas, pieces, (0.26, 0.145, 0.062), variety=0.6)
    surface.roughness -= 0.1
    surface.height += pieces.settle(canvas, 0.0002, 0.008)
    tread(surface, 0.55)
    open_joints(surface, pieces, 0.0016)
    return surface


def panel_profile(inset_m: Field) -> Field:
    """Height by distance inside the frame: a bead, a groove, a bevel and the raised field."""
    return np.interp(inset_m, [0, 0.003, 0.008, 0.014, 0.019, 0.024, 0.062, 0.065],
                     [0, -0.003, -0.002, -0.005, -0.012, -0.013, -0.005, -0.002])


def panelling(canvas: Canvas) -> Surface:
    stile_m, rail_m = 0.05, 0.065
    bays = grid(canvas, 4, 2)
    inset_m = np.minimum(bays.end_m - stile_m, bays.side_m - rail_m)
    stile = bays.end_m < stile_m
    rail = (inset_m < 0) & ~stile
    # Stiles and rails straddle the bays, so they are measured from half a bay away.
    x, y = (canvas.x + 0.25) % canvas.size_m, (canvas.y + 0.5) % canvas.size_m
    index = np.select([stile, rail], [8 + x // 0.5, 12 + bays.index % 4 + y // 1 * 4], bays.index)
    members = replace(bays, index=index.astype(int), along_m=np.where(rail, canvas.x, canvas.y),
                      across_m=np.where(rail, y, x))
    surface = boards(canvas, members, (0.14, 0.074, 0.036), variety=0.3)
    profile = panel_profile(inset_m)
    hollow = (canvas.blur(profile, 0.008) - profile) / 0.003
    rubbed = mix(0.3, 1.0, canvas.patches(0.08, -1, 2))
    surface.stain(hollow * np.where(hollow > 0, 1.0, rubbed), wear.DIRT)
    seam = ramp(np.abs(bays.end_m - stile_m), 0.002, 0.0005) * (bays.side_m < rail_m)
    surface.paint(seam * 0.8, GAP)
    surface.height += profile - seam * 0.001
    surface.roughness += hollow.clip(0) * 0.25 - 0.05
    wear.scuff(surface, 150, 0.5)
    wear.soil(surface, 0.4)
    return surface
