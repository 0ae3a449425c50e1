"""Cards as one HTML file that needs no other, and runs no script. Whatever a file said stays text."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

from gridsight.report.cards import Card, Remark, Standing
from gridsight.report.remedies import command_line
from gridsight_puzzles.wording import escaped

_SECTIONS: dict[Standing, str] = {
    "unsure": "Unsure",
    "flawed": "No single solution",
    "unread": "No puzzle read",
    "sure": "No doubts",
}
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def to_html(cards: Sequence[Card], skipped: int) -> bytes:
    """`skipped` inputs were not read in this run."""
    groups = {key: group for key in _SECTIONS if (group := [c for c in cards if c.standing == key])}
    links = (f'<a class="{key}" href="#{key}">{_SECTIONS[key]}: {len(g)}</a>' for key, g in groups.items())
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        "<title>gridsight report</title>",
        f"<style>{files(__package__).joinpath('report.css').read_text('utf-8')}</style>",
        f"<h1>What gridsight read</h1><nav>{''.join(links)}</nav>",
        f"<p>Skipped, and not shown: {skipped}.</p>" if skipped else "",
    ]
    for key, group in groups.items():
        lines.append(f'<h2 id="{key}">{_SECTIONS[key]}</h2><section class="{key}">')
        lines += (line for card in group for line in _card(card))
        lines.append("</section>")
    return "\n".join([*lines, "</html>\n"]).encode()


def _card(card: Card) -> Iterator[str]:
    details = " · ".join(filter(None, (card.title and card.source, card.verdict)))
    yield f"<article><h3>{_text(card.title or card.source)}</h3><p>{_text(details)}</p>"
    yield '<div class="pair">'
    yield _figure(card.picture, "jpeg", "The picture")
    yield _figure(card.drawing, "svg+xml", "What was read")
    yield "</div>"
    for remark in card.remarks:
        yield from _remark(card, remark)
    yield "</article>"


def _figure(data: bytes, kind: str, caption: str) -> str:
    image = f'<img alt="" loading="lazy" src="data:image/{kind};base64,{b64encode(data).decode()}">'
    return f"<figure>{image}<figcaption>{caption}</figcaption></figure>" if data else ""


def _remark(card: Card, remark: Remark) -> Iterator[str]:
    yield f'<div class="remark"><p>{_text(remark.message)}</p><dl>'
    for condition, flags in remark.remedies:
        line = f"{_text(command_line(card.command))} <b>{_text(command_line(flags))}</b>"
        yield f"<dt>{_text(condition)}</dt><dd><code>{line}</code></dd>"
    yield "</dl></div>"


def _text(text: str) -> str:
    return escape(escaped(text))
