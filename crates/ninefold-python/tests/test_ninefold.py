import gzip
import multiprocessing
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import xml.etree.ElementTree as ET
from dataclasses import replace
from pathlib import Path

import ninefold
import numpy as np
import pandas as pd
import pytest

ROOT = Path(__file__).parents[3]
CLASSIC = "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87.."
SOLVED = "378194526964285137152736498547369812296817354813452679421673985789541263635928741"
TWO = "37819452696428513715273649854736981229681735481345267942167398578..4126363..28741"
NONE = "2" + CLASSIC[1:]
ENDLESS = {"puzzles": ["." * 81] * 4, "limit": 10**18}


def cells(line):
    return np.array([int(it) for it in line.replace(".", "0")])


def solves(answer, puzzle):
    answer, puzzle = np.reshape(answer, (9, 9)), np.reshape(puzzle, (9, 9))
    boxes = answer.reshape(3, 3, 3, 3).swapaxes(1, 2).reshape(9, 9)
    houses = np.concatenate([answer, answer.T, boxes])
    return (np.sort(houses) == np.arange(1, 10)).all() and (
        (puzzle == 0) | (puzzle == answer)
    ).all()


def test_a_string_gives_one_answer():
    assert ninefold.solve(CLASSIC) == SOLVED
    assert ninefold.solve((ROOT / "puzzles/classic.txt").read_text()) == SOLVED
    assert ninefold.count(TWO) == 2
    assert ninefold.count("." * 81, limit=50) == 50
    assert ninefold.rate(CLASSIC) == ninefold.Difficulty(1.2, "easy", "hidden-single")
    assert solves(cells(ninefold.solve(TWO, first=True)), cells(TWO))


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">u2", "i4", "i8", "u8"])
@pytest.mark.parametrize("shape", [(81,), (9, 9), (1, 81), (9, 81), (81, 81), (9, 9, 9), (0, 81)])
def test_an_array_keeps_its_shape_and_type(dtype, shape):
    puzzles, solved = (np.resize(cells(it), shape).astype(dtype) for it in (CLASSIC, SOLVED))
    answer = ninefold.solve(puzzles)
    assert answer.dtype == puzzles.dtype
    np.testing.assert_array_equal(answer, solved, strict=True)


def test_views_and_lists_are_read_as_they_look():
    puzzle, solved = cells(CLASSIC).reshape(9, 9), cells(SOLVED).reshape(9, 9)
    assert (ninefold.solve(puzzle.T) == solved.T).all()
    assert ninefold.solve(puzzle.tolist()) == solved.tolist()
    assert (ninefold.solve([puzzle, puzzle]) == solved).all()
    assert ninefold.solve(np.array([CLASSIC])) == [SOLVED]
    assert ninefold.solve(it for it in [CLASSIC]) == [SOLVED]
    assert ninefold.solve(pd.Series([puzzle])).tolist() == [SOLVED]
    assert ninefold.solve([]) == []
    assert (ninefold.to_array(CLASSIC) == puzzle).all()
    assert ninefold.to_text(puzzle[None]) == [CLASSIC]


@pytest.mark.parametrize("number", [10, -1, 256, 259, -253])
def test_a_number_that_is_no_digit_is_a_bad_row(number):
    puzzles = np.stack([cells(CLASSIC)] * 2)
    puzzles[0, 0] = number
    with pytest.warns(ninefold.BadRowWarning, match="position 0: .*r1c1"):
        answer = ninefold.solve(puzzles)
    assert not answer[0].any()
    assert (answer[1] == cells(SOLVED)).all()
    assert ninefold.count(puzzles, errors="ignore").tolist() == [-1, 1]


def test_bad_rows_are_reported_and_the_rest_kept():
    rows = [CLASSIC, "oops", TWO, None, NONE, CLASSIC] * 7000
    with pytest.warns(ninefold.BadRowWarning) as caught:
        assert ninefold.solve(rows) == [SOLVED, None, None, None, None, SOLVED] * 7000
    assert caught[0].filename == __file__
    assert [(it.row, it.fault) for it in caught[0].message.rows[-4:]] == [
        (41995, "unreadable"),
        (41996, "ambiguous"),
        (41997, "unreadable"),
        (41998, "unsolvable"),
    ]
    with pytest.raises(ninefold.PuzzleError, match="position 1"):
        ninefold.solve(rows[:6], errors="raise")
    with pytest.raises(ValueError, match="more than one") as error:
        ninefold.rate(TWO)
    assert pickle.loads(pickle.dumps(error.value)).fault == "ambiguous"


