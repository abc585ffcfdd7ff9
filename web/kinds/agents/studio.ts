import { MAX_MAP_SIDE } from "../../../wasm/api/generated/constants.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { KindStudio } from "../../contract/studio.ts";
import { Sheet } from "../../scene/sheet.ts";
import type { AgentsSituation, Board } from "./board.ts";
import { resized } from "./edits.ts";
import { EXAMPLES } from "./examples.ts";
import { scenarioPanel } from "./scenario-panel.ts";
import { tracksOf } from "./tracks.ts";

/** A line for each agent, as `gridlight agents --paths` prints them. */
function paths({ board, result }: AgentsSituation): string {
  if (!result?.solution) throw new Error("There is no plan to save.");
  const { makespan } = result.solution;
  const cellsOf = (track: number[]) => Array.from({ length: makespan + 1 }, (_, time) => track[time] ?? track.at(-1));
  return tracksOf(board, result)
    .map(
      (track) =>
        `${cellsOf([...track])
          .map((cell) => pointOf(board, cell))
          .join(" ")}\n`,
    )
    .join("");
}

export default {
  name: "agents",
  label: "Agents",
  about:
    "Bring every agent to its goal. In each step they all move or wait, and no two may share a cell, swap cells or meet a guard.",
  hint: "Drag with Agent from a start to a goal, or with Guard along a route. Point at an agent to see its path.",
  examples: EXAMPLES,
  adopts: ["regions"],
  offers: (option) => !["agents", "guards", "scenario", "count", "packed", "walls", "wallValue"].includes(option),
  clear: (board) =>
    board.textWith({ sheet: Sheet.filled(board, () => "."), agents: board.agents.slice(0, 1), guards: [] }),
  resize: { least: 1, most: MAX_MAP_SIDE, apply: resized },
  panels: [scenarioPanel],
  exports: [{ label: "Paths", fileName: "paths.txt", spoils: true, make: paths }],
} satisfies KindStudio<Board, "agents">;
