import { expect, test } from "vitest";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { cli, gridlight } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";
import { exampleOf, SEPARATE_SOLVERS } from "../support/puzzle-reference.ts";
import { useScratch } from "../support/scratch.ts";

const browser = useBrowser();
const { file } = useScratch();
const STILL = { reducedMotion: "reduce" };
const [keys, maze, rush] = ["Keys", "A plain maze", "Rush"].map(exampleOf);
const solveMaze = SEPARATE_SOLVERS["A plain maze"];

const open = ({ text, options }, view = {}) => browser.open(gridlight.link(text, options, view), STILL);
const findings = (tab) => tab.page.locator(".rules .findings").innerText();

async function type(tab, source) {
  await tab.page.locator(".rules .cm-content").click();
  await tab.page.keyboard.press("ControlOrMeta+A");
  await tab.page.keyboard.insertText(source);
}

test("the tab opens on a run whose states can be sliced, edited, undone and compared", async () => {
  const tab = await browser.open("", STILL);
  const { answer } = await tab.kind("Your puzzle");
  expect(answer).toBe(SEPARATE_SOLVERS.Keys(keys.rows));
  const whole = await tab.picture();
  await tab.after(() => tab.page.getByLabel("Slice").selectOption("2=1"));
  expect(await tab.picture()).not.toBe(whole);
  const opened = keys.rows.with(4, keys.rows[4].replace("#####..@", "#.###..@"));
  expect((await tab.after(() => tab.click([1, 4]))).answer).toBe(SEPARATE_SOLVERS.Keys(opened));
  expect((await tab.after(() => tab.press("Undo"))).answer).toBe(answer);
  await tab.after(() => tab.press("Compare with another"));
  expect(await tab.element.locator(".comparison tbody tr").count()).toBe(2);
  const inPython = await tab.after(() => tab.page.getByLabel("Language of the rules").selectOption("python"));
  expect(inPython.answer).toBe(solveMaze(maze.rows));
});

test("a link's rules run only after Run, and only in the sandbox", async () => {
  const text = maze.text.replace("const STEPS", "console.log(typeof document, origin);\nconst STEPS");
  const tab = await browser.visit(`${browser.server.site}index.html${gridlight.link(text)}`, STILL);
  await expect.poll(() => findings(tab)).toContain("Nothing runs until you press Run");
  expect(await tab.page.locator("iframe").count()).toBe(0);
  await tab.press("Run");
  expect((await tab.result()).answer).toBe(solveMaze(maze.rows));
  await expect.poll(() => tab.page.getByLabel("Printed by the rules").innerText()).toBe("undefined null\n");
});

test("bad rules get their line, an endless loop can be stopped, and the code is kept", async () => {
  const tab = await open(maze);
  await type(tab, maze.source.replace("dy], 1]", "dy], -1]"));
  await tab.press("Run");
  await expect.poll(() => findings(tab)).toMatch(/^Line 6 of the rules: .*negative cost/);
  await tab.page.locator(".cm-lintRange-error").first().waitFor();
  const endless = maze.source.replace("return {", "for (;;);\n  return {");
  await type(tab, endless);
  await tab.press("Run");
  await tab.press("Stop");
  await tab.button("Solve again").waitFor();
  await tab.page.reload();
  await expect.poll(() => findings(tab)).toContain("Nothing runs");
  expect(await tab.get("text")).toContain(endless);
});

test("a paste that needs rules is offered the tab, where the next paste is the grid", async () => {
  const tab = await browser.open("", STILL);
  await tab.paste("1 2 3\n4 0 6\n7 5 8\n");
  expect((await tab.after(() => tab.press("Open it with rules of its own"))).answer).toBe(2);
  expect((await tab.after(() => tab.paste("123\n456\n7.8\n"))).answer).toBe(1);
  await tab.kind("Path");
  const { rows } = exampleOf("Heights");
  await tab.paste(rows.join("\n"));
  expect((await tab.after(() => tab.press("Open it with rules of its own"))).answer).toBe(
    SEPARATE_SOLVERS.Heights(rows),
  );
});

