// Plays a solution that is a list of moves. After `played` moves, the board is as the game would show it.

import { counted, html, painted, svg } from "./dom.js";
import { distance, middle, outlines, shapeAt } from "./geometry.js";
import { circle } from "./overlay.js";
import { backButton, doubtButton, forwardButton, headline } from "./results.js";

const RING = 0.8; // in pitches: it clears a single cell of any shape
const BADGE = 15; // screen pixels
const ROOMY = 12; // cells: a region this large still shows around a badge

/** The regions painted so far, and where to tap next. */
export function movesOnBoard(view, played) {
  const paints = view.moves.slice(0, played).map((move, index) => {
    const kind = index === played - 1 ? "painted is-fresh" : "painted";
    return painted(svg("path", { class: kind, d: outlines(view, move.cells) }), colourOfMove(view, index).rgb);
  });
  return [paints, played < view.moves.length && [rim(view, view.moves[played].cells), marker(view, played)]];
}

/** Whether a tap is on the region that is to be painted next, or on its marker. */
export function isOnMove(view, played, point, screenPixel) {
  const move = view.moves[played];
  if (!move) return false;
  const reach = RING * view.pitch + (move.cells.length < ROOMY ? 2 * BADGE * screenPixel : 0);
  return move.cells.includes(shapeAt(view.cells, point)) || distance(move.tap, point) < reach;
}

/** Its words, and its buttons. */
export function playerControls(view, played, goTo) {
  const count = view.moves.length;
  const chips = view.moves.map((_, index) => chip(view, index, played, goTo));
  return [
    [
      played < count ? instruction(view, played) : headline("good", "check", "One colour", summary(view)),
      html("div", { class: "chips", role: "group", "aria-label": "Moves" }, chips),
    ],
    [
      backButton("Previous move", played > 0 && (() => goTo(played - 1))),
      forwardButton("Next move", played < count && (() => goTo(played + 1))),
    ],
  ];
}

/** The best that was found is worth playing even when it breaks the limit, but the user must know. */
export function shortfall({ moves, result }, edit) {
  const text = `This takes ${counted(moves.length, "move")}, and the limit is ${result.puzzle.rules.move_limit}. Check what was read.`;
  return result.status !== "solved" && doubtButton(text, () => edit([]));
}

function instruction(view, index) {
  const { label, rgb } = colourOfMove(view, index);
  return html(
    "div",
    { class: "headline" },
    painted(html("span", { class: "swatch", "aria-hidden": "true" }, String(index + 1)), rgb),
    html(
      "div",
      {},
      html("h2", {}, `Paint it ${label}`),
      html("p", {}, `Move ${index + 1} of ${view.moves.length}: tap the marked region.`),
    ),
  );
}

function summary({ moves, result }) {
  const limit = result.puzzle.rules.move_limit;
  const remark = result.solution.optimal
    ? "No fewer will do."
    : limit === null
      ? ""
      : `The limit is ${limit}.`;
  return `Done in ${counted(moves.length, "move")}. ${remark}`;
}

function chip(view, index, played, goTo) {
  const { label, rgb } = colourOfMove(view, index);
  const attributes = {
    name: `move-${index}`,
    class: index < played ? "swatch is-played" : "swatch",
    "aria-label": `Move ${index + 1}: ${label}`,
    "aria-current": index === played && "step",
    onclick: () => goTo(index),
  };
  return painted(html("button", attributes, String(index + 1)), rgb);
}

/** Strokes every cell, and masks the region itself, which leaves only its outer edge. */
function rim(view, cells) {
  const [d, [width, height]] = [outlines(view, cells), view.size];
  const mask = svg(
    "mask",
    { id: "outside", maskUnits: "userSpaceOnUse", x: 0, y: 0, width, height },
    svg("rect", { width, height, fill: "white" }),
    svg("path", { d, stroke: "black" }),
  );
  return [
    mask,
    svg(
      "g",
      { mask: "url(#outside)" },
      svg("path", { d, class: "rim-shadow" }),
      svg("path", { d, class: "rim" }),
    ),
  ];
}

/** An open ring hides nothing. On a small region, the move's number stands outside it. */
function marker(view, index) {
  const { tap, cells } = view.moves[index];
  const [x, y] = middle([view.fit.slice(0, 2), view.fit.slice(2)]);
  const angle = Math.atan2(y - tap[1], x - tap[0]);
  const way = cells.length < ROOMY ? [Math.cos(angle), Math.sin(angle)] : [0, 0];
  const outwards = (length) => way.map((share) => share * length);
  const radius = RING * view.pitch;
  const at = outwards(BADGE);
  const number = svg("text", { x: at[0], y: at[1], "font-size": 1.15 * BADGE }, String(index + 1));
  const badge = svg("g", { class: "badge-on-ring unscaled" }, circle(at, BADGE), number);
  const marker = svg(
    "g",
    { class: "marker", transform: `translate(${tap})` },
    ["ripple", "shadow", "ring"].map((kind) => circle([0, 0], radius, kind)),
    svg("g", { transform: `translate(${outwards(radius)})` }, badge),
  );
  return painted(marker, colourOfMove(view, index).rgb);
}

const colourOfMove = (view, index) => view.pads[0].keys[view.moves[index].colour];
