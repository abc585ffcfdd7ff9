/** `npm start`: serves the playground as soon as it is built, builds the rest behind it, and follows edits. */
import { existsSync, watch } from "node:fs";
import { join, posix } from "node:path";
import { type Connect, type PreviewServer, preview } from "vite";
import { buildAll, buildPart } from "./dist.ts";

const NOT_READY = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="3">
<title>Gridlight</title>
<p style="font-family:system-ui;margin:2em">This page is still being built. It will open by itself when it is ready.</p>
</html>
`;

/** While `isBuilding()`, a file that is not there yet is "503 Service Unavailable". Share asks for that status. */
export function serveSite(folder: string, port: number, isBuilding: () => boolean): Promise<PreviewServer> {
  const notReady: Connect.NextHandleFunction = (request, response, next) => {
    const path = posix.normalize((request.url ?? "/").split("?")[0]);
    if (
      !isBuilding() ||
      !/(\.html|\.js|\/)$/.test(path) ||
      existsSync(join(folder, path.replace(/\/$/, "/index.html")))
    )
      return next();
    response.writeHead(503, { "content-type": "text/html", "cache-control": "no-store" }).end(NOT_READY);
  };
  return preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: folder },
    preview: { port },
    plugins: [
      { name: "gridlight-not-ready", configurePreviewServer: (server) => void server.middlewares.use(notReady) },
    ],
  });
}

export async function serve(): Promise<void> {
  let [building, current, builds] = [true, new AbortController(), Promise.resolve()];
  process.on("exit", () => current.abort());
  // Vite ends the process on this signal, but only once it is serving.
  process.on("SIGTERM", () => process.exit());
  await buildPart("playground", current.signal);
  const server = await serveSite("dist/site", Number(process.env.PORT ?? 4173), () => building);
  console.log(`Gridlight is at ${server.resolvedUrls?.local[0]}\nEdits to core/, docs/, wasm/ and web/ rebuild it.`);

  /** An edit interrupts the build that is running, so the playground never waits for the rest. */
  const rebuild = (edited: boolean) => {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    builds = builds.then(async () => {
      building = true;
      try {
        if (edited) {
          await buildPart("playground", signal);
          console.log("The playground is rebuilt. Reload the page.");
        }
        await buildAll(signal);
        console.log("The scripts for embedding, the articles, the manual and the library are ready.");
      } catch (error) {
        if (!signal.aborted) console.error((error as Error).message);
      }
      building = signal.aborted;
    });
  };
  rebuild(false);
  let timer: NodeJS.Timeout | undefined;
  const onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, 100, true);
  };
  for (const folder of ["core", "docs", "wasm", "web"]) watch(folder, { recursive: true }, onChange);
}
