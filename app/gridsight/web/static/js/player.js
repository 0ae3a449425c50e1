// Plays a solution that is a list of moves. After `played` moves, the board is as the game would show it.

import { counted, html, icon, painted, svg } from "./dom.js";
import { bounds, outlines } from "./geometry.js";
import { padFor } from "./keypad.js";
import { circle } from "./overlay.js";
import { doubtButton, headline } from "./report.js";

const MARKER_SHARE = 1 / 26; // of the board's longer side

/** The regions painted so far, and where to tap next. */
export function movesOnBoard(view, played) {
  const paints = view.moves.slice(0, played).map((move, index) => {
    const kind = index === played - 1 ? "painted is-fresh" : "painted";
    return painted(svg("path", { class: kind, d: outlines(view, move.cells) }), paper(view, index).rgb);
  });
  return [paints, played < view.moves.length && [rim(view, view.moves[played].cells), marker(view, played)]];
}

export function playerControls(view, played, goTo) {
  const count = view.moves.length;
  const back = { name: "back", class: "button round", "aria-label": "Previous move", disabled: !played };
  return [
    played < count ? instruction(view, played) : headline("good", "check", "One colour", summary(view)),
    html(
      "div",
      { class: "chips", role: "group", "aria-label": "Moves" },
      view.moves.map((_, index) => chip(view, index, played, goTo)),
    ),
    html(
      "div",
      { class: "actions" },
      html("button", { ...back, onclick: () => goTo(played - 1) }, icon("left")),
      html(
        "button",
        { name: "forward", class: "button soft", onclick: () => goTo(played < count ? played + 1 : 0) },
        played < count ? ["Next move", icon("right")] : "Start again",
      ),
    ),
  ];
}

/** The best that was found is worth playing even when it breaks the limit, but the user must know. */
export function shortfall({ moves, result }, edit) {
  const text = `This takes ${counted(moves.length, "move")}, and the limit is ${result.puzzle.rules.move_limit}. Check what was read.`;
  return result.status !== "solved" && doubtButton(text, () => edit([]));
}

function instruction(view, index) {
  const { label, rgb } = paper(view, index);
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
  const { label, rgb } = paper(view, index);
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

function marker(view, index) {
  const { left, top, right, bottom } = bounds(view);
  const [x, y] = view.result.solution.moves[index].tap;
  const usual = MARKER_SHARE * Math.max(right - left, bottom - top);
  const room = 0.85 * Math.min(x - left, right - x, y - top, bottom - y);
  const radius = Math.max(Math.min(usual, room), 0.6 * usual);
  const rings = ["ripple", "shadow", null].map((kind) => circle([x, y], radius, kind));
  const number = svg("text", { x, y, "font-size": 1.15 * radius }, String(index + 1));
  return painted(svg("g", { class: "marker" }, rings, number), paper(view, index).rgb);
}

const paper = (view, index) => padFor(view, "cell").keys[view.moves[index].colour];
