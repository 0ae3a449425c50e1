// Draws over the picture: the server's scenes of what was read and what needs a look, and the selection.

import { svg } from "./dom.js";
import { outlines } from "./geometry.js";

/** The named scenes, the last on top. */
export const layers = (view, names) =>
  names.map((name) => view.layers[name]?.length && svg("g", { class: `scene ${name}` }, view.layers[name].map(element)));

const element = ({ tag, text, ...attributes }) => svg(tag, attributes, text);

export function selected(view, { cell, sides }) {
  return ["halo", "selected"].map((kind) =>
    sides
      ? sides.map((side) => circle(side.point, 0.25 * view.pitch, kind))
      : svg("path", { class: kind, d: outlines(view, [cell]) }),
  );
}

export const circle = ([cx, cy], r, kind) => svg("circle", { cx, cy, r, class: kind });
