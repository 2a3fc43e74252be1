// One piece of work: the files that were opened, what was done with them, and the worker that holds them.
import { Channel, Failure } from "./channel.js";

/** The worker has 512 MiB for the files and for decoding them. */
const MOST_BYTES = 200 * 2 ** 20;

/** @type {Channel<ReaderCalls>} */
export const reader = new Channel("worker.js");
/** The one whose files the worker holds, or will when it has caught up. @type {Work | undefined} */
let held;
reader.onLoss = () => (held = undefined);

export class TooMuch extends Failure {}

/**
 * @param {File[]} files
 * @returns {Promise<Upload[]>}
 */
export async function uploadsOf(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) throw new TooMuch(String(MOST_BYTES / 2 ** 20), "input");
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() })));
}

export class Work {
  /** @type {{ page: number | null, bitmap: Promise<ImageBitmap | undefined> } | undefined} */
  #photo;

  /**
   * @param {Uploads} uploads
   * @param {Progress} progress
   */
  constructor(uploads, progress = { page: null, selected: null, edits: [], asked: {} }, id = Date.now()) {
    this.uploads = uploads;
    this.progress = progress;
    this.id = id;
  }

  get name() {
    return this.uploads.files[0].name;
  }

  /**
   * Reads the files only if the worker no longer holds them.
   * @param {Settings} settings
   * @param {Progress} progress
   */
  async view(settings, progress = this.progress) {
    const request = { ...settings, ...progress };
    if (held === this) return reader.call("view", [request]);
    held = this;
    try {
      return await reader.call("open", [this.uploads, request]);
    } catch (error) {
      if (held === this) held = undefined;
      throw error;
    }
  }

  /**
   * @param {Export} kind
   * @param {Settings} settings
   */
  async export(kind, settings) {
    if (held !== this) await this.view(settings);
    return reader.call("export", [kind, { ...settings, ...this.progress }]);
  }

  /**
   * The current page without our marks, if it can be had.
   * @param {Settings} settings
   */
  photo(settings) {
    const { page } = this.progress;
    if (this.#photo?.page !== page) {
      this.#photo = { page, bitmap: this.export("photo", settings).then((png) => createImageBitmap(png)).catch(() => undefined) };
    }
    return this.#photo.bitmap;
  }

  close() {
    if (held !== this) return;
    held = undefined;
    reader.call("close", []).catch(() => {});
  }
}
