// The ways in for a puzzle: choosing, photographing, dropping, pasting, typing, sharing, and the samples.

import { $, html, refill } from "./dom.js";
import { fetchFile } from "./server.js";

const asFile = (text) => new File([text], "typed.txt");

export function listenForFiles(onFiles) {
  for (const [button, input] of [
    [$("choose"), $("file")],
    [$("photograph"), $("camera")],
  ]) {
    button.onclick = () => input.click();
    input.onchange = () => {
      onFiles([...input.files]);
      input.value = "";
    };
  }
  listenForDrops(onFiles);
  listenForText(onFiles);
}

export function offerSamples(samples, onFiles, onError) {
  const open = (url) => fetchFile(url).then((file) => onFiles([file]), onError);
  refill(
    $("samples"),
    samples.map(({ title, file }) => {
      const url = `/static/samples/${file}`;
      return html("button", { onclick: () => open(url) }, html("img", { src: url, alt: "" }), title);
    }),
  );
}

export function offerEmptyBoards({ genres, mostRows }, onFiles, onError) {
  const { genre, rows, cols } = $("empty").elements;
  refill(
    genre,
    genres.map(({ name, title }) => html("option", { value: name }, title)),
  );
  rows.max = cols.max = mostRows;
  genre.onchange = () => ([rows.value, cols.value] = genres[genre.selectedIndex].size);
  genre.onchange();
  $("empty").onsubmit = (event) => {
    event.preventDefault();
    const url = `/page/empty?${new URLSearchParams(new FormData($("empty")))}`;
    fetchFile(url, `my-${genre.value}.json`).then((file) => onFiles([file], true), onError);
  };
}

/** A share is posted to the server, which sends the browser here with the keys to it. */
export async function sharedFiles() {
  const keys = location.hash.match(/^#shared=([\w,-]+)$/)?.[1].split(",") ?? [];
  if (keys.length) history.replaceState(null, "", "/");
  return Promise.all(keys.map((key) => fetchFile(`/page/uploads/${key}`)));
}

/** The text stays in its field, to be mended if it is refused. */
function listenForText(onFiles) {
  $("typing").onsubmit = (event) => {
    event.preventDefault();
    onFiles([asFile($("text").value)]);
  };
  document.onpaste = (event) => {
    const { clipboardData, target } = event;
    const text = clipboardData.getData("text/plain");
    if (clipboardData.files.length) {
      event.preventDefault();
      onFiles([...clipboardData.files]);
    } else if (text && !$("start").hidden && !target.closest?.("input, textarea")) {
      $("text").value = text;
      onFiles([asFile(text)]);
    }
  };
}

function listenForDrops(onFiles) {
  const highlight = (on) => document.body.classList.toggle("dragging", on);
  document.ondragover = (event) => {
    event.preventDefault();
    highlight(event.dataTransfer.types.includes("Files"));
  };
  document.ondragleave = () => highlight(false);
  document.ondrop = (event) => {
    event.preventDefault();
    highlight(false);
    onFiles([...event.dataTransfer.files]);
  };
}
