// A plain static server on loopback, with the site in a sub-folder and no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/class/games/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The caller may change `root`, `types`, `headers` and `isDown` while it runs. */
export async function serveSite(root = "dist") {
  const site = {
    root,
    types: { ...TYPES },
    headers: {},
    isDown: false,
    served: /** @type {string[]} */ ([]),
  };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "";
    try {
      const body = await readFile(join(site.root, file));
      site.served.push(file);
      response.writeHead(200, {
        "Content-Type": site.types[extname(file)] ?? "text/plain",
        ...site.headers,
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${port}${FOLDER}`, close });
}
