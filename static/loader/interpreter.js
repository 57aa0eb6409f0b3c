// PyScript passes Pyodide no options, but it will take `loadPyodide` from any module: this one.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

/** Filled in by the loader. */
export const setup = { options: {}, onFailure: () => {} };

export function loadPyodide(options) {
  const loading = load({ ...options, ...setup.options, createPyodideModule });
  loading.catch(setup.onFailure);
  return loading;
}
