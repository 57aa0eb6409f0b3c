// Starts Python and imports the game where that blocks nothing, and hands its memory to the page.
import { BLOCK, archiveResponse, expectFewerValues, makeImportable, startAfresh } from "./python.js";
import { refuseWasmGcHelpers, reuseCompiledModule, reuseDownloads, shareNoMemory } from "./stand-ins.js";

onmessage = ({ data }) =>
  make(data).then((snapshot) => postMessage(snapshot, [snapshot.memory]), fail);

function fail(error) {
  postMessage({ error: String(error) });
}

async function make({ interpreter, options, wasm, code, script, page, onIos }) {
  reuseDownloads(new Map([
    [options.stdLibURL, archiveResponse(code, "stdlib")],
    [`${options.indexURL}pyodide.asm.wasm`, new Response()],
  ]));
  reuseCompiledModule(wasm, fail);
  shareNoMemory();
  if (onIos) refuseWasmGcHelpers();

  const runtime = await import(interpreter);
  const jsglobals = understudy(page);
  let pristine;
  const createPyodideModule = (settings) => {
    settings.preRun.push((module) => (pristine = module.HEAP32.slice()));
    return runtime.createPyodideModule(settings);
  };
  const pyodide = await startAfresh(runtime, { ...options, jsglobals, createPyodideModule });
  makeImportable(pyodide, "/game.zip", new Uint8Array(code.game));
  pyodide.runPython("import game.main; game.main.load_ahead()");
  pyodide._api.pyodide_code.compiled(script).destroy();

  expectFewerValues(pyodide._api);
  const values = pyodide._api.serializeHiwireState((value) => nameOf(value, jsglobals));
  return { values, ...changesSince(pristine, pyodide._module.HEAP32) };
}

/** The page's globals, for modules to import but not to use. Waking puts the real ones in their place. */
function understudy({ address, types }) {
  const blanks = Object.entries(types).map(([name, type]) => [name, type === "function" ? () => {} : {}]);
  const globals = Object.assign(Object.fromEntries(blanks), { URL });
  globals.location.href = address;
  globals.document.documentElement = {};
  return globals;
}

/** The root element has the empty name. */
function nameOf(value, globals) {
  if (value === globals) return "window";
  if (value === globals.document.documentElement) return "";
  const name = Object.keys(globals).find((each) => globals[each] === value);
  if (!name) throw new Error(`a module of the game holds ${value}: see docs/build.md`);
  return name;
}

/** The rest is as the wasm itself fills it in. */
function changesSince(pristine, memory) {
  const words = BLOCK / memory.BYTES_PER_ELEMENT;
  const blocks = [];
  for (let at = 0; at < memory.length; at++) {
    if (memory[at] === pristine[at]) continue;
    blocks.push(Math.floor(at / words));
    at |= words - 1;
  }
  const changed = new Int32Array(blocks.length * words);
  blocks.forEach((block, at) => changed.set(memory.subarray(block * words, (block + 1) * words), at * words));
  return { blocks, memory: changed.buffer };
}
