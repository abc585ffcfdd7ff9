import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";

const read = (file) => readFileSync(file, "utf8");
const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

// A block is marked with its kind after its language.
const examples = [...read("docs/formats.md").matchAll(/^```\w+ (\w+)\n(.*?)^```/gms)].map(([, kind, text]) => ({
  kind,
  text,
}));

test.each(examples)("the $kind example $text is solved, to any answer that it records", ({ kind, text }) => {
  const { expected = expect.any(Number) } = gridlight.read(text);
  expect(gridlight.solve(text)).toMatchObject({ kind, status: "solved", answer: expected });
});

test("the API page's example prints what its comments say", () => {
  const [, code] = /```js\n(.*?)```/s.exec(read("docs/api.md"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed.trim().split("\n")).toEqual([...code.matchAll(/\/\/ (.*)/g)].map(([, comment]) => comment));
});

test.each(pages)("every link in %s leads to a page and a heading that exist", (page) => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [
    ...read(page)
      .replace(/```.*?```/gs, "")
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
  ].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("every file that a page or a comment names is there", () => {
  const sources = ["core", "wasm", "web"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.([ch]pp|ts)$/.test(name))
      .map((name) => join(folder, name)),
  );
  // That page's files are for the reader to make.
  const missing = [...pages.filter((page) => !page.includes("adding-a-kind")), ...sources].flatMap((file) =>
    [...read(file).matchAll(/(?<![\w./-])(?:core|wasm|web|docs|tests)\/[\w/-]+\.(?:[ch]pp|ts|md)\b/g)]
      .filter(([path]) => !existsSync(path))
      .map(([path]) => `${file}: ${path}`),
  );
  expect(missing).toEqual([]);
});

test("every link in the built manual is relative, and leads to a file and a heading of the site", () => {
  const folder = "dist/site/manual";
  const built = readdirSync(folder).filter((name) => name.endsWith(".html"));
  expect(built).toHaveLength(pages.length);
  const broken = built.flatMap((name) =>
    [
      ...read(join(folder, name)).matchAll(
        /<\w+ [^<>]*?(?:(?<=<a )href="https:|(?:href|src|data-program)="([^"#]*)(?:#([^"]*))?")/g,
      ),
    ]
      .filter(([, path, anchor]) => {
        if (path === undefined || path.startsWith("data:")) return false;
        const file = join(folder, path || name);
        return path.startsWith("/") || !existsSync(file) || (anchor && !read(file).includes(` id="${anchor}"`));
      })
      .map(([link]) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});
