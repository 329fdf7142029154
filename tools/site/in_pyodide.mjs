// Runs in_pyodide.py in Pyodide. Usage: node in_pyodide.mjs PYODIDE_FOLDER JOB_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);

// Node would otherwise print the line at fault, and in Pyodide that line is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: join(folder, "library.zip"),
  // Line numbers are enough for a traceback, and columns would make the bytecode larger.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.FS.writeFile("/sources.zip", readFileSync(join(folder, "sources.zip")));
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
const job = readFileSync(join(folder, "job.json"), "utf8");
writeFileSync(join(folder, "result.json"), pyodide.globals.get("main")(job));
