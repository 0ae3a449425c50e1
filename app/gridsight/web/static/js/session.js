// What the user has asked about one file, and the server's latest view of it.
//
// Each puzzle has a state: its question, the questions that undo and redo lead to, and the moves played.

const LAST = 9999;
const MOST_UNDOS = 200;
const UNCORRECTED = {
  task: null,
  frame: null,
  genre: null,
  reshaped: [],
  corrections: [],
  dismissed: [],
  followed: [],
};

const fresh = (page, puzzle) => ({ question: { page, puzzle, ...UNCORRECTED }, past: [], future: [] });
const placeOf = ({ question }) => String([question.page, question.puzzle]);
const changesIn = ({ question: q }) =>
  q.corrections.length + q.reshaped.length + Boolean(q.frame) + Boolean(q.genre) + Boolean(q.clue_like);

/** The question as it is asked of another reading, which some of its corrections may not fit. */
const carried = (question) => ({ ...question, carried: question.corrections.length });

export class Session {
  #listener;
  #shown;
  #wanted;
  #states;
  #isHurried = false;
  view = null;
  busy = false;

  /** The listener has `onProgress(text, share)`, `onView()`, `onBusy()`, `onChange()` and `onError(error)`. */
  constructor(upload, listener) {
    this.upload = upload;
    this.#listener = listener;
  }

  get question() {
    return this.#shown.question;
  }

