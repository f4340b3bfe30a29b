"""How a bad puzzle is reported."""

import warnings
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

Errors: TypeAlias = Literal["raise", "warn", "ignore"]


@dataclass(frozen=True)
class BadRow:
    """A row of a batch that has no answer."""

    row: int
    """Its position, from 0."""
    fault: str
    """`unreadable`, `unsolvable`, `ambiguous`, `mistake`, `refused`, `timeout` or `unknown`."""
    message: str


class PuzzleError(ValueError):
    """A puzzle has no answer. `fault` and `row` are as in `BadRow`."""

    fault: str
    row: int


class BadRowWarning(UserWarning):
    """Some rows of a batch have no answer. `rows` lists them all."""

    rows: list[BadRow]


def check(errors: Errors | None) -> None:
    if errors is not None and errors not in get_args(Errors):
        raise ValueError(f"errors must be 'raise', 'warn' or 'ignore', not {errors!r}")


def report(
    found: list[tuple[int, str, str]], errors: Errors | None, *, is_single: bool, depth: int
) -> None:
    """Raises or warns, for the caller that is `depth` calls above this one's."""
    if not found or errors == "ignore":
        return
    rows = [BadRow(*row) for row in found]
    described = [it.message if is_single else f"position {it.row}: {it.message}" for it in rows[:3]]
    if errors == "raise" or (errors is None and is_single):
        error = PuzzleError(described[0])
        error.row, error.fault = rows[0].row, rows[0].fault
        raise error
    more = f"; and {len(rows) - 3} more" if len(rows) > 3 else ""
    warning = BadRowWarning("; ".join(described) + more)
    warning.rows = rows
    warnings.warn(warning, stacklevel=depth + 2)
