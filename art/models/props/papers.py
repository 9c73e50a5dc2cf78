"""Things to read."""

from math import sin
from random import Random

from pictures.papers import envelope, front_page, story_page, written_page
from toolkit.finishes import BRASS, LEATHER, PAPER, Finish, painted
from toolkit.model import Model, Part, model
from toolkit.primitives import block, box, card, curve, prism, tube
from toolkit.shape import Shape, join

BINDINGS = ("6c2c24", "34483a", "2e3850", "70502e", "3c2c24", "8a7450", "542c34")


def leaf(finish: Finish, width: float, depth: float, curl: float, blank: Finish = PAPER) -> Shape:
    """A printed sheet that lies face up, lifting at its ends, with a blank back."""
    both_sides = card(finish, width, depth, 4) + card(blank, width, depth, 4).flipped()
    return both_sides.lying().warp(lambda p: (
        p.x, 0.001 + curl * abs(2 * p.z / depth) * (0.7 + 0.3 * sin(p.x * 20)), p.z))


def book(binding: Finish, width: float, thickness: float, depth: float) -> Shape:
    """Lies shut with its spine on the left."""
    board = 0.004
    cover = [(width, 0), (0.006, 0), (0, thickness * 0.3), (0, thickness * 0.7),
             (0.006, thickness), (width, thickness), (width, thickness - board),
             (0.01, thickness - board), (0.01, board), (width, board)]
    pages = block(PAPER, width - 0.012, thickness - board, depth - 0.01).at(y=board / 2)
    return prism(binding, cover, depth).at(x=-width / 2) + pages


@model
def note() -> Model:
    return Model(leaf(painted(written_page), 0.17, 0.24, 0.008), "loose")


@model
def newspaper() -> Model:
    inner = join(block(PAPER("b8b098"), 0.38, 0.002, 0.28).turn(y=2 * page - 3).at(y=page * 0.003)
                 for page in range(3))
    return Model(inner + leaf(painted(front_page), 0.38, 0.285, 0.006).at(y=0.009), "loose")


@model
def diary() -> Model:
    strap = box(LEATHER("38241c"), 0.06, 0.036, 0.026, 0.003).at(0.048, -0.002)
    clasp = box(BRASS, 0.022, 0.004, 0.032).at(0.024, 0.032)
    corner = prism(BRASS, [(0.076, 0.106), (0.05, 0.106), (0.076, 0.08)], 0.006).lying()
    label = block(PAPER, 0.075, 0.002, 0.035).at(-0.005, 0.0315, -0.055)
    ribbon = block(LEATHER("a02820"), 0.008, 0.001, 0.05).turn(x=22, y=12).at(-0.02, 0.01, 0.12)
    return Model((book(LEATHER("683428"), 0.15, 0.032, 0.21) + strap + clasp + label + ribbon
                  + corner.at(y=0.0305).fore_and_aft()).at(y=0.002), "loose")


@model
def books() -> Model:
    random = Random(3)
    pile, height = Shape(), 0.0
    for index, tint in enumerate(BINDINGS[:5]):
        thickness, width = random.uniform(0.025, 0.05), 0.19 - index * 0.014
        volume = book(LEATHER(tint), width, thickness, width * 1.4)
        pile += volume.turn(y=random.uniform(-20, 20) + (90, 90, 270)[index % 3]).at(y=height)
        height += thickness
    return Model(pile, "loose")


@model
def open_book() -> Model:
    """In `turn` a page lifts, goes over, and lies still for a while."""
    half = block(LEATHER(BINDINGS[2]), 0.21, 0.004, 0.28).at(0.105)
    half += block(PAPER, 0.2, 0.008, 0.265).at(0.1, 0.004)
    page = leaf(painted(story_page), 0.198, 0.263, 0)
    turning = Part("page", page.at(0.1), (0, 0.015, 0), swing_deg=(0, 0, 179))
    return Model(half.pair() + page.row(2, x=0.2).at(y=0.012), "loose", parts=(turning,),
                 animation="turn", timing=((0, 0), (1.5, 0), (2.5, 0.4), (3, 1), (5, 1)))


@model
def letters() -> Model:
    random = Random(5)
    heap = Shape()
    for index in range(20):
        paper = painted(envelope)(random.choice(("ffffff", "e8dcc0", "c8a474", "c8d4e0")))
        spread = 0.36 - index * 0.013
        letter = card(paper, 0.19, 0.12).lying().sized(random.uniform(0.85, 1.2))
        letter = letter.turn(y=random.uniform(0, 360)).at(y=0.002 + index * 0.0016)
        heap += letter.at(random.uniform(-spread, spread), 0, random.uniform(-spread, spread) * 0.6)
    return Model(heap)


@model
def parcel() -> Model:
    brown, twine = PAPER("a07c50"), PAPER("e0d4b0")
    flap = prism(brown("8c6a42"), [(-0.075, 0.092), (0.075, 0.092), (0, 0.025)], 0.003)
    wrapped = box(brown, 0.24, 0.1, 0.17, 0.008) + flap.turn(y=90).at(x=0.12).pair()
    string = block(twine, 0.246, 0.102, 0.004) + block(twine, 0.004, 0.1025, 0.174)
    loop = [(0, 0, 0), (0.03, 0.012, 0.03), (0.055, 0.004, 0.012), (0, 0.003, 0),
            (-0.03, 0.002, -0.055)]
    bow = tube(twine, curve(loop, 2), 0.002, 4).pair().at(y=0.103)
    label = card(painted(envelope), 0.085, 0.053).lying().turn(y=4).at(0.062, 0.1006, -0.042)
    return Model(wrapped + string + bow + label, "loose")
