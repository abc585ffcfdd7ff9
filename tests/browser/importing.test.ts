import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { dataPath, hasData } from "../support/data.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { tmxOf } from "../support/map-files.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const BEFORE = rows("..#/#..");

async function openPage() {
  const tab = await browser.open(gridlight.link(BEFORE));
  const dialog = tab.page.getByRole("dialog");
  const accept = () => tab.after(() => dialog.getByRole("button", { name: "Open", exact: true }).click());
  return { tab, dialog, accept };
}

const MATRIX = rows("0,1,0/0,1,0");
const card = (scope, label) => scope.getByRole("group", { name: "Readings" }).getByRole("button", { name: label });

test.each([
  ["a paste", (tab) => tab.paste(rows("maze = [[0, 1, 0],/        [0, 1, 0]]"))],
  ["a drop", (tab) => tab.drop(file("maze.csv", MATRIX))],
])("%s of 0 and 1 is asked about in pictures, and one click opens it", async (_, bring) => {
  const { tab, dialog } = await openPage();
  await bring(tab);
  const pictures = () =>
    dialog.locator(".choices canvas").evaluateAll((all) => new Set(all.map((each) => each.toDataURL())).size);
  await expect.poll(pictures).toBe(2);
  expect(await tab.get("text")).toBe(BEFORE);
  await tab.after(() => card(dialog, "0 for walls").click());
  expect(await tab.get("text")).toBe(rows("#.#/#.#"));
  await tab.after(() => tab.page.goBack());
  expect(await tab.get("text")).toBe(BEFORE);
});

test("the Text box asks too", async () => {
  const { tab } = await openPage();
  const section = await tab.section("Text");
  await section.getByRole("textbox").fill(MATRIX);
  await tab.after(() => card(section, "1 for walls").click());
  expect(await tab.get("text")).toBe(rows(".#./.#."));
});

test("an answer is remembered for the same symbols, and can be changed after an edit and a reload", async () => {
  const { tab, dialog } = await openPage();
  await tab.paste(MATRIX);
  await tab.after(() => card(dialog, "0 for walls").click());
  await tab.after(() => tab.paste(rows("1 1 0/0 1 1")));
  expect(await tab.get("text")).toBe(rows("..#/#.."));
  expect(await tab.page.locator(".notes").innerText()).toMatch(/meaning that you last gave/);

  await tab.after(() => tab.click([0, 0]));
  await expect.poll(() => gridlight.read(tab.page.url()).text).toBe(rows("#.#/#.."));
  await tab.page.reload();
  await tab.press("Change");
  await tab.after(() => card(dialog, "1 for walls").click());
  expect(await tab.get("text")).toBe(rows("##./.##"));
});

test("an unclear symbol is asked about, and can be made a cost, the start or the goal", async () => {
  const { tab, dialog, accept } = await openPage();
  await tab.paste(rows("@~~$/.XX./...."));
  await dialog.locator("grid-light .board canvas").waitFor();
  expect(await tab.get("text")).toBe(BEFORE);
  await dialog.getByLabel("Meaning of $").selectOption("Start");
  await dialog.getByLabel("Meaning of @").selectOption("Goal");
  await dialog.getByLabel("Meaning of ~").selectOption("A cost");
  await dialog.getByLabel("Cost of ~").fill("7");
  expect(await accept()).toMatchObject({ kind: "path" });
  expect(await tab.get("text")).toBe(rows("G77S/.##./...."));
});

test("no file picker names types, which iOS would grey out", async () => {
  const tab = await browser.open(gridlight.link(rows("S./.G")));
  await (await tab.section("Benchmark scenarios")).getByLabel("Scenario file").waitFor({ state: "attached" });
  expect(await tab.page.locator("input[type=file][accept]").count()).toBe(0);
});

test("the kind can be changed", async () => {
  const { tab, dialog, accept } = await openPage();
  await tab.after(() => tab.paste(rows("AOX/XOB")));
  await tab.press("Change");
  await dialog.getByLabel("Open as").selectOption("Regions");
  expect(await accept()).toMatchObject({ kind: "regions", answer: 1 });
});

