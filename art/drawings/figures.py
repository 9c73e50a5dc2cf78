"""The people and things that Nell knows how to draw."""

import numpy as np

from crayon import (BLACK, BLUE, BROWN, GREEN, ORANGE, PINK, PURPLE, RED, YELLOW, Colour, Point,
                    Sheet, arc, box)

JUMPERS = (BLUE, GREEN, PURPLE, ORANGE)


def face(sheet: Sheet, at: Point, radius: float, smile: float = 1) -> None:
    """A `smile` of 0 is a straight mouth."""
    x, y = at
    width = min(4.5, 1.8 + radius / 10)
    sheet.fill(arc(at, (radius * 0.9, radius * 0.9)), PINK, 0.45)
    sheet.outline(arc(at, (radius, radius * 1.04)), BLACK, width)
    for side in (-1, 1):
        sheet.dot((x + side * 0.38 * radius, y - 0.17 * radius), BLACK, radius / 16)
    mouth = arc((x, y + (0.45 - 0.25 * smile) * radius), (0.48 * radius, 0.42 * smile * radius),
                15, 165)
    sheet.line(mouth, RED, width)


def hair(sheet: Sheet, at: Point, radius: float, colour: Colour, long: bool) -> None:
    x, y = at
    passes = 3 + int(radius / 25)
    sheet.line(arc(at, (radius, radius * 1.05), 195, 345), colour, min(9, 3 + radius / 6), passes)
    for side in (-1, 1) if long else ():
        strand = [(x + side * radius * across, y + radius * down)
                  for across, down in ((0.8, -0.7), (1.2, 0), (1.35, 1.2))]
        sheet.line(strand, colour, min(7, 3 + radius / 10), passes)


def hand(sheet: Sheet, shoulder: Point, at: Point, size: float) -> None:
    sheet.line([shoulder, at], BLACK, 3.5)
    heading = np.arctan2(at[1] - shoulder[1], at[0] - shoulder[0])
    for angle in heading + np.linspace(-1.1, 1.1, 4):
        sheet.line([at, (at[0] + size * np.cos(angle), at[1] + size * np.sin(angle))], BLACK, 2.5)


def person(sheet: Sheet, feet: Point, height: float, clothes: Colour, *, dress: bool = False,
           smile: float = 1, locks: Colour = BROWN) -> None:
    x, y = feet
    head, radius = (x, y - 0.84 * height), 0.16 * height
    neck, hem = y - 0.67 * height, y - 0.25 * height
    shoulder, hip = (0.05 * height, 0.22 * height) if dress else (0.12 * height, 0.12 * height)
    body = [(x - shoulder, neck), (x + shoulder, neck), (x + hip, hem), (x - hip, hem)]
    sheet.shape(body, clothes, clothes)
    for side in (-1, 1):
        leg = x + side * 0.07 * height
        sheet.line([(leg, hem), (leg, y), (leg + side * 0.07 * height, y)], BLACK, 2 + height / 70)
        hand(sheet, (x + side * shoulder, neck + 0.08 * height),
             (x + side * 0.32 * height, y - 0.47 * height), 0.065 * height)
    face(sheet, head, radius, smile)
    hair(sheet, head, radius, locks, dress)


def nell(sheet: Sheet, feet: Point, height: float, smile: float = 0) -> None:
    person(sheet, feet, height, RED, dress=True, smile=smile)


def classmate(sheet: Sheet, feet: Point, height: float) -> None:
    rng = sheet.rng
    person(sheet, feet, height * rng.uniform(0.9, 1.1), JUMPERS[rng.integers(len(JUMPERS))],
           dress=rng.random() < 0.5, locks=(BROWN, BLACK, YELLOW)[rng.integers(3)])


def window(sheet: Sheet, at: Point, size: float, glass: Colour) -> None:
    x, y = at
    sheet.shape(box(x - size, y - size, x + size, y + size), glass, BLACK)
    sheet.line([(x - size, y), (x + size, y)], BLACK, 3)
    sheet.line([(x, y - size), (x, y + size)], BLACK, 3)


def house(sheet: Sheet, left: float, ground: float, colour: Colour) -> None:
    right, eaves = left + 190, ground - 190
    sheet.outline(box(left, eaves, right, ground), colour, 6)
    sheet.shape([(left - 18, eaves), (left + 95, eaves - 105), (right + 18, eaves)], colour, BLACK)
    sheet.shape(box(left + 72, ground - 80, left + 120, ground), BROWN, BLACK)
    for x in (left + 45, right - 45):
        window(sheet, (x, eaves + 52), 24, YELLOW)


def sun(sheet: Sheet, at: Point) -> None:
    sheet.shape(arc(at, (36, 36)), YELLOW, ORANGE)
    for angle in np.linspace(0, 2 * np.pi, 11, endpoint=False):
        ray = [(at[0] + r * np.cos(angle), at[1] + r * np.sin(angle)) for r in (44, 76)]
        sheet.line(ray, YELLOW, 6, 2)


def snowfall(sheet: Sheet, corner: Point, far_corner: Point, flakes: int) -> None:
    for x, y in sheet.rng.uniform(corner, far_corner, (flakes, 2)):
        for dx, dy in ((7, 0), (4, 6), (-4, 6)):
            sheet.line([(x - dx, y - dy), (x + dx, y + dy)], BLUE, 2.5)


def curly_cord(sheet: Sheet, start: Point, end: Point, curls: int) -> None:
    along = np.linspace(0, 1, curls * 14)
    turn = 2 * np.pi * curls * along + 0.8 * np.sin(9 * along)
    x = start[0] + (end[0] - start[0]) * along + 13 * np.sin(turn)
    y = start[1] + (end[1] - start[1]) * along + 60 * np.sin(np.pi * along) + 15 * np.cos(turn)
    sheet.line(list(zip(x, y)), BLACK, 3.5)
