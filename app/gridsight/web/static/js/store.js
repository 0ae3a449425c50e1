// Keeps puzzles on this device. A file is stored once; its notes are rewritten with every change.

import { toast } from "./dom.js";

const MOST_UNTOUCHED = 50; // puzzles with corrections stay until they are deleted
const UNKEPT = "This browser would not keep the puzzle, so it is lost if you close the page.";

const inThisTab = new Map(); // still there when the browser keeps nothing
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("gridsight", 1);
  opening.onupgradeneeded = () => ["files", "notes"].map((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/** Gives the file's id. Its bytes are copied, since a chosen file may soon be moved or deleted. */
export async function keep(file) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const { name, type } = file;
  const bytes = await file.arrayBuffer();
  const notes = { id, name, changed: Date.now() };
  inThisTab.set(id, { file: new File([bytes], name, { type }), notes });
  await transact("readwrite", (files, all) => [files.put({ type, bytes }, id), all.put(notes, id)]).catch(
    warn,
  );
  const untouched = (await recent()).filter((each) => !each.corrections);
  for (const each of untouched.slice(MOST_UNTOUCHED)) await forget(each.id);
  return id;
}

/** Null if it has been deleted. */
export async function load(id) {
  const [stored, notes] = await transact("readonly", (files, all) => [files.get(id), all.get(id)]).catch(
    () => [],
  );
  if (!stored || !notes) return inThisTab.get(id) ?? null;
  return { file: new File([stored.bytes], notes.name, { type: stored.type }), notes };
}

export function update(notes) {
  const stamped = { ...notes, changed: Date.now() };
  if (inThisTab.has(notes.id)) inThisTab.get(notes.id).notes = stamped;
  return transact("readwrite", (_, all) => [all.put(stamped, notes.id)]).catch(warn);
}

export function forget(id) {
  inThisTab.delete(id);
  return transact("readwrite", (...stores) => stores.map((store) => store.delete(id))).catch(warn);
}

/** The notes of every puzzle, the latest first. */
export async function recent() {
  const [all] = await transact("readonly", (_, notes) => [notes.getAll()]).catch(() => [
    [...inThisTab.values()].map(({ notes }) => notes),
  ]);
  return all.sort((a, b) => b.changed - a.changed);
}

/** `ask` makes requests of the files and the notes. Their results come once all are done. */
async function transact(mode, ask) {
  const transaction = (await database).transaction(["files", "notes"], mode);
  const requests = ask(transaction.objectStore("files"), transaction.objectStore("notes"));
  transaction.commit?.(); // at once, as the page may be about to close
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return requests.map((request) => request.result);
}

let hasWarned = false;

function warn() {
  if (!hasWarned) toast(UNKEPT);
  hasWarned = true;
}
