"""A portable radio and a computer terminal."""

from toolkit.finishes import FABRIC, GLOSS, MATTE, WOOD, Finish, Material
from toolkit.inscription import inscription
from toolkit.joinery import frame
from toolkit.model import Model, Part, model
from toolkit.primitives import block, box, card, curve, drum, lathe, moulding, tube
from toolkit.shape import Shape, join

CHROME = GLOSS("c4c4c0")
BLACK_PLASTIC = GLOSS("1c1a1a")
BEIGE_PLASTIC = MATTE("b8b098")
BACKLIT = Finish(Material("backlit", emission="d89c48"), "584828")
PHOSPHOR = Finish(Material("phosphor", roughness=0.4, emission="06140c"), "0c140e")

SCALE_M = 0.22  # from 88 to 108 MHz
SCREEN_M = (0.32, 0.24)
BEAD = [(0.004, 0), (0.004, 0.004), (0.002, 0.006), (0, 0.005), (0, 0)]


def tuning_scale() -> Shape:
    """Centred, with a tick for every half megahertz."""
    ticks = join(card(BLACK_PLASTIC, 0.0008, 0.011 if step % 8 == 0 else 0.005)
                 .at(SCALE_M * (step / 40 - 0.5), -0.009) for step in range(41))
    figures = join(inscription(BLACK_PLASTIC, str(88 + 4 * step), 0.009)
                   .at(SCALE_M * (step / 5 - 0.5), 0.007) for step in range(6))
    return (card(BACKLIT, 0.256, 0.04) + (ticks + figures).at(z=0.0005)
            + frame(CHROME, 0.256, 0.04, BEAD))


def knurled_knob(radius: float) -> Shape:
    """Sticks out to the front, with a line that points up."""
    grip = drum(BLACK_PLASTIC, radius, 0.014, 20)
    grip += block(BLACK_PLASTIC, 0.002, 0.013, 0.002).at(z=radius).around(20)
    cap = lathe(CHROME, [(radius * 0.84, 0.014), (radius * 0.76, 0.017)], 20)
    line = card(GLOSS("a02018"), 0.002, radius * 0.6).at(0, radius * 0.42, 0.0174)
    return (grip + cap).forward() + line


def speaker() -> Shape:
    """Centred: cloth behind thin bars."""
    bars = box(CHROME, 0.166, 0.0016, 0.003, 0.0005).row(5, y=0.0155).at(z=0.003)
    return card(FABRIC("988868"), 0.166, 0.092, 4) + bars + frame(CHROME, 0.166, 0.092, BEAD)


@model
def radio() -> Model:
    """In `tune` the needle crosses the scale at an even pace."""
    front_z, scale_y = 0.0465, 0.152
    shell = [(-0.006, -0.045), (0, -0.039), (0, 0.04), (-0.005, 0.045)]
    case = moulding(WOOD, 0.3, 0.186, shell, 0.014).forward().at(y=0.097)
    case += block(BLACK_PLASTIC, 0.28, 0.168, 0.002).at(0, 0.013, 0.045)
    feet = drum(BLACK_PLASTIC, 0.008, 0.006, 8).corners(0.12, 0.026)
    handle = tube(CHROME, curve([(0.12, 0.185), (0.12, 0.21), (0.12, 0.232), (0.095, 0.232),
                                 (0.06, 0.232)], 2), 0.003).pair()
    handle += box(BLACK_PLASTIC, 0.15, 0.011, 0.018, 0.004).at(y=0.227)
    keys = box(GLOSS("d8d0b8"), 0.02, 0.009, 0.014, 0.002).row(4, x=0.023).at(0, 0.188, 0.024)
    aerial = tube(CHROME, [(-0.132, 0.185, -0.03), (-0.07, 0.4, -0.035)], 0.003, 6, 0.0012)
    fascia = tuning_scale().at(y=scale_y) + speaker().at(-0.045, 0.07)
    fascia += knurled_knob(0.011).turn(z=40).at(0.068, 0.034)
    fascia += inscription(CHROME, "FM", 0.008).at(0.11, 0.034)
    needle = Part("needle", block(GLOSS("c01810"), 0.0018, 0.038, 0.002).at(y=-0.019),
                  (-SCALE_M / 2, scale_y, front_z + 0.003), slide_m=(SCALE_M, 0, 0))
    knob = Part("knob", knurled_knob(0.028).turn(z=85), (0.09, 0.087, front_z),
                swing_deg=(0, 0, -170))
    return Model(case + feet + handle + keys + aerial + fascia.at(z=front_z), "loose",
                 parts=(needle, knob), animation="tune")


def keyboard() -> Shape:
    key = moulding(MATTE("48443c"), 0.021, 0.021, [(0, 0), (-0.003, 0.01)])
    keys = join(key.row(14 - row % 2, x=0.024).at(z=0.024 * row - 0.052) for row in range(4))
    keys += key.scale(x=8).at(z=0.046)
    deck = box(BEIGE_PLASTIC, 0.4, 0.02, 0.16, 0.006) + keys.at(y=0.02)
    return deck.warp(lambda p: (p.x, p.y * (1.15 - 3 * p.z), p.z))


@model
def terminal() -> Model:
    """The node `screen` is at the middle of the glass."""
    centre_y, glass_z = 0.235, 0.06
    housing = [(-0.06, -0.31), (-0.04, -0.3), (0.03, -0.12), (0.042, -0.1), (0.042, 0.012),
               (0.036, 0.02), (0.014, 0.02), (0, 0)]
    monitor = frame(BEIGE_PLASTIC, *SCREEN_M, housing) + card(PHOSPHOR, *SCREEN_M)
    monitor += card(BEIGE_PLASTIC, 0.2, 0.12).flipped().at(z=-0.31)
    vents = block(MATTE("28241e"), 0.006, 0.002, 0.07).row(14, x=0.02).at(0, 0.1615, -0.05)
    base = box(BEIGE_PLASTIC("989078"), 0.38, 0.075, 0.3, 0.01).at(z=-0.085)
    slot = block(MATTE("181614"), 0.12, 0.008, 0.004).at(0.08, 0.034, 0.065)
    pilot = card(BACKLIT, 0.012, 0.006).at(-0.15, 0.038, 0.066)
    return Model((monitor + vents).at(0, centre_y, glass_z) + base + slot + pilot
                 + keyboard().at(z=0.17), markers={"screen": (0, centre_y, glass_z)})
