// Builds elements. Strings only ever become text nodes, so nothing from a file is taken as markup.

export const $ = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `/static/icons.svg#${name}` }));

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** Unlike a disabled button, one that is only said to be keeps the keyboard's focus. */
export const enable = (button, isEnabled) => button.setAttribute("aria-disabled", !isEnabled);

/** Gives an element a paper colour, and an ink that can be read on it. */
export function painted(element, [red, green, blue]) {
  element.style.setProperty("--paint", `rgb(${red} ${green} ${blue})`);
  element.style.setProperty("--on-paint", 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#14161c" : "#fff");
  return element;
}

/** Replaces an element's children. The keyboard's focus moves to the new control of the same name. */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.name;
  parent.replaceChildren(...present(children));
  if (focused) parent.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

/** Makes a change. If that takes away the control that had the focus, `fallback()` gets it. */
export function keepingFocus(change, fallback) {
  const hadFocus = document.activeElement !== document.body;
  change();
  const focused = document.activeElement;
  const isLost = focused === document.body || focused.disabled || !focused.getClientRects().length;
  if (hadFocus && isLost) fallback().focus({ preventScroll: true });
}

let toastTimer;

export function toast(message) {
  Object.assign($("toast"), { textContent: message, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 6000);
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") || (value !== false && value != null))
      element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter(Boolean);
