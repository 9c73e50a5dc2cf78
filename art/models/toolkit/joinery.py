"""Legs, panels, handles and drawers shared by the furniture."""

from toolkit.finishes import BRASS, Finish
from toolkit.model import Part
from toolkit.primitives import Path, arc, block, box, lathe, moulding, prism, symmetric, tube
from toolkit.shape import Point, Shape, polygons

BOARD_M = 0.018
TURNING = [(0.45, 0), (0.7, 0.04), (0.45, 0.09), (0.62, 0.3), (1, 0.68), (0.92, 0.77),
           (0.55, 0.84), (1, 0.89), (0.6, 0.94), (0.85, 1)]


def turned(finish: Finish, radius: float, height: float, sides: int = 8) -> Shape:
    """A baluster: slim at the foot and swelling under a collar."""
    return lathe(finish, [(r * radius, y * height) for r, y in TURNING], sides).creased(70)


def leg(finish: Finish, thickness: float, height: float, square: float) -> Shape:
    """A turned leg whose top is left square for the rails."""
    return (turned(finish, thickness * 0.52, height - square)
            + box(finish, thickness, square, thickness, 0.004).at(y=height - square))


def bun_foot(finish: Finish, radius: float, height: float) -> Shape:
    profile = [(0.6, 0), (1, 0.3), (1, 0.55), (0.6, 0.8), (0.8, 1)]
    return lathe(finish, [(r * radius, y * height) for r, y in profile], 8)


def finial(finish: Finish, radius: float) -> Shape:
    profile = [(0.7, 0), (0.4, 0.4), (0.95, 0.9), (1, 1.4), (0.6, 2), (0, 2.3)]
    return lathe(finish, [(r * radius, y * radius) for r, y in profile], 8).creased(80)


def top(finish: Finish, width: float, depth: float, height: float, radius: float = 0.01) -> Shape:
    """A 3 cm board with a moulded edge, its upper face at `height`."""
    profile = [(-0.012, -0.03), (0, -0.022), (0, -0.012), (-0.008, -0.007), (-0.012, 0)]
    return moulding(finish, width, depth, profile, radius, 1 if radius < 0.02 else 4).at(y=height)


def cornice(finish: Finish, width: float, depth: float, height: float) -> Shape:
    """A cove that flares out from a carcass of that width and depth."""
    profile = [(0, 0), (0.12, 0), (0.12, 0.2), (0.2, 0.5), (0.45, 0.75), (0.55, 0.78), (0.55, 1)]
    return moulding(finish, width, depth, [(out * height, y * height) for out, y in profile])


def plinth(finish: Finish, width: float, depth: float, height: float) -> Shape:
    return moulding(finish, width, depth,
                    [(0.018, 0), (0.018, height - 0.025), (0.006, height - 0.012), (0, height)])


def frame(finish: Finish, width: float, height: float, profile: Path,
          filled: bool = False) -> Shape:
    """A centred moulding that faces the front; the profile is (outward, z) from the outside in."""
    border = moulding(finish, width, height, profile, caps=False).creased(25)
    if filled:
        border += polygons(finish, border.pieces[0].points[-4:], [range(4)])
    return border.forward()


def fielding(finish: Finish, width: float, height: float) -> Shape:
    """A centred raised panel within a bead, to be laid on a flat face."""
    step = min(0.012, width / 12, height / 12)
    profile = [(0, 0), (-0.4, 0.7), (-1, 0.7), (-1.6, 0.1), (-2.2, 0.1), (-4, 0.6)]
    scaled = [(out * step, z * step) for out, z in profile]
    return frame(finish, width, height, scaled, filled=True)


def panel(finish: Finish, width: float, height: float) -> Shape:
    """A centred cabinet door or drawer front with its back on z = 0."""
    margin = min(0.1, width / 5, height / 5)
    return (box(finish, width, height, BOARD_M, 0.004).at(0, -height / 2, BOARD_M / 2)
            + fielding(finish, width - margin, height - margin).at(z=BOARD_M))


def knob(finish: Finish = BRASS, radius: float = 0.016, sides: int = 8) -> Shape:
    """Sticks out to the front."""
    profile = [(0.9, 0), (0.4, 0.25), (0.4, 0.8), (1, 1.2), (0.9, 1.65), (0, 1.95)]
    return lathe(finish, [(r * radius, y * radius) for r, y in profile], sides).forward()


def drop_handle(finish: Finish = BRASS) -> Shape:
    plate = symmetric([(0, -0.012), (0.03, -0.006), (0.05, -0.014), (0.056, 0.004),
                       (0.04, 0.016), (0.018, 0.012), (0, 0.024)])
    bail = tube(finish, arc(0.038, 170, 370, 6), 0.004, 4).scale(y=0.8).turn(x=-25)
    return prism(finish, plate, 0.004).at(z=0.002) + bail.at(z=0.006)


def grab_handle(finish: Finish, width: float, reach: float, wire: float) -> Shape:
    """A D-shaped handle along X that sticks out to the front."""
    half = [(width / 2, 0), (width / 2, reach * 0.65), (width * 0.35, reach)]
    return tube(finish, symmetric(half), wire).forward()


def tray(finish: Finish, width: float, height: float, depth: float,
         wall: float = BOARD_M) -> Shape:
    """A hollow box, open at the top."""
    return moulding(finish, width, depth, [(0, 0), (0, height), (-wall, height), (-wall, wall)])


def carcass(finish: Finish, width: float, height: float, depth: float) -> Shape:
    """A hollow box, open at the front."""
    return tray(finish, width, depth, height).forward().at(0, height / 2, -depth / 2)


def shelf(finish: Finish, width: float, depth: float, height: float) -> Shape:
    """Fits a carcass of that width and depth, its upper face at `height`."""
    return block(finish, width - BOARD_M, BOARD_M, depth - 0.02).at(y=height - BOARD_M)


def drawer_front(finish: Finish, width: float, height: float) -> Shape:
    handles = drop_handle().row(2, x=width * 0.55) if width > 0.6 else knob()
    return panel(finish, width, height) + handles.at(z=BOARD_M + 0.006)


def drawer(finish: Finish, width: float, height: float, depth: float) -> Part:
    """A sliding drawer, placed by the centre of the back of its front, that holds `inside`."""
    floor, wall = -height / 2 + 0.015, 0.01
    well = tray(finish("ffffff"), width - 0.04, height - 0.035, depth, wall)
    return Part("drawer", drawer_front(finish, width, height) + well.at(0, floor, -depth / 2),
                slide_m=(0, 0, depth * 0.85), markers={"inside": (0, floor + wall, -depth * 0.48)})


def door_pair(right_leaf: Shape, hinge: Point) -> tuple[Part, Part]:
    """Two doors from the right-hand leaf, which reaches left from its hinge."""
    x, y, z = hinge
    return (Part("right_door", right_leaf, (x, y, z), swing_deg=(0, 105, 0)),
            Part("left_door", right_leaf.scale(x=-1), (-x, y, z), swing_deg=(0, -105, 0)))
