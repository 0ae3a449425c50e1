"""The typefaces that apps, sites and papers commonly use, as far as they are installed."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from PIL import Image, ImageDraw, ImageFont

FOLDERS = ("/usr/share/fonts", "/System/Library/Fonts", "C:/Windows/Fonts")
COMMON = (
    ("DejaVuSans", "DejaVuSans-Bold"),
    ("DejaVuSansMono", "DejaVuSansMono-Bold"),
    ("DejaVuSerif", "DejaVuSerif-Bold"),
    ("LiberationMono-Regular", "LiberationMono-Bold"),
    ("LiberationSans-Regular", "LiberationSans-Bold"),
    ("LiberationSans-Italic", "LiberationSans-BoldItalic"),
    ("LiberationSansNarrow-Regular", "LiberationSansNarrow-Bold"),
    ("LiberationSerif-Regular", "LiberationSerif-Bold"),
    ("Cantarell-Regular", "Cantarell-Bold"),
    ("Carlito-Regular", "Carlito-Bold"),
    ("Inter-Regular", "Inter-Bold"),
    ("Lato-Regular", "Lato-Bold"),
    ("Montserrat-Regular", "Montserrat-Bold"),
    ("NotoSans-Regular", "NotoSans-Bold"),
    ("NotoSerif-Regular", "NotoSerif-Bold"),
    ("OpenSans-Regular", "OpenSans-Bold"),
    ("Quicksand-Regular", "Quicksand-Bold"),
    ("Roboto-Light", "Roboto-Medium"),
    ("Roboto-Regular", "Roboto-Bold"),
    ("Arial", "Arial Bold"),
    ("arial", "arialbd"),
    ("segoeui", "segoeuib"),
    ("times", "timesbd"),
)
DIGIT_HEIGHT = 0.7
"""A digit's height in ems, near enough for all these typefaces."""


class Typeface(NamedTuple):
    regular: Path | None = None
    bold: Path | None = None


BUILT_IN = Typeface()
"""Pillow's own, which is the same on every machine."""


@cache
def installed() -> tuple[Typeface, ...]:
    files = {path.stem: path for folder in FOLDERS for path in sorted(Path(folder).rglob("*.[ot]tf"))}
    found = (
        Typeface(files[regular], files[bold]) for regular, bold in COMMON if {regular, bold} <= files.keys()
    )
    return (BUILT_IN, *found)


@lru_cache(maxsize=512)
def stencil(text: str, typeface: Typeface, height: int, bold: bool) -> Image.Image:
    """A mask of `text` with digits `height` pixels high, whose middle is the middle of those digits."""
    path, size = typeface.bold if bold else typeface.regular, height / DIGIT_HEIGHT
    font = (
        ImageFont.truetype(path, size) if path else cast(ImageFont.FreeTypeFont, ImageFont.load_default(size))
    )
    mask = Image.new("L", (round(font.getlength(text)) + height, 2 * height))
    thickening = height / 28 if bold and not path else 0
    baseline = (mask.width / 2, 1.5 * height)
    ImageDraw.Draw(mask).text(baseline, text, 255, font, anchor="ms", stroke_width=thickening)
    return mask
