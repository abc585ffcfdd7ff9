/** dist/custom-elements.json, by which editors complete the element's markup. It is written from the types and the catalogue. */
import { readFileSync, writeFileSync } from "node:fs";
import { create, ts } from "@custom-elements-manifest/analyzer";
import type { ClassDeclaration, ClassField, ClassMember } from "custom-elements-manifest";
import type { Catalogue, OptionSpec } from "../api/common.ts";
import { kebabCase } from "../api/engine/request.ts";
import { builtCatalogue } from "./generated.ts";

const TYPES = "wasm/api/element.ts";

const STYLES = {
  "<color>": "background floor wall line border text muted accent warning frontier visited current solution start goal",
  "<length>": "font-size radius",
  "*": "font",
};

/** The analyzer describes classes alone, and an interface has the same members as a declared class. */
const source = readFileSync(TYPES, "utf8").replaceAll("export interface ", "export declare class ");
const [{ declarations }] = create({
  modules: [ts.createSourceFile(TYPES, source, ts.ScriptTarget.Latest, true)],
}).modules;

const membersOf = (name: string): ClassMember[] =>
  (declarations as ClassDeclaration[]).find((each) => each.name === name)?.members ?? [];

/** Attributes or events. That an attribute may be left out goes without saying. */
const describe = (name: string) =>
  (membersOf(name) as ClassField[]).map(({ name, description, type }) => ({
    name: name.replaceAll('"', ""),
    description,
    type: { text: type?.text.replace(" | undefined", "") },
  }));

/** Kinds may share an option's name, and differ in its choices. */
function optionAttributes({ options, kinds }: Catalogue) {
  const named: Record<string, string[]> = {
    kind: kinds.map(({ name }) => name),
    algorithm: kinds.flatMap(({ algorithms }) => algorithms.map(({ name }) => name)),
  };
  const typesOf = ({ name, type, choices }: OptionSpec): string[] => {
    const words = named[name] ?? (type === "choice" ? choices : undefined);
    if (words) return words.map((word) => JSON.stringify(word));
    return [type === "flag" ? "boolean" : type === "integer" || type === "number" ? "number" : "string"];
  };
  const specs = [...options, ...kinds.flatMap((kind) => kind.options)];
  return [...new Set(specs.map(({ name }) => name))].map((name) => {
    const alike = specs.filter((spec) => spec.name === name);
    const owners = kinds.filter((kind) => kind.options.some((spec) => spec.name === name)).map((kind) => kind.name);
    return {
      name: kebabCase(name),
      description: `${alike[0].help}.${owners.length > 0 ? ` For ${owners.join(" and ")}.` : ""}`,
      type: { text: [...new Set(alike.flatMap(typesOf))].join(" | ") },
    };
  });
}

async function writeElementManifest(): Promise<void> {
  const [options, ofPane] = [optionAttributes(await builtCatalogue()), describe("GridLightPaneAttributes")];
  const figure = {
    name: "GridLight",
    tagName: "grid-light",
    description: "A puzzle and its search, to watch, edit and play.",
    attributes: [...describe("GridLightAttributes"), ...ofPane.filter(({ name }) => name !== "label"), ...options],
    members: membersOf("GridLightElement"),
    events: describe("GridLightEvents"),
    slots: [{ name: "poster", description: "Stands until the figure is live, and where scripts do not run." }],
    cssProperties: Object.entries(STYLES).flatMap(([syntax, names]) =>
      names.split(" ").map((name) => ({ name: `--gridlight-${name}`, syntax })),
    ),
  };
  const pane = {
    name: "GridLightPane",
    tagName: "grid-light-pane",
    description: "One pane of a <grid-light>, of up to four.",
    attributes: [...ofPane, ...options],
  };
  const module = {
    kind: "javascript-module",
    path: "dist/element.js",
    declarations: [figure, pane].map((each) => ({ kind: "class", customElement: true, ...each })),
    exports: [{ kind: "custom-element-definition", name: figure.tagName, declaration: { name: figure.name } }],
  };
  const manifest = { schemaVersion: "2.1.0", modules: [module] };
  writeFileSync("dist/custom-elements.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

await writeElementManifest();
