"""Where puzzles come from: an order, a file, or another form."""

import secrets
from collections.abc import Iterable
from os import PathLike
from typing import Any, TypeAlias, TypedDict, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _errors, _native
from ._batch import Array, Batch, Options, names
from ._values import Puzzle

Band: TypeAlias = float | tuple[float | None, float | None] | range | str


class Order(TypedDict, total=False):
    """The choices of `ninefold generate`. A band is a number, `(lowest, highest)` or `"A..B"`."""

    seed: int | None
    size: int
    rules: str | Iterable[str] | None
    level: str | None
    rating: Band | None
    givens: Band | None
    technique: str | None
    symmetry: str | None
    minimal: bool
    pattern: str | ArrayLike | None
    """A puzzle or a drawing as text, or an array that is not 0 at the givens."""
    time_limit: float | None
    """Seconds for all of them."""
    threads: int | None


@overload
def generate(n: None = None, **order: Unpack[Order]) -> Puzzle: ...
@overload
def generate(n: int, **order: Unpack[Order]) -> list[Puzzle]: ...
def generate(n: int | None = None, **order: Unpack[Order]) -> Puzzle | list[Puzzle]:
    """A puzzle with one solution, or a list of `n` of which no two are equivalent.

    The keywords are `seed`, `size`, `rules`, `level`, `rating`, `givens`, `technique`, `symmetry`,
    `minimal`, `pattern`, `time_limit` and `threads`.
    """
    if unknown := order.keys() - Order.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if isinstance(n, str):
        raise TypeError(f"n is how many; name any other choice, as in level={n!r}")
    if n is not None and n < 0:
        raise ValueError("n must be 0 or more")
    seed = order.get("seed")
    choices = {
        **dict.fromkeys(["level", "technique"]),
        **{"size": 9, "minimal": False},
        **order,
        "symmetry": order.get("symmetry", "rotational") or "none",
        "seed": secrets.randbits(64) if seed is None else seed,
        "rules": names(order.get("rules")),
        "rating": _band(order.get("rating")),
        "givens": _band(order.get("givens")),
        "pattern": _pattern(order.get("pattern")),
    }
    count = 1 if n is None else n
    made = _native.generate(count, choices, order.get("time_limit"), order.get("threads"))
    return Puzzle(made[0]) if n is None else list(map(Puzzle, made))


def _pattern(pattern: str | ArrayLike | None) -> str | None:
    if pattern is None or isinstance(pattern, str):
        return pattern
    return "".join("x" if cell else "." for cell in np.ravel(pattern))


def _band(band: Band | None) -> str | None:
    if isinstance(band, range):
        band = (band.start, band.stop - 1)
    if isinstance(band, tuple | list):
        return "..".join("" if end is None else str(end) for end in band)
    return None if band is None else str(band)


def read(
    path: str | PathLike[str],
    *,
    column: str | None = None,
    rules: str | Iterable[str] = (),
    errors: _errors.Errors = "warn",
) -> list[Puzzle | None]:
    """The puzzles in a file of any format that the command line reads; `None` for a bad record."""
    _errors.check(errors)
    puzzles, bad_rows = _native.read(path, column, names(rules))
    _errors.report(bad_rows, errors, is_single=False, depth=1)
    return [Puzzle(text) if text else None for text in puzzles]


def to_array(puzzles: Any, **options: Unpack[Options]) -> Array:
    """The givens as bytes, with 0 for a blank: `(9, 9)` for one puzzle and `(n, 9, 9)` for many.

    A bad row raises unless `errors` says otherwise, since its zeros would pass for an empty grid.
    """
    options["errors"] = options.get("errors") or "raise"
    batch = Batch(puzzles, options)
    size = next(filter(None, batch.rows.sizes()[0]), 9)
    cells = np.frombuffer(batch.answers(batch.rows.cells(size)), np.uint8)
    return cells.reshape((size, size) if batch.is_single else (-1, size, size))


def to_text(puzzles: Any, **options: Unpack[Options]) -> Any:
    """Each puzzle as a `Puzzle`: a line, or a link if it has rules."""
    batch = Batch(puzzles, options)
    texts = batch.answers(batch.rows.texts())
    return batch.objects([Puzzle(text) if text else None for text in texts])
