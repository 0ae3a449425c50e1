// The keys that change the selected cell or side. Each sends a correction, written as for `--set`.

import { html, painted } from "./dom.js";
import { sidesAt } from "./geometry.js";

export const padFor = (view, form) => view.keypad.pads.find((pad) => pad.form === form);

export function sideKeys(view, spot, correct) {
  const [side] = sidesAt(view, spot);
  const keyFor = ({ value, label }) => key(label, value === side.value, () => correct(String(value ?? "none")));
  return grid(padFor(view, "side").keys.map(keyFor));
}

/** Where clues and entries share their keys, `asEntry` says which they write. */
export function cellKeys(view, cell, correct, asEntry, setAsEntry) {
  const { pads, shared, holes } = view.keypad;
  const clues = padFor(view, "cell");
  const entries = pads.find((pad) => pad.kind === "entry")?.keys ?? [];
  const { clue, entry } = view.cells[cell];
  const clueKey = ({ value, label, rgb }) => key(label, value === clue, () => correct(String(value)), rgb);
  const entryKey = ({ value, label }) => key(label, value === entry, () => correct(`entry:${value}`));
  const others = [
    shared ? key("My own entry", asEntry, () => setAsEntry(!asEntry)) : entries.map(entryKey),
    clues.clears && key("Empty", clue === null && entry === null, () => correct("none")),
    holes && key("Remove cell", false, () => correct("hole")),
  ];
  const main = shared && asEntry ? entries.map(entryKey) : clues.keys.map(clueKey);
  const typed = clues.keys.some(({ value }) => value === clue) ? null : clue;
  const other = clues.typed && field("other", typed, "Other", "Another clue", correct);
  return [grid([...main, other].filter(Boolean)), row(others)];
}

/** The number of the group that holds the cell, and keys that move the cell to another group. */
export function groupKeys(view, cell, correct) {
  const pad = padFor(view, "group");
  if (!pad) return null;
  const send = (word) => correct(`${pad.kind}:${word}`);
  const number = view.groups.find(({ cells }) => cells.includes(cell))?.value;
  const keys = pad.keys.map(({ value, label }) => key(label, false, () => send(value)));
  return grid([field(pad.kind, number, "Sum", `The ${pad.kind}'s number`, send), ...keys]);
}

/** What typing `text` on a selected cell or side means, or null if it means nothing there. */
export function typedCorrection({ form, keys, typed }, text) {
  if (form === "side") return keys.find((each) => initials(each).includes(text.toLowerCase()))?.value?.toString();
  const labelled = keys[0].rgb
    ? keys[text - 1]
    : keys.find(({ label }) => label.toLowerCase() === text.toLowerCase());
  const match = labelled ?? keys.find(({ value, rgb }) => !rgb && String(value) === text);
  if (match) return String(match.value);
  return typed && /^(\d+|[a-z])$/i.test(text) ? text : null;
}

const initials = ({ value, label }) => (value === null ? [] : [String(value)[0], label[0].toLowerCase()]);

function row(buttons) {
  const element = html("div", { class: "row" }, buttons);
  for (const button of element.children) button.className = "button";
  return element;
}

function key(label, pressed, onclick, rgb) {
  const kinds = [label.length > 2 && "wordy", rgb && "swatch"].filter(Boolean).join(" ");
  const button = html(
    "button",
    { name: `key-${label}`, class: kinds, "aria-pressed": pressed, onclick },
    label,
  );
  return rgb ? painted(button, rgb) : button;
}

function field(name, value, placeholder, label, correct) {
  return html("input", {
    name,
    value,
    placeholder,
    maxlength: 4,
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-label": label,
    onchange: ({ target }) => correct(target.value),
  });
}

/** Up to six keys stand in one row, and more in two, or as many as it takes. */
function grid(keys) {
  const element = html("div", { class: "keys" }, keys);
  element.style.setProperty(
    "--columns",
    keys.length <= 6 ? keys.length : Math.min(Math.ceil(keys.length / 2), 8),
  );
  return element;
}
