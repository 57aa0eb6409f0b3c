// Notices when Python dies, and stops it there. Left alone, it would play on and save what it liked.

/** @type {Set<IDBTransaction>} */
const writing = new Set();
let dead = false;
let report = () => {};

/**
 * What a trap throws, and what Pyodide has marked as fatal.
 * @param {any} error
 */
const isFatal = (error) => error instanceof WebAssembly.RuntimeError || Boolean(error?.pyodide_fatal_error);

/**
 * Pyodide's own hook misses some traps, so every way out of the wasm is watched.
 * @param {any} pyodide
 * @param {() => void} onDeath Called once, when nothing more can be written.
 */
export function watchForDeath({ _api: api, _module: module }, onDeath) {
  report = () => {
    module.callPyObject = () => {};
    module.callPyObjectMaybePromising = async () => {};
    onDeath();
  };
  api.on_fatal = die;
  addEventListener("error", ({ error }) => isFatal(error) && die());
  addEventListener("unhandledrejection", ({ reason }) => isFatal(reason) && die());
  // A trap beneath a call to JavaScript would come back as an exception, which Python might catch.
  const raiseInPython = module.handle_js_error;
  module.handle_js_error = (/** @type {unknown} */ error) => {
    if (!isFatal(error)) return raiseInPython(error);
    die();
    throw error;
  };
  trackWrites();
}

/**
 * Pyodide runs a promise's callbacks unguarded. The rejection that follows a trap there is reported
 * late, when a half-written transaction may have been committed, or is swallowed on the way.
 * @param {any} env The wasm's imports.
 */
export function guardPromiseCallbacks(env) {
  /** @param {(outcome: unknown) => unknown} handle */
  const guarded = (handle) =>
    Object.assign((/** @type {unknown} */ outcome) => {
      try {
        return dead ? undefined : handle(outcome);
      } catch (error) {
        // Anything but Python's own exception has cut through its stack, and not unwound it.
        if (/** @type {Error} */ (error)?.name !== "PythonError") die();
        throw error;
      }
    }, handle);
  const create = env.create_promise_handles;
  env.create_promise_handles = Object.assign((/** @type {unknown[]} */ ...details) => {
    const handles = create(...details);
    return Array.isArray(handles) ? handles.map(guarded) : handles;
  }, create);
}

function trackWrites() {
  /** @param {IDBTransaction} transaction */
  const track = (transaction) => {
    if (transaction.mode === "readonly") return;
    if (dead) return transaction.abort();
    writing.add(transaction);
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => writing.delete(transaction));
  };
  const { transaction } = IDBDatabase.prototype;
  /** @param {Parameters<typeof transaction>} details */
  IDBDatabase.prototype.transaction = function (...details) {
    const begun = transaction.apply(this, details);
    track(begun);
    return begun;
  };
  const { open } = IDBFactory.prototype;
  /** @param {Parameters<typeof open>} details */
  IDBFactory.prototype.open = function (...details) {
    const request = open.apply(this, details);
    request.addEventListener("upgradeneeded", () => request.transaction && track(request.transaction));
    request.addEventListener("success", () => {
      const connection = request.result;
      // Python would let go for another tab's upgrade, if it were alive.
      connection.addEventListener("versionchange", () => dead && connection.close());
    });
    return request;
  };
}

function stopWrites() {
  for (const transaction of writing) {
    try {
      transaction.abort();
    } catch {
      // It was handed over whole, and is being committed.
    }
  }
  // game/browser/indexeddb.py may write through a frame, whose transactions end with it.
  document.getElementById("storage-frame")?.remove();
}

function die() {
  if (dead) return;
  dead = true;
  stopWrites();
  report();
}
