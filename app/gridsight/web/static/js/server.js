// Talks to the server. Every failure becomes an Error whose message says what to try next.

const UNREACHABLE =
  "gridsight cannot be reached. Check that it is still running, and that you are on its network.";
const FORGOTTEN = 410;
const REFUSALS = [413, 422]; // to send the same again would not help

export async function fetchFile(url, name) {
  const response = await request(url);
  name ??= decodeURIComponent(response.headers.get("Gridsight-Name") ?? url.split("/").pop());
  return new File([await response.blob()], name, { type: response.headers.get("Content-Type") });
}

export const fetchSetup = async () => (await request("/page/setup")).json();

/** One file, as the server holds it. */
export class Upload {
  #key;
  #abort = new AbortController();
  pages = 0;

  constructor(file) {
    this.file = file;
  }

  /** Only XMLHttpRequest reports an upload's progress. */
  async send(onProgress) {
    const xhr = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    const form = new FormData();
    form.append("file", this.file);
    this.#abort.signal.addEventListener("abort", () => xhr.abort());
    xhr.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    await new Promise((resolve) => {
      xhr.onloadend = resolve;
      xhr.open("POST", "/page/uploads");
      xhr.send(form);
    });
    if (xhr.status !== 200) throw failure(xhr.response, xhr.status);
    ({ key: this.#key, pages: this.pages } = xhr.response);
  }

  view = async (question) => (await this.#ask("view", question)).json();

  picture = async (page) => (await this.#ask("picture", { page })).blob();

  download = async (order) => (await this.#ask("download", order)).blob();

  abandon() {
    this.#abort.abort();
  }

  /** The server forgets pictures after a while, but we still have ours. */
  async #ask(what, body) {
    const options = { method: "POST", body: JSON.stringify(body), signal: this.#abort.signal };
    const attempt = () => request(`/page/uploads/${this.#key}/${what}`, options);
    return attempt().catch(async (error) => {
      if (error.cause !== FORGOTTEN) throw error;
      await this.send();
      return attempt();
    });
  }
}

async function request(url, options) {
  const response = await fetch(url, options).catch(() => Promise.reject(failure()));
  if (response.ok) return response;
  throw failure(await response.json().catch(() => null), response.status);
}

const failure = (reply, status) =>
  Object.assign(new Error(reply?.error ?? UNREACHABLE, { cause: status }), {
    isRefusal: REFUSALS.includes(status),
  });
