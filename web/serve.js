// Serves web/dist on this machine only, for trying the page and for its tests.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {number} port 0 picks a free one.
 * @param {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => unknown} [host]
 *   Stands for the rest of a site, and returns something where it has answered.
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port, host) {
  const server = createServer(async (request, response) => {
    if (host?.(request, response)) return;
    try {
      // Parsing as a URL removes any "..".
      const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
      const body = await readFile(join(DIST, path));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await serve(8080);
  console.log("http://localhost:8080/");
}