  /** The puzzle that is shown, and then the others that have been. */
  get questions() {
    return [this.question, ...[...this.#states.values()].map((state) => state.question)];
  }

  /** All that `open` needs to carry on from here. It includes what the server has yet to answer. */
  get notes() {
    const states = [...new Map(this.#states).set(placeOf(this.#wanted), this.#wanted).values()];
    const corrections = states.reduce((sum, state) => sum + changesIn(state), 0);
    return { place: placeOf(this.#wanted), states, corrections };
  }

  get canUndo() {
    return this.#shown.past.length > 0;
  }

  get canRedo() {
    return this.#shown.future.length > 0;
  }

  /** How many moves, or stages of a hint, have been played. It starts again only when the answer changes. */
  get played() {
    const { played } = this.#shown;
    return played?.moves === this.#playable ? played.count : 0;
  }

  set played(count) {
    this.#wanted.played = this.#shown.played = { moves: this.#playable, count };
    this.#listener.onChange();
  }

  get #playable() {
    return JSON.stringify(this.view.result.hint?.message ?? this.view.moves);
  }

  /** Rejects if the file cannot be used. */
  async open({ place, states = [] }) {
    this.#states = new Map(
      states.map((state) => [placeOf(state), { ...state, question: carried(state.question) }]),
    );
    await this.upload.send((share) => this.#listener.onProgress("Sending your picture…", share));
    if (!place) return this.#seek(1, 1);
    this.#listener.onProgress("Reading the puzzle…");
    this.#wanted = this.#states.get(place);
    const view = await this.upload.view(this.#wanted.question).catch((error) => {
      // The page may have been closed just before its last change was refused.
      const { past, question } = this.#wanted;
      if (!error.isRefusal || !past.length) throw error;
      this.#wanted = { question: carried(past.at(-1)), past: past.slice(0, -1), future: [question] };
      return this.upload.view(this.#wanted.question);
    });
    await this.#show(this.#wanted, view);
  }

  ask(changes) {
    this.#want({ ...this.#wanted, question: { ...this.#wanted.question, ...changes } });
  }

  /** While corrections are being made, a hard puzzle's verdict is put off. */
  hurry(isHurried) {
    const wasPutOff = this.#isHurried && this.view.result.status === "timeout";
    this.#isHurried = isHurried;
    if (!isHurried && (wasPutOff || this.busy)) this.ask({});
  }

  /** Adds items to one of the question's lists: its corrections, the cells it adds and removes, or its doubts. */
  add(list, ...items) {
    const { question } = this.#wanted;
    this.#change({
      ...(list === "reshaped" ? carried(question) : question),
      [list]: [...question[list], ...items],
    });
  }

  /** The picture is read again, and the corrections that still apply are kept. */
  reread(changes) {
    this.#change({ ...carried(this.#wanted.question), ...changes });
  }

  setFrame(page, frame) {
    const state = page === this.question.page ? this.#wanted : this.#stateAt(page, 1);
    this.#change({ ...carried(state.question), frame, reshaped: [] }, state);
  }

  undo() {
    const { past, question, future } = this.#wanted;
    if (past.length) this.#return(past.at(-1), past.slice(0, -1), [question, ...future]);
  }

  redo() {
    const { past, question, future } = this.#wanted;
    if (future.length) this.#return(future[0], [...past, question], future.slice(1));
  }

  canStep(direction) {
    const { page, puzzle } = this.question;
    return direction < 0 ? puzzle > 1 || page > 1 : puzzle < this.view.count || page < this.upload.pages;
  }

  /** Moves to the next or the previous puzzle, and says whether there was one. Each keeps its own state. */
  async step(direction) {
    if (this.busy) return true;
    const { page, puzzle } = this.question;
    let isFound = true;
    if (puzzle + direction >= 1 && puzzle + direction <= this.view.count)
      this.#want(this.#stateAt(page, puzzle + direction));
    else await this.#work(async () => (isFound = await this.#seek(page + direction, direction)));
    return isFound;
  }

  /** Shows the nearest puzzle from `start` on. Failing that, a grid; and failing that, at first, a bare page. */
  async #seek(start, direction) {
    const { pages } = this.upload;
    let found, stray, bare;
    for (let page = start; page >= 1 && page <= pages && !found; page += direction) {
      this.#listener.onProgress(pages > 1 ? `Reading page ${page} of ${pages}…` : "Reading the puzzle…");
      let view = await this.upload.view(fresh(page, direction > 0 ? 1 : LAST).question);
      const state = this.#stateAt(page, direction > 0 ? 1 : view.count);
      if (this.#states.has(placeOf(state))) view = await this.upload.view(state.question);
      if (view.result.status !== "no-puzzle") found = { state, view };
      else if (view.cells) stray ??= { state, view };
      else if (!this.view) bare ??= { state, view };
    }
    found ??= stray ?? bare;
    if (found) await this.#show((this.#wanted = found.state), found.view);
    return Boolean(found);
  }

  #stateAt(page, puzzle) {
    return this.#states.get(String([page, puzzle])) ?? fresh(page, puzzle);
  }

  #change(question, before = this.#wanted) {
    const past = [...before.past, before.question].slice(-MOST_UNDOS);
    this.#want({ question: { ...question, followed: [], time_limit: null }, past, future: [] });
  }

  #return(question, past, future) {
    this.#want({ question: { ...carried(question), task: this.#wanted.question.task }, past, future });
  }

  #want(state) {
    this.#wanted = state;
    this.#listener.onChange();
    if (!this.busy) this.#work();
  }

  /** One request is under way at a time, and quick taps meanwhile are sent together in the next. */
  async #work(first) {
    this.#setBusy(true);
    try {
      await first?.();
      while (this.#wanted !== this.#shown) {
        const state = this.#wanted;
        const view = await this.upload.view({ ...state.question, is_hurried: this.#isHurried });
        if (!view.cells && state.question.frame)
          throw new Error("No grid was found there. Give its rows and columns.");
        await this.#show(state, view);
      }
    } catch (error) {
      this.#wanted = this.#shown;
      this.#listener.onChange();
      this.#listener.onError(error);
    }
    this.#setBusy(false);
  }

  async #show(state, view) {
    if (view.picture) await decoded(view.picture);
    this.#shown = state;
    this.view = view;
    this.#states.set(placeOf(state), state);
    this.#listener.onView();
    this.#listener.onChange();
  }

  #setBusy(busy) {
    this.busy = busy;
    this.#listener.onBusy();
  }
}

/** A picture that is decoded before it is shown does not flicker. */
const decoded = (src) =>
  new Promise((resolve) => Object.assign(new Image(), { src }).decode().then(resolve, resolve));
