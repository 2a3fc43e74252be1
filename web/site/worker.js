// Runs the library away from the page, so that the page never freezes.

/** @type {Map<string, Promise<Engine>>} */
const engines = new Map();
/** @type {Reading | undefined} */
let reading;

/** @param {"core" | "documents"} flavour */
function engine(flavour) {
  const load = async () => {
    /** @type {Engine} */
    const module = await import(`./engine/${flavour}.js`);
    await module.default();
    module.warmUp();
    return module;
  };
  const loading = engines.get(flavour) ?? load();
  engines.set(flavour, loading);
  return loading;
}

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);

/** @param {Job} job */
async function run({ id, file, request }) {
  let loaded = !file;
  try {
    if (file) {
      reading?.free();
      reading = undefined;
      send({ id, stage: "loading" });
      const bytes = new Uint8Array(await file.arrayBuffer());
      const core = await engine("core");
      const { Reading } = core.needsDocuments(bytes.subarray(0, 2048)) ? await engine("documents") : core;
      loaded = true;
      send({ id, stage: "reading" });
      reading = new Reading(bytes);
      send({ id, stage: "drawing" });
    }
    if (!reading) throw new Error("no file has been read");
    const result = reading.view(JSON.stringify(request));
    send({ id, view: { ...JSON.parse(result.json), png: new Blob([result.png], { type: "image/png" }) } });
    result.free();
  } catch (error) {
    // A trapped module cannot be trusted again, and a failed import is remembered: both need a new worker.
    const crashed = !loaded || error instanceof WebAssembly.RuntimeError;
    send({ id, error: error instanceof Error ? error.message : String(error), crashed });
  }
}

// A failure here is met again, and reported, by the first job.
let queue = engine("core").then(
  () => {},
  () => {},
);
onmessage = (/** @type {MessageEvent<Job>} */ event) => {
  queue = queue.then(() => run(event.data));
};
