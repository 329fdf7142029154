// Runs in_pyodide.py in Pyodide. Usage: node in_pyodide.mjs PYODIDE_FOLDER JOB_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: join(folder, "library.zip"),
  env: { PYTHONHASHSEED: "0" },
});
pyodide.FS.writeFile("/sources.zip", readFileSync(join(folder, "sources.zip")));
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  const job = readFileSync(join(folder, "job.json"), "utf8");
  writeFileSync(join(folder, "result.json"), pyodide.globals.get("main")(job));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
