// The second screen: one file, from its upload to its results.

import { $, keepingFocus, refill, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { Framing } from "./framing.js";
import { boxOf, cornersOf } from "./geometry.js";
import { onKey } from "./keyboard.js";
import { layers, picked, selected, vacancies } from "./overlay.js";
import { isOnMove, movesOnBoard, playerControls, shortfall } from "./player.js";
import { thumbnail } from "./recents.js";
import { resultPanel, stagesOf, troubleWith, warnings } from "./results.js";
import { openSaving } from "./saving.js";
import * as screen from "./screen.js";
import { Upload } from "./server.js";
import { Session } from "./session.js";
import { update } from "./store.js";
import { Viewport } from "./viewport.js";

const ZOOM_STEP = 1.6;

export class WorkScreen {
  #setup;
  #onPanel;
  #viewport = new Viewport($("board"), {
    onTap: (point) => this.#tap(point),
    isEager: () => this.#editor.isOpen,
  });
  #framing;
  #opening = null; // it takes the place of the open session only once it has something to show
  #session = null;
  #editor = null;
  #files = null;
  #shown = {};

  /** `onPanel` is called while a panel is open. */
  constructor(setup, onPanel) {
    this.#setup = setup;
    this.#onPanel = onPanel;
    this.#framing = new Framing(setup.mostRows);
    this.#wireButtons();
    document.onkeydown = (event) => {
      if (this.#isReady && !this.#framing.isOpen) onKey(event, this.#editor);
    };
  }

  get isOpen() {
    return this.#session !== null;
  }

  /** Rejects if the file cannot be used. Once the screen has moved on, the file's replies are ignored. */
  async open({ file, notes }, files, isEmpty) {
    this.#opening?.upload.abandon();
    const whileCurrent =
      (act) =>
      (...parts) =>
        (this.#opening ?? this.#session) === session && act(...parts);
    const session = new Session(new Upload(file), {
      onProgress: whileCurrent(screen.showProgress),
      onView: whileCurrent(() => (this.#opening ? this.#adopt(files, isEmpty) : this.#showView())),
      onChange: whileCurrent(() => this.#remember(session, notes)),
      onBusy: whileCurrent(() => screen.showBusy(session.busy)),
      onError: whileCurrent((error) => this.#showError(error)),
    });
    this.#opening = session;
    screen.showLoading(file);
    await session.open(notes).catch(
      whileCurrent((error) => {
        this.#opening = null;
        if (this.#session) this.#showView();
        throw error;
      }),
    );
  }

  close() {
    for (const session of [this.#opening, this.#session]) session?.upload.abandon();
    this.#opening = this.#session = null;
  }

  /** Closes the topmost panel, and says whether there was one. */
  closePanel() {
    if (!this.#isReady) return false;
    if ($("saving").open) $("saving").close();
    else if (this.#framing.isOpen && this.#session.view.cells) this.#framing.isOpen = false;
    else if (this.#editor.isOpen) this.#editor.close();
    else return false;
    this.#render();
    return true;
  }

  get #isReady() {
    return this.isOpen && !this.#opening;
  }

  #adopt(files, isEmpty) {
    this.#session?.upload.abandon();
    [this.#session, this.#opening, this.#files, this.#shown] = [this.#opening, null, files, {}];
    const listener = {
      genres: this.#setup.genres,
      onChange: () => this.#render(),
      onFrame: this.#actions.frame,
    };
    this.#editor = new Editor(this.#session, listener);
    this.#showView();
    if (isEmpty) this.#editor.open([0]);
  }

  async #remember(session, notes) {
    const { view } = session;
    update(Object.assign(notes, session.notes, { title: screen.titleOf(view, this.#setup.genres) }));
    if (notes.thumbnail || !view.cells) return;
    notes.thumbnail = await thumbnail(view);
    update(notes);
  }

  #wireButtons() {
    const viewport = () => (this.#framing.isOpen ? this.#framing.viewport : this.#viewport);
    const clicks = {
      save: () => {
        openSaving(this.#session, this.#setup.files);
        this.#onPanel();
      },
      edit: () => (this.#editor.isOpen ? this.#editor.close() : this.#editor.open([])),
      deselect: () => this.#editor.open([]),
      done: () => this.#editor.close(),
      undo: () => this.#session.undo(),
      redo: () => this.#session.redo(),
      "close-framing": () => this.closePanel(),
      "previous-puzzle": () => this.#step(-1),
      "next-puzzle": () => this.#step(1),
      "zoom-in": () => viewport().zoom(ZOOM_STEP),
      "zoom-out": () => viewport().zoom(1 / ZOOM_STEP),
      "zoom-fit": () => viewport().fit(),
    };
    for (const [id, action] of Object.entries(clicks))
      $(id).onclick = () => $(id).getAttribute("aria-disabled") !== "true" && action();
    for (const button of $("tasks").children)
      button.onclick = () => this.#session.ask({ task: button.dataset.task });
  }

  get #actions() {
    const frame = () => {
      this.#framing.open(this.#session);
      this.#render();
    };
    const edit = (...where) => this.#editor.open(...where);
    return { edit, frame, play: this.#play, longestTry: this.#setup.longestTry };
  }

  async #step(direction) {
    const [session, { index, count, go }] = [this.#session, this.#files];
    if (session.canStep(direction) && (await session.step(direction))) return;
    if (session !== this.#session) return;
    if (index + direction >= 0 && index + direction < count) go(direction);
    else this.#showError(new Error(`There is no puzzle ${direction > 0 ? "after" : "before"} this one.`));
  }

  /** While moves are played, a tap that misses the marked region does nothing. */
  #tap(point) {
    if (!this.#isReady || !this.#session.view.cells) return;
    const { view, played } = this.#session;
    if (this.#editor.isOpen || !view.moves.length) this.#editor.tap(point);
    else if (isOnMove(view, played, point, this.#viewport.screenPixel))
      $("actions").querySelector("[name=forward]").click();
  }

  #showError(error) {
    toast(error.message);
    this.#render();
  }

  #showView() {
    const { view, question } = this.#session;
    const place = String([question.page, question.puzzle]);
    const isAnother = place !== this.#shown.place || question.frame !== this.#shown.frame;
    this.#shown = { ...this.#shown, place, frame: question.frame };
    screen.endLoading();
    screen.showBusy(this.#session.busy);
    if (!view.cells) this.#framing.open(this.#session);
    else {
      this.#framing.isOpen &&= !isAnother;
      screen.showPicture(view);
    }
    if (isAnother || !view.cells) this.#editor.close();
    else this.#render();
    if (!view.cells) return;
    this.#fit(isAnother);
    if (!this.#editor.isOpen) this.#reveal();
  }

  #reveal() {
    const { view, played } = this.#session;
    const { mistakes, clash } = view.result;
    const stage = stagesOf(this.#session)[played];
    if (view.moves.length) this.#revealMove();
    else this.#viewport.reveal(cornersOf(view, mistakes ?? stage?.cells ?? clash ?? []));
  }

  /** While cells are being added, the free places around the board are in sight too. */
  #fit(refit) {
    const { size, fit, vacancies } = this.#session.view;
    const beyond = this.#editor.isShaping ? vacancies.flatMap(({ corners }) => corners) : [];
    this.#viewport.show(size, boxOf([fit.slice(0, 2), fit.slice(2), ...beyond]), refit);
  }

  #revealMove() {
    const { view, played } = this.#session;
    const [x, y] = view.moves[played]?.tap ?? [];
    if (played < view.moves.length)
      this.#viewport.reveal([-1, 1].map((way) => [x + way * view.pitch, y + way * view.pitch]));
  }

  #render() {
    const fallback = () =>
      $(this.#framing.isOpen ? "framing-title" : this.#editor.isOpen ? "editor-title" : "edit");
    keepingFocus(() => this.#renderPanel(), fallback);
    if (!this.#session.view.cells) return;
    this.#renderBoard();
    if (this.#editor.isOpen || this.#framing.isOpen) this.#onPanel();
  }

  #renderPanel() {
    const session = this.#session;
    const panel = this.#framing.isOpen ? "framing" : this.#editor.isOpen ? "editor" : "results";
    for (const id of ["framing", "editor", "results"]) $(id).hidden = id !== panel;
    $("work").classList.toggle("is-framing", this.#framing.isOpen);
    screen.showBar(session, this.#setup.genres, this.#files);
    if (panel === "framing") return;
    screen.showTools(session, this.#editor.isOpen);
    if (panel === "editor") return this.#editor.render();
    const { view, question, played } = session;
    const { edit } = this.#actions;
    const isPlayed = view.moves.length > 0 && question.task === "solve";
    const [words, buttons] = isPlayed
      ? playerControls(view, played, this.#play)
      : resultPanel(session, this.#actions);
    screen.showTasks(session);
    refill($("report"), isPlayed && shortfall(view, edit), warnings(view.result, edit), words);
    refill($("actions"), buttons);
    $("report").querySelector("[aria-current=step]")?.scrollIntoView({ inline: "center", block: "nearest" });
  }

  #renderBoard() {
    const { view, played } = this.#session;
    const { isOpen, isShaping, selection, picked: group } = this.#editor;
    const isPlaying = !isOpen && view.moves.length > 0;
    const showsReading = isOpen || (troubleWith(view) && !isPlaying);
    refill(
      $("overlay"),
      layers(view, ["differs", "clash", showsReading ? "reading" : "corrected", "doubted"]),
      !isOpen && layers(view, ["solution", stagesOf(this.#session)[played]?.layer]),
      isShaping && vacancies(view),
      group && picked(view, group),
      selection && selected(view, selection),
    );
    refill($("moves"), isPlaying && movesOnBoard(view, played));
    this.#fit(false);
    if (selection) this.#viewport.reveal(cornersOf(view, selection.slice(0, 1)));
  }

  #play = (played) => {
    this.#session.played = played;
    this.#render();
    this.#reveal();
  };
}
