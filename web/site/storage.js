// Keeps the current work on the device, so that a reload or a closed tab loses nothing.

/** Of the stored form: `Uploads` under "uploads", and `Progress` under "progress <id>". */
const VERSION = 1;
const STORE = "work";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * All of `act` takes effect, or none. False where storage is off or full.
 * @param {(store: IDBObjectStore) => void} act
 */
async function transact(act) {
  const connect = () => {
    const request = indexedDB.open(`snap-solve ${new URL(".", location.href).pathname}`, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return settled(request);
  };
  try {
    const transaction = (await (database ??= connect())).transaction(STORE, "readwrite");
    act(transaction.objectStore(STORE));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

export const forgetWork = () => transact((store) => store.clear());

/**
 * The id ties progress to its files, since another tab may have stored others meanwhile.
 * @param {{ id: number, uploads: Uploads, progress: Progress }} work
 */
export async function keepWork({ id, uploads, progress }) {
  const isKept = await transact((store) => {
    store.clear();
    store.put({ id, ...uploads }, "uploads");
    store.put(progress, `progress ${id}`);
  });
  // Older work must not come back in its place.
  if (!isKept) await forgetWork();
  return isKept;
}

/** @param {{ id: number, progress: Progress }} work */
export const keepProgress = ({ id, progress }) => transact((store) => store.put(progress, `progress ${id}`));

export async function keptWork() {
  /** @type {{ id: number, uploads: Uploads, progress: Progress } | undefined} */
  let work;
  await transact((store) => {
    const first = store.get("uploads");
    first.onsuccess = () => {
      if (!first.result) return;
      const { id, ...uploads } = first.result;
      const second = store.get(`progress ${id}`);
      second.onsuccess = () => (work = { id, uploads, progress: second.result });
    };
  });
  return work;
}
