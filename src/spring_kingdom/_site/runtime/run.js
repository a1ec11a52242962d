// For Deno, when a site is built: runs a Python script in the Pyodide of the current folder.

import { pathToFileURL } from "node:url";

const folder = Deno.cwd();
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// A fixed order in sets, so that the same sources give the same bytes.
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
try {
  pyodide.runPython(Deno.readTextFileSync(Deno.args[0]));
} catch (error) {
  console.error(error.message);
  Deno.exit(1);
}
