// Pans and zooms an SVG by drag, pinch, wheel and double tap, and tells a tap from a drag.

import { boxOf, distance, middle } from "./geometry.js";

const TAP_SLOP = 8; // screen pixels
const MOST_ZOOM = 12; // times the zoom at which the puzzle fits
const DOUBLE_TAP = { milliseconds: 280, pixels: 24, zoom: 2.5 };
const IN_SIGHT = 0.92; // of the screen

export class Viewport {
  #svg;
  #listener;
  #extent = [0, 0, 1, 1]; // boxes are left, top, right and bottom
  #focus = [0, 0, 1, 1];
  #centre = [0, 0];
  #scale = 1;
  #fitted = true;
  #pointers = new Map();
  #tapStart = null;
  #lastTap = null;

  /** The listener has `onTap(point)` and `isEager()`: whether to act before a second tap can come. */
  constructor(svg, listener) {
    this.#svg = svg;
    this.#listener = listener;
    new ResizeObserver(() => (this.#fitted ? this.fit() : this.#apply())).observe(svg.parentElement);
    svg.onpointerdown = (event) => this.#press(event);
    svg.onpointermove = (event) => this.#move(event);
    svg.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    svg.onpointerup = (event) => {
      if (this.#pointers.delete(event.pointerId) && this.#tapStart)
        this.#tap(this.#tapStart, event.timeStamp);
    };
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** `focus` is the box that "fit" shows. The user's zoom is kept unless `refit`. */
  show(size, focus, refit) {
    this.#extent = boxOf([[0, 0], size, focus.slice(0, 2), focus.slice(2)]);
    this.#focus = focus;
    if (refit || this.#fitted) this.fit();
  }

  fit() {
    this.#centre = middleOf(this.#focus);
    this.#scale = this.#fitScale;
    this.#fitted = true;
    this.#apply();
  }

  /** Zooms about a point of the picture. */
  zoom(factor, about = this.#centre) {
    const least = Math.min(this.#scaleFor(this.#extent), this.#fitScale);
    const scale = clamp(this.#scale * factor, least, MOST_ZOOM * this.#fitScale);
    this.#centre = about.map((at, axis) => at + ((this.#centre[axis] - at) * this.#scale) / scale);
    this.#scale = scale;
    this.#fitted = false;
    this.#apply();
  }

  /** Pans and zooms out, as little as it must, so that some points are in sight. */
  reveal(points) {
    if (this.#fitted || !points.length) return;
    const box = boxOf(points);
    this.#scale = Math.min(this.#scale, IN_SIGHT * this.#scaleFor(box));
    const reach = this.#screen.map((side) => (IN_SIGHT * side) / 2 / this.#scale);
    this.#centre = this.#centre.map((at, axis) =>
      clamp(at, box[axis + 2] - reach[axis], box[axis] + reach[axis]),
    );
    this.#apply();
  }

  inPicture(onScreen) {
    const { x, y } = new DOMPoint(...onScreen).matrixTransform(this.#svg.getScreenCTM().inverse());
    return [x, y];
  }

  /** How many of the picture's pixels one of the screen's spans. */
  get screenPixel() {
    return 1 / this.#scale;
  }

  get #screen() {
    const { width, height } = this.#svg.getBoundingClientRect();
    return [width || 1, height || 1];
  }

  get #fitScale() {
    return this.#scaleFor(this.#focus);
  }

  #scaleFor(box) {
    return Math.min(...this.#screen.map((side, axis) => side / (box[axis + 2] - box[axis])));
  }

  /** The picture is centred where it is smaller than the screen, and elsewhere leaves no gap. */
  #apply() {
    const span = this.#screen.map((side) => side / this.#scale);
    this.#centre = this.#centre.map((at, axis) => {
      const [start, end] = [this.#extent[axis], this.#extent[axis + 2]];
      const half = Math.min(span[axis], end - start) / 2;
      return clamp(at, start + half, end - half);
    });
    const corner = this.#centre.map((at, axis) => at - span[axis] / 2);
    this.#svg.setAttribute("viewBox", [...corner, ...span].join(" "));
    this.#svg.style.setProperty("--pixel", this.screenPixel); // for what keeps its size on the screen
  }

  #tap(onScreen, time) {
    const [last, point] = [this.#lastTap, this.inPicture(onScreen)];
    const isDouble =
      last &&
      time - last.time < DOUBLE_TAP.milliseconds &&
      distance(last.onScreen, onScreen) < DOUBLE_TAP.pixels;
    this.#lastTap = isDouble ? null : { onScreen, time };
    if (isDouble) {
      clearTimeout(last.timer);
      if (this.#scale > 1.1 * this.#fitScale) this.fit();
      else this.zoom(DOUBLE_TAP.zoom, point);
    } else if (this.#listener.isEager()) this.#listener.onTap(point);
    else this.#lastTap.timer = setTimeout(() => this.#listener.onTap(point), DOUBLE_TAP.milliseconds);
  }

  #press(event) {
    if (event.button) return;
    this.#svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, position(event));
    this.#tapStart = this.#pointers.size === 1 ? position(event) : null;
  }

  #move(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    if (this.#tapStart && distance(this.#tapStart, position(event)) < TAP_SLOP) return;
    this.#tapStart = null;
    const before = [...this.#pointers.values()];
    const after = [...this.#pointers.set(event.pointerId, position(event)).values()];
    const [from, to] = [middle(before), middle(after)];
    const held = this.inPicture(from);
    this.#centre = this.#centre.map((at, axis) => at + (from[axis] - to[axis]) / this.#scale);
    this.zoom(after.length === 2 ? distance(...after) / (distance(...before) || 1) : 1, held);
  }

  /** A pinch on a touchpad comes as a wheel with Ctrl, in smaller steps. */
  #wheel(event) {
    event.preventDefault();
    this.zoom(
      Math.exp(-clamp(event.deltaY / (event.ctrlKey ? 100 : 400), -0.5, 0.5)),
      this.inPicture(position(event)),
    );
  }
}

const middleOf = (box) => middle([box.slice(0, 2), box.slice(2)]);

const position = (event) => [event.clientX, event.clientY];

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