def test_a_large_array_is_answered_as_a_small_one_is():
    few = np.stack([cells(CLASSIC), cells(TWO), cells(NONE), cells(CLASSIC) + 5])
    with pytest.warns(ninefold.BadRowWarning) as caught:
        small, large = ninefold.solve(few), ninefold.solve(np.tile(few, (2000, 1)))
    assert (large == np.tile(small, (2000, 1))).all()
    first, second = (it.message.rows for it in caught)
    assert second == [replace(it, row=it.row + at) for at in range(0, 8000, 4) for it in first]


def test_a_column_keeps_its_index():
    column = pd.Series([CLASSIC, np.nan], index=["a", "b"])
    assert ninefold.solve(column, errors="ignore").to_dict() == {"a": SOLVED, "b": None}
    assert ninefold.count(column, errors="ignore").isna().to_dict() == {"a": False, "b": True}
    rated = ninefold.rate(column, errors="ignore")
    assert rated.loc["a"].tolist() == [1.2, "easy", "hidden-single"]
    assert rated.loc["b"].isna().all()
    assert ninefold.rate(cells(CLASSIC)[None]).rating.tolist() == [1.2]


@pytest.mark.parametrize(
    ("puzzles", "options", "error"),
    [
        (5, {}, TypeError),
        (np.zeros((9, 9)), {}, TypeError),
        (pd.Series([int(SOLVED)]), {}, TypeError),
        (np.zeros((2, 80), int), {}, ValueError),
        (CLASSIC, {"rule": "diagonal"}, TypeError),
        (CLASSIC, {"rules": "bishop"}, ValueError),
        (CLASSIC, {"errors": "skip"}, ValueError),
        (CLASSIC, {"time_limit": 0}, ValueError),
    ],
)
def test_misuse_raises_an_ordinary_exception(puzzles, options, error):
    with pytest.raises(error):
        ninefold.solve(puzzles, **options)


def test_steps_lead_from_the_puzzle_to_its_solution():
    puzzle = ninefold.generate(level="hard", seed=1)
    board, steps = ninefold.to_array(puzzle), ninefold.explain(puzzle)
    assert ninefold.hint(puzzle) == steps[0]
    for step in steps:
        assert (ninefold.to_array(step.board) == board).all()
        assert step.cells
        assert all(it.digit in step.candidates[it.row][it.column] for it in step.eliminations)
        for row, column, digit in step.placements:
            board[row, column] = digit
    assert solves(board, cells(puzzle))
    assert ninefold.hint(SOLVED) is None


def test_a_seed_shuffles_puzzles_and_solutions_in_step():
    puzzles, solutions = (ninefold.shuffle([it] * 20, seed=3) for it in (CLASSIC, SOLVED))
    assert len(set(puzzles)) == 20
    assert all(solves(cells(a), cells(b)) for a, b in zip(solutions, puzzles, strict=True))
    (least,) = set(ninefold.minlex(puzzles))
    assert least <= min(puzzles)


def test_an_order_is_met_alike_on_any_threads():
    order = {"rating": (3.0, 4.2), "givens": "..30", "seed": 5}
    puzzles = ninefold.generate(6, **order)
    assert puzzles == ninefold.generate(6, threads=1, **order)
    assert all(3.0 <= it.rating <= 4.2 for it in ninefold.rate(puzzles))
    assert all(it.count(".") >= 51 for it in puzzles)
    assert ninefold.generate(givens=range(30, 31), symmetry="none").count(".") == 51
    shape = cells(CLASSIC) > 0
    assert ((cells(ninefold.generate(pattern=shape)) > 0) == shape).all()
    with pytest.raises(ValueError, match="impossible"):
        ninefold.generate(givens=10)
    with pytest.raises(TimeoutError):
        ninefold.generate(rating=11.9, time_limit=0.05)


