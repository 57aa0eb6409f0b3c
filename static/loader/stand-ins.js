// PyScript and Pyodide offer no hooks for these, so a few globals are replaced until Python runs.
// Two more stand-ins are in pyscript.js.
const restorers = [];

export function standIn(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  restorers.push(() =>
    original ? Object.defineProperty(owner, name, original) : delete owner[name],
  );
}

export function restoreGlobals() {
  while (restorers.length) restorers.pop()();
}

/** Hand over the downloads that are already under way, rather than fetch them twice. */
export function reuseDownloads(responses) {
  const fetchAnew = fetch.bind(globalThis);
  standIn(globalThis, "fetch", async (address, options) => {
    return responses.get(new URL(address, location).href) ?? fetchAnew(address, options);
  });
}

/** Pyodide only logs a failure to instantiate and then waits for ever. `adapt` may change its imports. */
export function reuseCompiledModule(compiling, onFailure, adapt) {
  standIn(WebAssembly, "instantiateStreaming", async (_response, imports) => {
    try {
      const module = await compiling;
      adapt?.(imports.env);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onFailure(error);
      throw error;
    }
  });
}

/** PyScript waits, with no time limit, on a package cache that we never use. Give it an empty one. */
export function skipPackageCache() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  standIn(window, "indexedDB", { open: () => answer(database) });
}

/** Two small wasm-gc modules of Pyodide's have crashed iOS. It has JavaScript for when they fail. */
export function refuseWasmGcHelpers() {
  const { compile, Module, CompileError } = WebAssembly;
  const refuse = (bytes) => {
    const text = bytes.byteLength < 2000 ? new TextDecoder().decode(bytes) : "";
    if (/trampoline_call|JsvError_Check/.test(text)) throw new CompileError("refused on iOS");
    return bytes;
  };
  standIn(WebAssembly, "compile", async (bytes) => compile(refuse(bytes)));
  const construct = (_target, [bytes]) => new Module(refuse(bytes));
  standIn(WebAssembly, "Module", new Proxy(Module, { construct }));
}

/** Pyodide makes shared memory to sleep on, which a page cannot do, and Chrome warns of it. */
export function shareNoMemory() {
  const construct = (Memory, [options]) => new Memory({ ...options, shared: false });
  standIn(WebAssembly, "Memory", new Proxy(WebAssembly.Memory, { construct }));
}
