/** tests/samples/KIND/ holds a small puzzle of our own in each format that the kind reads. */
import { readdirSync, readFileSync } from "node:fs";

export const samples = readdirSync("tests/samples").flatMap((kind) =>
  readdirSync(`tests/samples/${kind}`).map((file) => {
    const path = `tests/samples/${kind}/${file}`;
    const bytes = readFileSync(path);
    const text = file.endsWith(".png") ? undefined : bytes.toString();
    const options = /^(matrix|table)\./.test(file) ? { wallValue: 1 } : {};
    return { kind, name: `${kind}/${file}`, path, bytes, text, options };
  }),
);

/** Those that the core reads by itself. */
export const coreSamples = samples.filter(({ name }) => /\.(txt|map|csv)$/.test(name));
