// Where things lie in a view, in its picture's pixels. A spot is a cell, [a], a side between two, [a, b],
// or a side on the outline, [a, "left"].

const SIDE_REACH = 0.25; // in pitches: a tap this close to the middle of a side means that side
const CELL_REACH = 0.75;

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

export const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

export const centre = (view, cell) => middle(view.cells[cell].corners);

/** Whether the cells are coloured paper, with nothing printed on them. */
export const isPaper = (view) => Boolean(view.keypad?.pads[0].keys[0].rgb);

export const outlines = (view, cells) =>
  cells.map((cell) => `M${view.cells[cell].corners.join("L")}Z`).join("");

export const spotOf = ({ cells, direction }) => (direction ? [...cells, direction] : cells);

/** A side as each of its cells sees it. On a net's cut edge, the two lie apart. */
export const sidesAt = (view, spot) =>
  view.sides.filter((side) => spot.length === 2 && spot.every((part) => spotOf(side).includes(part)));

/** The part of the picture that holds the puzzle, with a little room for what is printed on its border. */
export function bounds(view) {
  const room = isPaper(view) ? 0 : view.pitch / 3;
  const corners = view.cells.flatMap((cell) => cell.corners);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = corners.map((corner) => corner[axis]).sort((a, b) => a - b);
    return [Math.max(values[0] - room, 0), Math.min(values.at(-1) + room, view.size[axis])];
  });
  return { left, top, right, bottom };
}

export function spotAt(view, point) {
  const side = least(view.sides, (side) => distance(side.point, point));
  if (side && distance(side.point, point) < SIDE_REACH * view.pitch) return spotOf(side);
  const cell = least([...view.cells.keys()], (cell) => distance(centre(view, cell), point));
  return distance(centre(view, cell), point) < CELL_REACH * view.pitch ? [cell] : null;
}

/** The nearest cell in a direction, or `cell` itself at the board's edge. */
export function cellTowards(view, cell, direction) {
  const cost = (other) => detour(centre(view, cell), centre(view, other), direction);
  const next = least([...view.cells.keys()], cost);
  return cost(next) < Infinity ? next : cell;
}

export function sideTowards(view, cell, direction) {
  const sides = view.sides.filter((side) => side.from === cell);
  return least(sides, (side) => detour(centre(view, cell), side.point, direction));
}

/** How far a point is, counting a sideways step double. What is not ahead is out of reach. */
function detour([x, y], [u, v], [dx, dy]) {
  const ahead = (u - x) * dx + (v - y) * dy;
  const aside = Math.abs((u - x) * dy - (v - y) * dx);
  return 2 * ahead > aside ? ahead + 2 * aside : Infinity;
}

function least(items, cost) {
  let [best, lowest] = [items[0], Infinity];
  for (const item of items) if (cost(item) < lowest) [best, lowest] = [item, cost(item)];
  return best;
}
