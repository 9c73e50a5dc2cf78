"""Wall switches, thrown by their `on` animation."""

from props.pickups import cartridge_fuse
from toolkit.finishes import BAKELITE, BRASS, CHINA, IRON, PAINT
from toolkit.inscription import inscription
from toolkit.joinery import frame, knob
from toolkit.model import Model, Part, model
from toolkit.primitives import block, box, drum, lathe, prism, tube


@model
def light_switch() -> Model:
    plate = frame(CHINA, 0.085, 0.125, [(0, 0), (0, 0.008), (-0.006, 0.013)], filled=True)
    slot = box(BAKELITE, 0.018, 0.036, 0.004).at(y=-0.018)
    screws = drum(BRASS, 0.0035, 0.002, 8).forward().row(2, y=0.096)
    legend = inscription(BAKELITE, "OFF", 0.01).at(y=0.031)
    legend += inscription(BAKELITE, "ON", 0.01).at(y=-0.031)
    dolly = box(BRASS, 0.01, 0.03, 0.008, 0.002)
    toggle = Part("toggle", dolly.turn(x=60), (0, 0, 0.01), swing_deg=(60, 0, 0))
    return Model(plate + (slot + screws + legend.at(z=0.0006)).at(z=0.013), "wall",
                 parts=(toggle,), animation="on")


@model
def fuse_box() -> Model:
    enamel = PAINT("58665c")
    case = frame(enamel, 0.34, 0.44, [(0, 0), (0, 0.1), (0.006, 0.102), (0.006, 0.114),
                                      (-0.004, 0.122), (-0.024, 0.122), (-0.028, 0.07)],
                 filled=True)
    holder = box(CHINA, 0.052, 0.14, 0.02).at(0, -0.07, 0.078)
    holder += block(BRASS, 0.022, 0.01, 0.028).at(0, -0.005, 0.096).row(2, y=0.1)
    fuses = holder.row(4, x=0.066) + cartridge_fuse().row(3, x=0.066).at(-0.033, 0, 0.101)
    warning = prism(PAINT("d0a830"), [(-0.06, -0.165), (0.06, -0.165), (0, -0.06)], 0.004)
    warning += prism(PAINT("181818"), [(0.008, -0.085), (-0.016, -0.126), (-0.002, -0.126),
                                       (-0.008, -0.158), (0.016, -0.116), (0.002, -0.116)], 0.008)
    conduit = lathe(IRON, [(0.02, 0.22), (0.02, 0.25), (0.013, 0.25), (0.013, 0.42)], 8)
    conduit += tube(IRON, [(0, 0.41, 0), (0, 0.445, -0.012), (0, 0.455, -0.045)], 0.016, 8)
    rivets = knob(IRON, 0.005, 6).at(0.156, 0, 0.12).row(2, y=0.41).pair()
    boss = drum(IRON, 0.034, 0.026).turn(z=-90).at(0.17, 0, 0.06)
    grip = lathe(PAINT("a02c20"), [(0.012, 0.13), (0.019, 0.2), (0.016, 0.22), (0, 0.226)], 8)
    arm = box(IRON, 0.012, 0.16, 0.022, 0.003).at(y=-0.02) + grip
    lever = Part("lever", arm.turn(x=150), (0.202, 0, 0.06), swing_deg=(-120, 0, 0))
    return Model(case + fuses.at(y=0.08) + warning.at(z=0.071) + rivets + boss
                 + conduit.row(2, x=0.14).at(z=0.05), "wall", parts=(lever,), animation="on")
