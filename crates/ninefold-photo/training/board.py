"""One grid in a random style, as an app or a newspaper might draw it."""

import random
from dataclasses import dataclass
from pathlib import Path

import fonts
from PIL import Image, ImageDraw, ImageOps

CELL = 60
MARGIN = 70
SIDE = 9 * CELL + 2 * MARGIN
#: In a puzzle to draw, this stands for anything that is no digit.
OTHER = "?"
NO_DIGITS = "ACDEFHJKMNPRUVWXYaehkmnrwx#%@+*"


@dataclass
class Board:
    rng: random.Random
    is_screen: bool
    font: Path
    paper: int
    ink: int

    def __post_init__(self) -> None:
        self.picture = Image.new("L", (SIDE, SIDE), self.paper)
        self.pen = ImageDraw.Draw(self.picture)
        self.digit_height = self.rng.uniform(0.38, 0.74)
        self.digit_drop = self.rng.gauss(0, 0.03)

    def tone(self, least: float, most: float) -> int:
        """A grey that is some share of the way from the paper to the ink."""
        return round(self.paper + (self.ink - self.paper) * self.rng.uniform(least, most))

    def square(self, cell: int, inset: float = 0) -> tuple[float, float, float, float]:
        x, y = MARGIN + cell % 9 * CELL, MARGIN + cell // 9 * CELL
        return x + inset, y + inset, x + CELL - inset, y + CELL - inset

    def write(
        self, cell: int, text: str, height: float, grey: int, at: tuple[float, float] = (0.5, 0.5)
    ) -> None:
        x, y, *_ = self.square(cell)
        place = x + at[0] * CELL, y + (at[1] + height / 2) * CELL
        self.pen.text(place, text, grey, fonts.sized(self.font, round(height * CELL)), "ms")

    def handwrite(self, cell: int, digit: str, hand: Path, grey: int) -> None:
        rng, glyph = self.rng, Image.new("L", (CELL, CELL))
        height = round(rng.uniform(0.45, 0.75) * CELL)
        font, place = fonts.sized(hand, height), (CELL / 2, (CELL + height) / 2)
        ImageDraw.Draw(glyph).text(place, digit, 255, font, "ms")
        corners = [it + rng.gauss(0, 4) for it in (0, 0, 0, CELL, CELL, CELL, CELL, 0)]
        bent = glyph.transform(glyph.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
        self.pen.bitmap([round(it) for it in self.square(cell)[:2]], bent, grey)

    def show_through(self) -> None:
        """The other side of a thin page."""
        font = fonts.sized(self.font, self.rng.choice([12, 16, 24, 36]))
        back = Image.new("L", self.picture.size)
        for top in range(0, SIDE, round(font.size * 1.3)):
            words = "".join(self.rng.choices(NO_DIGITS + "0123456789    ", k=50))
            ImageDraw.Draw(back).text((0, top), words, 255, font)
        self.pen.bitmap((0, 0), ImageOps.mirror(back), self.tone(0.02, 0.1))

    def shade(self) -> None:
        rng, grey = self.rng, self.tone(0.05, 0.25)
        chosen = rng.randrange(81)
        cells = rng.choice(
            [
                [],
                [it for it in range(81) if (it // 27 + it % 9 // 3) % 2],
                [it for it in range(81) if it % 9 == chosen % 9 or it // 9 == chosen // 9],
                rng.sample(range(81), rng.randrange(30)),
            ]
        )
        for cell in cells:
            self.pen.rectangle(self.square(cell), grey)

    def rule(self) -> None:
        rng = self.rng
        thin = rng.randint(1, 3), self.tone(0.2 if self.is_screen else 0.5, 1)
        thick = rng.randint(thin[0] + 1, 7), self.tone(0.6, 1)
        outer = range(10) if rng.random() < 0.9 else range(1, 9)
        for line in sorted(outer, key=lambda it: it % 3 == 0):
            width, grey = thin if line % 3 else thick
            at, start, end = MARGIN + line * CELL, MARGIN, SIDE - MARGIN
            self.pen.line((at, start, at, end), grey, width)
            self.pen.line((start, at, end, at), grey, width)

    def lay_tiles(self) -> None:
        """Cells with gaps between them, and no lines."""
        grey, gap, radius = self.tone(0.08, 0.25), self.rng.uniform(1.5, 3), self.rng.randrange(9)
        for cell in range(81):
            self.pen.rounded_rectangle(self.square(cell, gap), radius, grey)

    def cage(self) -> None:
        rng, cages = self.rng, list(range(81))
        for cell in rng.sample(range(81), 52):
            cages[cell] = cages[cell - 9 if cell > 8 and (cell % 9 == 0 or cell % 2) else cell - 1]
        inset, dash, width = rng.uniform(4, 8), rng.randint(3, 7), rng.randint(1, 2)
        grey = self.tone(0.45, 1)
        for cell, cage in enumerate(cages):
            left, top, right, bottom = self.square(cell, inset)
            for step, x, y in [(-1, left, 0), (1, right, 0), (-9, 0, top), (9, 0, bottom)]:
                if cages[(cell + step) % 81] == cage:
                    continue
                for at in range(0, round(right - left), 2 * dash):
                    ends = (
                        x or left + at,
                        y or top + at,
                        x or left + at + dash,
                        y or top + at + dash,
                    )
                    self.pen.line(ends, grey, width)
            if cages.index(cage) == cell:
                self.pen.rectangle((left - 2, top - 2, left + 16, top + 12), self.paper)
                self.write(cell, str(rng.randint(3, 30)), 0.17, self.ink, (0.22, 0.18))

    def mark(self, cells: list[int]) -> None:
        """Pencil marks: each in its own place, along the top, or in the middle."""
        rng, grey, way = self.rng, self.tone(0.4, 1), self.rng.randrange(3)
        height, spread, most = rng.uniform(0.14, 0.25), rng.uniform(0.25, 0.33), rng.randint(2, 9)
        for cell in cells:
            digits = sorted(rng.sample(range(9), rng.randint(1, most)))
            if way > 0:
                text = "".join(str(it + 1) for it in digits[: round(1 / height)])
                self.write(cell, text, height, grey, (0.5, 0.5 if way == 1 else 0.22))
                continue
            for digit in digits:
                at = 0.5 + spread * (digit % 3 - 1), 0.5 + spread * (digit // 3 - 1)
                self.write(cell, str(digit + 1), height, grey, at)

    def fill(self, cells: str, hand: Path | None) -> None:
        rng, entry = self.rng, self.tone(0.45, 1)
        share_of_entries = rng.choice([0, 0, 0.4]) if hand is None else 0.5
        for cell, text in enumerate(cells):
            grey, is_entry = self.ink, rng.random() < share_of_entries
            if self.is_screen and rng.random() < 0.04:
                is_reversed, is_entry = rng.random() < 0.5, False
                patch = self.tone(0.5, 0.9) if is_reversed else self.tone(0.1, 0.3)
                radius = rng.choice([0, 10, CELL // 2])
                self.pen.rounded_rectangle(self.square(cell, rng.uniform(2, 6)), radius, patch)
                grey = self.paper if is_reversed else grey
            if self.is_screen and rng.random() < 0.02:
                self.pen.rectangle(self.square(cell, 2), None, self.tone(0.4, 1), rng.randint(2, 6))
            if text == ".":
                continue
            if hand and is_entry and text != OTHER:
                self.handwrite(cell, text, hand, entry)
                continue
            at = rng.gauss(0.5, 0.015), rng.gauss(0.5 + self.digit_drop, 0.01)
            text = rng.choice(NO_DIGITS) if text == OTHER else text
            self.write(cell, text, self.digit_height, entry if is_entry else grey, at)


def draw(
    cells: str,
    rng: random.Random,
    font: Path,
    *,
    is_screen: bool,
    is_killer: bool,
    hand: Path | None,
) -> Image.Image:
    paper, ink = rng.randint(215, 255), rng.randint(0, 80)
    if is_screen and rng.random() < 0.4:
        paper, ink = rng.randint(0, 60), rng.randint(170, 255)
    board = Board(rng, is_screen, font, paper, ink)
    if not is_screen and rng.random() < 0.4:
        board.show_through()
    if is_screen and rng.random() < 0.15:
        board.lay_tiles()
    else:
        board.shade()
        board.rule()
    if is_killer:
        board.cage()
    if rng.random() < (0.5 if is_screen else 0.15):
        share = rng.choice([0.2, 1])
        board.mark([it for it in range(81) if cells[it] == "." and rng.random() < share])
    board.fill(cells, hand)
    return board.picture
