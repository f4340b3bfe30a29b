"""The typefaces of the drawn grids, from the Debian packages that `train` installs."""

import random
from functools import cache
from pathlib import Path

from PIL import ImageFont

FOLDER = Path("/usr/share/fonts")

PRINTED = [
    "truetype/andika/*",
    "opentype/cabin/*",
    "opentype/comic-neue/*",
    "truetype/crosextra/Caladea*",
    "truetype/dejavu/DejaVuS*",
    "truetype/firacode/*",
    "opentype/inter/Inter-*",
    "opentype/league-spartan/*",
    "truetype/liberation/LiberationS[ae]*",
    "truetype/liberation/LiberationMono*",
    "truetype/open-sans/*",
    "truetype/paratype/*",
    "truetype/quicksand/*",
    "truetype/roboto/unhinted/*/*",
    "opentype/urw-base35/NimbusSans*",
    "opentype/urw-base35/NimbusSans-*",
    "opentype/urw-base35/URW*",
    "opentype/urw-base35/[CP]0*",
    "opentype/urw-base35/Nimbus[MR]*",
]
HANDWRITTEN = [
    "truetype/breip/*",
    "opentype/bwht/*",
    "opentype/comic-neue/*",
    "truetype/fifthhorseman/*",
    "truetype/humor-sans/*",
]
#: The network never sees these, so they can test it.
UNSEEN = [
    "opentype/cantarell/*",
    "truetype/crosextra/Carlito*",
    "truetype/lato/*",
    "truetype/oxygen/*",
]


@cache
def files(family: str) -> list[Path]:
    is_rare = ("Thin", "Hairline", "ExtraLight", "Italic", "Oblique")
    found = sorted(FOLDER.glob(f"{family}.[ot]tf"))
    # Upright faces of a usual weight come four times as often.
    return found + 3 * [it for it in found if not any(word in it.name for word in is_rare)]


def choose(families: list[str], rng: random.Random) -> Path:
    return rng.choice(files(rng.choice(families)))


@cache
def sized(file: Path, digit_height: int) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("8")
    return ImageFont.truetype(file, 100 * digit_height / (bottom - top))
