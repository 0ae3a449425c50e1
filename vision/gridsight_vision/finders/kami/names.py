"""Names papers that differ by their hatching."""

from gridsight_puzzles.puzzle import Swatch
from gridsight_vision.arrays import Floats, Pixels


def named_by_hatching(rgb: Pixels, strengths: Floats) -> tuple[Swatch, ...]:
    """`strengths` are each paper's lines one way and across, as `hatching.with_texture` gives them."""
    swatches: list[Swatch] = []
    for (red, green, blue), (along, across) in zip(rgb.tolist(), strengths, strict=True):
        tone = "light" if red + green + blue > 3 * 128 else "dark"
        pattern = "plain" if along < 3 else "checks" if across > 0.45 * along else "stripes"
        alike = sum(swatch.name.startswith(f"{tone} {pattern}") for swatch in swatches)
        swatches.append(Swatch(f"{tone} {pattern}" + (f" {alike + 1}" if alike else ""), (red, green, blue)))
    return tuple(swatches)
