// Corrects what was read. It holds the selection, and shows the keys or settings that go with it.

import { $, html, icon, refill } from "./dom.js";
import { cellTowards, sidesAt, sideTowards, spotOf } from "./geometry.js";
import { cellKeys, groupKeys, padFor, sideKeys, typedCorrection } from "./keypad.js";
import { doubtButton, TROUBLES } from "./report.js";
import { settings } from "./settings.js";

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const SAME_NUMBER = 900; // milliseconds within which a second digit joins the first

export class Editor {
  #session;
  #genres;
  #onChange;
  #places = []; // names, which outlast the removal of other cells
  #asEntry = false;
  #typed = { text: "", at: 0 };
  isOpen = false;

  constructor(session, genres, onChange) {
    this.#session = session;
    this.#genres = genres;
    this.#onChange = onChange;
  }

  /** The selected spot, or null. */
  get selection() {
    const { view } = this.#session;
    const cellAt = (place) => view.cells.findIndex((cell) => cell.place === place);
    const spot = this.#places.map((place) => (/\d/.test(place) ? cellAt(place) : place));
    const isSpot = spot.length === 1 || sidesAt(view, spot).length > 0;
    return this.isOpen && view.keypad && isSpot && !spot.includes(-1) ? spot : null;
  }

  /** Of a group's cells, the first is selected. */
  open(spot) {
    const { cells, groups } = this.#session.view;
    const isGroup = groups?.some((group) => String(group.cells) === String(spot));
    this.#places = (isGroup ? spot.slice(0, 1) : spot).map((part) => cells[part]?.place ?? part);
    this.#asEntry = spot.length === 1 && cells[spot[0]].entry !== null;
    this.#typed = { text: "", at: 0 };
    this.isOpen = true;
    this.#onChange();
  }

  close() {
    this.isOpen = false;
    this.#onChange();
  }

  /** Selects the next cell in a direction, or with `toSide` the side there. */
  move(direction, toSide) {
    const { view } = this.#session;
    if (!this.selection) return this.open([0]);
    const [cell] = this.selection;
    const side = toSide && sideTowards(view, cell, direction);
    const beyond = side && spotOf(side).find((part) => part !== cell);
    this.open(side ? [cell, beyond] : [cellTowards(view, cell, direction)]);
  }

  /** Takes a key from the keyboard, and says whether it meant something. */
  type(key, time) {
    const text = this.selection && this.#meaning(key, time);
    if (text) this.#session.correct(this.#place(), text);
    return Boolean(text);
  }

  render() {
    const { view, canUndo } = this.#session;
    const names = this.selection?.map((part) => view.cells[part]?.name ?? part);
    $("editor-title").textContent = !names
      ? "What was read"
      : names.length === 1
        ? `Cell ${names}`
        : `${capitalised(padFor(view, "side").kind)} ${names.join("–")}`;
    const trouble = TROUBLES[view.result.status];
    Object.assign($("editor-verdict"), {
      textContent: trouble ?? "It can be solved",
      className: trouble ? "bad" : "good",
    });
    $("deselect").hidden = !names;
    $("undo").disabled = !canUndo;
    refill($("editor-body"), names ? this.#keys() : this.#overview());
  }

  #overview() {
    const { result, keypad, sides } = this.#session.view;
    const doubts = result.doubts.map((doubt) => doubtButton(doubt.message, () => this.open(doubt.cells)));
    const advice = keypad && html("p", {}, `Tap a cell${sides.length ? " or an edge" : ""} to correct it.`);
    return [advice, doubts, settings(this.#session, this.#genres)];
  }

  #keys() {
    const { view } = this.#session;
    const spot = this.selection;
    const place = this.#place(); // a field may send its text only once another spot has been tapped
    const correct = (text) => this.#session.correct(place, text);
    const setAsEntry = (asEntry) => {
      this.#asEntry = asEntry;
      this.render();
    };
    const doubt = view.result.doubts.find(
      ({ cells }) => cells.length === spot.length && spot.every((cell) => cells.includes(cell)),
    );
    return [
      doubt && html("div", { class: "doubt" }, icon("warning"), html("span", {}, doubt.message)),
      spot.length === 2
        ? sideKeys(view, spot, correct)
        : [cellKeys(view, spot[0], correct, this.#asEntry, setAsEntry), groupKeys(view, spot[0], correct)],
    ];
  }

  #meaning(key, time) {
    if (key === "Backspace" || key === "Delete") return "none";
    const { view } = this.#session;
    if (this.selection.length === 2) return typedCorrection(padFor(view, "side"), key);
    const clues = padFor(view, "cell");
    const longer = time - this.#typed.at < SAME_NUMBER ? this.#typed.text + key : key;
    this.#typed = { text: typedCorrection(clues, longer) ? longer : key, at: time };
    const text = typedCorrection(clues, this.#typed.text);
    return text && view.keypad.shared && this.#asEntry ? `entry:${text}` : text;
  }

  /** The selection's name in a correction. A side's cells come in the board's order, as its keys assume. */
  #place() {
    const { view } = this.#session;
    const spot = this.selection.length === 2 ? spotOf(sidesAt(view, this.selection)[0]) : this.selection;
    return spot.map((part) => view.cells[part]?.place ?? part).join("-");
  }
}
