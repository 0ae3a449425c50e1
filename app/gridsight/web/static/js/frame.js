// The second screen's fixed parts: progress, the picture, the bar and the choice of task.

import { $ } from "./dom.js";
import { TROUBLES } from "./report.js";

export function showLoading(file) {
  $("work").classList.add("is-loading");
  $("title").textContent = "Your puzzle";
  $("subtitle").textContent = file.name;
  for (const id of ["preview", "stepper", "results", "editor", "toast"]) $(id).hidden = true;
  $("loading").hidden = false;
  showBusy(false);
  showProgress("Sending your picture…", 0);
  // Browsers cannot show every file that the server reads; those get no preview.
  URL.revokeObjectURL($("preview").src);
  $("preview").onload = () => ($("preview").hidden = $("loading").hidden);
  $("preview").src = URL.createObjectURL(file);
}

/** Without a `share` that is done, the bar only shows that work goes on. */
export function showProgress(text, share) {
  $("progress-text").textContent = $("whereabouts").textContent = text;
  if (share < 1) $("progress").value = share;
  else $("progress").removeAttribute("value");
}

export function showBusy(busy) {
  $("busy").hidden = !busy;
  $("work").setAttribute("aria-busy", busy);
}

export function showPicture({ picture, size, margin }) {
  $("work").classList.remove("is-loading");
  $("loading").hidden = $("preview").hidden = $("toast").hidden = true;
  $("picture").setAttribute("href", picture);
  $("picture").setAttribute("width", size[0]);
  $("picture").setAttribute("height", size[1]);
  $("board").style.background = margin ? `rgb(${margin})` : "";
}

export function showBar(session, genres) {
  const { view, question, upload } = session;
  $("title").textContent = genres.find(({ name }) => name === view.result.puzzle.genre)?.title ?? "A grid";
  $("subtitle").textContent = `${view.shape} · ${upload.file.name}`;
  const parts = [
    upload.pages > 1 && `Page ${question.page} of ${upload.pages}`,
    view.count > 1 && `Puzzle ${question.puzzle} of ${view.count}`,
  ].filter(Boolean);
  $("stepper").hidden = !parts.length;
  $("whereabouts").textContent = parts.join(" · ");
  $("previous-puzzle").disabled = !session.canStep(-1);
  $("next-puzzle").disabled = !session.canStep(1);
}

export function showTasks({ question, view }) {
  $("tasks").hidden = !view.keypad;
  $("tasks").classList.toggle("is-unchosen", !question.task && !(view.result.status in TROUBLES));
  for (const button of $("tasks").children) {
    button.setAttribute("aria-pressed", button.dataset.task === question.task);
    button.hidden = button.dataset.task === "check" && !view.keypad?.checks;
  }
}
