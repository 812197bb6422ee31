// Runs riverkit's own wheel in Pyodide, off the page's thread.

const engine = new URL("../engine/", import.meta.url);
const progress = (task, share) => postMessage({ kind: "progress", task, share });
const plainObjects = { dict_converter: Object.fromEntries };

async function load() {
  const { sizes, wheels } = await (await fetch(new URL("manifest.json", engine), { cache: "no-cache" })).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;

  // Count every byte of the engine as it arrives, whether Pyodide asks for it or we do.
  const plainFetch = fetch;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url} is missing`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        progress(loaded < total ? "Loading the engine" : "Starting the engine", loaded < total ? loaded / total : 0);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };

  const [python, ...archives] = await Promise.all([
    import(new URL("pyodide.mjs", engine)).then(({ loadPyodide }) => loadPyodide({ indexURL: engine.href })),
    ...wheels.map(async (name) => (await fetch(new URL(name, engine), { cache: "no-cache" })).arrayBuffer()),
  ]);
  for (const archive of archives) python.unpackArchive(archive, "wheel");
  // reportlab imports Pillow, but needs it only for pictures, and the PDFs have none.
  python.runPython(`
import sys, types
sys.modules["PIL"] = types.ModuleType("PIL")
sys.modules["PIL"].Image = None
`);
  const web = python.pyimport("riverkit.web");
  postMessage({ kind: "ready" });
  return { python, web };
}

const fail = (what) => (error) => postMessage({ kind: "problem", message: `${what} ${error.message.trim().split("\n").at(-1)}`, fatal: true });
const loading = load().catch(fail("The engine did not load. Check your connection, and try again."));

onmessage = async ({ data: { settings, riverFile } }) => {
  const loaded = await loading;
  if (!loaded) return;
  try {
    const request = loaded.python.toPy(riverFile ? { settings, ...riverFile } : { settings });
    for (const message of loaded.web.make(request, progress)) {
      postMessage(message.toJs(plainObjects));
    }
  } catch (error) {
    fail("riverkit failed. This is a fault in the program:")(error);
  }
};
