// Reads, solves and draws away from the page, so that the page never freezes.
import { engine, serve, tell } from "./service.js";

const TYPES = { png: "image/png", photo: "image/png", pdf: "application/pdf", csv: "text/csv" };

/** @type {Pile | undefined} */
let pile;
/** @type {InstanceType<Engine["FrameReader"]> | undefined} */
let frameReader;

function held() {
  if (!pile) throw new Error("no file has been read");
  return pile;
}

function close() {
  pile?.free();
  pile = undefined;
}

/** @param {ViewRequest} request */
function view(request) {
  const result = held().view(JSON.stringify(request));
  const shown = { ...JSON.parse(result.json), png: new Blob([result.png], { type: TYPES.png }) };
  result.free();
  return shown;
}

/**
 * @param {Uploads} uploads
 * @param {ViewRequest} request
 */
async function open({ files, blank }, request) {
  close();
  tell({ stage: "loading", done: 0, count: 1 });
  const core = await engine("core");
  const isDocument = (/** @type {Upload | null} */ file) => file && core.needsDocuments(new Uint8Array(file.bytes.slice(0, 2048)));
  const { Pile } = [...files, blank].some(isDocument) ? await engine("documents") : core;
  pile = new Pile();
  if (blank) pile.setBlank(new Uint8Array(blank.bytes));
  for (const [done, { name, bytes }] of files.entries()) {
    tell({ stage: "reading", done, count: files.length });
    pile.add(name, new Uint8Array(bytes), JSON.stringify(request));
  }
  return view(request);
}

/**
 * @param {Export} kind
 * @param {ViewRequest} request
 */
function exportAs(kind, request) {
  const bytes = held().export(kind, JSON.stringify(request), (done, count) => tell({ stage: "saving", done, count }));
  return new Blob([bytes], { type: TYPES[kind] });
}

/**
 * @param {Frame} frame
 * @param {Sighting["grid"]} grid
 * @param {Settings} settings
 * @returns {Promise<Overlay | null>}
 */
async function readFrame({ width, height, data }, grid, settings) {
  frameReader ??= new (await engine("core")).FrameReader();
  const result = frameReader.read(width, height, data, JSON.stringify({ grid, ...settings }));
  if (!result) return null;
  const { title, suffices, side, rgba } = result;
  result.free();
  return { title, suffices, pixels: new ImageData(new Uint8ClampedArray(rgba.buffer), side) };
}

function forgetFrames() {
  frameReader?.free();
  frameReader = undefined;
}

/**
 * The call, with the library's errors in the language of its request, which comes last.
 * @template {unknown[]} Rest
 * @param {(...parameters: [...Rest, ViewRequest]) => unknown} call
 */
function translated(call) {
  return async (/** @type {[...Rest, ViewRequest]} */ ...parameters) => {
    try {
      return await call(...parameters);
    } catch (error) {
      const { language } = /** @type {ViewRequest} */ (parameters.at(-1));
      if (error instanceof Error && error.constructor === Error) error.message = (await engine("core")).translate(error.message, language);
      throw error;
    }
  };
}

serve({ open: translated(open), view: translated(view), export: translated(exportAs), close, readFrame, forgetFrames }, async () => (await engine("core")).warmUp());
