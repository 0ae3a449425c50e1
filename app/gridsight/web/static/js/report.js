// Puts a result into words, with what can be done next.

import { $, counted, html, icon } from "./dom.js";

export const TROUBLES = {
  multiple: "More than one solution",
  unsolvable: "No solution as read",
  timeout: "Out of time",
  "no-puzzle": "Which puzzle is this?",
};

export function headline(tone, symbol, title, text) {
  const words = html("div", {}, html("h2", {}, title), text && html("p", {}, text));
  return html("div", { class: `headline ${tone}` }, html("span", {}, icon(symbol)), words);
}

export function doubtButton(text, onclick) {
  return html("button", { class: "doubt", onclick }, icon("warning"), html("span", {}, text), icon("right"));
}

/** What must be said beside any answer: it is only as good as the reading. */
export function warnings({ doubts }, edit) {
  if (!doubts.length) return null;
  const text =
    doubts.length === 1
      ? `Unsure: ${doubts[0].message}`
      : `Unsure of ${doubts.length} things. Check what was read.`;
  return doubtButton(text, () => edit(doubts.length === 1 ? doubts[0].cells : []));
}

/** `edit(cells)` opens the editor. */
export function report(session, edit, longestTry) {
  const {
    question,
    view: { result },
  } = session;
  if (result.status in TROUBLES) return trouble(session, edit, longestTry);
  const [words, actions] = TELLERS[question.task ?? "nothing"](result, session);
  return [words, warnings(result, edit), actions];
}

const TELLERS = {
  nothing: () => [headline("", "hidden", "How much help?", "Nothing is shown until you choose.")],

  solve(result) {
    const { code, symbols = {}, moves } = result.solution;
    const letters = Object.entries(symbols)
      .map(([letter, value]) => `${letter} = ${value}`)
      .join(", ");
    const text = result.message ?? (moves ? "It is one colour already." : "This is the only solution.");
    const words = result.doubts.length
      ? headline(
          "unsure",
          "warning",
          "Solved, if it was read right",
          result.message ?? "Have a look before you rely on it.",
        )
      : headline("good", "check", "Solved", text);
    return [[words, code && fact("Solution code", code), letters && fact("Letters", letters)], afterwards()];
  },

  check(result) {
    if (result.mistakes) return [mistakes(result)];
    const lines = (result.puzzle.marks ?? []).filter((mark) => mark.kind === "line").length;
    const entries = lines || (result.puzzle.entries ?? []).filter((entry) => entry !== null).length;
    if (!entries)
      return [headline("", "check", "Nothing to check", "No marks of yours were seen on this puzzle.")];
    const checked = counted(entries, lines ? "marked side" : "filled cell");
    return [headline("good", "check", "No mistakes so far", `${checked} checked.`)];
  },

  hint(result, session) {
    const { hint } = result;
    if (result.mistakes) {
      return [
        mistakes(result),
        onward(session, "Rub out and go on", { cells: result.mistakes, sides: result.wrong_sides, value: null }),
      ];
    }
    if (!hint) return [headline("good", "check", "Finished", result.message), onward(session)];
    const title = hint.technique[0].toUpperCase() + hint.technique.slice(1);
    return [
      headline("tip", "hint", title, hint.message),
      onward(session, "Next hint", { cells: hint.cells, sides: hint.sides, value: hint.value }),
    ];
  },
};

function trouble(session, edit, longestTry) {
  const { status, message } = session.view.result;
  const button = (label, onclick) => html("button", { class: "button soft", onclick }, label);
  const canWait = status === "timeout" && !session.question.time_limit;
  return [
    headline(status === "unsolvable" ? "bad" : "unsure", "warning", TROUBLES[status], message),
    html(
      "div",
      { class: "actions" },
      button(status === "no-puzzle" ? "Choose its genre" : "Correct it", () => edit([])),
      canWait && button(`Try for ${longestTry} s`, () => session.ask({ time_limit: longestTry })),
    ),
  ];
}

function afterwards() {
  const twin = (id, label) => html("button", { class: "button soft", onclick: () => $(id).click() }, label);
  const another = $("next-puzzle").disabled
    ? twin("leave", "New picture")
    : twin("next-puzzle", "Go to the next");
  return html("div", { class: "actions" }, twin("save", "Download"), another);
}

function onward(session, label, step) {
  const { followed } = session.question;
  const go = (steps) => () => session.ask({ followed: steps });
  const back = {
    name: "back",
    class: "button round",
    "aria-label": "Previous hint",
    disabled: !followed.length,
  };
  return html(
    "div",
    { class: "actions" },
    html("button", { ...back, onclick: go(followed.slice(0, -1)) }, icon("left")),
    step &&
      html(
        "button",
        { name: "forward", class: "button soft", onclick: go([...followed, step]) },
        label,
        icon("right"),
      ),
  );
}

const mistakes = (result) =>
  headline("bad", "close", counted((result.wrong_sides ?? result.mistakes).length, "mistake"), result.message);

const fact = (name, value) => html("p", { class: "fact" }, name, html("b", {}, value));
