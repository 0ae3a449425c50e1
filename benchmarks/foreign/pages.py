"""Web pages of our own round a figure: a newspaper's column, a phone's app, a website, and a game of KAMI."""

from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

from benchmarks.foreign import figures
from benchmarks.foreign.themes import SANS, Theme
from gridsight import Puzzle
from gridsight_puzzles import geometry

PROSE = (
    "The harbour office will open an hour later from 14 March, while the east pier is repaired. "
    "Boats of under 12 metres may use the slipway as usual, and the 7.45 ferry is not affected. "
)


class Page(NamedTuple):
    html: str
    width: int
    """In CSS pixels. The page is as high as its content."""
    density: float = 1


def bare(svg: str) -> Page:
    width = float(ElementTree.fromstring(svg).attrib["width"])
    return Page(f'<body style="margin:20px">{svg}', round(width) + 40)


def page(puzzle: Puzzle, theme: Theme, rng: Random) -> Page:
    """No page names its genre, so the picture of the board must tell it."""
    board, number = figures.svg(puzzle, theme, rng), rng.randint(12, 2400)
    style = f"""<meta charset="utf-8"><style>
        body {{margin: 0; background: {theme.page}; color: {theme.ink}; font: 15px "{theme.font}"}}
        .board {{display: block; width: 100%; max-height: 620px; font-weight: {theme.weight}}}
        .row {{display: flex; justify-content: space-around; align-items: center; gap: 8px;
            padding: 14px 8px}}
        .row b {{background: {theme.tint}; color: {theme.accent}; padding: 10px 14px; border-radius: 12px}}
        h2 {{margin: 0 0 10px; color: {theme.accent}; border-bottom: 3px solid}}</style>"""
    buttons = '<div class="row"><b>Undo</b><b>Erase</b><b>Notes</b><b>Hint</b></div>'
    if theme.layout == "print":
        body = f"""<div style="display:flex;gap:22px;padding:26px"><div style="flex:3.2">
            <h2>Puzzle No. {number}</h2>{board}<p>The solution will appear tomorrow. {PROSE}</div>
            <div style="flex:1;border-left:1px solid;padding-left:14px;font-size:13px">
            {PROSE * 3}</div></div>"""
        return Page(style + body, 700, rng.choice((1.25, 1.5, 2)))
    if theme.layout == "phone":
        keys = "".join(f"<span>{digit}</span>" for digit in range(1, (puzzle.rules.digits or 0) + 1)[:9])
        body = f"""<div style="height:800px">
            <div class="row"><span>9:41</span><span style="flex:1"></span>83%</div>
            <div class="row" style="font-size:22px"><span>‹</span>Level {number}<span>⚙</span></div>
            <div class="row"><span>Medium</span><span>Mistakes 0/3</span><span>00:07</span></div>
            <div style="padding:10px">{board}</div>{buttons}
            <div class="row" style="font-size:32px;color:{theme.accent}">{keys}</div></div>"""
        return Page(style + body, rng.choice((360, 390, 412)), rng.choice((2, 2.625, 3)))
    links = "".join(f"<p><u>{side}×{side} {level}</u>" for side in (5, 7, 10) for level in ("easy", "hard"))
    body = f"""<div class="row" style="background:{theme.accent};color:#fff">
        <span>Home</span><span>Daily</span><span>Archive</span><span>Log in</span></div>
        <div style="display:flex;gap:60px;padding:30px;height:720px">
        <div style="background:{theme.tint};padding:20px;width:140px">{links}</div>
        <div style="width:{rng.randint(400, 560)}px"><h2>Puzzle {number}</h2>{board}{buttons}</div>
        <div style="flex:1">{PROSE * 2}</div></div>"""
    return Page(style + body, 1280, rng.choice((1, 1, 1.25)))


def kami_page(puzzle: Puzzle, rng: Random) -> Page:
    """Grained paper over a pale wash, with the buttons and the palette of whichever game has this tiling."""
    is_first = puzzle.board.tiling == "square"
    shapes = ""
    for corners, clue in zip(geometry.outlines(puzzle.board), puzzle.clues, strict=True):
        light = rng.uniform(0.96, 1.04)
        colour = f"rgb{tuple(round(light * level) for level in puzzle.palette[clue].rgb)}"
        points = " ".join(f"{x:.3f},{y:.3f}" for x, y in corners)
        shapes += f'<polygon points="{points}" fill="{colour}" stroke="#0002" stroke-width=".015"/>'
    grain = """<filter id="grain"><feTurbulence type="fractalNoise" baseFrequency="11" numOctaves="2"/>
        <feColorMatrix values="1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1"/>
        <feComposite in2="SourceGraphic" operator="arithmetic" k1=".5" k3=".75"/>
        <feComposite in2="SourceGraphic" operator="in"/></filter>"""
    back, restart, bulb, home = (
        f'<svg viewBox="0 0 24 24" width="26" fill="#f6f0e4">{icon}</svg>'
        for icon in (
            '<path d="M2 12L13 2v6h8v8h-8v6z"/>',
            '<path d="M19 8a8 8 0 1 1-7-4" fill="none" stroke="#f6f0e4" stroke-width="2"/>'
            '<path d="M16 5h7l-3 6z"/>',
            '<circle cx="12" cy="8" r="7"/><path d="M8 13h8l-1 5H9zM9 19h6v2H9zM10 22h4v1.5h-4z"/>',
            '<path d="M12 2L1 12h3v10h6v-7h4v7h6V12h3z"/>',
        )
    )
    limit = puzzle.rules.move_limit
    coin = f'<div class="coin">{limit}</div>'
    icons = (f"<div>{coin}0</div>", bulb, restart, home) if is_first else (back, limit, restart, bulb)
    buttons = "".join(f'<div class="button">{icon}</div>' for icon in icons)
    swatches = "".join(f'<div style="flex:1;background:rgb{swatch.rgb}"></div>' for swatch in puzzle.palette)
    html = f"""<style>body {{margin: 0; font: 18px "{rng.choice(SANS)}"; color: #f6f0e4; text-align: center}}
        .coin {{background: #f2b134; color: #321; border-radius: 50%; width: 24px; line-height: 24px}}
        .button {{width: 10%; display: grid; place-items: center; background: #2a2017; box-sizing: border-box;
        border-right: 1px solid #aaa}}</style>
        <svg viewBox="{"-.5 -.5 10 16" if is_first else "0 0 8.660 14"}"
        style="display:block;background:linear-gradient(160deg,#ecdfe8,#e9efd9,#dce6ee)">
        {grain}<g filter="url(#grain)">{shapes}</g></svg>
        <div style="display:flex;height:62px">
        {swatches + buttons if is_first else buttons + swatches}</div>"""
    return Page(html, rng.choice((360, 375, 414)), rng.choice((1.5, 2, 3)))
