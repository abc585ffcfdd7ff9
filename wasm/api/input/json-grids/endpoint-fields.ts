/** The start and the goal that a JSON object gives beside its grid. */
import type { Unpacked } from "../container.ts";
import { shown } from "../maps/cells.ts";
import { ENDPOINT_NAMES, fieldOf, pointOf } from "./fields.ts";

/** They are taken if they name their column and row, and the grid marks none. A bare pair may be in either order. */
export function withNamedEndpoints(unpacked: Unpacked, holder: Record<string, unknown>): Unpacked {
  const names = Object.keys(holder).filter((name) => /start|goal|end|exit|target/i.test(name));
  if (names.length === 0) return unpacked;
  const { text, notes } = unpacked;
  const rows = text.split("\n").filter((line) => line[0] !== ";");
  const [start, goal] = ENDPOINT_NAMES.map((each) => pointOf(fieldOf(holder, each))).map(
    (point) => point && /^[.\d]$/.test(rows[point.y]?.[point.x] ?? "") && `${point.x},${point.y}`,
  );
  if (!start || !goal || /[SG]|^; (start|goal)/m.test(text)) {
    const note = `Ignored ${names.slice(0, 4).map(shown).join(" and ")}: give the endpoints as the options start and goal.`;
    return { ...unpacked, notes: [...notes, note] };
  }
  return {
    ...unpacked,
    text: `; start: ${start}\n; goal: ${goal}\n${text}`,
    kind: "path",
    notes: [
      ...notes.filter((note) => !note.startsWith("Found no start")),
      `Its fields give the start, ${start}, and the goal, ${goal}.`,
    ],
  };
}
