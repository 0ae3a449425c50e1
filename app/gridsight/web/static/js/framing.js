// Lets the user crop and turn a picture, or drag four corners onto its grid and give the size.
//
// Corners are shares of the picture as it came. Only their drawing is turned.

import { $, refill, svg, toast } from "./dom.js";
import { boxOf, middle, outline } from "./geometry.js";
import { DIRECTIONS } from "./keyboard.js";
import { clamp, Viewport } from "./viewport.js";

const SURROUND = 0.2; // of the space between the corners, so that there is room to move them
const KEY_STEP = 0.004;

export class Framing {
  #session;
  #form = $("framing").elements;
  #corners;
  #quarters;
  #isTurned;
  #size = [1, 1];
  viewport = new Viewport($("frame-board"), { onTap() {}, isEager: () => true });
  isOpen = false;

  constructor(mostRows) {
    const { rows, cols, page, turn } = this.#form;
    rows.max = cols.max = mostRows;
    rows.oninput = cols.oninput = () => this.#draw();
    page.onchange = () => page.reportValidity() && this.#load();
    turn.onclick = () => {
      [this.#quarters, this.#isTurned] = [(this.#quarters + 1) % 4, true];
      [rows.value, cols.value] = [cols.value, rows.value];
      this.#showPicture();
    };
    $("framing").onsubmit = (event) => {
      event.preventDefault();
      this.#read();
    };
  }

  open(session) {
    const { view, question, upload } = session;
    const { corners, size, turn } = { ...view.frame, ...(question.frame?.size && question.frame) };
    this.#session = session;
    this.#corners = structuredClone(corners);
    this.#quarters = (turn ?? view.frame.turn) / 90;
    this.#isTurned = question.frame?.turn != null;
    [this.#form.rows.value, this.#form.cols.value] = size ?? ["", ""];
    Object.assign(this.#form.page, { value: question.page, max: upload.pages });
    this.#form.page.parentElement.hidden = upload.pages === 1;
    $("framing-title").textContent = view.cells ? "Corners" : "No grid was found";
    $("close-framing").hidden = !view.cells;
    this.isOpen = true;
    refill($("frame-board"));
    this.#load();
  }

  async #load() {
    const session = this.#session;
    try {
      const src = URL.createObjectURL(await session.upload.picture(this.#form.page.valueAsNumber));
      const image = Object.assign(new Image(), { src });
      await image.decode();
      if (session !== this.#session) return;
      URL.revokeObjectURL($("frame-picture")?.getAttribute("href"));
      const [width, height] = (this.#size = [image.width, image.height]);
      refill(
        $("frame-board"),
        svg("image", { id: "frame-picture", href: src, width, height }),
        svg("g", { id: "frame-lines" }),
        this.#corners.map((_, corner) => this.#handle(corner)),
      );
      this.#showPicture();
    } catch (error) {
      if (session === this.#session && this.isOpen) toast(error.message);
    }
  }

  #read() {
    const { page } = this.#form;
    const turn = this.#isTurned || this.#quarters ? 90 * this.#quarters : null;
    this.#session.setFrame(page.valueAsNumber, {
      corners: structuredClone(this.#corners),
      size: this.#counts,
      turn,
    });
  }

  /** Rows and columns. One that is left empty is taken to equal the other. */
  get #counts() {
    const [rows, cols] = [this.#form.rows, this.#form.cols].map(
      (field) => field.validity.valid && field.valueAsNumber,
    );
    return rows || cols ? [rows || cols, cols || rows] : null;
  }

  get #turnedSize() {
    return this.#quarters % 2 ? [...this.#size].reverse() : this.#size;
  }

  #onScreen(share) {
    return turned(share, this.#quarters).map((at, axis) => at * this.#turnedSize[axis]);
  }

  #showPicture() {
    const place = `translate(${this.#onScreen([0, 0])}) rotate(${90 * this.#quarters})`;
    $("frame-picture")?.setAttribute("transform", place);
    const box = boxOf(this.#corners.map((corner) => this.#onScreen(corner)));
    const room = SURROUND * Math.max(box[2] - box[0], box[3] - box[1], 1);
    this.viewport.show(
      this.#turnedSize,
      box.map((at, end) => at + (end < 2 ? -room : room)),
      true,
    );
    this.#draw();
  }

  #draw() {
    if (!$("frame-lines")) return;
    const points = this.#corners.map((corner) => this.#onScreen(corner));
    const [left, top, right, bottom] = boxOf(points);
    const d = this.#counts ? lattice(points, ...this.#counts) : `M${left},${top}H${right}V${bottom}H${left}Z`;
    refill($("frame-lines"), svg("path", { class: "halo", d }), svg("path", { class: "lattice", d }));
    $("frame-board")
      .querySelectorAll(".handle")
      .forEach((handle, corner) => handle.setAttribute("transform", `translate(${points[corner]})`));
  }

  #moveTo(corner, point) {
    const share = point.map((at, axis) => clamp(at / this.#turnedSize[axis], 0, 1));
    this.#corners[corner] = turned(share, 4 - this.#quarters);
    this.#draw();
  }

  /** It keeps its distance from the finger, which would otherwise hide the corner. */
  #handle(corner) {
    let grip = null;
    const under = (event) => this.viewport.inPicture([event.clientX, event.clientY]);
    const here = () => this.#onScreen(this.#corners[corner]);
    const listeners = {
      onpointerdown(event) {
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        grip = here().map((at, axis) => at - under(event)[axis]);
      },
      onpointermove: (event) =>
        grip &&
        this.#moveTo(
          corner,
          under(event).map((at, axis) => at + grip[axis]),
        ),
      onlostpointercapture: () => (grip = null),
      onkeydown: ({ key, shiftKey }) => {
        const step = KEY_STEP * Math.max(...this.#size) * (shiftKey ? 10 : 1);
        if (key in DIRECTIONS)
          this.#moveTo(
            corner,
            here().map((at, axis) => at + step * DIRECTIONS[key][axis]),
          );
      },
    };
    const rings = svg("g", { class: "unscaled" }, svg("circle", { r: 24 }), svg("circle", { r: 3 }));
    const label = `Corner ${corner + 1}. Arrow keys move it.`;
    return svg(
      "g",
      { class: "handle", tabindex: 0, role: "application", "aria-label": label, ...listeners },
      rings,
    );
  }
}

/** Where a share of a picture lies after so many quarter turns clockwise. */
const turned = ([x, y], quarters) => (quarters ? turned([1 - y, x], quarters - 1) : [x, y]);

/** The lines of a grid in perspective, clockwise from its top left corner as the server takes them. */
function lattice(points, rows, cols) {
  const [x, y] = middle(points);
  const ring = [...points].sort((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
  const heights = ring.map((point, at) => point[1] + ring[(at + 1) % 4][1]);
  const first = heights.indexOf(Math.min(...heights));
  const at = perspective(ring.map((_, corner) => ring[(first + corner) % 4]));
  const inner = (count, line) => Array.from({ length: count - 1 }, (_, index) => line((index + 1) / count));
  const lines = [inner(rows, (v) => [at(0, v), at(1, v)]), inner(cols, (u) => [at(u, 0), at(u, 1)])].flat();
  return (
    outline(ring) +
    lines
      .filter((ends) => ends.flat().every(Number.isFinite))
      .map(outline)
      .join("")
  );
}

/** The map from the unit square. A corner's weight is the area that the other three span. */
function perspective(corners) {
  const area = (skipped) => {
    const [[ax, ay], [bx, by], [cx, cy]] = corners.filter((_, corner) => corner !== skipped);
    return Math.abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
  };
  return (u, v) => {
    const weights = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v].map(
      (share, corner) => share * area(corner),
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    return [0, 1].map(
      (axis) => corners.reduce((sum, corner, at) => sum + corner[axis] * weights[at], 0) / total,
    );
  };
}
