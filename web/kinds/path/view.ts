import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Figure, Job, KindView } from "../../contract/kind.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { amount, count, place, plural } from "../../scene/wording.ts";
import { type Board, parseBoard } from "./board.ts";
import { codingameScene } from "./codingame-scene.ts";
import { fieldScene } from "./field-scene.ts";
import { Footprints } from "./footprints.ts";
import { searchScene } from "./search-scene.ts";
import { tableScene } from "./table-scene.ts";
import { costBrush, grab, placing, TOOLS, withGoal } from "./tools.ts";

const hasTable = ({ hasCosts }: Board, { diagonal = "strict" }: AnyOptions) => !hasCosts && diagonal === "strict";

const tableJob = ({ algorithm, memoryLimitMb }: AnyOptions): Job => ({
  command: "jumpTable",
  options: { algorithm: algorithm === "jps+bb" ? algorithm : "jps+", preprocessing: true, memoryLimitMb },
  traced: true,
});

export default {
  name: "path",
  parse: parseBoard,
  absorbs: ["start", "goal", "goals", "walls", "wallValue"],
  async complete({ start, goals, costs }, _, ask) {
    return (start && goals.length > 0) || !costs.some(Boolean) ? undefined : (await ask("place")).text;
  },
  views: [
    {
      name: "preprocessing",
      label: "CodinGame",
      applies: (board, options) => board.codingame === "preprocessing" && hasTable(board, options),
      job: tableJob,
      scene: codingameScene,
    },
    {
      name: "runtime",
      label: "CodinGame",
      applies: (board, options) =>
        board.codingame === "runtime" && board.goals.length === 1 && hasTable(board, options),
      job: ({ ties }) => ({ command: "solve", options: { algorithm: "jps+", ties, turns: "all" }, traced: true }),
      scene: codingameScene,
    },
    {
      name: "search",
      label: "Search",
      showsSearch: true,
      digests: () => [SearchIndex, Footprints],
      scene: (situation) => searchScene(situation),
    },
    { name: "table", label: "Jump table", applies: hasTable, job: tableJob, scene: tableScene },
    {
      name: "distances",
      label: "Distances",
      job: ({ diagonal, memoryLimitMb }) => ({
        command: "distances",
        options: { diagonal, memoryLimitMb },
        traced: false,
      }),
      scene: fieldScene,
    },
  ],
  tools: [
    ...TOOLS,
    costBrush("dearer", "Cost + 1", "+", (old) => (old === "#" ? old : String(Math.min(9, (Number(old) || 1) + 1)))),
    {
      name: "extra-goal",
      label: "Another goal",
      swatch(painter) {
        painter.goal([0, 0]);
        painter.text("+", [0.28, -0.25], { size: 0.8, bold: true, halo: true });
      },
      press: placing(({ goals }, cell) => ({ goals: withGoal(goals, cell) })),
    },
  ],
  grab,
  fillKey: ({ terrain }, cell) => terrain.at(cell) ?? "",
  figures({ answer, solution, nearest, stats: { scanned } }) {
    const figures: Figure[] = [{ label: nearest ? "Cost to the nearest cell" : "Cost", value: amount(answer ?? 0) }];
    if (solution?.smoothed) figures.push({ label: "Smoothed", value: amount(solution.smoothed.length) });
    if (scanned !== undefined) figures.push({ label: "Scanned", value: count(scanned) });
    return figures;
  },
  describe({ width, height, terrain, hasCosts, start, goals }) {
    const walls = terrain.count("#");
    const ends = `${start ? `The start is at ${place(start)}` : "There is no start"}, with ${plural(goals.length, "goal")}`;
    const first = goals.length > 0 ? `: ${goals.slice(0, 5).map(place).join(", ")}` : "";
    return `A map of ${width} by ${height} with ${plural(walls, "wall")}${hasCosts ? " and cell costs" : ""}. ${ends}${first}.`;
  },
} satisfies KindView<Board, "path">;
