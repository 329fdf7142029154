// pyscript.toml names this module as the interpreter. The loader has started Pyodide by now.
export const loadPyodide = () => globalThis.inkhoard.interpreter();
