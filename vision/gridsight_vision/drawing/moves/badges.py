"""Discs and name tags, drawn large and shrunk, so that their edges are smooth."""

from PIL import Image, ImageDraw, ImageFilter

from gridsight_puzzles.scene.shapes import PAPER, Colour, legible_on
from gridsight_vision.drawing.fonts import font

INK: Colour = (28, 28, 34)
_OVERSAMPLE = 3


def disc(text: str, colour: Colour, radius: float) -> Image.Image:
    """With a white rim and a shadow, so that it stands out even on a region of its own colour."""
    r, middle = radius * _OVERSAMPLE, round(1.3 * radius) * _OVERSAMPLE
    sprite = Image.new("RGBA", (2 * middle,) * 2)
    pen = ImageDraw.Draw(sprite)
    pen.circle((middle, middle), r, (*INK, 230))
    pen.circle((middle, middle), 0.96 * r, PAPER)
    pen.circle((middle, middle), 0.82 * r, colour)
    ink = legible_on(colour)
    size = r * min(1.2, 1.95 / len(text))
    pen.text(
        (middle, middle + 0.36 * size),
        text,
        ink,
        font(round(size)),
        "ms",
        stroke_width=size / 34,
        stroke_fill=ink,
    )
    return _shadowed(sprite.reduce(_OVERSAMPLE), radius / 9)


def tag(text: str, height: float) -> Image.Image:
    tall = round(height) * _OVERSAMPLE
    face = font(round(0.74 * tall))
    wide = round((face.getlength(text) + 0.7 * tall) / _OVERSAMPLE) * _OVERSAMPLE
    sprite = Image.new("RGBA", (wide, tall))
    pen = ImageDraw.Draw(sprite)
    pen.rounded_rectangle((0, 0, wide - 1, tall - 1), tall / 2, PAPER, INK, max(1, tall // 24))
    pen.text((wide / 2, 0.72 * tall), text, INK, face, "ms", stroke_width=tall / 70, stroke_fill=INK)
    return sprite.reduce(_OVERSAMPLE)


def stick(image: Image.Image, sprite: Image.Image, x: float, y: float) -> None:
    """Pastes a sprite with its middle at (x, y)."""
    image.paste(sprite, (round(x + 0.5 - sprite.width / 2), round(y + 0.5 - sprite.height / 2)), sprite)


def _shadowed(sprite: Image.Image, blur: float) -> Image.Image:
    shadow = Image.new("RGBA", sprite.size)
    shadow.paste((0, 0, 0, 130), (0, round(blur / 2)), sprite)
    return Image.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(blur)), sprite)
