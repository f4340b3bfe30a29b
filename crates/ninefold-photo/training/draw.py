"""Draws pictures of the puzzles on standard input, with a `truth.tsv` as the photographs have."""

import argparse
import random
import sys
from pathlib import Path

import board
import fonts
import numpy as np
from PIL import Image, ImageFilter

CORNERS = board.MARGIN + 9 * board.CELL * np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


def photograph(picture: Image.Image, rng: random.Random) -> Image.Image:
    """As a poor camera sees it, in uneven light."""
    noise = np.random.default_rng(rng.getrandbits(32))
    softness = rng.uniform(0.3, 0.055 * picture.width / (board.SIDE / board.CELL))
    picture = picture.filter(ImageFilter.GaussianBlur(softness))
    light = Image.fromarray(noise.uniform(rng.uniform(0.5, 0.9), 1, (4, 4)).astype(np.float32))
    haze, exposure = rng.uniform(0, 0.6), rng.uniform(0.4, 1)
    pixels = np.asarray(picture) * (1 - haze) + 230 * haze
    pixels *= exposure * np.asarray(light.resize(picture.size, Image.Resampling.BICUBIC))
    pixels += noise.normal(0, rng.uniform(0.5, 3.5), pixels.shape)
    picture = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return picture.filter(ImageFilter.UnsharpMask(2, rng.choice([0, 0, 60, 120]), 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--test", action="store_true", help="screenshots only, in unseen fonts")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    rng, rows = random.Random(args.seed), ["file\tcells\tcorners"]
    for number, cells in enumerate(sys.stdin.read().split()):
        is_screen = args.test or rng.random() < 0.35
        is_killer = not args.test and rng.random() < 0.08
        hand = fonts.choose(fonts.HANDWRITTEN, rng) if rng.random() < 0.2 else None
        if is_killer and rng.random() < 0.4:
            cells = "." * 81
        elif not args.test:
            cells = "".join(board.OTHER if rng.random() < 0.015 else it for it in cells)
        font = fonts.choose(fonts.UNSEEN if args.test else fonts.PRINTED, rng)
        picture = board.draw(
            cells,
            rng,
            font,
            is_screen=is_screen,
            is_killer=is_killer,
            hand=None if is_screen else hand,
        )
        scale = rng.uniform(0.4, 1.3) if is_screen else rng.uniform(0.33, 0.9)
        picture = picture.resize((round(board.SIDE * scale),) * 2, Image.Resampling.LANCZOS)
        file = f"{number}{'-killer' if is_killer else ''}.jpg"
        picture = picture if is_screen else photograph(picture, rng)
        picture.save(args.folder / file, quality=rng.randint(70 if is_screen else 40, 95))
        rows.append(f"{file}\t{cells}\t{' '.join(f'{it:.0f}' for it in (CORNERS * scale).flat)}")
    (args.folder / "truth.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
