/** Serves dist/ on loopback under a sub-path, with any pages that a test adds. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PREFIX = "/some/where/";

/**
 * `site` is the playground's folder, and `dist` its parent. `add(html, headers)` returns a new page's address.
 * `prelude` is markup to put at the top of every page.
 */
export async function serveSite(folder = "dist", prelude = "") {
  const [pages, requests] = [new Map(), []];
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    requests.push(path);
    const inDist = path.startsWith(PREFIX) && (await readFile(join(folder, path.slice(PREFIX.length))).catch(() => ""));
    const { body, headers } = pages.get(path) ?? { body: inDist };
    const type = `${TYPES[extname(path)] ?? "text/plain"}; charset=utf-8`;
    response.writeHead(body ? 200 : path === "/favicon.ico" ? 204 : 404, { "content-type": type, ...headers });
    const prefaced = body && prelude && extname(path) === ".html";
    response.end(prefaced ? String(body).replace(/^(<!doctype html>)?/i, (doctype) => doctype + prelude) : body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Every path that has been asked for. */
    requests,
    dist: origin + PREFIX,
    site: `${origin}${PREFIX}site/`,
    add(body, headers = {}) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
