"""A scene as SVG."""

from html import escape

from gridsight_puzzles.scene.shapes import Colour, Disc, Label, Scene, Shape, moved
from gridsight_vision.drawing.fonts import CAP_HEIGHT

_PITCH = 48
"""In CSS pixels: half an inch on paper."""


def to_svg(scene: Scene) -> bytes:
    """`scene` is in pitches."""
    width, height = round(scene.width * _PITCH), round(scene.height * _PITCH)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle"'
        ' stroke-linecap="round" stroke-linejoin="round">',
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        *map(_element, moved(scene.shapes, (0, 0), _PITCH)),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: Shape) -> str:
    fill = f'fill="{svg_colour(shape.fill)}"'
    if isinstance(shape, Label):
        (x, y), size = shape.baseline, shape.size / CAP_HEIGHT
        return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}" {fill}>{escape(shape.text)}</text>'
    fill += f' opacity="{shape.opacity}"' if shape.opacity < 1 else ""
    if isinstance(shape, Disc):
        return f'<circle cx="{shape.centre[0]:.1f}" cy="{shape.centre[1]:.1f}" r="{shape.size:.1f}" {fill}/>'
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
    stroke = f' stroke="{svg_colour(shape.stroke)}" stroke-width="{shape.size:.1f}"' if shape.size else ""
    return f'<path d="M{points}{"z" if shape.fill else ""}" {fill}{stroke}/>'


def svg_colour(colour: Colour | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else "none"
