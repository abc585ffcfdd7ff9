/** `npm run bench [-- SUITE...]`. Each file in suites/ exports a function, which checks every answer that it times. */
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { hasData } from "../support/data.ts";

const wanted = process.argv.slice(2).filter((word) => !word.startsWith("-"));
const names = readdirSync("tests/bench/suites").map((file) => file.replace(".ts", ""));
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are: ${names.join(", ")}.`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
if (!hasData) console.log("The reference data is absent, so the rows that need it are left out.");
for (const name of wanted.length ? wanted : names) {
  console.log(`\n${name}`);
  await (await import(`./suites/${name}.ts`)).default();
}
