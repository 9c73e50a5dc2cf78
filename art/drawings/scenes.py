"""Nell's eight drawings, and what she wrote on their backs."""

from collections.abc import Callable
from dataclasses import dataclass

import figures
from crayon import (BLACK, BLUE, BROWN, GREEN, GREY, NAVY, PINK, PURPLE, RED, YELLOW, Point,
                    Sheet, arc, box)
from lettering import write


@dataclass(frozen=True)
class Drawing:
    name: str
    front: Callable[[Sheet], None]
    back: tuple[str, ...]
    frequency: str = ""


def my_class(sheet: Sheet) -> None:
    sheet.fill(box(15, 12, 620, 48), BLUE, 0.55)
    figures.sun(sheet, (680, 85))
    write(sheet, "my new class", (60, 112), 26, PURPLE)
    for child in range(24):
        row, place = divmod(child, 8)
        figures.classmate(sheet, (62 + 64 * place + 9 * row, 255 + 128 * row), 98)
    sheet.fill(box(15, 520, 750, 560), GREEN, 0.6)
    figures.nell(sheet, (708, 518), 82)
    write(sheet, "me", (684, 410), 17, RED)


def the_bus(sheet: Sheet) -> None:
    sheet.shape(box(310, 345, 745, 440), GREEN, BLACK, 5)
    sheet.line([(310, 345), (315, 235), (700, 235), (745, 345)], GREEN, 7, 2)
    for seat in range(6):
        x = 352 + 64 * seat
        sheet.outline(box(x - 28, 256, x + 28, 332), BLACK, 3)
        figures.face(sheet, (x, 302), 20)
        figures.hair(sheet, (x, 302), 20, (BROWN, YELLOW, BLACK)[seat % 3], False)
    for x in (390, 660):
        sheet.fill(arc((x, 455), (36, 36)), BLACK, 0.9, 4)
    sheet.line([(15, 494), (750, 496)], GREY, 8, 2)
    sheet.outline(box(28, 190, 205, 490), BROWN, 7)
    sheet.shape([(14, 190), (115, 105), (222, 190)], BROWN, BLACK)
    sheet.outline(box(58, 235, 178, 385), BLACK)
    figures.nell(sheet, (118, 382), 128)
    figures.snowfall(sheet, (240, 25), (745, 205), 26)
    write(sheet, "i did wave", (260, 545), 23)


def two_houses(sheet: Sheet) -> None:
    sheet.fill(box(15, 12, 750, 52), BLUE, 0.55)
    for left, colour, name in ((35, PURPLE, "mums"), (545, GREEN, "dads")):
        figures.house(sheet, left, 400, colour)
        write(sheet, name, (left + 30, 455), 25, colour)
    figures.person(sheet, (275, 400), 135, PURPLE, dress=True, locks=YELLOW)
    figures.person(sheet, (495, 400), 145, GREEN, locks=BLACK)
    for x in range(60, 720, 55):
        sheet.line([(x, 542), (x + 28, 542)], GREY, 6)
    figures.nell(sheet, (380, 532), 100)
    sheet.shape(box(412, 490, 452, 520), BROWN, BLACK, 3)


def hiding(sheet: Sheet) -> None:
    figures.nell(sheet, (560, 490), 140, smile=1)
    sheet.shape(box(455, 300, 670, 325), BROWN, BROWN)
    for x in (465, 660):
        sheet.line([(x, 325), (x, 500)], BROWN, 9, 2)
    sheet.shape(box(590, 268, 650, 298), GREY, BLACK)
    sheet.line(arc((620, 268), (40, 20), 180, 360), BLACK, 10, 2)
    write(sheet, "i am wining", (70, 85), 30, RED)
    sheet.spare(box(448, 235, 680, 508))
    sheet.fill(box(25, 125, 745, 552), NAVY, 0.72, 6)
    sheet.fill(box(35, 135, 735, 545), BLACK, 0.7, 8)


def margaret(sheet: Sheet) -> None:
    head = (270, 195)
    sheet.shape([(240, 300), (300, 300), (390, 480), (150, 480)], RED, BLACK, 6)
    for side in (-1, 1):
        figures.hand(sheet, (270 + side * 45, 335), (270 + side * 195, 300), 38)
        sheet.line([(270 + side * 45, 480), (270 + side * 48, 548), (270 + side * 85, 548)],
                   BLACK, 7, 2)
        sheet.fill(arc((270 + side * 66, 228), (18, 16)), PINK, 0.8)
        for _ in range(2):
            sheet.fill(arc((270 + side * 42, 175), (25, 29 + 3 * side)), BLACK, 0.95, 4)
    sheet.outline(arc(head, (105, 108)), BLACK, 6)
    figures.hair(sheet, head, 108, BROWN, True)
    sheet.line(arc((270, 240), (40, 22), 10, 170), RED, 6, 2)
    for row, words in enumerate(("margret", "is it")):
        write(sheet, words, (475, 110 + 75 * row), 29)
    write(sheet, "1 2 3 4 5", (490, 420), 20, RED)
    write(sheet, "6 7 9 10", (505, 485), 20, RED)


