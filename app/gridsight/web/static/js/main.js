// Starts the page, and moves between its two screens.

import { $, toast } from "./dom.js";
import { listenForFiles, offerEmptyBoards, offerSamples, sharedFiles } from "./intake.js";
import { Navigation } from "./navigation.js";
import { showRecents } from "./recents.js";
import { fetchSetup } from "./server.js";
import { forget, keep, load } from "./store.js";
import { WorkScreen } from "./work.js";

let setup, work;
const navigation = new Navigation({ showStart, showVisit, closePanel: () => work.closePanel() });
const ready = fetchSetup().then(start);
ready.catch((error) => showFailure("The page could not start", error));
listenForFiles(take);

function start(fetched) {
  setup = fetched;
  work = new WorkScreen(setup, () => navigation.notePanel());
  const titles = new Intl.ListFormat("en-GB").format(setup.genres.map((genre) => genre.title));
  $("genre-list").textContent = titles;
  $("held-minutes").textContent = setup.heldMinutes;
  offerSamples(setup.samples, take, (error) => showFailure("The sample could not be loaded", error));
  offerEmptyBoards(setup, take, (error) => showFailure("That board cannot be made", error));
  $("leave").onclick = $("cancel").onclick = () => navigation.leave();
  sharedFiles().then(take, (error) => showFailure("What was shared did not arrive", error));
  navigation.start();
}

/** Every file is kept before any is sent, so that none is lost if the server is out of reach. */
async function take(files, isEmpty = false) {
  await ready;
  const ids = [];
  if (files.length) $("failure").hidden = true;
  for (const file of files) {
    try {
      if (file.size > setup.uploadBytes)
        throw new Error(`It is over the limit of ${setup.uploadBytes / 1e6} MB. Send a smaller copy.`);
      ids.push(await keep(file));
    } catch (error) {
      showFailure(`${file.name} could not be used`, error);
    }
  }
  if (ids.length) await showVisit({ ids, index: 0 }, isEmpty);
}

/** A file that cannot be used is passed over. If none is left, whatever was open stays open. */
async function showVisit({ ids, index }, isEmpty = false) {
  const before = navigation.visit;
  const kept = await load(ids[index]);
  try {
    navigation.enter({ ids, index });
    if (!kept) throw new Error("It is no longer on this device.");
    show("work");
    const go = (direction) => showVisit({ ids, index: index + direction });
    await work.open(kept, { index, count: ids.length, go }, isEmpty);
  } catch (error) {
    if (error.isRefusal && !kept.notes.place) await forget(ids[index]);
    const rest = ids.filter((_, at) => at !== index);
    if (rest.length && (error.isRefusal || !kept))
      await showVisit({ ids: rest, index: Math.min(index, rest.length - 1) });
    else if (work.isOpen) navigation.enter(before);
    else navigation.leave();
    showFailure(`${kept?.file.name ?? "The puzzle"} could not be used`, error);
  }
}

function showStart() {
  work.close();
  show("start");
  showRecents((id) => {
    $("failure").hidden = true;
    showVisit({ ids: [id], index: 0 });
  });
}

function show(screen) {
  const isChange = $(screen).hidden;
  $("saving").close();
  for (const id of ["start", "work"]) $(id).hidden = id !== screen;
  if (isChange) $(screen === "work" ? "title" : "choose").focus({ preventScroll: true });
}

function showFailure(title, error) {
  if (work?.isOpen) return toast(`${title}. ${error.message}`);
  $("failure-title").textContent = title;
  $("failure-text").textContent = error.message;
  $("failure").hidden = false;
  $("failure").scrollIntoView({ block: "nearest" });
}
