/**
 * A grid of 1000² cells, from its text to a map that is ready for queries, beside the plainest JavaScript that parses
 * that one form into arrays. `read` writes the canonical text instead, which for decimals lists every cell's cost.
 */
import assert from "node:assert/strict";
import { gridlight } from "../../support/gridlight.ts";
import { LARGE_FORMS } from "../../support/large-grids.ts";
import { inTurns, report, time } from "../harness.ts";

const SIDE = 1000;

export default function () {
  for (const [name, { write, options, parse }] of Object.entries(LARGE_FORMS)) {
    const text = write(SIDE);
    const [map, parsed] = [gridlight.openMap(text, options), parse(text)];
    for (let x = 0; x < SIDE; x++) {
      const [{ wall, cost }, value] = [map.getCell([x, SIDE - 1 - x]), parsed[SIDE - 1 - x][x]];
      assert.equal(name.includes("decimals") ? cost : Number(wall), value);
    }
    map.dispose();
    const rivals = [
      () => gridlight.openMap(text, options).dispose(),
      () => gridlight.read(text, options),
      () => parse(text),
    ];
    const [openMs, readMs, peerMs] = inTurns(
      rivals.map((action) => () => time(action, 0.05)),
      2,
    );
    report({ work: `openMap of ${name}`, ms: openMs, peer: "plain JavaScript", peerMs });
    report({ work: `read of ${name}`, ms: readMs, peer: "plain JavaScript", peerMs });
  }
}
