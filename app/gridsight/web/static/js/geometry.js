// Where things lie in a view, in its picture's pixels. A spot is a cell, [a], a side between two, [a, b],
// or a side on the outline, [a, "left"].

const SIDE_REACH = 0.25; // in pitches: a tap this close to the middle of a side means that side
const OUTSIDE_REACH = 0.7; // off the board, there is no cell that could be meant

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

export const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

export const centre = (view, cell) => middle(view.cells[cell].corners);

export const outline = (corners) => `M${corners.join("L")}Z`;

export const outlines = (view, cells) => cells.map((cell) => outline(view.cells[cell].corners)).join("");

export const spotOf = ({ cells, direction }) => (direction ? [...cells, direction] : cells);

/** A side as each of its cells sees it. On a net's cut edge, the two lie apart. */
export const sidesAt = (view, spot) =>
  view.sides.filter((side) => spot.length === 2 && spot.every((part) => spotOf(side).includes(part)));

/** Left, top, right and bottom. */
export function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
  return [xs[0], ys[0], xs.at(-1), ys.at(-1)];
}

export const cornersOf = (view, cells) => cells.flatMap((cell) => view.cells[cell].corners);

/** Which of some cells or vacancies is under a point, or -1. */
export function shapeAt(shapes, point) {
  const holds = ({ corners }) => {
    const turns = corners.map(([x, y], at) => {
      const [u, v] = corners[(at + 1) % corners.length];
      return (u - x) * (point[1] - y) - (v - y) * (point[0] - x);
    });
    return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
  };
  return shapes.findIndex(holds);
}

export function spotAt(view, point) {
  const cell = shapeAt(view.cells, point);
  const side = least(view.sides, (side) => distance(side.point, point));
  const reach = (cell < 0 && side?.direction ? OUTSIDE_REACH : SIDE_REACH) * view.pitch;
  if (side && distance(side.point, point) < reach) return spotOf(side);
  return cell < 0 ? null : [cell];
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
