"""A script to run before the page: counts Pyodide's wasm-gc helpers as they are instantiated."""

COUNT_HELPERS = """window.helpers = 0;
const isHelper = (module) => WebAssembly.Module.exports(module)
  .some(({ name }) => /^(trampoline_call|JsvError_Check)$/.test(name));
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = (module, ...rest) => {
  window.helpers += isHelper(module);
  return instantiate(module, ...rest);
};
WebAssembly.Instance = new Proxy(Instance, {
  construct(_target, [module, imports]) {
    window.helpers += isHelper(module);
    return new Instance(module, imports);
  },
});"""
