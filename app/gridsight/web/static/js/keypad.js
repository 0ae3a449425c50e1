// The keys of one kind of mark. Each sends a word, written as for `--set`.

import { html, painted } from "./dom.js";
import { sidesAt } from "./geometry.js";

export const ALONE = "alone"; // makes a group of the cells that it is sent for

/** The kinds of mark that can stand on a spot. */
export function padsAt(view, spot) {
  const [side] = sidesAt(view, spot);
  return view.pads.filter((pad) => (side ? side.kinds.includes(pad.kind) : !pad.onSides));
}

/** What one kind has on a spot, or null. A group's value stands on each of its cells. */
export function valueAt(view, pad, spot) {
  const [side] = sidesAt(view, spot);
  const isThere = (mark) =>
    side
      ? String(mark.cells) === String(side.cells) && mark.side === side.side
      : mark.cells.includes(spot[0]);
  return view.marks.find((mark) => mark.kind === pad.kind && isThere(mark))?.value ?? null;
}

/** What a spot holds, for a screen reader. */
export function spoken(view, spot) {
  const held = padsAt(view, spot).flatMap((pad) => {
    const value = valueAt(view, pad, spot);
    return value === null ? [] : `${pad.title.toLowerCase()} ${keyOf(pad, value)?.label ?? value}`;
  });
  return held.join(", ") || "empty";
}

/** `name` tells this spot's field from another's. */
export function padKeys(pad, value, name, send) {
  const keyFor = (each) =>
    key(each.label, each.value === value, () => send(String(each.value ?? "none")), each.rgb);
  return [
    pad.keys.map(keyFor),
    pad.clears && !keyOf(pad, null) && key("Empty", value === null, () => send("none")),
    pad.typed && field(pad, keyOf(pad, value) ? null : value, name, send),
  ];
}

/** What typing `text` means on a pad, or null if it means nothing there. */
export function typedWord({ onSides, keys, typed }, text) {
  const wanted = text.toLowerCase();
  const labelled = keys[0]?.rgb ? keys[text - 1] : keys.find(({ label }) => label.toLowerCase() === wanted);
  const match =
    labelled ??
    keys.find(({ value, rgb }) => !rgb && String(value) === text) ??
    (onSides ? keys.find((each) => initials(each).includes(wanted)) : null);
  if (match) return String(match.value);
  return typed && /^(\d+|[a-z])$/i.test(text) ? text : null;
}

const keyOf = (pad, value) => pad.keys.find((each) => each.value === value);

const initials = ({ value, label }) => (value === null ? [] : [String(value)[0], label[0].toLowerCase()]);

export function key(label, pressed, onclick, rgb) {
  const kinds = [label.length > 2 && "wordy", rgb && "swatch"].filter(Boolean).join(" ");
  const button = html(
    "button",
    { name: `key-${label}`, class: kinds, "aria-pressed": pressed, onclick },
    label,
  );
  return rgb ? painted(button, rgb) : button;
}

/** While it holds text that has not been sent, it is marked, so that no redrawing wipes that out. */
export function field(pad, value, name, send) {
  return html("input", {
    name: `${pad.kind}-${name}`,
    value,
    placeholder: pad.groups ? "Number" : "Other",
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "done",
    "aria-label": pad.groups ? `The ${pad.kind}'s number` : `Another ${pad.kind}`,
    oninput: ({ target }) => target.classList.add("is-unsent"),
    onblur: ({ target }) => target.classList.remove("is-unsent"),
    onchange({ target }) {
      target.classList.remove("is-unsent");
      send(target.value);
    },
  });
}

/** Up to four keys stand in one row, and more in two, or as many as it takes. */
export function keyGrid(...keys) {
  const element = html("div", { class: "keys" }, keys);
  const count = element.children.length;
  element.style.setProperty("--columns", count <= 4 ? count : Math.min(Math.ceil(count / 2), 9));
  return count > 0 && element;
}
