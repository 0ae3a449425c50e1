// The second screen: one file, from its upload to its results.

import { $, refill, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { showBar, showBusy, showLoading, showPicture, showProgress, showTasks } from "./frame.js";
import { bounds, centre, sidesAt, spotAt } from "./geometry.js";
import { onKey } from "./keyboard.js";
import { layers, selected } from "./overlay.js";
import { movesOnBoard, playerControls, shortfall } from "./player.js";
import { report, TROUBLES, warnings } from "./report.js";
import { openSaving } from "./saving.js";
import { Upload } from "./server.js";
import { Session } from "./session.js";
import { Viewport } from "./viewport.js";

const ZOOM_STEP = 1.6;

export class WorkScreen {
  #setup;
  #viewport = new Viewport($("board"), (point) => this.#tap(point));
  #session = null;
  #editor = null;
  #place = null;
  #played = 0;

  constructor(setup) {
    this.#setup = setup;
    this.#wireButtons();
    document.onkeydown = (event) => {
      if (this.#session?.view) onKey(event, this.#session, this.#editor);
    };
  }

  /** Rejects if the file cannot be used. Once the screen has moved on, the file's replies are ignored. */
  async open(file) {
    this.close();
    const live =
      (act) =>
      (...parts) =>
        this.#session === session && act(...parts);
    const session = new Session(new Upload(file), {
      onProgress: live(showProgress),
      onView: live(() => this.#showView()),
      onBusy: live(() => showBusy(session.busy)),
      onError: live((error) => this.#showError(error)),
    });
    this.#session = session;
    this.#editor = new Editor(session, this.#setup.genres, () => this.#render());
    showLoading(file);
    await session.open().catch(live((error) => Promise.reject(error)));
  }

  close() {
    this.#session?.upload.abandon();
    this.#session = this.#place = null;
  }

  #wireButtons() {
    const actions = {
      save: () => openSaving(this.#session, this.#setup.files),
      edit: () => (this.#editor.isOpen ? this.#editor.close() : this.#editor.open([])),
      deselect: () => this.#editor.open([]),
      undo: () => this.#session.undo(),
      done: () => {
        this.#editor.close();
        $("edit").focus();
      },
      "previous-puzzle": () => this.#session.step(-1),
      "next-puzzle": () => this.#session.step(1),
      "zoom-in": () => this.#viewport.zoom(ZOOM_STEP),
      "zoom-out": () => this.#viewport.zoom(1 / ZOOM_STEP),
      "zoom-fit": () => this.#viewport.fit(),
    };
    for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
    for (const button of $("tasks").children)
      button.onclick = () => this.#session.ask({ task: button.dataset.task });
  }

  #tap(point) {
    const spot = spotAt(this.#session.view, point);
    if (spot || this.#editor.isOpen) this.#editor.open(spot ?? []);
  }

  #showError(error) {
    toast(error.message);
    this.#render();
  }

  #showView() {
    const { view, question } = this.#session;
    const place = String([question.page, question.puzzle]);
    const isAnother = place !== this.#place;
    [this.#place, this.#played] = [place, 0];
    showPicture(view);
    if (isAnother) this.#editor.close();
    else this.#render();
    this.#viewport.show(view.size, bounds(view), isAnother);
    if (view.result.hint) this.#viewport.reveal(centre(view, view.result.hint.cells[0]));
  }

  #render() {
    const { view } = this.#session;
    const { isOpen, selection } = this.#editor;
    showBar(this.#session, this.#setup.genres);
    showTasks(this.#session);
    $("edit").setAttribute("aria-pressed", isOpen);
    Object.assign($("doubt-count"), {
      textContent: view.result.doubts.length,
      hidden: !view.result.doubts.length,
    });
    $("results").hidden = isOpen;
    $("editor").hidden = !isOpen;
    const playing = !isOpen && view.moves?.length > 0;
    const showsReading = isOpen || (view.result.status in TROUBLES && !playing);
    const sides = selection?.length === 2 && sidesAt(view, selection);
    refill(
      $("overlay"),
      layers(view, ["differs", "clash", showsReading ? "reading" : "corrected", "doubted"]),
      selection && selected(view, { cell: selection[0], sides }),
    );
    refill($("moves"), playing && movesOnBoard(view, this.#played));
    if (isOpen) this.#editor.render();
    else
      refill(
        $("report"),
        playing ? this.#player() : report(this.#session, this.#edit, this.#setup.longestTry),
      );
    $("report").querySelector("[aria-current=step]")?.scrollIntoView({ inline: "center", block: "nearest" });
    if (selection) this.#viewport.reveal(centre(view, selection[0]));
  }

  #edit = (cells) => this.#editor.open(cells);

  #player() {
    const { view } = this.#session;
    const goTo = (played) => {
      this.#played = played;
      this.#render();
      if (played < view.moves.length) this.#viewport.reveal(view.result.solution.moves[played].tap);
    };
    return [
      shortfall(view, this.#edit),
      warnings(view.result, this.#edit),
      playerControls(view, this.#played, goTo),
    ];
  }
}
