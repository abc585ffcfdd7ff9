/** A map's canonical text as terrain and endpoints, and back. */

import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Situation } from "../../contract/host.ts";
import { Sheet } from "../../scene/sheet.ts";

export interface Layout {
  /** Walls and costs alone. */
  terrain: Sheet;
  start?: Point;
  goals: Point[];
}

export interface Board extends Size, Layout {
  /** By cell: 0 for a wall, or else its cost. */
  costs: Uint8Array;
  hasCosts: boolean;
  /** Which of CodinGame's two puzzles the map came from. */
  codingame?: "preprocessing" | "runtime";
}

export type PathSituation = Situation<Board, "path">;

function plainLayout(sheet: Sheet): Layout {
  const named = (field: string) =>
    (sheet.header.find((line) => line.startsWith(`; ${field}:`))?.match(/\d+,\d+/g) ?? []).map(
      (cell) => cell.split(",").map(Number) as Point,
    );
  const [starts, goals] = [sheet.find("S"), sheet.find("G")];
  const header = sheet.header.filter((line) => !/^; (start|goal):/.test(line));
  return {
    terrain: sheet.with([...starts, ...goals], ".").withHeader(header),
    start: starts[0] ?? named("start")[0],
    goals: [...goals, ...named("goal")],
  };
}

/** Its open cells are those that have a line. An edit turns it into a plain map, whose table is worked out afresh. */
function runtimeLayout({ header, rows }: Sheet): Layout {
  const [[width, height], [x, y, ...goal], , ...table] = rows.map((row) => row.split(" ", 4).map(Number));
  const walls = new Sheet([...header, "; CodinGame runtime input"], Array(height).fill("#".repeat(width)));
  return { terrain: walls.with(table as Point[], "."), start: [x, y], goals: [goal as Point] };
}

export function parseBoard(text: string): Board {
  const sheet = Sheet.parse(text);
  const layout = sheet.rows[0]?.includes(" ") ? runtimeLayout(sheet) : plainLayout(sheet);
  const { width, height, header } = layout.terrain;
  const costs = layout.terrain.codes();
  let hasCosts = false;
  for (let cell = 0; cell < costs.length; cell++) {
    const digit = costs[cell] - 48;
    costs[cell] = digit > 0 ? digit : costs[cell] === 35 ? 0 : 1;
    hasCosts ||= digit > 1;
  }
  const codingame = /^; CodinGame (preprocessing|runtime) input$/m.exec(header.join("\n"))?.[1] as Board["codingame"];
  return { ...layout, width, height, costs, hasCosts, codingame };
}

/** An endpoint is a letter where the letter hides nothing, and a comment elsewhere. */
export function textOf({ terrain, start, goals }: Layout): string {
  let sheet = terrain;
  const put = (field: string, letter: string, cells: Point[]) => {
    const hidden = cells.filter((cell) => sheet.at(cell) !== ".");
    sheet = sheet.with(cells, (old) => (old === "." ? letter : old));
    if (hidden.length > 0) sheet = sheet.withHeader([...sheet.header, `; ${field}: ${hidden.join(" ")}`]);
  };
  put("start", "S", start ? [start] : []);
  put("goal", "G", goals);
  return sheet.text;
}
