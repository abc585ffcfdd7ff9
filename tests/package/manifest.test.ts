/** The custom-elements manifest, against the element's source. The compiler holds the element to the manifest's members. */
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { kebabCase } from "../../wasm/api/engine/request.ts";
import { sourceFiles } from "../../wasm/toolchain/source-files.ts";
import { QUANTITIES } from "../../web/contract/scene.ts";
import { CONTROLS, OF_A_PANE, OPENING, SHOWING } from "../../web/element/attributes.ts";
import { optionSpecsOf } from "../../web/element/markup.ts";
import { theme } from "../../web/element/theme.ts";
import { gridlight } from "../support/gridlight.ts";

const read = (file) => readFileSync(file, "utf8");
const manifest = JSON.parse(read(JSON.parse(read("package.json")).customElements));
const [figure, pane] = manifest.modules[0].declarations;
const source = sourceFiles(["web/element"], /\.ts$/).map(read).join("");

const namesOf = (described) => described.map(({ name }) => name).sort();
const foundIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
const choicesOf = (attribute) =>
  foundIn(figure.attributes.find(({ name }) => name === attribute).type.text, /"(.*?)"/g);

/** The playground's own. */
const PRIVATE = ["immersive"];
const publicOf = (names) => [...new Set(names)].filter((name) => !PRIVATE.includes(name)).sort();

test("it follows the schema", () => {
  const ajv = new Ajv({ strict: false });
  ajv.validate(JSON.parse(read("node_modules/custom-elements-manifest/schema.json")), manifest);
  expect(ajv.errors).toBeNull();
});

test("it has the attributes that the element reads, and their choices", () => {
  const options = optionSpecsOf(gridlight.catalogue).map(({ name }) => kebabCase(name));
  expect(namesOf(figure.attributes)).toEqual(publicOf([...SHOWING, ...OPENING, ...options]));
  expect(namesOf(pane.attributes)).toEqual(publicOf([...OF_A_PANE, ...options]));
  expect([choicesOf("controls"), choicesOf("numbers")]).toEqual([CONTROLS.toSorted(), QUANTITIES.toSorted()]);
  expect(choicesOf("algorithm")).toEqual(expect.arrayContaining(["astar", "union-find"]));
});

test("it has the events that the element fires, and the custom properties that it reads", () => {
  expect(namesOf(figure.events)).toEqual(foundIn(source, /new CustomEvent\("(\w+)"/g));
  expect(namesOf(figure.cssProperties)).toEqual(
    publicOf(foundIn(source + theme.cssText, /var\((--gridlight-[a-z-]+),/g)),
  );
});

test("it has the properties and methods that the manual lists", () => {
  const [table] = /^\| `result` .*?\n\n/ms.exec(read("docs/element.md"));
  expect(namesOf(figure.members)).toEqual(foundIn(table.replace(/^(\|.*?\|).*/gm, "$1"), /[ ,] ?`(\w+)/g));
  expect(figure.members.find(({ name }) => name === "open")).toMatchObject({
    kind: "method",
    parameters: [{ name: "source" }, { name: "options", optional: true }],
    return: { type: { text: "Promise<boolean>" } },
  });
});
