"""Times the Python package on one thread: `python bench/python.py FILE…`."""

import sys
import timeit
from functools import partial

import ninefold
import numpy as np

COUNT = 500_000


def main(files: list[str]) -> None:
    print("| Set | `uint8` | `int64` | Strings |\n|---|--:|--:|--:|")
    for file in files:
        cells = ninefold.shuffle(np.resize(ninefold.to_array(ninefold.read(file)), (COUNT, 81)))
        forms = [cells, cells.astype(np.int64), [str(it) for it in ninefold.to_text(cells)]]
        runs = (partial(ninefold.solve, form, threads=1) for form in forms)
        speeds = (COUNT / min(timeit.repeat(run, number=1, repeat=5)) / 1000 for run in runs)
        print(f"| {file} | " + " | ".join(f"{speed:.0f}" for speed in speeds) + " |")


if __name__ == "__main__":
    main(sys.argv[1:])
