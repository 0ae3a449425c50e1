// The keys that add cells to the board and take them away.

import { html } from "./dom.js";
import { centre, distance, middle } from "./geometry.js";
import { key, keyGrid } from "./keypad.js";

export const SHAPE = { kind: "shape", title: "Shape", keys: [] };

const EDGES = { top: "Row above", bottom: "Row below", left: "Column left", right: "Column right" };
const ARROWS = "→↘↓↙←↖↑↗";
const BESIDE = 1.2; // pitches

export const addCells = (session, vacancies) =>
  session.add("reshaped", ...vacancies.map(({ anchor }) => ({ at: anchor, is_cell: true })));

/** With a cell selected they work on that, and else on whole rows and columns. */
export function shapeKeys(session, cell) {
  const { view } = session;
  const adding = (label, some) => some.length > 0 && key(label, false, () => addCells(session, some));
  const advice = html("p", {}, "Tap a + to add a cell, or choose a cell to remove.");
  const edges = Object.entries(EDGES).map(([edge, label]) =>
    adding(
      label,
      view.vacancies.filter((vacancy) => vacancy.edge === edge),
    ),
  );
  if (cell === undefined) return [keyGrid(edges), advice];
  const from = centre(view, cell);
  const beside = view.vacancies.filter(
    ({ corners }) => distance(middle(corners), from) < BESIDE * view.pitch,
  );
  const remove = () => session.add("reshaped", { at: view.cells[cell].anchor, is_cell: false });
  const arrows = beside.map((vacancy) => adding(`Add ${arrow(from, middle(vacancy.corners))}`, [vacancy]));
  return [keyGrid(edges), keyGrid(key("Remove cell", false, remove), arrows)];
}

const arrow = ([x, y], [u, v]) => ARROWS[(Math.round((4 * Math.atan2(v - y, u - x)) / Math.PI) + 8) % 8];
