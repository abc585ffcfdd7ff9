import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";
import { NO_WEBASSEMBLY, post, tagOf } from "../support/posts.ts";

const browser = useBrowser();
const DETOUR = rows("S..#G/.###./.....");
const OPTIONS = { sight: 1, diagonal: "none", algorithm: "astar" };

const storyOf = (tab, pane) =>
  tab.element.evaluate(({ stage }, index) => {
    const { scene } = stage.panes[index];
    return Array.from({ length: scene.stepCount + 1 }, (_, step) => scene.explain(step).sentence).join("\n");
  }, pane);

test("A* and D* Lite walk side by side, each with its own account, and an edit changes the walk", async () => {
  const tab = await browser.open(gridlight.link(DETOUR, OPTIONS, { compare: [{ algorithm: "dstar-lite" }] }));
  await tab.element.evaluate((element) => element.solve());
  expect(await storyOf(tab, 0)).toMatch(/Plan 2 started from scratch.*arrived, at cost 12/s);
  expect(await storyOf(tab, 1)).toMatch(/Plan 2 repaired the last search.*arrived, at cost 12/s);
  await tab.element.getByText("Not yet seen").first().waitFor();
  await tab.seek(1);
  const first = await tab.picture();
  await tab.seek(5);
  expect(await tab.picture()).not.toBe(first);
  expect((await tab.after(() => tab.click([3, 0]))).answer).toBe(4);
});

test("the form turns fog on and off", async () => {
  const tab = await browser.open(gridlight.link(DETOUR, { diagonal: "none" }));
  const field = await tab.option("Sight radius (fog)");
  const enter = (text) => tab.after(() => field.fill(text).then(() => field.press("Enter")));
  expect(await enter("1")).toMatchObject({ algorithm: "dstar-lite", answer: 12 });
  expect(await enter("")).toMatchObject({ answer: 8, optimal: true });
});

test("a quiz asks for the walker's next move", async () => {
  const tab = await browser.open(gridlight.link(DETOUR, OPTIONS, { exam: true }));
  await tab.element.getByText("the walker will move next").waitFor();
  await tab.click([1, 0]);
  await tab.element.getByText("1 of 1 right").waitFor();
});

test("a recording plays with no solver, and a bare tag loads one", async () => {
  const frozen = readFileSync("tests/recordings/fog.html", "utf8");
  for (const tag of [frozen, tagOf(DETOUR, "--sight", "1", "--diagonal", "none")]) {
    const tab = await browser.visit(browser.server.add(post(browser, tag), NO_WEBASSEMBLY));
    await tab.element.evaluate((element) => element.solve());
    expect(await storyOf(tab, 0)).toContain("arrived, at cost 12");
  }
  const bare = await browser.visit(
    browser.server.add(post(browser, `<grid-light sight="1" diagonal="none">${DETOUR}</grid-light>`)),
  );
  expect((await bare.result()).answer).toBe(12);
});
