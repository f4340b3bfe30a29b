"""What the functions return."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native


class Puzzle(str):
    """A puzzle's line, or a variant's link. It is a string that draws itself in a notebook."""

    __slots__ = ()

    def svg(self, width: int = 360) -> str:
        """The puzzle and its rules as a picture, `width` pixels wide."""
        return _native.svg(self, width)

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True)
class Difficulty:
    """How hard a puzzle is."""

    rating: float | None
    """On the Sudoku Explainer scale. A variant has none."""
    level: str
    technique: str | None
    """The hardest that it needs."""


class Cell(NamedTuple):
    """A place in a grid, counted from 0 so that it indexes an array."""

    row: int
    column: int


class Candidate(NamedTuple):
    """A digit in a cell, whose row and column count from 0."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. As a string it is its text."""

    technique: str
    text: str
    placements: list[Candidate]
    eliminations: list[Candidate]
    cells: list[Cell] = field(repr=False)
    """The cells that the proof rests on."""
    board: Puzzle = field(repr=False)
    """The digits before the step."""
    candidates: list[list[list[int]]] = field(repr=False)
    """Each cell's candidates before the step, by row and column."""

    def __str__(self) -> str:
        return self.text


def steps_in(answer: str) -> list[Step]:
    def candidates(items: list[dict[str, int]]) -> list[Candidate]:
        return [Candidate(it["row"] - 1, it["column"] - 1, it["digit"]) for it in items]

    return [
        Step(
            technique=step["technique"],
            text=step["text"],
            placements=candidates(step["placements"]),
            eliminations=candidates(step["eliminations"]),
            cells=[Cell(it["row"] - 1, it["column"] - 1) for it in step["cells"]],
            board=Puzzle(step["board"]),
            candidates=step["candidates"],
        )
        for step in json.loads(answer)["steps"]
    ]
