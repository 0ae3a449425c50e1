// What the editor says of the puzzle as a whole: its verdict, its doubts, its genre and its rules.

import { counted, html, icon } from "./dom.js";
import { troubleWith } from "./results.js";
import { SHAPE } from "./shaping.js";

export function verdict(view) {
  const trouble = view.result.status === "timeout" ? "No verdict yet" : troubleWith(view);
  return { textContent: trouble ?? "It can be solved", className: trouble ? "bad" : "good" };
}

/** `open(cells, tab)` selects a spot. */
export function overview(session, genres, open, onFrame) {
  const { result, pads, sides, vacancies, frame, passedOver } = session.view;
  const unused = `${counted(passedOver, "correction")} of yours cannot be used on this reading. None is lost.`;
  return [
    pads.length > 0 && html("p", {}, `Tap a cell${sides.length ? " or an edge" : ""} to correct it.`),
    passedOver > 0 && html("p", {}, unused),
    flaw(session.view),
    result.doubts.map((each) => doubt(session, each, each.cells.length > 0 && (() => open(each.cells)))),
    html(
      "div",
      { class: "row" },
      vacancies.length > 0 && button("Add or remove cells", () => open([], SHAPE.kind)),
      frame && button("Crop or turn", onFrame),
    ),
    settings(session, genres),
  ];
}

/** What is said under a spot's keys, where it moves none of them. */
export function remarks(session, spot) {
  const { view } = session;
  const isHere = ({ cells }) => spot.length > 0 && spot.every((cell) => cells.includes(cell));
  const { clues, entries = [] } = view.result.puzzle;
  const isExample = view.canSortInks && spot.length === 1 && Boolean(clues[spot[0]] ?? entries[spot[0]]);
  const sort = () => session.reread({ clue_like: view.cells[spot[0]].anchor });
  return [
    flaw(view),
    view.result.doubts.filter(isHere).map((each) => doubt(session, each)),
    isExample && html("div", { class: "row" }, button("Clues look like this", sort)),
  ];
}

const button = (label, onclick) => html("button", { name: label, class: "button", onclick }, label);

const flaw = ({ isUnfinished, result }) => isUnfinished && html("p", { class: "bad" }, result.message);

function doubt(session, { message }, onclick) {
  const words = [icon("warning"), html("span", {}, message)];
  const dismiss = {
    "aria-label": `Dismiss: ${message}`,
    onclick: () => session.add("dismissed", message),
  };
  return html(
    "div",
    { class: "doubt-row" },
    onclick
      ? html("button", { class: "doubt", onclick }, words, icon("right"))
      : html("div", { class: "doubt" }, words),
    html("button", { class: "dismiss", ...dismiss }, "Dismiss"),
  );
}

function settings(session, genres) {
  const { result, rules, genres: playable } = session.view;
  const choices = genres
    .filter(({ name }) => playable.includes(name))
    .map(({ name, title }) => ({ value: name, label: title }));
  if (!result.puzzle.genre) choices.unshift({ value: null, label: "Choose…" });
  const genre = { name: "genre", label: "Genre", kind: "choice", value: result.puzzle.genre, choices };
  return [
    setting(genre, (name) => session.reread({ genre: name, clue_like: null })),
    rules.map((rule) => setting(rule, (value) => session.add("corrections", { rule: rule.name, value }))),
  ];
}

const setting = (rule, set) =>
  html("label", { class: "setting" }, html("span", {}, rule.label), CONTROLS[rule.kind](rule, set));

const CONTROLS = {
  choice: ({ name, value, choices }, set) =>
    html(
      "select",
      { name, onchange: ({ target }) => set(choices[target.selectedIndex].value) },
      choices.map((choice) =>
        html("option", { selected: String(choice.value) === String(value) }, choice.label),
      ),
    ),

  flag: ({ name, value }, set) =>
    html("input", {
      name,
      type: "checkbox",
      role: "switch",
      checked: value,
      onchange: ({ target }) => set(target.checked),
    }),

  number: ({ name, value }, set) =>
    html("input", {
      name,
      value,
      type: "number",
      min: 0,
      inputmode: "numeric",
      placeholder: "None",
      onchange: ({ target }) => set(target.value === "" ? null : target.valueAsNumber),
    }),
};
