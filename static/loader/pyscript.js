// Loads PyScript, which reads pyscript.toml and runs the page's <script type="py">.
// The loader follows that run through PyScript's hooks.
import { importModule } from "./downloads.js";
import { restoreGlobals, standIn } from "./stand-ins.js";

/**
 * What PyScript passes to a hook.
 * @typedef {{ interpreter: any, io: { stderr: (error: unknown) => void } }} Wrapper
 */

/**
 * @param {object} listeners
 * @param {(pyodide: any) => void} listeners.onReady Python is about to run the script.
 * @param {(pyodide: any) => void} listeners.onStarted The script has run to its end.
 * @param {(error: unknown) => void} listeners.onError The script has raised an exception.
 */
export async function startPyScript({ onReady, onStarted, onError }) {
  skipPageScans();
  const { hooks, stdlib } = await importModule("core.js");
  let failed = false;

  // PyScript would pass this hook through `Function()`, which our security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add((/** @type {Wrapper} */ { interpreter, io }) => {
    restoreGlobals();
    io.stderr = (error) => {
      failed = true;
      onError(error);
    };
    onReady(interpreter);
  });
  hooks.main.onBeforeRun.add((/** @type {Wrapper} */ { interpreter }) => skipHelperPackage(interpreter, stdlib));
  hooks.main.onAfterRun.add((/** @type {Wrapper} */ { interpreter }) => {
    restoreGlobals();
    if (!failed) onStarted(interpreter);
  });
}

/**
 * PyScript searches the page, and then every change to it, for more scripts and `py-` attributes.
 * The game has none, the search costs time whenever a cell changes, and no option turns it off.
 */
function skipPageScans() {
  const { observe } = MutationObserver.prototype;
  /** @type {(this: MutationObserver, target: Node, options?: MutationObserverInit) => void} */
  const observeLessThanEverything = function (target, options = {}) {
    const everything = target === document && options.subtree && options.childList && options.attributes;
    if (!everything) observe.call(this, target, options);
  };
  standIn(MutationObserver.prototype, "observe", observeLessThanEverything);
  standIn(XPathEvaluator.prototype, "createExpression", () => ({ evaluate: () => ({ snapshotLength: 0 }) }));
}

/**
 * Before a script, PyScript writes out and compiles its `pyscript` package: 130 KB of source that
 * the game never imports. No option turns that off.
 * @param {any} pyodide
 * @param {string} installer The Python code that does it.
 */
function skipHelperPackage(pyodide, installer) {
  const { runPython } = pyodide;
  standIn(pyodide, "runPython", (/** @type {string} */ code, /** @type {unknown} */ options) =>
    code.startsWith(installer.trim()) ? undefined : runPython(code, options),
  );
}