def radio_man(sheet: Sheet) -> None:
    sheet.outline(box(110, 190, 660, 490), BROWN, 11)
    sheet.fill(box(440, 200, 650, 480), BROWN, 0.55)
    sheet.line([(590, 190), (700, 45)], BLACK, 5, 2)
    figures.person(sheet, (275, 470), 245, BLUE, locks=BLACK)
    sheet.line(arc((275, 262), (52, 56), 180, 360), BLACK, 6, 2)
    for side in (-1, 1):
        sheet.dot((275 + side * 48, 268), BLACK, 10)
        sheet.shape(arc((545 + side * 48, 400), (28, 28)), YELLOW, BLACK)
    sheet.shape(box(465, 240, 630, 310), YELLOW, BLACK)
    write(sheet, "96.4", (485, 295), 24)
    write(sheet, "the man who", (50, 70), 26, BLUE)
    write(sheet, "stays up", (110, 140), 26, BLUE)


def snowed_in(sheet: Sheet) -> None:
    walls = box(150, 270, 620, 470)
    roof: list[Point] = [(125, 270), (385, 160), (645, 270)]
    sheet.outline(walls, BLACK, 6)
    sheet.outline(roof, BLACK, 6)
    for x in (210, 300, 390, 480):
        figures.window(sheet, (x, 345), 30, BLACK)
    sheet.shape(box(530, 308, 600, 382), YELLOW, BLACK)
    figures.face(sheet, (565, 355), 19, 0)
    figures.hair(sheet, (565, 355), 19, BROWN, True)
    sheet.line([(15, 450), (140, 425), (330, 462), (520, 430), (752, 455)], BLUE, 5, 2)
    write(sheet, "it is very kwiet", (130, 530), 23, BLUE)
    sheet.shape(arc((670, 80), (36, 36)), YELLOW, YELLOW)
    for spared in (walls, roof, arc((670, 80), (42, 42))):
        sheet.spare(spared)
    for x, y in sheet.rng.uniform((30, 30), (740, 400), (46, 2)):
        sheet.spare(arc((x, y), (9, 9)))
    sheet.fill(box(18, 16, 750, 425), NAVY, 0.76)


def found(sheet: Sheet) -> None:
    figures.sun(sheet, (385, 190))
    figures.person(sheet, (150, 500), 320, BLUE, locks=GREY)
    figures.nell(sheet, (620, 500), 220, smile=1)
    for x, y in ((258, 340), (545, 390)):
        sheet.line(arc((x, y), (16, 34), 90, 270), BLACK, 12, 2)
    figures.curly_cord(sheet, (262, 365), (540, 405), 9)
    sheet.fill(box(15, 505, 750, 558), GREEN, 0.66)
    write(sheet, "you fownd me", (150, 88), 32, RED)


DRAWINGS = (
    Drawing("drawing_class", my_class, ("nell garside", "age 7", "i no all there names")),
    Drawing("drawing_bus", the_bus, ("miss orde is", "still counting on"), "91.3"),
    Drawing("drawing_houses", two_houses, ("i have 2 beds", "so if 1 is emty", "it is alrite")),
    Drawing("drawing_hiding", hiding, ("i made my own", "radio show it is on"), "105.7"),
    Drawing("drawing_margaret", margaret, ("she is slow", "but she dosnt", "go home")),
    Drawing("drawing_radio_man", radio_man, ("he says", "ring any time")),
    Drawing("drawing_snow", snowed_in, ("sunday", "i think")),
    Drawing("drawing_found", found, ("for alan", "you can keep it")),
)


def write_back(sheet: Sheet, drawing: Drawing) -> None:
    top = 120 if drawing.frequency else 200
    for row, words in enumerate(drawing.back):
        write(sheet, words, (70 + 14 * row, top + 92 * row), 28)
    if drawing.frequency:
        write(sheet, drawing.frequency, (390 - 33 * len(drawing.frequency), 450), 64, RED)
        sheet.outline(arc((385, 400), (235, 122)), RED, 6)
