/** A long reading stops at the time limit, and lets other work run. Neither test depends on how fast it is. */
import { expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { LARGE_FORMS } from "../support/large-grids.ts";

const inputs = Object.entries(LARGE_FORMS).map(([name, { write, options }]) => [
  name,
  write(600),
  { ...options, kind: "regions" },
]);

test.each(inputs)("%s stops at the time limit before it is read", async (_, text, options) => {
  const stopped = {
    status: "limit",
    limit: "timeLimitMs",
    reason: "Reading the input ran out of time.",
    kind: "regions",
  };
  expect(gridlight.solve(text, { ...options, timeLimitMs: 0 })).toMatchObject(stopped);
  expect(await gridlight.solveAsync(text, { ...options, timeLimitMs: 0 })).toMatchObject(stopped);
});

test.each(inputs)("%s gives the same map at once and in slices", async (_, text, options) => {
  expect((await gridlight.runAsync("read", text, options)).text).toBe(gridlight.read(text, options).text);
});

test("a reading can be aborted before it meets a fault in the last line", async () => {
  const controller = new AbortController();
  setImmediate(() => controller.abort(new Error("Stopped.")));
  const text = `${LARGE_FORMS["a CSV of decimals"].write(1000)}\n1,2\n`;
  await expect(gridlight.solveAsync(text, { signal: controller.signal })).rejects.toThrow("Stopped.");
});

test("a table of many different numbers keeps each one's cost, and an option can still name one", () => {
  const costs = Array.from({ length: 900 }, (_, x) => (x % 2 ? 100 + x : 1 + x / 1000));
  const text = `${costs}\n${costs.map(() => 9999)}\n`;
  const options = { start: [0, 0], goal: [899, 0], diagonal: "none" };
  expect(gridlight.solve(text, options).answer).toBeCloseTo(
    costs.slice(1).reduce((sum, each) => sum + each),
    2,
  );
  expect(gridlight.solve(text, { ...options, symbols: "9999=wall 997=wall" }).status).toBe("unsolvable");
});
