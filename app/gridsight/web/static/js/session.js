// What the user has asked about one file, and the server's latest view of it.
//
// A state is a question and the state before the last correction, so undo is a step down that chain.

const LAST = 9999;
const UNCORRECTED = { corrections: [], rules: {}, followed: [] };

const fresh = (page, puzzle) => ({ question: { page, puzzle, task: null, genre: null, ...UNCORRECTED } });

export class Session {
  #listener;
  #shown;
  #wanted;
  #visited = new Map();
  view = null;
  busy = false;

  /** The listener has `onProgress(text, share)`, `onView()`, `onBusy()` and `onError(error)`. */
  constructor(upload, listener) {
    this.upload = upload;
    this.#listener = listener;
  }

  get question() {
    return this.#shown.question;
  }

  get canUndo() {
    return Boolean(this.#shown.before);
  }

  /** Rejects if the file holds no puzzle. */
  async open() {
    await this.upload.send((share) => this.#listener.onProgress("Sending your picture…", share));
    await this.#seek(1, 1);
  }

  ask(changes) {
    this.#want({ ...this.#wanted, question: { ...this.#wanted.question, ...changes } });
  }

  correct(place, text) {
    this.#change({ corrections: [...this.#wanted.question.corrections, [place, text]] });
  }

  setRule(name, value) {
    this.#change({ rules: { ...this.#wanted.question.rules, [name]: value } });
  }

  /** The picture is read again, so corrections to the old reading no longer apply. */
  setGenre(genre) {
    this.#change({ genre, ...UNCORRECTED });
  }

  undo() {
    const { before, question } = this.#wanted;
    if (before) this.#want({ ...before, question: { ...before.question, task: question.task } });
  }

  canStep(direction) {
    const { page, puzzle } = this.question;
    return direction < 0 ? puzzle > 1 || page > 1 : puzzle < this.view.count || page < this.upload.pages;
  }

  /** Moves to the next or the previous puzzle. Each keeps its own corrections, and starts with nothing shown. */
  async step(direction) {
    if (this.busy) return;
    const { page, puzzle } = this.question;
    if (puzzle + direction >= 1 && puzzle + direction <= this.view.count) {
      return this.#want(this.#stateAt(page, puzzle + direction));
    }
    await this.#work(() => this.#seek(page + direction, direction));
  }

  /** Shows the nearest puzzle from `start` on, passing over covers and blank pages. */
  async #seek(start, direction) {
    const { pages } = this.upload;
    let stray, complaint;
    for (let page = start; page >= 1 && page <= pages; page += direction) {
      this.#listener.onProgress(pages > 1 ? `Reading page ${page} of ${pages}…` : "Reading the puzzle…");
      let view = await this.upload.view(fresh(page, direction > 0 ? 1 : LAST).question);
      const place = [page, direction > 0 ? 1 : view.count];
      if (view.result.status !== "no-puzzle") {
        const state = this.#stateAt(...place);
        if (this.#visited.has(String(place))) view = await this.upload.view(state.question);
        return this.#show((this.#wanted = state), view);
      }
      if (view.count) stray ??= [fresh(...place), view];
      complaint = view.result.message;
    }
    if (stray) return this.#show((this.#wanted = stray[0]), stray[1]);
    throw new Error(
      this.view ? `There is no puzzle ${direction > 0 ? "after" : "before"} this one.` : complaint,
    );
  }

  #stateAt(page, puzzle) {
    return this.#visited.get(String([page, puzzle])) ?? fresh(page, puzzle);
  }

  #change(changes) {
    const before = this.#wanted;
    this.#want({ before, question: { ...before.question, followed: [], time_limit: null, ...changes } });
  }

  #want(state) {
    this.#wanted = state;
    if (!this.busy) this.#work();
  }

  /** One request is under way at a time, and quick taps meanwhile are sent together in the next. */
  async #work(first) {
    this.#setBusy(true);
    try {
      await first?.();
      while (this.#wanted !== this.#shown) {
        const state = this.#wanted;
        await this.#show(state, await this.upload.view(state.question));
      }
    } catch (error) {
      this.#wanted = this.#shown;
      this.#listener.onError(error);
    }
    this.#setBusy(false);
  }

  async #show(state, view) {
    await decoded(view.picture);
    this.#shown = state;
    this.view = view;
    this.#visited.set(String([state.question.page, state.question.puzzle]), state);
    this.#listener.onView();
  }

  #setBusy(busy) {
    this.busy = busy;
    this.#listener.onBusy();
  }
}

/** A picture that is decoded before it is shown does not flicker. */
const decoded = (src) =>
  new Promise((resolve) => Object.assign(new Image(), { src }).decode().then(resolve, resolve));
