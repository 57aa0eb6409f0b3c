// Fetches the large files at once and side by side, and counts them in.
import { showProgress } from "./notice.js";
import { servedByOurWorker } from "./offline.js";
import { language } from "./words.js";

/** Joined in this order, they are one archive. */
export const GAME = Object.keys(FILES).filter((name) => name.startsWith("game-"));
/** The words that Python will most likely ask for. English has no file. */
export const OWN_WORDS = [`words-${language}`].filter((name) => name in FILES);
const LARGE = ["pyodide.asm.wasm", "stdlib.zip", ...GAME, ...OWN_WORDS, ...PYSCRIPT.files];
const total = LARGE.reduce((sum, name) => sum + FILES[name].bytes, 0);
const RETRY_MS = 10_000;
/** The real one. The global is replaced, by stand-ins.js, while Python starts. */
const fetch = window.fetch.bind(window);
let received = 0;

export const addressOf = (name) => new URL(FILES[name].address, location).href;

export class DownloadError extends Error {}

/** The response for each of these, by address, and a promise that all have arrived whole. */
export function download(names) {
  const files = names.map((name) => [addressOf(name), fetchWhole(name)]);
  return {
    responses: new Map(files.map(([address, { response }]) => [address, response])),
    arrived: Promise.all(files.map(([, { arrived }]) => arrived)),
  };
}

/** The library's archive and the game's. */
export async function downloadCode() {
  const { responses, arrived } = download(["stdlib.zip", ...GAME]);
  const reading = Promise.all([...responses.values()].map(async (response) => (await response).blob()));
  await Promise.allSettled([reading, arrived]);
  await arrived; // If it failed, this says why.
  const [stdlib, ...pieces] = await reading;
  return { stdlib: await stdlib.arrayBuffer(), game: await new Blob(pieces).arrayBuffer() };
}

function fetchWhole(name) {
  const fetched = fetchOk(name);
  // The service worker's copies were checked when it stored them.
  const whole = servedByOurWorker() ? fetched : fetched.then((got) => count(got, FILES[name].bytes));
  const response = addressOf(name).endsWith(".gzip") ? whole.then(inflate) : whole;
  const arrived = response.catch((cause) => {
    replaceCachedCopy(name);
    throw new DownloadError(name, { cause });
  });
  return { response, arrived };
}

/** A file that the game can start without. It is asked for until it arrives. */
export async function downloadAside(name) {
  for (;;) {
    try {
      return await (await inflate(await fetchOk(name))).blob();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      await replaceCachedCopy(name);
    }
  }
}

/** A cut copy may sit in the HTTP cache for a year, and make every retry vain. */
function replaceCachedCopy(name) {
  return fetch(addressOf(name), { cache: "reload" }).then((fresh) => fresh.blob()).catch(() => {});
}

async function inflate(response) {
  if (response.headers.has("Unpacked")) return response; // By the service worker, as it stored it.
  const inflated = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await inflated.arrayBuffer());
}

async function fetchOk(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/** Gives the same response, read to its end. Counting a clone would copy megabytes in one task. */
async function count(response, expected) {
  const reader = response.body.getReader();
  const parts = [];
  let bytes = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    parts.push(new Blob([chunk.value]));
    bytes += chunk.value.length;
    received += chunk.value.length;
    showProgress((0.9 * received) / total);
  }
  if (bytes !== expected) throw new Error(`${bytes} of ${expected} bytes`);
  return new Response(new Blob(parts), response);
}

export function importModule(name) {
  return import(addressOf(name)).catch((cause) => {
    throw new DownloadError(name, { cause });
  });
}

/** Modules that import one another would otherwise be found, and fetched, one after another. */
export function preloadModules(onFailure) {
  for (const name of Object.keys(FILES).filter((file) => /\.m?js$/.test(file))) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload" });
    link.onerror = () => onFailure(new DownloadError(name));
    link.href = addressOf(name);
    document.head.append(link);
  }
}
