// The controls for a puzzle as a whole: its genre and its rules.

import { html } from "./dom.js";

export function settings(session, genres) {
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
