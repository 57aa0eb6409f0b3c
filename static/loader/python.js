// Starting Python from nothing, as the snapshot's worker does, and the page when it has no snapshot.

export const startAfresh = ({ loadStock, createPyodideModule }, options) =>
  loadStock({ createPyodideModule, ...options });

export function makeImportable(pyodide, path, archive) {
  pyodide.FS.writeFile(path, archive, { canOwn: true });
  pyodide._api.sys.path.append(path);
}

/** All that Pyodide and PyScript ask of the response for an archive. Unlike a real one, it serves twice. */
export const archiveResponse = (code, name) => ({ ok: true, arrayBuffer: async () => (await code)[name] });

/** Of the page's values, Pyodide counts on holding a few more, which its event loop would have taken. */
export function expectFewerValues(api) {
  api.getExpectedKeys = () => [null, api.config.jsglobals, api.public_api];
}

/** A snapshot is made of pieces of memory of this size. */
export const BLOCK = 16384;
