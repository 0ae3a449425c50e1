// The sheet of downloads and links.

import { $, html, icon, refill, toast } from "./dom.js";

export function openSaving(session, files) {
  const { view, question, upload } = session;
  const { scope, contents } = $("save-choices").elements;
  $("save-scope").hidden = upload.pages === 1 && view.count === 1;
  $("save-choices").hidden = !view.pads.length;
  scope.value = "one";
  contents.value = question.task === "solve" ? "answers" : "entries";
  const offer = () =>
    showOffers(session, files, { is_whole: scope.value === "all", contents: contents.value });
  $("save-choices").onchange = offer;
  offer();
  $("saving-doubts").hidden = !view.result.doubts.length;
  $("saving-failure").hidden = true;
  $("close-saving").onclick = () => $("saving").close();
  $("saving").onclick = ({ target }) => {
    if (target === $("saving")) $("saving").close();
  };
  $("saving").showModal();
}

function showOffers(session, files, choices) {
  const { links, pads } = session.view;
  const offered = files.filter((file) =>
    choices.is_whole ? file.whole : pads.length || file.format === "picture",
  );
  const label = (title, note) => html("span", {}, html("b", {}, title), html("small", {}, note));
  const download = (file) => {
    const onclick = () => save(session, file, choices);
    return html("button", { class: "offer", onclick }, label(file.label, file.note), icon("save"));
  };
  const link = ({ site, url }) =>
    html(
      "div",
      { class: "link" },
      html("a", { href: url, target: "_blank", rel: "noreferrer" }, label(site, "Play it online")),
      html("button", { "aria-label": `Copy the ${site} link`, onclick: () => copy(url) }, icon("copy")),
    );
  refill($("offers"), offered.map(download), !choices.is_whole && links.map(link));
}

async function save(session, file, choices) {
  $("saving").setAttribute("aria-busy", true);
  try {
    const order = {
      ...choices,
      format: file.format,
      questions: choices.is_whole ? session.questions : [session.question],
    };
    const href = URL.createObjectURL(await session.upload.download(order));
    html("a", { href, download: nameOf(session, file, choices) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    $("saving").close();
  } catch (error) {
    Object.assign($("saving-failure"), { textContent: error.message, hidden: false });
  }
  $("saving").removeAttribute("aria-busy");
}

/** A phone calls every photograph image.jpg, so a name also tells what the puzzle is. */
function nameOf({ upload, question, view }, { format, suffix, whole }, { is_whole, contents }) {
  const which = [
    upload.pages > 1 && `page${question.page}`,
    view.count > 1 && `puzzle${question.puzzle}`,
    view.result.puzzle.genre,
    fingerprint(view.marks),
  ];
  const what = [format === "picture" && "annotated", contents !== "entries" && contents];
  const parts = [upload.file.name.replace(/\.\w+$/, ""), ...(is_whole ? ["all"] : which), ...what];
  return parts.filter(Boolean).join("-") + (is_whole ? whole : suffix);
}

function fingerprint(marks) {
  const sum = [...JSON.stringify(marks)].reduce(
    (sum, letter) => (31 * sum + letter.charCodeAt(0)) % 36 ** 4,
    7,
  );
  return sum.toString(36).padStart(4, "0");
}

/** Without HTTPS there is no `navigator.clipboard`, and only a selection can be copied. */
async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    const field = $("saving").appendChild(html("input", { value: url, class: "to-copy", readonly: true }));
    field.focus();
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (!isCopied) return prompt("Copy this link:", url);
  }
  $("saving").close();
  toast("The link is copied.");
}