test("a puzzle is played by dragging and by keys, with hints and undo", async () => {
  const tab = await open(rush, { view: "play" });
  const panel = tab.element.locator(".details.first");
  await expect.poll(() => tab.caption()).toContain("at a cost of 8 if you can");
  await tab.drag([5, 2], [5, 0]);
  await expect.poll(() => panel.innerText()).toContain("1 move,");
  await tab.press("Undo move");
  await expect.poll(() => panel.innerText()).toContain("0 moves,");
  await tab.press("Hint");
  await expect.poll(() => tab.caption()).toContain("the goal costs 8 more");
  await tab.after(() =>
    tab.paste(maze.text.replace(/^\|.*\n/gm, "").replace("javascript\n", "javascript\n|S.\n|#G\n")),
  );
  await tab.view("Play");
  await expect.poll(() => tab.caption()).toContain("at a cost of 2");
  await tab.element.locator(".board").first().focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown"]) await tab.page.keyboard.press(key);
  await expect.poll(() => tab.caption()).toBe("Solved at a cost of 2, which is optimal.");
});

test("a heuristic that overestimates is found", async () => {
  const tab = await open(exampleOf("Heights"), { view: "heuristic" });
  expect(await tab.caption()).toContain("admissible and consistent in all 247 states");
  await type(tab, exampleOf("Heights").source.replace("Math.abs(y - endY)", "9 * Math.abs(y - endY)"));
  await tab.press("Run");
  await expect.poll(() => tab.caption()).toMatch(/not admissible.* At \(\d+, \d+\) it is/);
});

test.each([
  [rush, "javascript"],
  [exampleOf("Python"), "python"],
])("a search of one's own is judged on one's own puzzle (%#)", async ({ text }, form) => {
  const own = { form, source: STARTERS[form].bfs, judgedAs: "bfs" };
  const tab = await browser.visit(`${browser.server.site}index.html${gridlight.link(text, {}, { own })}`, STILL);
  await tab.press("Run the program");
  await expect.poll(() => tab.caption()).toMatch(/^Every step is right for BFS, and its path is a shortest one/);
});

test("Share's tag and frame, and the command's tag, play the recording and run nothing", async () => {
  const author = await open(keys);
  await author.share();
  const snippet = (name) => author.page.getByRole("textbox", { name, exact: true }).inputValue();
  const [grid, rules] = [file("grid.txt", keys.rows.join("\n")), file("rules.js", keys.source)];
  const script = `${browser.server.dist}player.js`;
  const made = cli(["figure", grid, "--rules", rules, "--tag", "--script", script]).stdout;
  for (const html of [await snippet("Tag"), made, await snippet("Iframe")]) {
    const { page } = await browser.visit(browser.server.add(html), STILL);
    const figure = (html.includes("<iframe") ? page.frameLocator("iframe") : page).locator("grid-light");
    await expect.poll(() => figure.evaluate(({ result }) => result?.answer)).toBe(SEPARATE_SOLVERS.Keys(keys.rows));
    await figure.getByLabel("Slice").selectOption("2=1");
    expect(await figure.evaluate(async (each) => (await each.solve()) && each.stepCount)).toBeGreaterThan(300);
    expect([page.workers(), await figure.getByRole("group", { name: "Tool" }).count()]).toEqual([[], 0]);
  }
});

test("the article's figures play, and give the answers that it states", async () => {
  const { page } = await browser.visit(`${browser.server.site}article-puzzle.html`, PHONE);
  const results = await page.locator("grid-light").evaluateAll((all) => Promise.all(all.map((each) => each.solve())));
  expect(results.map(({ answer }) => answer)).toEqual([101, 17, 40, 73, 55, 62, 20, 8, 25]);
  expect([results[2].solution.count, results[6].stats.expanded]).toEqual([5, 100]);
  expect(await page.locator('grid-light [role="alert"]:visible').allInnerTexts()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.viewport.width);
});
