import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const HOOK = rows("S#G/.#./...");
const open = (algorithm, view) =>
  browser.open(gridlight.link(HOOK, { algorithm, diagonal: "none", landmarks: 1 }, view));

test.each(["alt", "jps+alt"])("%s tells its landmark and its bound, and follows an edit and a reload", async (name) => {
  const tab = await open(name);
  await tab.seek(1);
  expect(await tab.caption()).toContain("Landmark A is at (2, 0)");
  await tab.seek(4);
  expect(await tab.caption()).toContain("it is 6 from here and 0 from the goal, so at least 6 is left");
  expect((await tab.after(() => tab.click([1, 0]))).answer).toBe(2);
  await tab.page.reload();
  expect(await tab.result()).toMatchObject({ algorithm: name, answer: 2 });
  expect((await tab.after(() => tab.press("Undo"))).answer).toBe(6);
});

test("the quiz passes over the landmarks' events", async () => {
  const tab = await open("alt");
  await tab.seek(0);
  await tab.press("Quiz");
  for (const cell of ["0,0", "0,1", "0,2", "1,2", "2,2", "2,1", "2,0"]) await tab.click(cell.split(",").map(Number));
  expect(await tab.caption()).toMatch(/That was the last question. 7 of 7 right/);
});

test("an embed draws the landmarks unless they are hidden, also beside the tree", async () => {
  const picture = async (attributes) => {
    const script = `<script src="${browser.server.dist}gridlight-path.js"></script>`;
    const tag = `<grid-light algorithm="alt" diagonal="none" ${attributes}>${HOOK}</grid-light>`;
    const tab = await browser.visit(browser.server.add(script + tag));
    expect((await tab.result()).answer).toBe(6);
    await tab.seek(await tab.get("stepCount"));
    return tab.picture();
  };
  for (const view of ['view="search"', 'view="tree"'])
    expect(await picture(view)).not.toBe(await picture(`${view} hide="landmarks"`));
});
