// Draws over the picture: the server's scenes of what was read and what needs a look, and the selection.

import { svg } from "./dom.js";
import { middle, outline, outlines, sidesAt } from "./geometry.js";

/** The named scenes, the last on top. */
export const layers = (view, names) =>
  names.map(
    (name) =>
      view.layers[name]?.length && svg("g", { class: `scene ${name}` }, view.layers[name].map(element)),
  );

const element = ({ tag, text, ...attributes }) => svg(tag, attributes, text);

export function selected(view, spot) {
  return ["halo", "selected"].map((kind) =>
    spot.length === 2
      ? sidesAt(view, spot).map((side) => circle(side.point, 0.25 * view.pitch, kind))
      : svg("path", { class: kind, d: outlines(view, spot) }),
  );
}

export const picked = (view, cells) => svg("path", { class: "picked", d: outlines(view, cells) });

export function vacancies({ vacancies, pitch }) {
  const arm = pitch / 8;
  const plus = ([x, y]) => `M${x - arm},${y}h${2 * arm}M${x},${y - arm}v${2 * arm}`;
  return [
    svg("path", { class: "vacancy", d: vacancies.map(({ corners }) => outline(corners)).join("") }),
    svg("path", { class: "plus", d: vacancies.map(({ corners }) => plus(middle(corners))).join("") }),
  ];
}

export const circle = ([cx, cy], r, kind) => svg("circle", { cx, cy, r, class: kind });
