"""Fits the network to files of samples, and writes it in the form that `src/network.rs` reads."""

import argparse
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

SIDE = 32
#: The kernel, the stride and the outputs of each layer. The last gives the classes and a cage.
LAYERS = [(4, 2, 32), (3, 2, 48), (3, 2, 96), (3, 1, 128), (1, 1, 12)]
CLASSES = b".123456789?"
OTHER = CLASSES.index(b"?")
BATCH = 128

Array = NDArray[Any]
Weights = list[tuple[Any, Any]]


def scores(weights: Weights, ink: Any) -> Any:
    x = ink[..., None]
    for index, ((kernel, stride, _), (matrix, biases)) in enumerate(
        zip(LAYERS, weights, strict=True)
    ):
        span = x.shape[1] - kernel + 1
        x = jax.nn.relu(x) if index else x
        # Slices and one product train several times faster on a CPU than a strided convolution.
        places = [(top, left) for top in range(kernel) for left in range(kernel)]
        slices = [x[:, y : y + span : stride, z : z + span : stride] for y, z in places]
        x = jnp.concatenate(slices, axis=-1) @ matrix + biases
    return x[:, 0, 0]


def loss(weights: Weights, ink: Any, classes: Any, cages: Any) -> Any:
    found = scores(weights, ink)
    digits = optax.softmax_cross_entropy_with_integer_labels(found[:, :-1], classes)
    return (digits + 0.1 * optax.sigmoid_binary_cross_entropy(found[:, -1], cages)).mean()


def varied(samples: Array, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """A batch, each sample a little moved, stretched and faded, and some turned to be no digit."""
    classes = np.array([CLASSES.index(it) for it in samples[:, 0]])
    ink = samples[:, 2:].view(np.int8).reshape(-1, SIDE, SIDE) / np.float32(64)
    count, steps = len(ink), np.arange(SIDE) - (SIDE - 1) / 2
    rows, columns = (
        (steps * rng.uniform(0.9, 1.1, (count, 1)) + rng.normal(SIDE / 2, 0.9, (count, 1)))
        .astype(int)
        .clip(0, SIDE - 1)
        for _ in range(2)
    )
    ink = ink[np.arange(count)[:, None, None], rows[:, :, None], columns[:, None, :]]
    ink *= rng.uniform(0.8, 1.15, (count, 1, 1)).astype(np.float32)
    for index in np.flatnonzero((rng.random(count) < 0.12) & (classes > 0)):
        turns = int(rng.integers(1, 4))
        # On their heads, these are still digits, or near enough.
        if turns != 2 or classes[index] not in (1, 6, 8, 9):
            ink[index], classes[index] = np.rot90(ink[index], turns).copy(), OTHER
    return ink, classes, samples[:, 1].astype(np.float32)


def fit(drawn: Array, real: Array, steps: int) -> Weights:
    rng, weights, inputs = np.random.default_rng(0), [], 1
    for kernel, _, outputs in LAYERS:
        shape = kernel * kernel * inputs, outputs
        matrix = rng.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32)
        weights.append((matrix, np.zeros(outputs, np.float32)))
        inputs = outputs
    optimiser = optax.adamw(optax.cosine_onecycle_schedule(steps, 0.003, 0.1), weight_decay=0.05)

    def step(weights: Weights, state: Any, *batch: Any) -> tuple[Weights, Any, Any]:
        value, slopes = jax.value_and_grad(loss)(weights, *batch)
        changes, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, value

    compiled, state, values = jax.jit(step), optimiser.init(weights), []
    for number in range(1, steps + 1):
        parts = [(drawn, BATCH - BATCH // 8), (real, BATCH // 8)]
        samples = np.concatenate([part[rng.integers(len(part), size=size)] for part, size in parts])
        weights, state, value = compiled(weights, state, *varied(samples, rng))
        values.append(value)
        if number % 1000 == 0:
            print(f"step {number}: loss {np.mean(values[-1000:]):.4f}", flush=True)
    return weights


def packed(weights: Weights) -> bytes:
    file = b""
    for (kernel, stride, outputs), (matrix, biases) in zip(LAYERS, weights, strict=True):
        scales = np.abs(matrix).max(axis=0) / 127
        file += bytes([kernel, stride, len(matrix) // kernel**2, outputs])
        file += np.concatenate([biases, scales]).astype("<f4").tobytes()
        file += np.round(np.asarray(matrix) / scales).astype(np.int8).tobytes()
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawn", type=Path, help="samples of drawn grids")
    parser.add_argument("real", type=Path, help="samples of photographs")
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, default=30_000)
    args = parser.parse_args()
    drawn, real = (
        np.fromfile(it, np.uint8).reshape(-1, 2 + SIDE * SIDE) for it in (args.drawn, args.real)
    )
    args.output.write_bytes(packed(fit(drawn, real, args.steps)))


if __name__ == "__main__":
    main()
