/** HPA*: its sectors and entrances, the search between them, and each pass that refines the path. */
import { HierarchyEvent } from "../../../../wasm/api/generated/constants.ts";
import { EventType } from "../../../../wasm/api/trace.ts";
import type { Point } from "../../../../wasm/api/types.ts";
import { pointOf } from "../../../canvas/cells.ts";
import type { Painter } from "../../../canvas/painter.ts";
import { LISTED } from "../../../scene/steps.ts";
import { amount, count, place } from "../../../scene/wording.ts";
import type { PathSituation } from "../board.ts";
import { lineEntry, strokeAll } from "../marks.ts";
import { drawNode, eventsOf, faintly, type HierarchyPicture, nodesAt, placeOf } from "./picture.ts";

const CODE = [
  "cut the map into sectors",
  "store costs between entrances",
  "run A* from entrance to entrance:",
  "  expand the cheapest node",
  "  reach each way out of its sector",
  "until the path is all cells:",
  "  search a corridor around it",
  "return the path",
];

/** In pixels: narrower sectors are drawn without their entrances, or not at all. */
const [ENTRANCES_FROM, BORDERS_FROM] = [24, 6];

export function sectorsPicture({ trace, board }: PathSituation): HierarchyPicture {
  const [levels, passes, ends] = [HierarchyEvent.sectors, HierarchyEvent.pass, HierarchyEvent.passEnded].map((type) =>
    eventsOf(trace, type),
  );
  const passAt = (step: number) => passes.findLast((event) => event < step) ?? step;
  const nodes = (step: number) => nodesAt(trace, passAt(step), step);
  const isCell = (event: number) => trace.detail(event) === 0;
  const at = (event: number) => pointOf(board, trace.cell(event));

  function drawLevel(painter: Painter, level: number): void {
    const [side, weight] = [trace.cost(level), trace.detail(level)];
    if (side * painter.scale < BORDERS_FROM) return;
    const corner = (x: number, y: number): Point => {
      const [across, down] = painter.place([x, y]);
      return [across - 0.5, down - 0.5];
    };
    const borders: Point[][] = [];
    for (let x = side; x < board.width; x += side) borders.push([corner(x, 0), corner(x, board.height)]);
    for (let y = side; y < board.height; y += side) borders.push([corner(0, y), corner(board.width, y)]);
    faintly(painter, 0.55, () => strokeAll(painter, borders, "text", painter.atLeast(0.05 * weight, 0.8 * weight)));
    if (side * painter.scale < ENTRANCES_FROM) return;
    const [cells, { top, bottom }, entrances] = [trace.payload(level), painter.visible(board), [] as Point[][]];
    for (let i = 0; i < cells.length; i += 2) {
      if (cells[i] < top * board.width || cells[i] >= bottom * board.width) continue;
      const [from, to] = [placeOf(painter, board, cells[i]), placeOf(painter, board, cells[i + 1])];
      // A portal, or a step over the map's edge, is drawn by the map.
      if (Math.hypot(to[0] - from[0], to[1] - from[1]) > 2) continue;
      entrances.push(
        [0.3, 0.7].map((part) => [0, 1].map((axis) => from[axis] + part * (to[axis] - from[axis])) as Point),
      );
    }
    strokeAll(painter, entrances, "accent", painter.atLeast(0.16 * weight, 1.5 * weight));
  }

  function drawCorridor(painter: Painter, pass: number): void {
    const [words, { context }] = [trace.payload(pass), painter];
    context.beginPath();
    for (let i = 0; i < words.length; i += 3) {
      const side = trace.cost(levels[words[i] - 1]) / 4;
      const [left, top] = pointOf(board, words[i + 1]).map((along) => along - (along % (4 * side)));
      for (let square = 0; square < 16; square++) {
        const [x, y] = [left + (square % 4) * side, top + (square >> 2) * side];
        if (!((words[i + 2] >> square) & 1) || x >= board.width || y >= board.height) continue;
        const [from, to] = [
          painter.place([x, y]),
          painter.place([Math.min(x + side, board.width), Math.min(y + side, board.height)]),
        ];
        context.rect(from[0], from[1], to[0] - from[0], to[1] - from[1]);
      }
    }
    context.fillStyle = painter.css("current");
    faintly(painter, 0.18, () => context.fill());
  }

  function drawHierarchy(painter: Painter, step: number): void {
    if (passAt(step) < step) drawCorridor(painter, passAt(step));
    for (const level of levels) if (level < step) drawLevel(painter, level);
    const ended = ends.findLast((event) => event < step);
    if (ended === undefined) return;
    const waypoints = Array.from(trace.payload(ended), (cell) => placeOf(painter, board, cell));
    painter.line(waypoints, "current", painter.atLeast(0.12, 2), painter.atLeast(0.2, 4));
  }

  function drawNodes(painter: Painter, events: number[], colour: "visited" | "frontier"): void {
    const placeAt = (node: number) => placeOf(painter, board, node % board.grades.length);
    faintly(painter, 0.8, () => {
      for (const event of events)
        if (isCell(event)) painter.square(at(event), colour, colour === "frontier" ? 0.15 : 0);
    });
    const entrances = events.filter((event) => !isCell(event));
    if (colour === "visited") {
      const links = entrances.map((event) => [trace.parent(event), trace.node(event)].map(placeAt));
      strokeAll(painter, links, "muted", painter.atLeast(0.06, 1));
    }
    for (const event of entrances)
      drawNode(painter, placeAt(trace.node(event)), colour === "visited" ? "muted" : colour);
  }

  function explain(event: number): [sentence: string, line: number] {
    const [cost, detail, isFirstPass] = [
      amount(trace.cost(event)),
      trace.detail(event),
      passAt(event + 1) === passes[0],
    ];
    const name = `${isCell(event) ? "cell" : "entrance"} ${place(at(event))}`;
    switch (trace.type(event)) {
      case HierarchyEvent.sectors:
        return [
          `Level ${detail} has sectors ${cost} cells wide, with ${count(trace.payload(event).length / 2)} ways out. The costs between each sector's entrances are stored.`,
          1,
        ];
      case HierarchyEvent.pass:
        return isFirstPass
          ? ["A* searches cell by cell near the start and the goal, and from entrance to entrance everywhere else.", 2]
          : [`Refinement ${detail} searches only the corridor around the last path, in finer detail.`, 6];
      case HierarchyEvent.passEnded:
        return [`This abstract path costs ${cost}. It skips across sectors, so it has to be refined.`, 5];
      case EventType.found:
        return [`The path is now all cells, and costs ${cost}. A cheaper one may lie outside the corridor.`, 7];
      case EventType.start:
        return [`Put the start, ${place(at(event))}, on the frontier.`, isFirstPass ? 2 : 6];
      case EventType.take:
        return [`Expanded the ${name}, at a cost so far of ${cost}.`, isFirstPass ? 3 : 6];
      case EventType.summary:
        return [`The search went on for ${count(detail)} more steps, which are not shown.`, 3];
      default:
        return [`Reached the ${name} at a cost so far of ${cost}.`, isFirstPass ? 4 : 6];
    }
  }

  return {
    code: CODE,
    marks: passes.map((event, index) => ({
      step: event + 1,
      label: index ? `Refinement ${index}` : "Abstract search",
    })),
    explain(step) {
      const [sentence, line] = step > 0 ? explain(step - 1) : ["HPA* first cuts the map into sectors.", 0];
      return { sentence, line };
    },
    waiting(step) {
      const total = (event: number) => trace.cost(event) + trace.estimate(event);
      const frontier = nodes(step).frontier.sort((a, b) => total(a) - total(b));
      const items = frontier.slice(0, LISTED).map((event) => `${place(at(event))}  ${amount(total(event))}`);
      return { label: "Frontier", items, total: frontier.length };
    },
    // A refinement expands cells of nearly equal cost in no order that a reader could predict.
    question: undefined,
    layers: {
      hierarchy: {
        legend: [
          lineEntry("Sector border", "text", 0.08),
          lineEntry("Entrance", "accent", 0.25),
          lineEntry("Abstract path", "current", 0.12, 0.16),
          { label: "Corridor", swatch: (painter) => faintly(painter, 0.25, () => painter.square([0, 0], "current")) },
        ],
        draw: drawHierarchy,
      },
      visited: {
        legend: [{ label: "Expanded", swatch: "visited" }],
        draw: (painter, step) => drawNodes(painter, nodes(step).expanded, "visited"),
      },
      frontier: {
        legend: [{ label: "Frontier", swatch: "frontier" }],
        draw: (painter, step) => step < trace.length && drawNodes(painter, nodes(step).frontier, "frontier"),
      },
    },
  };
}
