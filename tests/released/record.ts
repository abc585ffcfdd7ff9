/** Records the surface of the build in the folder given. Run it on a release, and on nothing else. */
import { writeFileSync } from "node:fs";
import { observe } from "./observe.ts";

writeFileSync("tests/released/surface.json", `${JSON.stringify(await observe(process.argv[2]))}\n`);
