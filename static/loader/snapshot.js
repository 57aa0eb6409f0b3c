// Python's memory as it stands after importing the game. A worker makes it, the page starts from it,
// and it is kept on the device for the next launch. It holds nothing of the player's.
import { checksum } from "./checksum.js";
import { GAME, addressOf } from "./downloads.js";
import { BLOCK, expectFewerValues } from "./python.js";

const CACHE = `minesweeper-memory-${new URL(".", location)}`;
/** In localStorage while a launch from it has not succeeded. A bad one may hang, and say nothing. */
const DOUBT = `minesweeper:${new URL(".", location).pathname}:waking`;
const READING_MS = 1500;
const MAKING_MS = 20_000;

// A browser's features are written into the memory too, so a new browser makes it afresh.
const KEY = `memory?${new URLSearchParams({
  code: [SNAPSHOT_WORKER, ...["pyodide.asm.wasm", "stdlib.zip", ...GAME].map((name) => FILES[name].address)],
  browser: navigator.userAgent,
})}`;

const root = document.documentElement;
let made = null;
let failed = false;

export const woken = () => "woken" in root.dataset;

/** Whether to start from one. Not where no doubt can be noted: a bad one would fail every launch. */
export function trusted() {
  try {
    if (localStorage[DOUBT]) return false;
    localStorage[DOUBT] = true;
    localStorage.removeItem(DOUBT);
    return true;
  } catch {
    return false;
  }
}

/**
 * Of all that is kept. Damage that a launch survives would otherwise break one screen for good.
 * @param {object} index
 * @param {BufferSource} bytes
 */
async function sealOf(index, bytes) {
  return (await Promise.all([new TextEncoder().encode(JSON.stringify(index)), bytes].map(checksum))).join();
}

/** What was kept for this version, or null if that is missing or damaged. */
export function recall() {
  const read = async () => {
    const response = await caches.match(KEY, { cacheName: CACHE });
    const { seal, ...index } = JSON.parse(response.headers.get("Index"));
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (seal !== (await sealOf(index, bytes))) return null;
    const { gameAt, memoryAt } = index;
    const [stdlib, game] = [bytes.subarray(0, gameAt), bytes.subarray(gameAt, memoryAt)];
    return { ...index, stdlib, game, memory: bytes.subarray(memoryAt) };
  };
  const late = new Promise((resolve) => setTimeout(resolve, READING_MS, null));
  return Promise.race([read().catch(() => null), late]);
}

/** The build supplies GLOBALS: the names that the game imports from `js`. */
export async function make(code, materials) {
  const worker = new Worker(SNAPSHOT_WORKER, { type: "module" });
  const types = Object.fromEntries(GLOBALS.map((name) => [name, typeof globalThis[name]]));
  worker.postMessage({
    ...materials,
    code,
    interpreter: addressOf(PYSCRIPT.interpreter),
    script: document.querySelector("script[type=py]").text,
    page: { address: new URL(".", location).href, types },
  });
  const answer = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ error: "the snapshot's worker did not start" });
    setTimeout(resolve, MAKING_MS, { error: "the snapshot's worker did not answer" });
  });
  worker.terminate();
  if (answer.error) throw new Error(answer.error);
  return (made = { ...code, ...answer, memory: new Uint8Array(answer.memory) });
}

/** Pyodide, with the game imported. It is set up while the snapshot is still to come. */
export async function wake({ loadStock, createPyodideModule }, options, snapshot) {
  snapshot.catch(() => {}); // It is awaited only later.
  return loadStock({
    ...options,
    _loadSnapshot: new Uint8Array(),
    _snapshotDeserializer: (name) => (name ? globalThis[name] : root),
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      fill(module, await snapshot);
      return module;
    },
  });
}

function fill({ API: api, HEAPU8: heap }, { values, blocks, memory }) {
  root.dataset.woken = "";
  localStorage[DOUBT] = true;
  addEventListener("pagehide", () => failed || localStorage.removeItem(DOUBT));
  blocks.forEach((block, at) => heap.set(memory.subarray(at * BLOCK, (at + 1) * BLOCK), block * BLOCK));
  expectFewerValues(api);
  api.restoreSnapshot = () => values;
  // It only imports what is imported already, and would have the browser compile Python's parser for that.
  api.rawRun = () => [0];
}

/** Call once the game has started. */
export async function keep() {
  const snapshot = made;
  made = null;
  if (failed) return;
  localStorage.removeItem(DOUBT);
  if (snapshot || !woken()) await caches.delete(CACHE);
  if (snapshot) {
    const { stdlib, game, memory, ...rest } = snapshot;
    const index = { ...rest, gameAt: stdlib.byteLength, memoryAt: stdlib.byteLength + game.byteLength };
    const whole = new Blob([stdlib, game, memory]); // A response would have to copy plain bytes.
    const headers = { Index: JSON.stringify({ ...index, seal: await sealOf(index, await whole.arrayBuffer()) }) };
    await (await caches.open(CACHE)).put(KEY, new Response(whole, { headers }));
  }
}

/** The next launch goes without a snapshot, and the one after makes another. */
export async function discard() {
  doubt();
  await caches.delete(CACHE);
}

/** After a failure. True if the snapshot may have caused it; the next launch then goes without. */
export function doubt() {
  failed = woken();
  if (failed) localStorage[DOUBT] = true;
  return failed;
}
