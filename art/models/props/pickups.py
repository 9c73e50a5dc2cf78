"""Small things the player carries off."""

from pictures.papers import carton_label
from toolkit.finishes import BRASS, CHINA, FLAME, IRON, MATTE, METAL, PAINT, STEEL, WOOD, painted
from toolkit.gothic import inlay
from toolkit.inscription import inscription
from toolkit.joinery import tray
from toolkit.model import Model, model
from toolkit.primitives import block, box, card, curve, drum, hoop, lathe, prism, tube
from toolkit.shape import Shape


@model
def key() -> Model:
    shank = lathe(BRASS, [(0.003, -0.06), (0.004, -0.057), (0.004, 0.008), (0.0065, 0.011),
                          (0.004, 0.014), (0.0065, 0.018), (0.004, 0.026)], 8).turn(z=-90)
    bow = hoop(BRASS, 0.009, 0.0028, 10).at(z=0.0105).around(3).turn(y=90).at(x=0.0377)
    wards = [(0, 0), (0, 22), (6, 22), (6, 14), (10, 14), (10, 19), (15, 19), (15, 22), (21, 22),
             (21, 0)]
    bit = prism(BRASS, [(x / 1000, y / 1000) for x, y in wards], 0.004).forward().at(x=-0.054)
    return Model((shank + bow + bit).at(y=0.0065), "loose")


@model
def torch() -> Model:
    ribs = [(0.0185 + 0.0015 * (i % 2), -0.08 + i * 0.012) for i in range(11)]
    barrel = lathe(METAL("4c5c50"), ribs, 14)
    cap = lathe(STEEL, [(0.014, -0.105), (0.021, -0.1), (0.021, -0.079)], 14)
    head = lathe(STEEL, [(0.021, 0.039), (0.021, 0.052), (0.033, 0.08), (0.035, 0.082),
                         (0.035, 0.102), (0.03, 0.105), (0.029, 0.098)], 14)
    lens = lathe(FLAME, [(0.029, 0.099), (0.018, 0.102), (0, 0.103)], 14)
    switch = box(STEEL, 0.014, 0.006, 0.036).at(0, 0.018, 0.015)
    switch += box(METAL("902820"), 0.009, 0.006, 0.012).at(0, 0.022, 0.019)
    return Model(((barrel + cap + head + lens).forward() + switch).at(y=0.035), "loose",
                 {"light": (0, 0.035, 0.106)})


@model
def battery() -> Model:
    can = lathe(STEEL, [(0.012, 0), (0.0135, 0.002), (0.0135, 0.056), (0.012, 0.058),
                        (0.005, 0.058), (0.0045, 0.064)])
    wrapper = drum(PAINT("2c4478"), 0.0142, 0.036).at(y=0.002)
    wrapper += drum(PAINT("e0d4b0"), 0.0142, 0.018).at(y=0.038)
    bolt = [(2, 32), (-3.4, 19), (-0.4, 19), (-2, 8), (3.4, 22), (0.4, 22)]
    marks = inlay(PAINT("f0d040"), [(x / 1000, y / 1000) for x, y in bolt], 0)
    marks += inscription(PAINT("202020"), "+", 0.011).at(y=0.047)
    return Model(can + wrapper + marks.at(z=0.0143).around(3), "loose")


def cartridge() -> Shape:
    return (lathe(BRASS, [(0.0062, 0), (0.0052, 0.002), (0.0052, 0.028)], 6)
            + lathe(METAL("88888c"), [(0.0048, 0.028), (0.004, 0.036), (0, 0.041)], 6))


@model
def bullets() -> Model:
    board = MATTE("a08850")
    lid = block(board, 0.08, 0.046, 0.0015).turn(x=-28).at(0, 0.03, -0.022)
    label = card(painted(carton_label), 0.078, 0.028).at(0, 0.015, 0.0236)
    rounds = cartridge().row(5, x=0.014).row(2, z=0.017).at(y=0.003)
    spare = cartridge().forward().turn(y=70).at(-0.005, 0.006, 0.035)
    return Model(tray(board, 0.08, 0.03, 0.046, 0.002) + lid + label + rounds + spare, "loose")


def cartridge_fuse() -> Shape:
    """Upright and centred."""
    cap = lathe(BRASS, [(0.014, 0.024), (0.014, 0.04), (0.012, 0.042)], 10)
    cap += block(BRASS, 0.014, 0.016, 0.003).at(y=0.041)
    return (drum(CHINA, 0.012, 0.05, 10).at(y=-0.025) + cap + cap.turn(x=180)
            + drum(CHINA("a03024"), 0.0128, 0.012, 10).at(y=-0.006))


@model
def fuse() -> Model:
    return Model(cartridge_fuse().turn(z=90).at(y=0.014), "loose")


def crank_handle() -> Shape:
    """Turns about the Z axis, its grip to the front."""
    arm = tube(IRON, curve([(0, 0, 0), (0, 0, 0.05), (0, 0, 0.08), (0.03, 0, 0.08),
                            (0.17, 0, 0.08), (0.2, 0, 0.08), (0.2, 0, 0.11), (0.2, 0, 0.24)]), 0.01)
    grip = lathe(WOOD, [(0.012, 0), (0.016, 0.01), (0.02, 0.07), (0.013, 0.11)], 10).forward()
    return arm + grip.at(0.2, 0, 0.12) + tray(IRON, 0.034, 0.045, 0.034, 0.008).lying().at(z=0.03)


@model
def crank() -> Model:
    return Model(crank_handle().at(-0.1, 0.02, -0.11), "loose")
