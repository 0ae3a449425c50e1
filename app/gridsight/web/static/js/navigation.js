// The browser's history has up to three steps: the start, a visit to some files, and an open panel.
//
// A panel that is closed by its own button leaves its step behind, and Back then passes over that step.

const [VISIT, PANEL] = [1, 2];

export class Navigation {
  #screens;
  #visit = null;

  /** `screens` has `showStart()`, `showVisit(visit)` and `closePanel()`, which says whether one was open. */
  constructor(screens) {
    this.#screens = screens;
    window.onpopstate = () => this.#arrive();
  }

  /** Takes up the step that the page was loaded at: after a reload, the puzzle that was open. */
  start() {
    this.#arrive();
  }

  get visit() {
    return this.#visit;
  }

  enter(visit) {
    this.#visit = visit;
    if (depth()) history.replaceState({ visit, depth: depth() }, "");
    else history.pushState({ visit, depth: VISIT }, "");
  }

  notePanel() {
    if (depth() === VISIT) history.pushState({ visit: this.#visit, depth: PANEL }, "");
  }

  leave() {
    if (depth()) history.go(-depth());
  }

  #arrive() {
    if (!depth()) {
      this.#visit = null;
      this.#screens.showStart();
    } else if (!this.#visit) this.#screens.showVisit(history.state.visit);
    else {
      this.enter(this.#visit);
      if (depth() === VISIT && !this.#screens.closePanel()) history.back();
    }
  }
}

const depth = () => history.state?.depth ?? 0;
