"""Puzzles as a caller holds them, and answers in the same form."""

import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _errors, _native
from ._values import Difficulty, Puzzle

Array: TypeAlias = NDArray[np.integer[Any]]
T = TypeVar("T")


class Options(TypedDict, total=False):
    """The keywords that every question takes."""

    rules: str | Iterable[str] | None
    """Whole-grid rules to add to each puzzle, such as `"diagonal"`."""
    time_limit: float | None
    """Seconds for each puzzle."""
    threads: int | None
    """At first, one for each core."""
    errors: _errors.Errors | None
    """What a bad puzzle does. At first it raises if it is alone, and warns in a batch."""


def names(rules: str | Iterable[str] | None) -> list[str]:
    """Reads `"a,b"` as the command line does, or `["a", "b"]`."""
    listed = rules.split(",") if isinstance(rules, str) else rules or ()
    return [name.strip() for name in listed if name.strip()]


class Batch:
    """One puzzle or many: strings, a pandas column, an array, or lists of numbers."""

    def __init__(self, puzzles: Any, options: Options) -> None:
        if unknown := options.keys() - Options.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        threads, self.errors = options.get("threads"), options.get("errors")
        _errors.check(self.errors)
        if threads is not None and threads < 1:
            raise ValueError("threads must be 1 or more")
        # A caller who has a Series has imported pandas, and others should not wait for it.
        self.pandas = sys.modules.get("pandas")
        self.series = puzzles if self.pandas and isinstance(puzzles, self.pandas.Series) else None
        self.array: Array | None = None
        self.is_single = isinstance(puzzles, str)
        self.is_list = not hasattr(puzzles, "shape")
        held = self._hold(puzzles)
        self.rows = _native.Rows(
            held, names(options.get("rules")), options.get("time_limit"), threads
        )

    def _hold(self, puzzles: Any) -> tuple[bytes, int] | list[str | None]:
        if isinstance(puzzles, str):
            return [puzzles]
        if self.series is not None or (_is_text_array(puzzles) and puzzles.ndim == 1):
            return _texts(puzzles.tolist())
        if isinstance(puzzles, bytes | Mapping) or not isinstance(puzzles, Iterable):
            kind = type(puzzles).__name__
            raise TypeError(f"expected a string, strings or an array of integers, not {kind}")
        if self.is_list:
            puzzles = puzzles if isinstance(puzzles, list) else list(puzzles)
            if not puzzles or any(isinstance(it, str) or it is None for it in puzzles):
                return _texts(puzzles)
            self.is_list = not isinstance(puzzles[0], np.ndarray)
        self.array = array = np.asarray(puzzles)
        if array.dtype.kind not in "iu":
            raise TypeError(f"expected integers, or one column of strings; found {array.dtype}")
        size, self.is_single = _size(array.shape)
        return _cells(array), size

    def answers(self, result: tuple[T, list[tuple[int, str, str]]]) -> T:
        """Reports the bad rows, and gives the answers."""
        answers, bad_rows = result
        _errors.report(bad_rows, self.errors, is_single=self.is_single, depth=2)
        return answers

    def grids(self, grids: bytearray | list[str | None]) -> Any:
        if isinstance(grids, list):
            return self.objects([Puzzle(grids[0])] if self.is_single and grids[0] else grids)
        assert self.array is not None
        cells = np.frombuffer(grids, np.uint8).reshape(self.array.shape)
        return cells.tolist() if self.is_list else cells.astype(self.array.dtype, copy=False)

    def numbers(self, numbers: list[int | None]) -> Any:
        if self.series is not None:
            return self._column(numbers, "Int64")
        if self.is_single or self.is_list:
            return self.objects(numbers)
        return np.array([-1 if it is None else it for it in numbers], np.int64)

    def difficulties(self, grades: Sequence[tuple[float | None, str, str | None] | None]) -> Any:
        if self.is_single or self.is_list:
            return self.objects([grade and Difficulty(*grade) for grade in grades])
        rows = [grade or (None, None, None) for grade in grades]
        kinds = [("rating", float), ("level", object), ("technique", object)]
        table = np.array(rows, kinds).view(np.recarray)
        if self.pandas and self.series is not None:
            levels = self.pandas.CategoricalDtype(_native.levels(), ordered=True)
            return self.pandas.DataFrame(table, index=self.series.index).astype({"level": levels})
        return table

    def objects(self, values: Sequence[object]) -> Any:
        if self.series is not None:
            return self._column(values, object)
        return values[0] if self.is_single else values

    def _column(self, values: Sequence[object], dtype: object) -> Any:
        assert self.series is not None
        return type(self.series)(values, index=self.series.index, dtype=dtype)


def _is_text_array(puzzles: object) -> bool:
    return getattr(getattr(puzzles, "dtype", None), "kind", None) in ("U", "O", "T")


def _texts(items: list[Any]) -> list[str | None]:
    if set(map(type, items)) <= {str, Puzzle}:
        return items
    return [_text(item) for item in items]


def _text(item: Any) -> str | None:
    if isinstance(item, np.ndarray | list):
        return str(np.asarray(item).tolist())
    if isinstance(item, int):
        raise TypeError("found a number, which has lost its leading zeros; read with dtype=str")
    # pandas has several ways to spell a missing value.
    return item if isinstance(item, str) else None


def _size(shape: tuple[int, ...]) -> tuple[int, bool]:
    """The side of the grids in an array, and whether it is just one."""
    side = math.isqrt(shape[-1]) if shape else 0
    match shape:
        case (rows, columns) if rows == columns and 4 <= rows <= 25:
            return rows, True
        case (_, rows, columns) if rows == columns and 4 <= rows <= 25:
            return rows, False
        case (area,) | (_, area) if side * side == area and 4 <= side <= 25:
            return side, len(shape) == 1
    raise ValueError(f"expected the shape (9, 9), (81,), (n, 81) or (n, 9, 9); found {shape}")


def _cells(array: Array) -> bytes:
    # A number that no byte holds must not wrap round to a digit.
    if array.itemsize > 1 and array.size and not 0 <= np.bitwise_or.reduce(array, None) <= 255:
        array = np.where((array < 0) | (array > 255), 255, array)
    return array.astype(np.uint8, copy=False).tobytes()
