// The service worker: keeps the page's own files for use offline, and leaves all else on the site alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `snap-solve ${scope} `;
const CACHE = PREFIX + RELEASE.version;

/** @param {string} path */
async function keep(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A new response, since one that was redirected may not answer a navigation.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  const copy = new Response(await response.blob(), { headers });
  await (await caches.open(CACHE)).put(path, copy.clone());
  return copy;
}

worker.addEventListener("install", (event) => {
  const install = async () => {
    // Whoever could read HEIC and PDF offline before an update still can after it.
    const hadDocuments = await caches.match(RELEASE.documents[0]);
    await Promise.all([...RELEASE.shell, ...(hadDocuments ? RELEASE.documents : [])].map(keep));
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(dropOld());
});

const kept = async (/** @type {string} */ path) => (await (await caches.open(CACHE)).match(path)) ?? keep(path);

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.startsWith(scope) && (address.slice(scope.length) || "index.html");
  const isOurs = path && [RELEASE.shell, RELEASE.documents].flat().includes(path);
  if (isOurs && event.request.method === "GET") event.respondWith(kept(path));
});

// The page says when it is idle. A failure is tried again on the next visit.
worker.addEventListener("message", (event) => event.waitUntil(Promise.allSettled(RELEASE.documents.map(kept))));
