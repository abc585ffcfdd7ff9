/** Serves the built site, and builds it again whenever a source file changes. */
import { watch } from "node:fs";
import { preview } from "vite";

export async function serve(rebuild: () => Promise<void>): Promise<void> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: "dist/site" },
    preview: { port: Number(process.env.PORT ?? 4173) },
  });
  console.log(`Gridlight is at ${server.resolvedUrls?.local[0]}\nEdits to core/, wasm/ and web/ rebuild it.`);

  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      builds = builds.then(rebuild).then(
        () => console.log("Rebuilt. Reload the page."),
        (error: Error) => console.error(error.message),
      );
    }, 100);
  };
  for (const folder of ["core", "wasm", "web"]) watch(folder, { recursive: true }, onChange);
}
