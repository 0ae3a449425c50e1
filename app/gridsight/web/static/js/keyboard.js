// Keys for the second screen. Its buttons need none of this: they are reached with Tab.

import { $ } from "./dom.js";

export const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BUTTONS = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  PageUp: "previous-puzzle",
  PageDown: "next-puzzle",
};

export function onKey(event, editor) {
  const isTyping = event.target.matches("input, select");
  if (!isTyping && !$("saving").open && !event.altKey && handle(event, editor)) event.preventDefault();
}

function handle({ key, ctrlKey, metaKey, shiftKey, timeStamp, target }, editor) {
  const stepper = { ArrowLeft: "back", ArrowRight: "forward" }[key];
  const step = stepper && !editor.isOpen && $("actions").querySelector(`[name=${stepper}]`);
  if (ctrlKey || metaKey) {
    if (!/^[zy]$/i.test(key)) return false;
    $(key === "y" || shiftKey ? "redo" : "undo").click();
  } else if (key in BUTTONS) $(BUTTONS[key]).click();
  else if (key === "Escape") editor.close();
  else if (step) step.click();
  else if (key in DIRECTIONS && (editor.isOpen || target === $("board")))
    editor.move(DIRECTIONS[key], shiftKey);
  else if (key === "Enter" && target === $("board")) editor.pick();
  else return editor.type(key, timeStamp);
  return true;
}
