"""The looks of our own web pages: two in print, two on a phone and one on a desktop."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

SERIF = ("Nimbus Roman", "C059", "P052", "URW Bookman", "DejaVu Serif")
SANS = ("Nimbus Sans", "Liberation Sans", "URW Gothic", "DejaVu Sans", "Nimbus Sans Narrow")


@dataclass(frozen=True)
class Theme:
    """Lengths are in pitches."""

    name: str
    layout: Literal["print", "phone", "desktop"]
    page: str
    cell: str
    ink: str
    rule: str
    accent: str
    tint: str
    thin: float
    thick: float
    is_dark: bool = False
    font: str = ""
    weight: int = 400
    digit: float = 0.6
    has_tiles: bool = False
    """Whether cells are rounded tiles with gaps between them, where the genre allows."""

    @property
    def is_coloured(self) -> bool:
        return self.layout != "print"


PRINTED = (
    Theme(
        "newspaper", "print", "#efece4", "#efece4", "#1b1a19", "#1b1a19", "#1b1a19", "#c9c6bf", 0.018, 0.07
    ),
    Theme("magazine", "print", "#fff4d6", "#ffffff", "#14213d", "#5c677d", "#b5222c", "#cfe3f5", 0.02, 0.08),
)
SCREENS = (
    Theme("light", "phone", "#f3f4f8", "#ffffff", "#28334a", "#bcc3d2", "#3563d9", "#dde6f7", 0.025, 0.06),
    Theme(
        "dark", "phone", "#111318", "#23262f", "#e8eaf0", "#4b5060", "#f0a830", "#39415a", 0.025, 0.06, True
    ),
    Theme(
        "website", "desktop", "#ffffff", "#ffffff", "#000000", "#999999", "#1a7f4b", "#e2e2e2", 0.025, 0.08
    ),
)


def varied(theme: Theme, rng: Random) -> Theme:
    return replace(
        theme,
        font=rng.choice(SERIF + SANS if theme.layout == "print" else SANS),
        weight=rng.choice((400, 700)),
        digit=rng.uniform(0.52, 0.72),
        has_tiles=theme.layout == "phone" and rng.random() < 0.5,
    )