def test_variants_and_other_sizes():
    killer = ninefold.generate(size=6, rules=["killer"], level="easy", seed=1)
    assert len(ninefold.solve(killer)) == 36
    difficulty = ninefold.rate(killer)
    assert (difficulty.rating, difficulty.level) == (None, "easy")
    assert ninefold.count(np.zeros((4, 4), int)) == 288
    assert ninefold.count(np.zeros((4, 4), int), rules="diagonal") == 48
    with pytest.raises(ninefold.PuzzleError, match="plain 9×9"):
        ninefold.minlex(killer)


def test_files_are_read(tmp_path):
    path = tmp_path / "set.csv.gz"
    path.write_bytes(gzip.compress(f"a,b\n{TWO},{CLASSIC}\n{TWO},123\n".encode()))
    with pytest.warns(ninefold.BadRowWarning, match="line 3"):
        assert ninefold.read(path, column="b") == [CLASSIC, None]
    pd.DataFrame({"puzzle": [CLASSIC]}).to_csv(tmp_path / "set.csv.zst")
    assert ninefold.read(tmp_path / "set.csv.zst") == [CLASSIC]
    for dtype in ["u1", ">i2", "i8", "f4"]:
        np.save(tmp_path / "set.npy", cells(CLASSIC).reshape(1, 9, 9).astype(dtype))
        assert ninefold.read(tmp_path / "set.npy") == [CLASSIC]
    assert ninefold.count(ninefold.read(ROOT / "puzzles/killer.json")) == [1]
    with pytest.raises(FileNotFoundError, match="missing"):
        ninefold.read(tmp_path / "missing")


@pytest.mark.skipif("NINEFOLD" not in os.environ, reason="NINEFOLD names no command line")
def test_numpy_and_pandas_read_what_the_command_line_writes(tmp_path):
    def run(*arguments):
        lines = f"{CLASSIC}\n" * 9000
        command = [os.environ["NINEFOLD"], *arguments]
        subprocess.run(command, input=lines, text=True, cwd=tmp_path, check=True)

    run("solve", "-o", "set.npy")
    assert (np.load(tmp_path / "set.npy").reshape(9000, 81) == cells(SOLVED)).all()
    for name in ["set.csv.gz", "set.csv.zst"]:
        run("table", "--add", "solution", "-o", name)
        assert pd.read_csv(tmp_path / name, dtype=str).solution.tolist() == [SOLVED] * 9000


def test_a_puzzle_draws_itself():
    picture = ET.fromstring(ninefold.Puzzle(CLASSIC)._repr_svg_())
    assert sorted(it for it in "".join(picture.itertext()) if it.isdigit()) == sorted(
        CLASSIC.replace(".", "")
    )


def test_another_thread_runs_during_a_batch_and_ctrl_c_ends_it():
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ninefold.count(**ENDLESS)


def test_a_time_limit_is_for_each_puzzle():
    with pytest.warns(ninefold.BadRowWarning, match="time limit"):
        assert ninefold.count(**ENDLESS, time_limit=0.01) == [None] * 4


@pytest.mark.skipif(sys.platform != "linux", reason="others do not fork")
def test_a_forked_child_can_work():
    assert ninefold.solve([CLASSIC] * 99) == [SOLVED] * 99
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(ninefold.solve, [[CLASSIC] * 99]).get(60) == [SOLVED] * 99


def test_the_examples_in_the_manual_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    assert examples
    exec("\n".join(examples), {})


def test_a_bad_row_never_passes_for_an_empty_grid_unasked():
    with pytest.raises(ninefold.PuzzleError, match="position 1"):
        ninefold.to_array([CLASSIC, None])
    assert not ninefold.to_array([CLASSIC, None], errors="ignore")[1].any()


def test_levels_sort_by_difficulty():
    levels = ["extreme", "medium", "easy", "hard"]
    puzzles = pd.Series([ninefold.generate(level=it, seed=1, symmetry=None) for it in levels])
    rated = ninefold.rate(puzzles, rules=None)
    assert rated.level.sort_values().tolist() == ["easy", "medium", "hard", "extreme"]