test("a paste with a fault can be corrected where it is shown", async () => {
  const { tab, dialog } = await openPage();
  await tab.paste("[[0, 1],\n [0]]");
  await dialog.getByText("Line 2, column 2: found a row of 1 cells").waitFor();
  await dialog.getByLabel("Text to read").fill("[[0, 1],\n [0, 0]]");
  await tab.after(() => card(dialog, "1 for walls").click());
  expect(await tab.get("text")).toBe(rows(".#/.."));
});

test("a value that is typed just before Open is the one that opens", async () => {
  const { tab, dialog, accept } = await openPage();
  await tab.drop(file("desert.tmx", tmxOf({ width: 4, height: 1 }, { Ground: [1, 1, 149, 7] })));
  await dialog.getByLabel("Tiles").fill("149");
  await accept();
  expect(await tab.get("text")).toBe(rows("..#."));
});

test("a tileset is taken with its map, or afterwards", async () => {
  const text = tmxOf({ width: 4, height: 1 }, { Ground: [1, 1, 2, 3] });
  const map = file("town.tmx", text.replace("<layer", '<tileset firstgid="1" source="art/town.tsx"/><layer'));
  const solid = '<properties><property name="collides" value="true"/></properties>';
  const tileset = file("town.tsx", `<tileset><tile id="2">${solid}</tile></tileset>`);
  const { tab, dialog, accept } = await openPage();
  await tab.after(() => tab.drop(tileset, map));
  expect(await tab.get("text")).toBe(rows("...#"));

  await tab.after(() => tab.paste(BEFORE));
  await tab.drop(map);
  await dialog.getByRole("button", { name: "Add its tileset" }).waitFor();
  await tab.drop(tileset);
  await dialog.getByText('the property "collides"').waitFor();
  await accept();
  expect(await tab.get("text")).toBe(rows("...#"));
});

const MAZE = gridlight.generate("regions", { generator: "maze", width: 21, height: 15 }).text.replace(/^;.*\n/gm, "");
const SQUARES = MAZE.split("\n").flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "#" ? [[x, y]] : [])));

test.each(["jpeg", "webp", "png", "svg"])("a maze drawn as %s has its cells found", async (format) => {
  const { tab, accept } = await openPage();
  const painted = await tab.page.evaluate(
    ([squares, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 270, height: 205 });
      const context = canvas.getContext("2d");
      context.fillStyle = "ivory";
      context.fillRect(0, 0, 270, 205);
      context.fillStyle = "navy";
      for (const [x, y] of squares) context.rect(14 + 11.3 * x, 17 + 11.3 * y, 11.3, 11.3);
      context.fill();
      return canvas.toDataURL(`image/${type}`, 0.7).split(",")[1];
    },
    [SQUARES, format],
  );
  const rects = SQUARES.map(([x, y]) => `<rect x="${x}" y="${y}" width="1" height="1"/>`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="23" height="17" viewBox="-1 -1 23 17">${rects}</svg>`;
  await tab.drop(file(`maze.${format}`, format === "svg" ? svg : Buffer.from(painted, "base64")));
  await accept();
  expect(await tab.get("text")).toBe(MAZE);
});

test.skipIf(!hasData)("a maze's green and red dots are its start and goal", async () => {
  const { tab, dialog } = await openPage();
  await tab.drop(dataPath("ambiguous/thin-dots.jpg"));
  const opened = await tab.after(() =>
    card(dialog, /dark for walls$/)
      .first()
      .click(),
  );
  expect(opened).toMatchObject({ kind: "path", status: "solved" });
});

test.each([
  ["Moving AI map", "S.#/..G", rows("type octile/height 2/width 3/map/..@/...")],
  ["Array literal", "..#/...", gridlight.run("exportMap", rows("..#/..."), { format: "array" }).text],
])("Share saves a %s of %s", async (label, slashed, expected) => {
  const tab = await browser.open(gridlight.link(rows(slashed)));
  await tab.share();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(label)]);
  expect(readFileSync(await download.path(), "utf8")).toBe(expected);
});
