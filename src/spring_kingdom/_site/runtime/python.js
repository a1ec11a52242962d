// Starts Pyodide in a module worker, with the package `spring_kingdom` ready to import.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

/** @param {Record<string, Blob>} files The runtime's other files, by name. */
export async function startPython(files) {
  const ours = files["ours.zip"].arrayBuffer();
  const pyodide = await givenFiles(files, () =>
    loadPyodide({
      createPyodideModule,
      indexURL: "./",
      stdLibURL: "libraries.zip",
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    }),
  );
  pyodide.unpackArchive(await ours, "zip", { extractDir: pyodide._api.sitePackages });
  return pyodide;
}

// Pyodide would fetch its files itself. And if it cannot compile them, it warns and waits for ever.
async function givenFiles(files, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(files[String(url).split("/").pop()]);
      WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reject);
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
