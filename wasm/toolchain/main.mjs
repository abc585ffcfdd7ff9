// Installs the npm packages, one of which loads TypeScript, and then runs the task.
import { fileURLToPath } from "node:url";
import { unlinkTemporaryClone } from "./global-install.mjs";
import { installPackages } from "./packages.mjs";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
unlinkTemporaryClone();
installPackages();
const { register } = await import("tsx/esm/api");
register();
const { runTask } = await import("./tasks.ts");
await runTask(process.argv[2], process.argv.slice(3));
