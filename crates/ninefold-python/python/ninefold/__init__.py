"""Sudoku: solve, count, rate, explain and generate, for one puzzle or millions.

>>> import ninefold
>>> ninefold.rate(ninefold.generate(level="hard")).level
'hard'
"""

from ._errors import BadRow, BadRowWarning, PuzzleError
from ._native import VERSION
from ._questions import count, explain, hint, minlex, rate, shuffle, solve
from ._sources import generate, read, to_array, to_text
from ._values import Candidate, Cell, Difficulty, Puzzle, Step

__version__ = VERSION
__all__ = [
    "BadRow",
    "BadRowWarning",
    "Candidate",
    "Cell",
    "Difficulty",
    "Puzzle",
    "PuzzleError",
    "Step",
    "count",
    "explain",
    "generate",
    "hint",
    "minlex",
    "rate",
    "read",
    "shuffle",
    "solve",
    "to_array",
    "to_text",
]
