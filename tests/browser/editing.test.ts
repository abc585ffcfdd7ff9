import { describe, expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";
import { samples } from "../support/samples.ts";

const browser = useBrowser();
const empty = rows("S...../....../....../.....G");

describe.each(KINDS)("$kind", ({ link, text, spot }) => {
  test("an edit shows in the text pane, survives a reload, and is undone and redone, as opening a file is", async () => {
    const tab = await browser.open(link());
    const original = await tab.get("text");
    const pane = (await tab.section("Text")).getByLabel("Puzzle text");
    await tab.after(() => tab.click(spot));
    const edited = await tab.get("text");
    expect(edited).not.toBe(original);
    expect(await pane.inputValue()).toBe(edited);

    await tab.after(() => tab.drop("tests/samples/path/rooms.txt"));
    for (const [keys, expected] of [
      ["Control+z", edited],
      ["Control+z", original],
      ["Control+Shift+z", edited],
    ]) {
      await tab.after(() => tab.page.keyboard.press(keys));
      expect(await tab.get("text")).toBe(expected);
    }
    await tab.page.reload();
    await tab.result();
    expect(await tab.get("text")).toBe(edited);
  });

  test("a cleared board survives a reload, and typing a fault marks it and keeps the puzzle", async () => {
    const tab = await browser.open(link());
    await tab.section("Make your own");
    await tab.press("Clear the board");
    const cleared = await tab.get("text");
    expect(cleared).not.toBe(gridlight.read(text).text);
    await tab.page.reload();
    await expect.poll(() => tab.get("text")).toBe(cleared);

    const pane = (await tab.section("Text")).getByLabel("Puzzle text");
    await tab.after(() => pane.fill(text));
    await pane.fill(`${text.slice(0, -4)}?${text.slice(-3)}`);
    await expect.poll(() => tab.page.locator(".text-pane mark").allInnerTexts()).toEqual(["?"]);
    expect(await tab.page.locator("#text-error").innerText()).toMatch(/^Line \d+, column \d+: found/);
    expect(await tab.get("text")).toBe(gridlight.read(text).text);
  });
});

test.each(KINDS.filter(({ kind }) => kind !== "cephalopod"))("a $kind board is resized", async ({ link }) => {
  const tab = await browser.open(link());
  await tab.section("Make your own");
  const width = tab.page.locator(".size").getByLabel("Width");
  await width.fill("11");
  await tab.after(() => width.press("Enter"));
  expect(await tab.element.evaluate(({ stage }) => stage.board.width)).toBe(11);
});

test.each([
  ["Brush", [1, 1], [4, 1], "S...../.####./....../.....G"],
  ["Line", [1, 0], [1, 2], "S#..../.#..../.#..../.....G"],
  ["Rectangle", [2, 1], [3, 2], "S...../..##../..##../.....G"],
  ["Fill", [2, 1], [2, 1], "S#####/######/######/#####G"],
])("%s paints in one step that can be undone", async (shape, from, to, painted) => {
  const tab = await browser.open(gridlight.link(empty));
  await tab.press(shape);
  await tab.after(() => tab.drag(from, to));
  expect(await tab.get("text")).toBe(rows(painted));
  await tab.after(() => tab.press("Undo"));
  expect(await tab.get("text")).toBe(empty);
});

test("the result follows a drag before it is let go", async () => {
  const tab = await browser.open(gridlight.link(empty));
  await tab.hover([5, 3]);
  await tab.page.mouse.down();
  await tab.hover([3, 0]);
  await expect.poll(async () => (await tab.get("result"))?.answer).toBe(3);
});

test("back and forward keep edits, typing adds no history, and a reload keeps unfinished typing", async () => {
  const tab = await browser.open(gridlight.link(empty));
  await tab.after(() => tab.click([2, 2]));
  const edited = await tab.get("text");
  await tab.after(() => tab.paste("S.G"));
  const entries = await tab.page.evaluate(() => history.length);
  const pane = (await tab.section("Text")).getByLabel("Puzzle text");
  for (const typed of ["S..G", "S...G", "S....G"]) await tab.after(() => pane.fill(typed));
  await expect.poll(() => gridlight.solve(tab.page.url()).answer).toBe(5);
  expect(await tab.page.evaluate(() => history.length)).toBe(entries);

  await tab.after(() => tab.page.goBack());
  expect(await tab.get("text")).toBe(edited);
  expect((await tab.after(() => tab.page.goForward())).answer).toBe(5);

  await pane.fill("S....G\n..");
  await tab.page.reload();
  await expect.poll(() => pane.inputValue()).toBe("S....G\n..");
  expect((await tab.result()).answer).toBe(5);
});

test.each(samples.filter(({ name }) => /^regions.*\.(png|tmx|tmj)$/.test(name)))(
  "$name has one reading, so it opens at once, and that can be changed",
  async ({ path, bytes }) => {
    const tab = await browser.open(KINDS[3].link());
    await tab.after(() => tab.drop(path));
    expect(await tab.get("text")).toBe(gridlight.read(bytes).text);
    await tab.press("Change");
    const dialog = tab.page.getByRole("dialog");
    await dialog.getByLabel("Swap walls and floor").check();
    await tab.after(() => dialog.getByRole("button", { name: "Open" }).click());
    expect(await tab.get("text")).toBe(gridlight.read(bytes, { invert: true }).text);
  },
);

test("a picture in usual symbols opens at once", async () => {
  const tab = await browser.open(KINDS[3].link());
  expect((await tab.after(() => tab.paste(rows("XXXXX/X.X.X/XXXXX")))).answer).toBe(2);
});
