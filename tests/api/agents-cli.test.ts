import { expect, test } from "vitest";
import { cli, gridlight } from "../support/gridlight.ts";
import { useScratch } from "../support/scratch.ts";

const { file } = useScratch();
const map = file("alcove.map", "type octile\nheight 2\nwidth 3\nmap\n...\n@.@\n");
const line = (ends) => `0\talcove.map\t3\t2\t${ends.replaceAll(" ", "\t")}\t2\n`;
const scenario = file("alcove.scen", `version 1\n${line("0 0 2 0")}${line("2 0 0 0")}`);

test("agents takes the first lines of a scenario", () => {
  expect(cli(["agents", map, scenario, "--count", "1", "--paths"])).toMatchObject({
    status: 0,
    stdout: "0,0 1,0 2,0\n",
  });
  expect(cli(["agents", map, scenario, "--algorithm", "cbs"])).toEqual({
    status: 0,
    stdout: "7\n",
    stderr: "note: The plan from cbs is optimal, and its makespan is 4.\n",
  });
  const { stdout } = cli(["agents", map, scenario, "--json"]);
  expect(JSON.parse(stdout).solution.paths).toHaveLength(2);
});

test("agents names what is wrong, and in which file", () => {
  expect(cli(["agents", map, scenario, "--count", "3"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/a count of 3, expected at most 2/),
  });
  const other = file("other.scen", `version 1\n${line("0 0 2 0").replace("\t3\t", "\t9\t")}`);
  expect(cli(["agents", map, other]).stderr).toMatch(/other\.scen: .*a scenario for another map/);
});

test("a generated problem can be piped in, and its gap is given", () => {
  const { stdout } = cli(["generate", "agents", "--agent-count", "60"]);
  const planned = cli(["agents", "-", "--algorithm", "lacam"], stdout);
  expect(planned.stdout).toBe(`${gridlight.solve(stdout, { algorithm: "lacam" }).answer}\n`);
  expect(planned.stderr).toMatch(/\d% above the lower bound of \d+/);
});
