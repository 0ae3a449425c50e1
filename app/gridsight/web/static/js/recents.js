// The start screen's list of the puzzles that this device has kept.

import { $, counted, html, icon, refill } from "./dom.js";
import { forget, recent } from "./store.js";

const THUMBNAIL = 112; // pixels a side
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function showRecents(onOpen) {
  const all = await recent();
  const remove = async (some, question) => {
    if (some.some((notes) => notes.corrections) && !confirm(question)) return;
    for (const { id } of some) await forget(id);
    await showRecents(onOpen);
    $(all.length > some.length ? "recents-title" : "choose").focus();
  };
  $("recents").hidden = !all.length;
  $("forget-all").onclick = () => remove(all, "Delete them all, with your corrections?");
  refill(
    $("recent-list"),
    all.map((notes) => item(notes, onOpen, () => remove([notes], "Delete it, with your corrections?"))),
  );
}

/** A small square copy of the part of a view that holds the puzzle. */
export async function thumbnail({ picture, fit: [left, top, right, bottom] }) {
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  const canvas = html("canvas", { width: THUMBNAIL, height: THUMBNAIL });
  const side = Math.min(right - left, bottom - top);
  const corner = [(left + right - side) / 2, (top + bottom - side) / 2];
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.drawImage(image, ...corner, side, side, 0, 0, THUMBNAIL, THUMBNAIL);
  return canvas.toDataURL("image/jpeg");
}

function item({ id, name, title, thumbnail, corrections, changed }, onOpen, onRemove) {
  const details = [corrections && counted(corrections, "correction"), WHEN.format(changed)];
  return html(
    "li",
    {},
    html(
      "button",
      { class: "recent", onclick: () => onOpen(id) },
      thumbnail ? html("img", { src: thumbnail, alt: "" }) : html("i", {}, icon("picture")),
      html(
        "span",
        {},
        html("b", {}, [title, name].filter(Boolean).join(" · ")),
        html("small", {}, details.filter(Boolean).join(" · ")),
      ),
    ),
    html(
      "button",
      { class: "button plain round", "aria-label": `Delete ${name}`, onclick: onRemove },
      icon("bin"),
    ),
  );
}
