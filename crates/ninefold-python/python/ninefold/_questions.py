"""The functions that answer for one puzzle or a batch, in the form that they were given."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack, overload

from ._batch import Array, Batch, Options
from ._values import Difficulty, Puzzle, Step, steps_in

if TYPE_CHECKING:
    import pandas as pd

Texts: TypeAlias = Iterable[str | None]
Nested: TypeAlias = Sequence[Any]


@overload
def solve(puzzles: str, *, first: bool = ..., **options: Unpack[Options]) -> Puzzle: ...  # type: ignore[overload-overlap]
@overload
def solve(puzzles: Array, *, first: bool = ..., **options: Unpack[Options]) -> Array: ...
@overload
def solve(
    puzzles: pd.Series[Any], *, first: bool = ..., **options: Unpack[Options]
) -> pd.Series[Any]: ...
@overload
def solve(puzzles: Texts, *, first: bool = ..., **options: Unpack[Options]) -> list[str | None]: ...
@overload
def solve(puzzles: Nested, *, first: bool = ..., **options: Unpack[Options]) -> Any: ...
def solve(puzzles: Any, *, first: bool = False, **options: Unpack[Options]) -> Any:
    """Each puzzle's solution, proved unique unless `first`.

    A bad row of a batch gives `None`, or in an array a grid of zeros.
    """
    batch = Batch(puzzles, options)
    return batch.grids(batch.answers(batch.rows.solve(first)))


@overload
def count(puzzles: str, *, limit: int = ..., **options: Unpack[Options]) -> int: ...  # type: ignore[overload-overlap]
@overload
def count(puzzles: Array, *, limit: int = ..., **options: Unpack[Options]) -> Any: ...
@overload
def count(
    puzzles: pd.Series[Any], *, limit: int = ..., **options: Unpack[Options]
) -> pd.Series[Any]: ...
@overload
def count(puzzles: Texts, *, limit: int = ..., **options: Unpack[Options]) -> list[int | None]: ...
@overload
def count(puzzles: Nested, *, limit: int = ..., **options: Unpack[Options]) -> Any: ...
def count(puzzles: Any, *, limit: int = 1_000_000, **options: Unpack[Options]) -> Any:
    """Each puzzle's number of solutions, up to `limit`.

    A row that cannot be read gives `None`, or in an array -1.
    """
    batch = Batch(puzzles, options)
    if limit < 1:
        raise ValueError("limit must be 1 or more")
    return batch.numbers(batch.answers(batch.rows.count(limit)))


@overload
def rate(puzzles: str, **options: Unpack[Options]) -> Difficulty: ...  # type: ignore[overload-overlap]
@overload
def rate(puzzles: Array, **options: Unpack[Options]) -> Any: ...
@overload
def rate(puzzles: pd.Series[Any], **options: Unpack[Options]) -> pd.DataFrame: ...
@overload
def rate(puzzles: Texts, **options: Unpack[Options]) -> list[Difficulty | None]: ...
@overload
def rate(puzzles: Nested, **options: Unpack[Options]) -> Any: ...
def rate(puzzles: Any, **options: Unpack[Options]) -> Any:
    """Each puzzle's `rating`, `level` and hardest `technique`.

    A pandas column gives a data frame, and an array of many a record array.
    """
    batch = Batch(puzzles, options)
    return batch.difficulties(batch.answers(batch.rows.rate()))


@overload
def hint(  # type: ignore[overload-overlap]
    puzzles: str, *, technique: str | None = ..., **options: Unpack[Options]
) -> Step | None: ...
@overload
def hint(puzzles: Array, *, technique: str | None = ..., **options: Unpack[Options]) -> Any: ...
@overload
def hint(
    puzzles: pd.Series[Any], *, technique: str | None = ..., **options: Unpack[Options]
) -> pd.Series[Any]: ...
@overload
def hint(
    puzzles: Texts, *, technique: str | None = ..., **options: Unpack[Options]
) -> list[Step | None]: ...
@overload
def hint(puzzles: Nested, *, technique: str | None = ..., **options: Unpack[Options]) -> Any: ...
def hint(puzzles: Any, *, technique: str | None = None, **options: Unpack[Options]) -> Any:
    """The easiest next step, of one `technique` or of any; `None` if there is none."""
    batch = Batch(puzzles, options)
    answers = batch.answers(batch.rows.steps(False, technique))
    return batch.objects([next(iter(steps_in(it)), None) if it else None for it in answers])


@overload
def explain(puzzles: str, **options: Unpack[Options]) -> list[Step]: ...  # type: ignore[overload-overlap]
@overload
def explain(puzzles: Array, **options: Unpack[Options]) -> Any: ...
@overload
def explain(puzzles: pd.Series[Any], **options: Unpack[Options]) -> pd.Series[Any]: ...
@overload
def explain(puzzles: Texts, **options: Unpack[Options]) -> list[list[Step] | None]: ...
@overload
def explain(puzzles: Nested, **options: Unpack[Options]) -> Any: ...
def explain(puzzles: Any, **options: Unpack[Options]) -> Any:
    """Every step to the solution. Those of a very hard variant may end before it."""
    batch = Batch(puzzles, options)
    answers = batch.answers(batch.rows.steps(True, None))
    return batch.objects([steps_in(it) if it else None for it in answers])


@overload
def minlex(puzzles: str, **options: Unpack[Options]) -> Puzzle: ...  # type: ignore[overload-overlap]
@overload
def minlex(puzzles: Array, **options: Unpack[Options]) -> Array: ...
@overload
def minlex(puzzles: pd.Series[Any], **options: Unpack[Options]) -> pd.Series[Any]: ...
@overload
def minlex(puzzles: Texts, **options: Unpack[Options]) -> list[str | None]: ...
@overload
def minlex(puzzles: Nested, **options: Unpack[Options]) -> Any: ...
def minlex(puzzles: Any, **options: Unpack[Options]) -> Any:
    """The least of all the equivalents of a plain 9×9, with blanks lowest."""
    batch = Batch(puzzles, options)
    return batch.grids(batch.answers(batch.rows.transform(None)))


@overload
def shuffle(puzzles: str, *, seed: int | None = ..., **options: Unpack[Options]) -> Puzzle: ...  # type: ignore[overload-overlap]
@overload
def shuffle(puzzles: Array, *, seed: int | None = ..., **options: Unpack[Options]) -> Array: ...
@overload
def shuffle(
    puzzles: pd.Series[Any], *, seed: int | None = ..., **options: Unpack[Options]
) -> pd.Series[Any]: ...
@overload
def shuffle(
    puzzles: Texts, *, seed: int | None = ..., **options: Unpack[Options]
) -> list[str | None]: ...
@overload
def shuffle(puzzles: Nested, *, seed: int | None = ..., **options: Unpack[Options]) -> Any: ...
def shuffle(puzzles: Any, *, seed: int | None = None, **options: Unpack[Options]) -> Any:
    """A random equivalent of each plain 9×9.

    One `seed` shuffles the same row of any batch alike, which keeps solutions in step.
    """
    batch = Batch(puzzles, options)
    seed = secrets.randbits(64) if seed is None else seed
    return batch.grids(batch.answers(batch.rows.transform(seed)))
