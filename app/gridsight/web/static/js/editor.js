// Corrects what was read. It holds the selection, and shows the keys or settings that go with it.

import { $, counted, html, refill } from "./dom.js";
import { cellTowards, distance, shapeAt, sidesAt, sideTowards, spotAt, spotOf } from "./geometry.js";
import { ALONE, field, key, keyGrid, padKeys, padsAt, spoken, typedWord, valueAt } from "./keypad.js";
import { overview, remarks, verdict } from "./overview.js";
import { addCells, SHAPE, shapeKeys } from "./shaping.js";

const SAME_NUMBER = 900; // milliseconds within which a second digit joins the first
const SAME_ANCHOR = 0.2;

export class Editor {
  #session;
  #listener;
  #spot = []; // with anchors for cells, as those outlast a change of outline
  #tab = null;
  #typed = { text: "", at: 0 };
  /** While a group is being put together, its cells. */
  picked = null;
  isOpen = false;

  /** The listener has `genres`, `onChange()` and `onFrame()`. */
  constructor(session, listener) {
    this.#session = session;
    this.#listener = listener;
  }

  /** The selected spot, or null. */
  get selection() {
    const { view } = this.#session;
    if (!this.isOpen || !this.#spot.length) return null;
    const cellAt = (anchor) => view.cells.findIndex((cell) => distance(cell.anchor, anchor) < SAME_ANCHOR);
    const spot = this.#spot.map((part) => (Array.isArray(part) ? cellAt(part) : part));
    return !spot.includes(-1) && (spot.length === 1 || sidesAt(view, spot).length) ? spot : null;
  }

  get isShaping() {
    return this.isOpen && this.#pad === SHAPE;
  }

  /** Of cells that are not one spot, the first is selected. With none, the genre and rules are shown. */
  open(cells, tab = cells.length ? this.#tab : null) {
    const { view } = this.#session;
    if (document.activeElement.matches("input")) document.activeElement.blur(); // sends what was typed there
    const spot = sidesAt(view, cells).length ? cells : cells.slice(0, 1);
    this.#spot = spot.map((part) => view.cells[part]?.anchor ?? part);
    this.#typed = { text: "", at: 0 };
    this.#setOpen(true);
    if (tab !== this.#tab) [this.#tab, this.picked] = [tab, null];
    this.#followWhatIsThere();
    this.#listener.onChange();
  }

  close() {
    [this.#tab, this.picked] = [null, null];
    this.#setOpen(false);
    this.#listener.onChange();
  }

  tap(point) {
    const { view } = this.#session;
    const [cell, vacancy] = [shapeAt(view.cells, point), shapeAt(view.vacancies, point)];
    if (this.isShaping && cell < 0 && vacancy >= 0) addCells(this.#session, [view.vacancies[vacancy]]);
    else if ((this.isShaping || this.picked) && cell >= 0) {
      this.open([cell]);
      this.pick();
    } else if (!this.picked && (this.isOpen || spotAt(view, point))) this.open(spotAt(view, point) ?? []);
  }

  /** Puts the selected cell into the group that is being made, or takes it out. */
  pick() {
    if (!this.picked || this.selection?.length !== 1) return;
    const [cell] = this.selection;
    this.picked = this.picked.includes(cell)
      ? this.picked.filter((each) => each !== cell)
      : [...this.picked, cell];
    this.#listener.onChange();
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
    const pad = this.selection && !this.picked && this.#pad;
    if (!pad || pad === SHAPE) return false;
    const longer = time - this.#typed.at < SAME_NUMBER ? this.#typed.text + key : key;
    this.#typed = { text: typedWord(pad, longer) ? longer : key, at: time };
    const word = key === "Backspace" || key === "Delete" ? "none" : typedWord(pad, this.#typed.text);
    if (word) this.#sender(pad)(word);
    return Boolean(word);
  }

  render() {
    const { view } = this.#session;
    const [spot, pad] = [this.selection, this.#pad];
    const held = spot && html("span", { class: "unseen" }, `: ${spoken(view, spot)}`);
    refill($("editor-title"), this.#title(), held);
    Object.assign($("editor-verdict"), verdict(view));
    $("deselect").hidden = !pad;
    if ($("editor-body").querySelector(".is-unsent")) return;
    const { genres, onFrame } = this.#listener;
    const open = (...where) => this.open(...where);
    refill(
      $("editor-body"),
      pad
        ? [spot && this.#tabs(), this.#keys(), remarks(this.#session, spot ?? [])]
        : overview(this.#session, genres, open, onFrame),
    );
  }

  get #pads() {
    const [spot, { view }] = [this.selection, this.#session];
    const canShape = view.vacancies?.length && (spot ? spot.length === 1 : this.#tab === SHAPE.kind);
    return [...(spot ? padsAt(view, spot) : []), ...(canShape ? [SHAPE] : [])];
  }

  get #pad() {
    return this.#pads.find((pad) => pad.kind === this.#tab) ?? this.#pads[0];
  }

  #setOpen(isOpen) {
    if (isOpen !== this.isOpen) this.#session.hurry(isOpen);
    this.isOpen = isOpen;
  }

  /** A cell that holds an entry shows the keys for entries, and likewise for a clue. */
  #followWhatIsThere() {
    const isInCell = (pad) => pad && pad !== SHAPE && !pad.groups && !pad.onSides;
    const isThere = (pad) => isInCell(pad) && valueAt(this.#session.view, pad, this.selection) !== null;
    if (isInCell(this.#pad) && !isThere(this.#pad)) this.#tab = this.#pads.find(isThere)?.kind ?? this.#tab;
  }

  #title() {
    const { view } = this.#session;
    const names = this.selection?.map((part) => view.cells[part]?.name ?? part);
    if (this.picked) return `${counted(this.picked.length, "cell")} picked`;
    if (!names) return this.isShaping ? "Add or remove cells" : "What was read";
    return `${names.length === 1 ? "Cell" : "Side"} ${names.join("–")}`;
  }

  #tabs() {
    const tab = (pad) => {
      const onclick = () => {
        [this.#tab, this.picked] = [pad.kind, null];
        this.#listener.onChange();
      };
      return html(
        "button",
        { name: `tab-${pad.kind}`, "aria-pressed": pad === this.#pad, onclick },
        pad.title,
      );
    };
    return html("div", { class: "tabs", role: "group", "aria-label": "What to change" }, this.#pads.map(tab));
  }

  #keys() {
    const [spot, pad, { view }] = [this.selection, this.#pad, this.#session];
    if (pad === SHAPE) return shapeKeys(this.#session, spot?.[0]);
    const setPicked = (cells) => {
      this.picked = cells;
      this.#listener.onChange();
    };
    if (!this.picked) {
      const keys = padKeys(pad, valueAt(view, pad, spot), String(spot), this.#sender(pad));
      return keyGrid(keys, pad.groups && key("Pick cells", false, () => setPicked(spot)));
    }
    const send = this.#sender(pad, this.picked);
    const make = (word) => {
      if (this.picked.length) send(word);
      setPicked([]);
    };
    return [
      keyGrid(
        key(`Make ${pad.kind}`, false, () => make(ALONE)),
        pad.typed && field(pad, null, "picked", make),
        key("Stop picking", false, () => setPicked(null)),
      ),
      html("p", {}, `Tap each cell of the ${pad.kind}.`),
    ];
  }

  /** It is bound to the place now, as a field may send its text only once another has been tapped. */
  #sender(pad, group) {
    const { view } = this.#session;
    const [side] = sidesAt(view, this.selection); // its cells are in the board's order, as its keys assume
    const cells = (group ?? side?.cells ?? this.selection).map((cell) => view.cells[cell].anchor);
    const place = { kind: pad.kind, cells, direction: side?.direction, genre: view.result.puzzle.genre };
    return (word) => this.#session.add("corrections", { ...place, word });
  }
}
