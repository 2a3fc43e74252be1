// The page's end of the worker. Only the latest job is reported, so an old answer never shows in a new mode.

export class Solver {
  #worker = this.#start();
  #latest = 0;
  #listener;

  /** @param {(reply: Reply) => void} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#listener({ id: this.#latest, error: "the worker did not start", crashed: true });
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ("crashed" in data && data.crashed) {
        worker.terminate();
        this.#worker = this.#start();
      }
      // A file that failed to read explains the failure of the jobs queued behind it.
      if (data.id === this.#latest || "error" in data) this.#listener(data);
    };
    return worker;
  }

  /**
   * @param {ViewRequest} request
   * @param {Blob} [file]
   */
  ask(request, file) {
    this.#worker.postMessage({ id: ++this.#latest, file, request });
  }
}
