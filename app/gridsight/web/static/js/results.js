// Puts a result into words, with what can be done next.

import { $, capitalised, counted, html, icon } from "./dom.js";

const TROUBLES = {
  multiple: "More than one solution",
  unsolvable: "No solution as read",
  timeout: "Out of time",
  "no-puzzle": "Which puzzle is this?",
};

/** A heading for what is amiss with a view's puzzle, if anything is. */
export const troubleWith = ({ result, isUnfinished, needsGuess }) =>
  isUnfinished ? "Not finished yet" : needsGuess ? undefined : TROUBLES[result.status];

/**
 * A hint is given in stages: a nudge if it is the first, then each step of its chain, then what to write.
 * Each has its words, its cells, its layer, and the label of the button that leads on.
 */
export function stagesOf({ view, question }) {
  const { hint } = view.result;
  if (!hint) return [];
  const steps = (hint.steps ?? []).map((step, index, all) => ({
    ...step,
    title: `Step ${index + 1} of ${all.length}`,
    layer: `step-${index + 1}`,
    forward: "Go on",
  }));
  const isNudged = view.nudge && !question.followed.length;
  return [
    ...(isNudged ? [{ ...view.nudge, title: "A nudge", layer: "nudge", forward: "Show me" }] : []),
    ...steps,
    { ...hint, title: hint.technique, layer: "hint", forward: "Next hint" },
  ];
}

export function headline(tone, symbol, title, text) {
  const words = html("div", {}, html("h2", {}, title), text && html("p", {}, text));
  return html("div", { class: `headline ${tone}` }, html("span", {}, icon(symbol)), words);
}

export function doubtButton(text, onclick) {
  return html("button", { class: "doubt", onclick }, icon("warning"), html("span", {}, text), icon("right"));
}

/** Without an `onclick`, these two keep their places and the focus, but do nothing. */
export const backButton = (label, onclick) =>
  html(
    "button",
    { name: "back", class: "button round", "aria-label": label, ...pressable(onclick) },
    icon("left"),
  );

export const forwardButton = (label, onclick) =>
  html("button", { name: "forward", class: "button soft", ...pressable(onclick) }, label, icon("right"));

const pressable = (onclick) => (onclick ? { onclick } : { "aria-disabled": true });

const softButton = (label, onclick) => html("button", { name: label, class: "button soft", onclick }, label);

/** What must be said beside any answer: it is only as good as the reading. */
export function warnings({ doubts }, edit) {
  if (!doubts.length) return null;
  const text =
    doubts.length === 1
      ? `Unsure: ${doubts[0].message}`
      : `Unsure of ${doubts.length} things. Check what was read.`;
  return doubtButton(text, () => edit(doubts.length === 1 ? doubts[0].cells : []));
}

/** Its words, and its buttons. `actions` has `edit(cells, tab)`, `frame()`, `play(count)` and `longestTry`. */
export function resultPanel(session, actions) {
  const { question, view } = session;
  if (view.needsGuess) return guess(session);
  if (troubleWith(view) && !view.result.hint) return trouble(session, actions);
  return BY_TASK[question.task ?? "nothing"](view.result, session, actions);
}

const BY_TASK = {
  nothing: () => [headline("", "hidden", "How much help?", "Nothing is shown until you choose.")],

  solve(result) {
    const { code, symbols = {}, moves, unique = true } = result.solution;
    const proof = unique ? "This is the only solution." : "There may be other solutions.";
    const letters = Object.entries(symbols)
      .map(([letter, value]) => `${letter} = ${value}`)
      .join(", ");
    const text = result.message ?? (moves ? "It is one colour already." : proof);
    const words = result.doubts.length
      ? headline(
          "unsure",
          "warning",
          "Solved, if it was read right",
          result.message ?? "Have a look before you rely on it.",
        )
      : headline("good", "check", "Solved", text);
    return [[words, code && fact("Solution code", code), letters && fact("Letters", letters)], nextActions()];
  },

  check(result, { view }) {
    if (result.mistakes) return [mistakes(result)];
    const pad = view.pads.find(({ isEntry }) => isEntry);
    const entries = view.marks.filter(({ kind }) => kind === pad?.kind).length;
    if (!entries)
      return [headline("", "check", "Nothing to check", "No marks of yours were seen on this puzzle.")];
    const checked = counted(entries, pad.onSides ? "marked side" : "filled cell");
    return [headline("good", "check", "No mistakes so far", `${checked} checked.`)];
  },

  hint(result, session, { play }) {
    const { hint } = result;
    if (result.mistakes) {
      return [
        mistakes(result),
        hintButtons(session, "Rub out and go on", {
          cells: result.mistakes,
          sides: result.wrong_sides,
          value: null,
        }),
      ];
    }
    if (!hint) return [headline("good", "check", "Finished", result.message), hintButtons(session, "Next hint")];
    const [stages, { played }] = [stagesOf(session), session];
    const { title, message, forward } = stages[played];
    const [back, next] = hintButtons(session, forward, { cells: hint.cells, sides: hint.sides, value: hint.value });
    const caveat = result.status === "multiple" ? " That holds in all its solutions." : "";
    const isLast = played === stages.length - 1;
    return [
      headline("tip", "hint", capitalised(title), isLast ? message + caveat : message),
      [
        played > 0 ? backButton("Previous step", () => play(played - 1)) : back,
        isLast ? next : forwardButton(forward, () => play(played + 1)),
      ],
    ];
  },
};

function guess(session) {
  const words = headline("tip", "hint", "You will have to guess", session.view.result.message);
  const isShown = session.question.task === "solve";
  return [words, isShown ? nextActions() : softButton("Show the best guess", () => session.ask({ task: "solve" }))];
}

function trouble(session, { edit, frame, longestTry }) {
  const { result, isUnfinished, genres } = session.view;
  const { status, message } = result;
  const canWait = status === "timeout" && !session.question.time_limit;
  const title = troubleWith(session.view);
  const words = headline(status === "unsolvable" ? "bad" : "unsure", "warning", title, message);
  if (status !== "no-puzzle") {
    const canFrame = session.view.frame && !isUnfinished;
    const canShowOne = status === "multiple" && session.question.task !== "solve";
    const wait = () => session.ask({ time_limit: longestTry });
    return [
      words,
      [
        softButton("Correct it", () => edit([])),
        canShowOne && softButton("Show one", () => session.ask({ task: "solve" })),
        canWait ? softButton(`Try for ${longestTry} s`, wait) : canFrame && softButton("Crop or turn", frame),
      ],
    ];
  }
  const naming = genres.length > 0 && softButton("Its genre", () => edit([]));
  return [
    words,
    [naming, softButton("Add cells", () => edit([], "shape")), softButton("Crop or turn", frame)],
  ];
}

function nextActions() {
  const shortcut = (id, label) => softButton(label, () => $(id).click());
  const isLast = $("next-puzzle").getAttribute("aria-disabled") === "true";
  return [
    shortcut("save", "Download"),
    isLast ? shortcut("leave", "New picture") : shortcut("next-puzzle", "Go to the next"),
  ];
}

function hintButtons(session, label, step) {
  const { followed } = session.question;
  const go = (steps) => () => session.ask({ followed: steps });
  return [
    backButton("Previous hint", followed.length > 0 && go(followed.slice(0, -1))),
    forwardButton(label, step && go([...followed, step])),
  ];
}

const mistakes = (result) =>
  headline(
    "bad",
    "close",
    counted((result.wrong_sides ?? result.mistakes).length, "mistake"),
    result.message,
  );

const fact = (name, value) => html("p", { class: "fact" }, name, html("b", {}, value));
