/** A reader's own search in the page: the editor, the sandbox, the judge, counterexamples and exercises. */
import { readFileSync } from "node:fs";
import AxeSource from "axe-core";
import { describe, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { fixedPuzzles } from "../../wasm/programs/fixed-puzzles.ts";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { ASTARS, DIJKSTRAS, PLAIN_BFS } from "../support/correct-programs.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";
import { PLANTED } from "../support/planted-bugs.ts";

const browser = useBrowser();
const MAP = rows("S..#.../.2.#.5./.9...#G");
const program = (source, form = "javascript", judgedAs = "astar") => ({ form, source, judgedAs });
const findings = (tab) => tab.page.locator(".findings").innerText();
const finds = (tab, words) => expect.poll(() => findings(tab), { timeout: 90_000 }).toMatch(words);

async function withOwn(own, { text = MAP, options = {}, device = {} } = {}) {
  const tab = await browser.visit(`${browser.server.site}index.html${gridlight.link(text, options, { own })}`, {
    reducedMotion: "reduce",
    ...device,
  });
  await tab.page.locator(".cm-content").waitFor();
  return tab;
}

async function write(tab, source) {
  await tab.page.locator(".cm-content").click();
  await tab.page.keyboard.press("Control+a");
  await tab.page.keyboard.insertText(source);
}

describe.each(["javascript", "python"])("in %s", (form) => {
  test("each planted bug is caught, located and shrunk to at most 25 cells", async () => {
    const tab = await withOwn(program(STARTERS[form].astar, form));
    for (const { name, says, own } of PLANTED.filter((each) => each.own.form === form)) {
      await write(tab, own.source);
      await tab.page.getByLabel("Judge it as").selectOption(own.judgedAs);
      await tab.page.evaluate(() => {
        window.opened = false;
        document
          .querySelector("grid-light")
          .addEventListener("puzzlechange", ({ detail }) => (window.opened ||= detail.cause === "open"));
      });
      await tab.press("Find me a counterexample");
      await tab.page.waitForFunction(() => window.opened, undefined, { timeout: 120_000 });
      const { judgement } = await tab.result();
      expect(judgement.fault, name).toMatchObject({ step: expect.any(Number), reason: expect.stringMatching(says) });
      expect((await tab.get("text")).replaceAll("\n", "").length, name).toBeLessThanOrEqual(25);
      expect(await tab.caption(), name).toBe(judgement.fault.reason);
    }
  }, 400_000);

  test("the starting program has no counterexample", async () => {
    const tab = await withOwn(program(STARTERS[form].astar, form));
    await tab.press("Find me a counterexample");
    await finds(tab, /None found/);
  });

  const [loop, flood, broken, fetching] = {
    javascript: [
      "function search(problem) { for (;;); }",
      "function search(problem) { for (;;) console.log('<b>more</b>'); }",
      "function search(problem) {\n\n  problem.successors(7);\n}",
      (url) =>
        `async function search(problem) {\n  await import("${url}").catch(() => {});\n  await WorkerGlobalScope.prototype.fetch.call(self, "${url}").catch(() => {});\n  await fetch("${url}");\n}`,
    ],
    python: [
      "def search(problem):\n    while True: pass",
      "def search(problem):\n    while True: print('<b>more</b>')",
      "def search(problem):\n\n    problem.successors(7)",
      (url) => `import js\ndef search(problem):\n    js.fetch("${url}")`,
    ],
  }[form];

  test("a loop, a flood, a fetch and an error each end with a message, and leave the page whole", async () => {
    const tab = await withOwn(program(loop, form), { options: { timeLimitMs: 2000 } });
    const run = async (source, words) => {
      await write(tab, source);
      await tab.press("Run");
      await finds(tab, words);
    };
    await run(loop, /still running after 2 seconds/);
    await run(flood, /printed too much/);
    expect(await tab.page.locator(".printed").innerText()).toMatch(/^<b>more<\/b>\n/);
    await run(fetching(`${browser.server.origin}/from-the-sandbox`), /no network/);
    expect(browser.server.requests).not.toContain("/from-the-sandbox");
    await run(broken, /Line 3: Found 7, expected a state such as \[0,0\]/);
    expect(await tab.page.locator(".cm-lintRange-error").innerText()).toMatch(/successors|problem|7/);
    await run(`${STARTERS[form].astar}\n)`, /Line \d\d: SyntaxError/);
    await run(STARTERS[form].astar, /Every step is right/);
  });
});

test("code in a link waits for Run, again after a reload, and Stop ends it", async () => {
  const tab = await withOwn(program("function search(problem) { console.log(origin); for (;;); }"));
  await finds(tab, /Nothing runs until you press Run/);
  expect(await tab.page.locator("iframe").count()).toBe(0);
  await tab.press("Run the program");
  await expect.poll(() => tab.page.locator(".printed").innerText()).toBe("null\n");
  await tab.press("Stop");
  await expect.poll(() => tab.page.locator("iframe").count()).toBe(0);
  await tab.page.reload();
  await finds(tab, /Nothing runs until you press Run/);
});

test("other visitors load neither the editor nor Python, and a site without Python says so", async () => {
  browser.server.requests.length = 0;
  const tab = await browser.open("", {
    before: (page) => page.route("**/python/*", (route) => route.fulfill({ status: 404 })),
  });
  expect(browser.server.requests.join()).not.toMatch(/coding|python/);
  await tab.section("Bring your own search");
  await tab.press("Python");
  await finds(tab, /does not have Python/);
  const text = await tab.get("text");
  await tab.press("Find me a counterexample");
  await expect.poll(() => tab.page.getByRole("button", { name: "Stop", exact: true }).isDisabled()).toBe(true);
  expect([await findings(tab), await tab.get("text")]).toEqual([expect.stringMatching(/does not have Python/), text]);
});

test("an error on every puzzle is no counterexample, and an endless loop is one as it stands", async () => {
  const tab = await withOwn(program("function search(problem) {\n  retrun 1;\n}"), { options: { timeLimitMs: 500 } });
  await tab.press("Find me a counterexample");
  await finds(tab, /Line 2: SyntaxError/);
  expect(await tab.get("text")).toBe(MAP);
  await write(tab, "function search(problem) { for (;;); }");
  await tab.press("Find me a counterexample");
  await expect
    .poll(() => tab.get("text"), { timeout: 30_000 })
    .toBe(gridlight.read(fixedPuzzles("path", ["costs"])[0]).text);
});

test("a run follows edits, has a tree and a rival, and its code outlasts Undo, Back and a reload", async () => {
  const tab = await browser.open(gridlight.link(MAP), { reducedMotion: "reduce" });
  await tab.section("Bring your own search");
  expect((await tab.after(() => tab.press("JavaScript"))).judgement.fault).toBeNull();
  const edited = await tab.after(() => tab.click([2, 1]));
  expect([edited.answer, edited.judgement.fault]).toEqual([
    expect.closeTo(gridlight.solve(await tab.get("text")).answer, 5),
    null,
  ]);
  await tab.after(() => tab.press("Compare with ours"));
  expect(await tab.element.locator(".label > b").allInnerTexts()).toEqual(["Your A*", "A*"]);
  expect((await tab.view("Tree")).judgement.fault).toBeNull();
  const source = () => tab.element.evaluate(({ stage }) => stage.setup.own?.source);
  await write(tab, "// mine, 0 f");
  await tab.press("Undo");
  await expect.poll(() => tab.page.locator(".cm-content").innerText()).toMatch(/^function search/);
  await tab.press("Redo");
  await tab.kind("Slide");
  await tab.page.goBack();
  await expect.poll(source).toBe("// mine, 0 f");
  await tab.page.reload();
  await expect.poll(() => tab.page.locator(".cm-content").innerText()).toBe("// mine, 0 f");
});

test.each([
  ["Blizzards", /shortest/],
  ["Slide", /shortest/],
  ["Regions", /answer is right/],
  ["Cephalopod", /answer is right/],
])("on a phone, %s runs its starting program", async (label, words) => {
  const tab = await browser.open("", PHONE);
  await tab.kind(label);
  await tab.section("Bring your own search");
  await tab.press("JavaScript");
  await finds(tab, words);
  await tab.page.evaluate(AxeSource.source);
  const { violations } = await tab.page.evaluate(() => axe.run({ exclude: ["iframe"] }));
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("a wrong count is shrunk too", async () => {
  const tab = await withOwn(program("function search({ grid }) { return 1; }"), { text: rows("..../....") });
  await tab.press("Find me a counterexample");
  await finds(tab, /answers 1, but the right answer is 0/);
  expect(await tab.get("text")).toBe("#\n");
});

test("a pasted log stops at its first wrong step, and so does the figure that Share makes of a program", async () => {
  const tab = await browser.open(gridlight.link(MAP), { reducedMotion: "reduce" });
  await tab.section("Bring your own search");
  await tab.press("A log, from any language");
  await tab.page.locator(".cm-content").waitFor();
  await tab.paste("(0, 0)\n(2, 2)\n");
  await expect.poll(() => tab.element.locator(".answer").innerText()).toMatch(/Wrong at expansion 2/);
  expect(await tab.element.locator(".legend").innerText()).toMatch(/Your step\s+Expected/);

  const { own } = PLANTED.find(({ name }) => name === "expands the most expensive first");
  await tab.paste(own.source);
  await tab.press("Run");
  const { fault } = (await tab.result()).judgement;
  await tab.share();
  const snippet = (name) => tab.page.getByLabel(name, { exact: true }).inputValue();
  expect(decodeLink(await snippet("Link")).own).toEqual({ ...own, judgedAs: "auto" });
  const post = await browser.visit(browser.server.add(await snippet("Tag")));
  expect((await post.result()).judgement.fault).toEqual(fault);
});

test("the example's estimate is shaded where it is wrong and costs the cheapest path, and a true one does neither", async () => {
  const tab = await browser.open("", { reducedMotion: "reduce" });
  await tab.press("Examples");
  await tab.page.locator(".card", { hasText: "An inadmissible heuristic" }).click();
  await finds(tab, /heuristic is not admissible[\s\S]*overestimates in [1-9]/);
  expect(await tab.element.locator(".legend").innerText()).toMatch(/Overestimates\s+Inconsistent/);
  await tab.press("Find me a counterexample");
  await expect.poll(async () => (await tab.get("text")).length).toBeLessThan(31);
  await write(tab, "function estimate([x, y], goal) { return Math.abs(x - goal[0]); }");
  await tab.press("Run");
  await finds(tab, /Every step is right[\s\S]*overestimates in 0 cells, and is inconsistent in 0/);
});

test("Share makes a quiz that hides its answer, and a program to complete", async () => {
  const tab = await browser.open(gridlight.link(rows("S..G"), { algorithm: "astar" }));
  await tab.share();
  const exercise = async (name) => {
    await tab.page.getByLabel("Exercise").selectOption(name);
    await tab.composed();
    return browser.visit(await tab.page.getByLabel("Link", { exact: true }).inputValue());
  };
  const quiz = await exercise("quiz");
  await expect.poll(() => quiz.caption()).toMatch(/Pick the cell/);
  await quiz.page.keyboard.press("End");
  expect(await quiz.element.locator(".answer, .timeline").count()).toBe(0);
  for (const x of [0, 1, 2, 3]) await quiz.click([x, 0]);
  expect(await quiz.caption()).toMatch(/That was the last question. 4 of 4 right/);
  await quiz.press("End the quiz");
  expect(await quiz.element.locator(".answer").innerText()).toMatch(/3/);

  const homework = await exercise("python");
  await expect.poll(() => homework.page.locator(".cm-content").innerText()).toMatch(/def search\(problem\)/);
  expect(await homework.element.locator(".answer").innerText()).toMatch(/Not run/);
});

test("the manual's student goes from an empty editor to a found bug, and fixes it", async () => {
  const manual = readFileSync("docs/own-search.md", "utf8");
  const source = /```python\n(.*?) {3}```/s.exec(manual)[1].replace(/^ {3}/gm, "");
  const tab = await browser.open("", { reducedMotion: "reduce" });
  await tab.section("Bring your own search");
  await tab.press("Python");
  await finds(tab, /Every step is right/);
  await write(tab, source);
  await tab.page.keyboard.press("Control+Enter");
  await finds(tab, /cheaper path.*never relaxes/);
  await tab.press("Find me a counterexample");
  await expect.poll(async () => (await tab.get("text")).length).toBeLessThan(31);
  await finds(tab, /It expanded.*Expansion \d+ found a cheaper path.*never relaxes/);
  await write(tab, source.replace("if nxt not in cost:", /Change the last `if` to `(.*?)`/.exec(manual)[1]));
  await tab.press("Find me a counterexample");
  await finds(tab, /None found/);
  expect(await tab.caption()).toMatch(/Every step is right/);
});

async function runs(tab, source, words) {
  await write(tab, source);
  await tab.press("Run");
  await finds(tab, words);
}

test("programs run as people write them, and a stack that overflows does not spoil the next run", async () => {
  const tab = await withOwn(program("", "python", "auto"));
  const deep =
    "from functools import cache\n@cache\ndef depth(n):\n    return n and 1 + depth(n - 1)\ndef search(problem):\n    depth(2000)";
  await runs(tab, deep, /Line 4: RecursionError/);
  for (const name of ["dataclass.py", "quotes.py"])
    await runs(tab, DIJKSTRAS[name], /Every step is right for Dijkstra/);
  await runs(tab, ASTARS["helper.py"], /Every step is right for A\*/);
  await runs(tab, STARTERS.python.bfs, /Every step is right for BFS/);
  await tab.paste(DIJKSTRAS["exports.cjs"]);
  await tab.press("Run");
  await finds(tab, /Line 1: .*no modules, so it cannot load "assert"/);
  for (const name of ["exported.cjs", "default.mjs", "marked.js"])
    await runs(tab, DIJKSTRAS[name], /Every step is right/);
});

test("a function with its own grid is chosen, judged, pictured and given a counterexample", async () => {
  const tab = await browser.open(gridlight.link(MAP), { reducedMotion: "reduce" });
  await tab.paste(`${PLAIN_BFS.replace(", (r, c - 1)", "")}\n${DIJKSTRAS["maze.py"]}`);
  await tab.press("Run");
  await finds(tab, /several functions/);
  await tab.page.getByLabel("Function").selectOption("bfs");
  await finds(tab, /result is right[\s\S]*the row first, four-way moves, 1 for a wall/);
  expect(await tab.element.locator(".legend").innerText()).toMatch(/Read: \d+ cells/);
  await tab.seek(1);
  await expect.poll(() => tab.caption()).toBe("The program read the cell (0, 1).");
  await tab.press("Find me a counterexample");
  await expect.poll(() => tab.get("text"), { timeout: 60_000 }).toBe("G.\n.S\n");
  await finds(tab, /says that there is no path/);
});

test("the reader's code follows to other puzzles, and no verdict outlasts a change to it", async () => {
  const tab = await browser.open("", { reducedMotion: "reduce" });
  await tab.section("Bring your own search");
  await tab.press("JavaScript");
  await finds(tab, /Every step is right/);
  const mine = `// mine\n${STARTERS.javascript.bfs}`;
  await write(tab, mine);
  await expect.poll(() => tab.caption()).toMatch(/has not been run/);
  await runs(tab, mine, /right for BFS/);
  const isMine = async () => expect(await tab.page.locator(".cm-content").innerText()).toMatch(/^\/\/ mine/);
  await tab.press("Examples");
  await tab.after(() => tab.page.locator(".card", { hasText: "Portals" }).click());
  await isMine();
  await tab.section("Make your own");
  await tab.section("Generate");
  await tab.after(() => tab.page.getByRole("button", { name: "Generate", exact: true }).click());
  await isMine();
  await tab.page.getByLabel("Form").selectOption("log");
  await tab.after(() => tab.paste("S.2.3\n.4#5G\n"));
  expect(await tab.get("text")).toBe("S.2.3\n.4#5G\n");
  await tab.section("Bring your own search");
  await tab.press("JavaScript");
  await tab.page.locator(".cm-content").waitFor();
  await isMine();
});
