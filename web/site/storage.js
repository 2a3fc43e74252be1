// Stores the tab's work as it changes, and opens what was stored.
import { SCOPE, transact } from "./database.js";
import { Locker } from "./locker.js";
import { Work } from "./work.js";

const json = (/** @type {unknown} */ value) => new Blob([JSON.stringify(value)]);
const parsed = async (/** @type {Blob | undefined} */ blob) => blob && JSON.parse(await blob.text());

export class Keeper {
  #work;
  /** What each part was when it was last written. @type {Map<string, unknown>} */
  #written;
  #isClosed = false;
  #isQueued = false;
  /** Says whether the latest changes were stored. */
  stored = Promise.resolve(true);

  /**
   * @param {Work} work
   * @param {Locker} [locker] The one that it was read from, already claimed.
   */
  constructor(work, locker) {
    this.#work = work;
    this.locker = locker ?? new Locker();
    this.#written = locker ? this.#parts() : new Map();
    if (!locker) this.stored = this.locker.claim().catch(() => false);
    work.addEventListener("change", () => this.#store());
    this.#store();
  }

  /** Files come before the progress that names them. */
  #parts() {
    const { blobs, readings, progress } = this.#work;
    const lasting = [...readings].filter(([, reading]) => !reading.lacksEngine);
    return new Map(/** @type {[string, unknown][]} */ ([...blobs, ["progress", progress], ...lasting]));
  }

  /** Changes that come while a write waits for its turn go with it, or a slow device would fall ever further behind. */
  #store() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    const write = async () => {
      this.#isQueued = false;
      const parts = this.#parts();
      for (const [name, part] of parts) {
        if (this.#isClosed || this.#written.get(name) === part) continue;
        await this.locker.write(name, part instanceof Blob ? part : json(part));
        this.#written.set(name, part);
      }
      for (const name of [...this.#written.keys()].filter((name) => !parts.has(name))) {
        await this.locker.write(name, null);
        this.#written.delete(name);
      }
      return true;
    };
    this.stored = this.stored.then(write).catch(() => false);
  }

  /** @param {boolean} isKept Whether it outlasts the tab. */
  keepOnDevice(isKept) {
    this.locker.isKept = isKept;
    this.#work.update();
  }

  /** Work that is kept on the device stays there, with its last changes. */
  async close() {
    if (this.locker.isKept) await this.stored;
    await this.abandon();
  }

  abandon() {
    this.#isClosed = true;
    return this.locker.close().catch(() => {});
  }
}

/**
 * @param {Locker} locker
 * @returns {Promise<Progress | undefined>}
 */
export const progressIn = async (locker) => parsed(await locker.read("progress"));

/** @param {Locker} locker */
export async function workIn(locker) {
  const progress = await progressIn(locker);
  if (!progress) return undefined;
  const work = new Work(progress);
  const ids = [...progress.files, progress.blank].flatMap((file) => file?.id ?? []);
  for (const id of ids) work.blobs.set(id, (await locker.read(id)) ?? new Blob());
  for (const key of progress.pages.map((page) => work.keyOf(page))) {
    const reading = await parsed(await locker.read(key));
    if (reading) work.readings.set(key, reading);
  }
  return work;
}

const tabs = new BroadcastChannel(SCOPE);

/** Empties the device, and tells the other tabs. */
export function clearDevice() {
  tabs.postMessage("clear");
  return clearStore();
}

const clearStore = () => transact((store) => store.clear()).catch(() => {});

/** @param {() => void} listener It must stop all writing. A write that was already on its way is cleared after it. */
export function onClearedElsewhere(listener) {
  tabs.onmessage = () => {
    listener();
    clearStore();
  };
}
