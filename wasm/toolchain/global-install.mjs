// For `npm install -g GIT_URL`, npm builds in a temporary clone, and by mistake leaves a link to that clone where the
// package is to go. It would unpack the package through the link, and then delete it with the clone.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";

export function unlinkTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix, npm_config_cache: cache } = process.env;
  if (global !== "true" || !prefix || !cache || !process.cwd().startsWith(realpathSync(cache) + sep)) return;
  const installed = join(prefix, "lib/node_modules/gridlight");
  if (!existsSync(installed) || realpathSync(installed) !== process.cwd()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
