// The second screen's fixed parts: progress, the picture, the bar and the choice of task.

import { $, enable } from "./dom.js";
import { troubleWith } from "./results.js";

export function showLoading(file) {
  $("work").classList.add("is-loading");
  $("title").textContent = "Your puzzle";
  $("subtitle").textContent = file.name;
  for (const id of ["preview", "stepper", "results", "editor", "framing", "toast"]) $(id).hidden = true;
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

export function endLoading() {
  $("work").classList.remove("is-loading");
  $("loading").hidden = $("preview").hidden = true;
}

export function showPicture({ picture, size, margin }) {
  $("picture").setAttribute("href", picture);
  $("picture").setAttribute("width", size[0]);
  $("picture").setAttribute("height", size[1]);
  $("board").style.background = margin ? `rgb(${margin})` : "";
}

export function titleOf({ result }, genres) {
  return (
    genres.find(({ name }) => name === result.puzzle?.genre)?.title ??
    (result.puzzle ? "A grid" : "Your picture")
  );
}

/** `files` is this file's `index` among the `count` that were opened together. */
export function showBar(session, genres, files) {
  const { view, question, upload } = session;
  $("title").textContent = titleOf(view, genres);
  $("subtitle").textContent = [view.shape, upload.file.name].filter(Boolean).join(" · ");
  const parts = [
    files.count > 1 && `File ${files.index + 1} of ${files.count}`,
    upload.pages > 1 && `Page ${question.page} of ${upload.pages}`,
    view.count > 1 && `Puzzle ${question.puzzle} of ${view.count}`,
  ].filter(Boolean);
  $("stepper").hidden = !parts.length;
  $("whereabouts").textContent = parts.join(" · ");
  enable($("previous-puzzle"), session.canStep(-1) || files.index > 0);
  enable($("next-puzzle"), session.canStep(1) || files.index + 1 < files.count);
  enable($("undo"), session.canUndo);
  enable($("redo"), session.canRedo);
}

export function showTools({ view }, isEditing) {
  const { length } = view.result.doubts;
  $("edit").setAttribute("aria-pressed", isEditing);
  Object.assign($("doubt-count"), { textContent: length, hidden: !length });
}

export function showTasks({ question, view }) {
  $("tasks").hidden = !view.pads.length;
  $("tasks").classList.toggle("is-unchosen", !question.task && !troubleWith(view));
  for (const button of $("tasks").children) {
    button.setAttribute("aria-pressed", button.dataset.task === question.task);
    button.hidden = button.dataset.task === "check" && !view.pads.some((pad) => pad.isEntry);
  }
}
